"""Making mazes and runs for the screen."""

from collections.abc import Callable
from typing import Protocol

from mazegen import Maze
from mazegen.engine.jobs import Job, part
from mazegen.engine.steps import Algorithm
from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS
from mazegen.solvers.flood import FLOOD

from ..config.settings import Settings
from ..screen_flags import Entrant
from .document import stand_in
from .ending import EndingGenerator
from .playback import Playback


class OwnCode(Entrant, Protocol):
    """A student's file, as the screen needs it."""

    path: str

    @property
    def flags(self) -> list[str]:
        """What `try` needs to judge it the same way again."""

    def check_size(self, size: Settings) -> None: ...

    def record(self, settings: Settings, maze: Maze | None,
               racing: bool) -> Job[tuple[Algorithm, str]]:
        """Its run as an algorithm, and its mistake if it made one. A race skips its lines."""


class RunMaker:
    """Each job first hands its new playback to `ready`, so that there is something to draw."""

    def __init__(self, student: OwnCode | None = None) -> None:
        self.student = student
        own = [student.name] if student else []
        solves = bool(student and student.solves)
        self.generators = [*([] if solves else own), *GENERATORS]
        self.solvers = [*(own if solves else []), *SOLVERS]

    def blank(self, settings: Settings) -> tuple[Playback, list[str]]:
        """The grid before the first step, and any notices. Bad settings raise MazeError."""
        if self.student and settings.algorithm == self.student.name:
            self.student.check_size(settings)
        generator = settings.generator(stand_in(settings.algorithm))
        return Playback(generator.script()), generator.notices

    def generate(self, settings: Settings, ready: Callable[[Playback], object],
                 racing: bool = False) -> Job[None]:
        algorithm, done, mistake = GENERATORS.get(settings.algorithm), 0.0, ""
        if algorithm is None:
            assert self.student
            done = 0.5
            algorithm, mistake = yield from part(self.student.record(settings, None, racing),
                                                 0, done)
        generator = settings.generator(algorithm, EndingGenerator)
        generator.perfect |= bool(mistake)  # opening loops might hide it
        ready(playback := Playback(generator.script()))
        yield done
        yield from part(playback.making(generator), done, 1)

    def solve(self, name: str, settings: Settings, maze: Maze, ready: Callable[[Playback], object],
              start: int | None = None, racing: bool = False) -> Job[None]:
        algorithm = FLOOD if name == FLOOD.name else SOLVERS.get(name)
        if algorithm is None:
            assert self.student
            algorithm, _ = yield from self.student.record(settings, maze, racing)
        ready(playback := Playback(maze.script(algorithm, start), maze))
        yield 0
        yield from playback.solving()
