"""The document on show, the run that is being watched on it, and the ways to change either."""

from collections import deque
from collections.abc import Callable

from mazegen.engine.algorithm import Algorithm
from mazegen.engine.jobs import Job

from ..config.settings import Settings
from ..screen.cameras import Cameras
from .document import Document
from .job_queue import JobQueue
from .notices import Notices
from .playback import Playback
from .player import Player
from .quiz import Quiz
from .run_maker import RunMaker

Action = Callable[[], object]

HISTORY = 100


class Workspace:
    """The document and the run on show.

    `on_change` hears of a new document or solver. `ask` asks before an action drops edits.
    """

    def __init__(self, maker: RunMaker, document: Document, on_change: Action,
                 ask: Callable[[Action], object]) -> None:
        self.maker, self.document, self._on_change, self._ask = maker, document, on_change, ask
        self.history: deque[Settings | Document] = deque(maxlen=HISTORY)
        self.jobs, self.notices, self.quiz, self.cameras = JobQueue(), Notices(), Quiz(), Cameras()
        self.show_path = False
        self.speed: float | None = None  # steps a second, once the user has chosen
        self.speed_factor = 1.0  # on a run's own pace, which a lesson always goes by
        self.paused = False  # by the user, so that the next run waits too
        self._may_leave = False
        self.watch(document.playback)

    @property
    def settings(self) -> Settings:
        return self.document.settings

    @property
    def playback(self) -> Playback:
        return self.player.playbacks[0]

    def watch(self, playback: Playback) -> None:
        """Put a run on show, and play it unless the user has paused."""
        self.player = Player([playback], self.settings.speed)
        self.cameras.resume_following()
        if not playback.done and (playback.floods or not self.paused):
            self.player.play()

    def rest(self) -> None:
        """Show the finished maze, or the map or graph, with no run on it."""
        self.watch(self.document.playback)
        self.player.finish()

    def leaving(self, action: Action) -> None:
        """Do something that leaves the document, asking first if it has been edited."""
        def confirmed() -> None:
            self._may_leave = True  # so that the action does not ask again
            try:
                action()
            finally:
                self._may_leave = False

        if self.document.unsaved and not self._may_leave:
            self._ask(confirmed)
        else:
            action()

    def open(self, document: Document, remember: bool = True) -> None:
        """Put a document on show, with no questions. Unsaved edits are always remembered."""
        if remember or self.document.unsaved:
            self.history.append(self.document.history_entry())
        if self.document.unsaved:
            self.notices.warn("R brings your edits back.")
        if document.size != self.document.size:
            self.cameras = Cameras()
        self.document = document
        self._on_change()
        self.watch(document.playback)

    def visit(self, document: Document, then: Action = lambda: None, remember: bool = True) -> None:
        """Open a document that needs no making."""
        self.open(document, remember)
        self.jobs.start("finding the path", document.subject.find_path())
        self.jobs.then(then)

    def show(self, settings: Settings, then: Action = lambda: None, remember: bool = True) -> None:
        """Replace the maze with the one that some settings give."""
        def replace() -> None:
            old = self.settings
            if settings._replace(seed=old.seed, algorithm=old.algorithm) != old:
                self.notices.warn(*notices)  # otherwise they are the same as before
            self.open(Document(settings, blank), remember)
            self.jobs.start("making the maze", self.make_maze(self.document))
            self.jobs.then(then)

        settings = settings.seeded()
        blank, notices = self.maker.blank(settings)
        self.leaving(replace)

    def go_back(self) -> None:
        """Return to the document before this one."""
        def to_earlier() -> None:
            if isinstance(earlier := self.history.pop(), Document):
                self.jobs.cancel()
                self.open(earlier, remember=False)
            else:
                self.show(earlier, remember=False)

        self.leaving(to_earlier)

    def make_maze(self, document: Document) -> Job[None]:
        """Make a document's maze. By the time that it runs, another may be on show."""
        def ready(playback: Playback) -> None:
            document.playback = playback
            if self.document is document:
                self.player.playbacks = [playback]  # in the place of its blank stand-in

        yield from self.maker.generate(document.settings, ready)
        if self.document is document and not document.settings.animation:
            self.player.finish()

    def run(self, runner: str | Algorithm, start: int | None = None) -> None:
        """Animate a solver or the flood on the document or, if that is a graph, a generator."""
        def job(mine: Document) -> Job[None]:
            try:
                yield from self.maker.run(runner, mine.settings, mine.subject, self.watch, start)
            except GeneratorExit:
                if not self.player.ready and self.document is mine:
                    self.rest()
                raise
            if not mine.settings.animation:
                self.player.finish()
            yield from mine.subject.find_path()  # in case this run cut that work short

        self._on_change()
        self.show_path = False
        self.jobs.start(f"running {runner if isinstance(runner, str) else runner.name}",
                        job(self.document))
