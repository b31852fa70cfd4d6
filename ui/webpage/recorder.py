"""Drive the app with no terminal, and keep what it draws."""

import re
from collections.abc import Iterator

from ..app import bindings
from ..app.app import App
from ..app.headless import Headless
from ..app.modes.question import QuestionMode
from ..app.modes.show import player_of
from ..screen import chrome, panel
from ..screen.canvas import Canvas, Rect, Style
from ..screen.panel_code import listed
from ..state.player import Player
from .film import Frame, Still
from .rows import rows_of

_TICK = 0.05  # the app takes a much longer one for a stall, and does not make it up


class Recorder(Headless):
    """Its hint line names only keys that work on the page."""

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
    def shows_table(self) -> bool:
        return False

    def hints(self) -> list[tuple[str, str]]:
        raise NotImplementedError

    def still(self) -> Still:
        app = self.app
        app.notices.clear()  # as the first key would
        app.notices.warn(*map(self.without_keys, app.top.remarks()))
        canvas, hints = app.draw(), self.hints() + [("i", "scores")] * self._has_scores
        canvas.rows[-1].clear()
        chrome.draw_hints(canvas, app.look, hints, 0)
        has_panel = app.explain and app.top.name != "race" and not self.shows_table
        picture, beside = panel.split(app.body) if has_panel else (app.body, None)
        return Still(rows_of(canvas), picture, beside, self._lead(canvas, beside) if beside else 0,
                     dict(hints), app.work.quiz.verdict(app.work.playback), self.shows_table)

    def moving(self) -> Frame:
        """A frame of a run under way, which the viewer may pause."""
        playing = self.still()
        self.player.playing = False
        paused = self.still()
        self.player.playing = True
        return Frame(self.time, paused, playing)

    def resting(self) -> Frame:
        frame = Frame(self.time, self.still(), stop=True)
        if self._has_scores:
            frame = frame._replace(scores=self.press("i").still())
            self.press("i")
        return frame

    def play(self, steps: int, most_frames: int) -> Iterator[None]:
        """Let the player run at its own pace. Yields at each step, or at about so many of them."""
        player, work = self.player, self.app.work
        shortest = 0.0 if steps <= most_frames else steps / player.average_rate / most_frames
        self.settle()  # which starts its clock, and takes the first step
        self.time += 1 / player.average_rate
        while player.playing:
            yield
            shown = player.index
            while player.playing and player.index == shown:
                seconds = max(shortest, player.wait(1) or 0.0) + 1e-6
                self.time += seconds
                work.speed_factor = seconds / _TICK
                self.settle(_TICK)
                work.speed_factor = 1.0

    def without_keys(self, remark: str) -> str:
        """Less any sentence that starts with a key, since the page has no such command."""
        keys = {command.key for command in bindings.offered(self.app)}
        return " ".join(sentence for sentence in re.split(r"(?<=\.) ", remark)
                        if sentence.partition(" ")[0] not in keys)

    def _lead(self, canvas: Canvas, area: Rect) -> int:
        """The listing and its rules, and any question, since the page has buttons for that."""
        app = self.app
        if isinstance(app.top, QuestionMode):
            return app.top.option_rows().stop - area.top
        listing, _ = listed(area.width, area.height, app.work.playback.timeline.board)
        code = {text.strip() for text in listing}
        for number, drawn in enumerate(canvas.rows[area.top:area.bottom]):
            spans = [span for x, line in drawn if x == area.left for span in line]
            if any(style != app.look.dim and text[2:].strip() not in code for text, style in spans):
                return number
        return 0

    @property
    def _has_scores(self) -> bool:
        return ("i", "scores") in self.app.top.hints() and not self.shows_table
