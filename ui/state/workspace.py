"""The document on show, the run that is being watched on it, and the ways to change either."""

from collections import deque
from collections.abc import Callable

from mazegen.engine.dice import new_seed
from mazegen.engine.jobs import Job

from ..config.settings import Settings
from ..screen.camera import Camera
from .document import Document
from .job_queue import JobQueue
from .notices import Notices
from .playback import Playback
from .player import Player
from .quiz import Quiz
from .run_maker import RunMaker

Action = Callable[[], object]

HISTORY = 100
SPEED_FACTORS = 2.0**-12, 2.0**12


class Workspace:
    """`on_change` hears of a new document or solver. `ask` asks before an action drops edits."""

    def __init__(self, maker: RunMaker, document: Document, on_change: Action,
                 ask: Callable[[Action], object]) -> None:
        self.maker, self.document, self._on_change, self._ask = maker, document, on_change, ask
        self.history: deque[Settings | Document] = deque(maxlen=HISTORY)
        self.jobs, self.notices, self.quiz, self.camera = JobQueue(), Notices(), Quiz(), Camera()
        self.show_path, self.speed_factor = False, 1.0
        self.watch(document.playback)

    @property
    def settings(self) -> Settings:
        return self.document.settings

    @property
    def playback(self) -> Playback:
        return self.player.playbacks[0]

    def watch(self, playback: Playback) -> None:
        self.player = Player([playback], self.settings.speed)
        self.camera.following = True
        if not playback.done:
            self.player.play()

    def show_maze(self) -> None:
        """The finished maze, with no run on it."""
        self.watch(self.document.playback)
        self.player.finish()

    def change_speed(self, factor: float) -> None:
        self.speed_factor = max(SPEED_FACTORS[0], min(self.speed_factor * factor, SPEED_FACTORS[1]))

    def leaving(self, action: Action) -> None:
        """Do something that leaves the document, asking first if it has been edited."""
        if self.document.unsaved:
            self._ask(action)
        else:
            action()

    def open(self, document: Document) -> None:
        """Put a document on show, with no questions."""
        if document.settings[:2] != self.settings[:2]:
            self.camera = Camera()
        self.document, self.show_path = document, False
        self._on_change()
        self.watch(document.playback)

    def show(self, settings: Settings, then: Action = lambda: None, remember: bool = True) -> None:
        """Replace the maze with the one that some settings give."""
        def replace() -> None:
            old = self.settings
            if remember:
                self.history.append(self.document.keepsake())
            if settings._replace(seed=old.seed, algorithm=old.algorithm) != old:
                self.notices.warn(*notices)  # otherwise they are the same as before
            self.open(Document(settings, blank))
            self.jobs.start("making the maze", self.making(self.document))
            self.jobs.then(then)

        settings = settings.seeded()
        blank, notices = self.maker.blank(settings)
        self.leaving(replace)

    def renew(self, then: Action = lambda: None) -> None:
        self.show(self.settings._replace(seed=new_seed()), then)

    def go_back(self) -> None:
        def to_earlier() -> None:
            self.document.saved = None  # any edits have been dealt with
            if isinstance(earlier := self.history.pop(), Document):
                self.jobs.cancel()
                self.open(earlier)
            else:
                self.show(earlier, remember=False)

        self.leaving(to_earlier)

    def making(self, document: Document) -> Job[None]:
        """Make a document's maze. By the time that it runs, another may be on show."""
        def ready(playback: Playback) -> None:
            document.playback = playback
            if self.document is document:
                self.player.playbacks = [playback]  # in the place of its blank stand-in

        yield from self.maker.generate(document.settings, ready)
        if self.document is document and not document.settings.animation:
            self.player.finish()

    def solve(self, name: str, start: int | None = None) -> None:
        """Animate a solver, or the flood, on the maze on show."""
        def job(mine: Document) -> Job[None]:
            try:
                yield from self.maker.solve(name, mine.settings, mine.maze, self.watch, start)
            except GeneratorExit:
                if not self.player.ready and self.document is mine:
                    self.show_maze()
                raise
            if not mine.settings.animation:
                self.player.finish()

        self._on_change()
        self.show_path = False
        self.jobs.start(f"running {name}", job(self.document))
