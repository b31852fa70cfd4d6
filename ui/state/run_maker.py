"""Making mazes and runs for the screen, and keeping the ones that came before."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from mazegen import Maze
from mazegen.engine.jobs import Job, part
from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS
from mazegen.solvers.flood import FLOOD

from ..config.settings import Settings
from .document import Document, stand_in
from .playback import Playback

if TYPE_CHECKING:
    from ..tutor import Student

HISTORY = 100


class RunMaker:
    """Each job first hands its new playback to `ready`, so that there is something to draw."""

    def __init__(self, student: "Student | None" = None) -> None:
        self.student = student
        self.history: deque[Settings | Document] = deque(maxlen=HISTORY)
        own = [student.name] if student else []
        solves = bool(student and student.solves)
        self.generators = [*([] if solves else own), *GENERATORS]
        self.solvers = [*(own if solves else []), *SOLVERS]

    def remember(self, document: Document) -> None:
        """Settings are enough for a maze that they give again."""
        if document.file and document.saved and not document.generated:
            if document.unsaved:
                document.change(document.saved)
            self.history.append(document)
        else:
            self.history.append(document.settings)

    def blank(self, settings: Settings) -> tuple[Playback, list[str]]:
        """The grid before the first step, and any notices. Bad settings raise MazeError."""
        if self.student and settings.algorithm == self.student.name:
            self.student.check_size(settings)
        generator = settings.generator(stand_in(settings.algorithm))
        return Playback(generator.script()), generator.notices

    def generate(self, settings: Settings, ready: Callable[[Playback], object]) -> Job[None]:
        algorithm, done, mistake = GENERATORS.get(settings.algorithm), 0.0, ""
        if algorithm is None:
            assert self.student
            done = 0.5
            algorithm, mistake = yield from part(self.student.record(settings, None), 0, done)
        generator = settings.generator(algorithm)
        generator.perfect |= bool(mistake)  # opening loops might hide it
        ready(playback := Playback(generator.script()))
        yield done
        yield from part(playback.making(generator), done, 1)

    def solve(self, name: str, settings: Settings, maze: Maze, ready: Callable[[Playback], object],
              start: int | None = None) -> Job[None]:
        algorithm = FLOOD if name == FLOOD.name else SOLVERS.get(name)
        if algorithm is None:
            assert self.student
            algorithm = (yield from self.student.record(settings, maze)).algorithm
        ready(playback := Playback(maze.script(algorithm, start), maze))
        yield 0
        yield from playback.solving()
