"""Drive the app with no terminal, and keep what it draws."""

import re
from collections.abc import Iterator

from ..app import bindings
from ..app.app import App
from ..app.headless import Headless
from ..app.modes.watching.show import player_of
from ..screen import chrome
from ..screen.canvas import Canvas, Style
from ..state.player import Player
from .film import Frame, LessonTable, Still
from .fitting import zoom_out_to_whole
from .parts import parts_of
from .rows import rows_of

_TICK = 0.05  # the app takes a much longer one for a stall, and does not make it up


class Recorder(Headless):
    """Records frames, with a hint line that names only keys that work on the page."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.time = 0.0  # in the film

    @property
    def player(self) -> Player:
        return player_of(self.app)

    @property
    def paper(self) -> Style:
        return self.app.look.text

    @property
    def table(self) -> LessonTable:
        """The table that covers the picture, which only a lesson can have."""
        return ()

    def hints(self) -> list[tuple[str, str]]:
        """Return the keys for the page's hint line, each with its label."""
        raise NotImplementedError

    def still(self) -> Still:
        """Record the screen as it is, with the whole world in view."""
        app = self.app
        app.notices.clear()  # as the first key would
        app.notices.warn(*map(self.without_keys, app.top.remarks()))
        zoom_out_to_whole(app)
        while not app.base.is_ready():  # a large graph is laid out between frames
            app.base.follow(self.now)
        canvas = app.draw()
        hints = self._draw_hints(canvas)
        return Still(rows_of(canvas), parts_of(app, canvas, bool(self.table)), hints,
                     app.work.quiz.verdict(app.work.playback), self.table)

    def moving(self) -> Frame:
        """Record a frame of a run under way, both playing and paused."""
        app, playing = self.app, self.still()
        self.player.playing = False  # which changes only the status line and the hint line
        canvas = app.look.blank(*app.size)
        chrome.draw_status(canvas, app.look, app.base.status())
        hints = self._draw_hints(canvas)
        self.player.playing = True
        status, *_, hint_line = rows_of(canvas)
        paused = playing._replace(
            rows=(status, *playing.rows[1:-1], hint_line), hints=hints,
            parts=playing.parts._replace(rows=(status, *playing.parts.rows[1:])))
        return Frame(self.time, paused, playing)

    def resting(self) -> Frame:
        """Record a stop, and at the end of a race the other state of its scoreboard."""
        frame = Frame(self.time, self.still(), stop=True)
        if self._has_scores:
            frame = frame._replace(scores=self.press("i").still())
            self.press("i")
        return frame

    def play(self, steps: int, most_frames: int) -> Iterator[None]:
        """Play at the run's own pace, and yield at each step, up to about `most_frames` times."""
        player, work = self.player, self.app.work
        least_gap = 0.0 if steps <= most_frames else steps / player.average_rate / most_frames
        self.settle()  # which starts its clock, and takes the first step
        self.time += 1 / player.average_rate
        while player.playing:
            yield
            shown = player.index
            while player.playing and player.index == shown:
                seconds = max(least_gap, player.wait(1) or 0.0) + 1e-6
                self.time += seconds
                work.speed_factor = seconds / _TICK  # so that one tick covers those seconds
                self.settle(_TICK)
                work.speed_factor = 1.0

    def without_keys(self, remark: str) -> str:
        """Drop each sentence that starts with a key, since the page has no such command."""
        keys = {command.key for command in bindings.offered(self.app)}
        return " ".join(sentence for sentence in re.split(r"(?<=\.) ", remark)
                        if sentence.partition(" ")[0] not in keys)

    def _draw_hints(self, canvas: Canvas) -> dict[str, str]:
        """Replace the hint line with the page's own, and return the label of each of its keys."""
        hints = self.hints()
        if self._has_scores:
            hints.append(("i", "scores"))
        canvas.rows[-1].clear()
        chrome.draw_hints(canvas, self.app.look, hints, 0)
        return dict(hints)

    @property
    def _has_scores(self) -> bool:
        return ("i", "scores") in self.app.top.hints() and not self.table
