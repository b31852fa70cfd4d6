"""A student's file, ready to be recorded on any maze."""

import os

from mazegen import Maze, MazeError
from mazegen.engine.jobs import Job
from mazegen.formats.files import shown

from ..config.settings import Settings
from .process import run_cases
from .replay import Recording, recording
from .source import read_source
from .tape import MOST_CELLS, SECONDS, Case, Tape


class Student:
    """With `shortest`, a path that is longer than it need be is a mistake."""

    def __init__(self, path: str, shortest: bool = False) -> None:
        self.path, self.name = path, shown(os.path.basename(path))
        self.source, self.shortest = read_source(path), shortest
        self.solves = self.source.function == "solve"
        self._kept: dict[object, Tape] = {}

    def record(self, settings: Settings, maze: Maze | None) -> Job[Recording]:
        """A generator gets the grid and seed of `settings`; a solver gets `maze`."""
        case = self.case(settings, maze)
        if (tape := self._kept.get(case.identity)) is None:
            tape, = yield from self.run([case])
        return recording(self.name, self.source, tape)

    def keep(self, case: Case, tape: Tape) -> None:
        """Show this very run if it is asked for: another could differ, or hang once more."""
        self._kept[case.identity] = tape

    def run(self, cases: list[Case]) -> Job[list[Tape]]:
        return run_cases(self.source, cases, self.shortest)

    def case(self, settings: Settings, maze: Maze | None) -> Case:
        size = maze or settings
        self.check_size(size)
        seconds = SECONDS + size.width * size.height // 1000
        if maze:
            return Case(maze.grid, maze=maze, seconds=seconds)
        # Only the grid is wanted, and the screen's settings may name this file as the algorithm.
        generator = settings._replace(algorithm=Settings().algorithm).generator()
        return Case(generator.grid, generator.seed, seconds=seconds)

    def check_size(self, size: Settings | Maze) -> None:
        if size.width * size.height > MOST_CELLS:
            raise MazeError(f"a {size.width}x{size.height} maze is too large to record "
                            f"{self.name} on; the limit is {MOST_CELLS:,} cells, as in 100x100")
