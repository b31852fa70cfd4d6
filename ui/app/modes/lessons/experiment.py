"""What the tally and cycle popping share: they play and rewind, but draw their own pictures."""

from collections.abc import Mapping, Sequence

from mazegen.engine.pace import Pace
from mazegen.engine.result import Result
from mazegen.engine.steps import Shape, Step, StepsTo

from ....config.settings import Settings
from ....screen import chrome
from ....screen.canvas import Canvas, Line, Rect, line_width
from ....screen.look import Look
from ....state.document import seed_phrase, stand_in
from ....state.playback import Playback
from ....state.player import Player
from ....state.workspace import Workspace
from ...shots import Shot
from ...window import Window
from ..watching.race import lanes
from ..watching.show import Show

_STEP = Step("", "", Shape.NOTHING, notable=True)


class Experiment(Show):
    """An experiment in two lanes, side by side. It opens paused, with the document's settings."""

    name = "race"  # it takes the keys of a race
    title: str

    def __init__(self, window: Window, work: Workspace, names: Sequence[str], total: int) -> None:
        def steps(*_: object) -> StepsTo[Result]:
            for step in range(1, total + 1):
                self.prepare(step)
                yield _STEP, 0, 0
            return Result()

        super().__init__(window, work)
        self.names, subject = names, work.document.subject
        playback = Playback(subject.script(stand_in(self.title)._replace(steps=steps)), subject)
        playback.set_pace(Pace([0, total], [0, 1]))
        self._own_player = Player([playback], work.settings.speed)

    def prepare(self, step: int) -> None:
        """Do a step's share of the work."""

    def figures(self) -> Mapping[str | None, Mapping[str, int]]:
        """Return the figures for a caption: by lane's name, and under None for the whole."""
        raise NotImplementedError

    def lane(self, look: Look, area: Rect, place: int) -> Sequence[Line]:
        """Return the lines of the left lane (0), or of the right (1)."""
        raise NotImplementedError

    def legend(self, look: Look) -> Sequence[Line]:
        raise NotImplementedError

    def shots(self, body: Rect) -> list[Shot]:
        return []

    def spare_rows(self) -> int:
        return 0

    def remake(self, settings: Settings) -> None:
        """Run the experiment again if only the seed has changed, or else show the new maze."""
        def play() -> None:
            self.window.open(again := self.copy())
            again.player.play()

        same = settings._replace(seed=self.work.settings.seed) == self.work.settings
        self.work.show(settings, then=play if same else lambda: None)

    def copy(self) -> "Experiment":
        """Return the same experiment, set up afresh from the document's settings."""
        raise NotImplementedError

    def status(self) -> chrome.Status:
        return chrome.Status([self.title, f"?{seed_phrase(self.work.settings)}"], self.clock())

    def hints(self) -> list[tuple[str, str]]:
        return [] if self.window.guide else self.pause_hint()

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        for place, area in enumerate(lanes(body, 2)):
            lines = self.lane(look, area.inset(left=1, right=1), place)
            canvas.write(area.centred(min(area.width, max(map(line_width, lines))), len(lines)),
                         lines)
        chrome.draw_status(canvas, look, self.status())
        chrome.draw_legend(canvas, look, self.legend(look), self.progress())
