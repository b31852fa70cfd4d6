"""MazeGenerator: settings in, a maze out."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import index

from .algorithms import find_generator
from .decorate import loops, patterns, regions
from .decorate.mud import muddy_cells
from .decorate.placement import place
from .engine.algorithm import Algorithm, Inputs
from .engine.dice import Dice, Seed, clean_seed, new_seed
from .engine.jobs import Job, part
from .engine.pace import Pace, rehearse
from .engine.run import Run, Script, walls_opened
from .errors import MazeError, counted, quoted
from .formats.files import StrPath
from .maze import Maze
from .problems.spanning_tree import TOTAL_WEIGHT
from .worlds.blank import blank_grid
from .worlds.grid import Point
from .worlds.walls import to_bits


class MazeGenerator:
    """Makes mazes. The same settings and seed always give the same maze, by the same steps.

    Without a seed it draws one, and keeps it in `seed`. `notices` tells of anything that could
    not be done as asked, such as a pattern with no room.
    """

    def __init__(self, width: int, height: int, entry: Point = (0, 0), exit: Point | None = None,
                 perfect: bool = True, seed: Seed | None = None,
                 algorithm: str | Algorithm = "backtracker",
                 pattern: str | None = patterns.USUAL, pattern_file: StrPath | None = None,
                 braid: int = 100, mud: int = 0, grid: str = "square",
                 mask: StrPath | None = None) -> None:
        self.width, self.height = _whole("width", width), _whole("height", height)
        exit = (self.width - 1, self.height - 1) if exit is None else exit
        self.grid = grid
        self.lattice = blank_grid(grid, self.width, self.height, _point("entry", entry),
                                  _point("exit", exit))
        if perfect not in (True, False):
            raise MazeError(f"perfect is {quoted(perfect)}; it must be True or False")
        self.perfect = bool(perfect)
        self.seed = new_seed() if seed is None else clean_seed(seed)
        self.algorithm = (algorithm if isinstance(algorithm, Algorithm)
                          else find_generator(algorithm))
        self.braid, self.mud = _percentage("braid", braid), _percentage("mud", mud)
        if self.lattice.tiling:
            self.algorithm.check(self.lattice)
        self.notices: list[str] = []
        if mask is not None:
            from .decorate import masking, outlines

            self.notices += masking.apply_mask(outlines.read(mask), self.lattice)
        self.entry, self.exit = self.lattice.points([self.lattice.entry, self.lattice.exit])
        if isinstance(pattern, patterns.Usual) and (self.lattice.tiling or mask is not None):
            pattern = None
        if pattern_file is not None:
            self._place_pattern(patterns.from_file(pattern_file))
        elif pattern is not None:
            self._place_pattern(patterns.from_text(pattern))
        if not self.perfect and loops.required_loops(self.lattice) < loops.FEWEST_LOOPS:
            self.notices.append(f"a {self.width}x{self.height} maze has room for "
                                f"{counted(self.lattice.most_loops, 'loop')}, not the usual two")

    def generate(self) -> Maze:
        """Make the maze at full speed."""
        return self.maze_from(self.script().carved(), self.muddy_cells())

    def make(self, script: Script | None = None) -> Job[tuple[Maze, Run, Pace]]:
        """Do `generate` in slices, and find the shortest path. `script` may wrap the usual one."""
        run, pace = yield from part(rehearse(script or self.script()), 0, 0.7)
        muddy: list[int] = []
        cells = self.muddy_cells()
        while batch := list(islice(cells, 2000)):
            muddy += batch
            yield 0.7
        maze = self.maze_from(run, muddy)
        yield 0.7
        yield from part(maze.find_path(), 0.7, 1)
        return maze, run, pace

    def removals(self) -> Iterator[tuple[Point, Point]]:
        """Yield each wall that `generate` removes, in order, as the two cells that it parted."""
        grid, run = self.lattice, self.script().start()
        for event in run.steps:
            for wall in walls_opened(grid, event):
                run.opened[wall] = 1
                a, b = event[1:] if event[0].carves else grid.ends(wall)
                yield grid.point(a), grid.point(b)

    def script(self) -> Script:
        """Return the steps that make this maze, ready to drain or to animate."""
        braiding = loops.TILED_CODE if self.lattice.tiling else loops.CODE
        return Script(self.algorithm, self.lattice, self._start, phases=(regions.CODE, braiding))

    def muddy_cells(self) -> Iterator[int]:
        return muddy_cells(self.lattice, Dice(self.seed, "mud"), self.mud) if self.mud else iter(())

    def maze_from(self, run: Run, muddy: Iterable[int]) -> Maze:
        """Return the maze that a drained run of `script` has made."""
        mud = bytearray(self.lattice.size)
        for cell in muddy:
            mud[cell] = True
        total = run.result.figures().get(TOTAL_WEIGHT)
        bits = run.opened if self.lattice.tiling else to_bits(self.lattice, run.opened)
        return Maze(self.lattice, bits, mud, None if total is None else int(total))

    def _start(self) -> Run:
        """Begin a run of the algorithm, followed by any joining of regions and opening of loops."""
        grid, seed = self.lattice, self.seed
        run = Run(self.algorithm, grid, Inputs(grid.entry, grid.exit, Dice(seed, "walls")))
        opened, watch, phases = run.opened, run.watch, []
        if self.algorithm.leaves_regions and grid.area < self.width * self.height:
            phases.append(regions.join_regions(grid, Dice(seed, "regions"), watch, opened))
        if not self.perfect:
            phases.append(loops.open_loops(grid, Dice(seed, "loops"), watch, opened, self.braid))
        if phases:
            run.steps = chain(run.steps, *phases)
        return run

    def _place_pattern(self, pattern: patterns.Pattern) -> None:
        if self.lattice.tiling or self.lattice.is_masked:
            from .decorate.masking import overlay

            has_room = overlay(pattern, self.lattice)
        else:
            has_room = place(pattern, self.lattice, self.perfect)
        if not has_room:
            self.notices.append(f"the pattern {quoted(pattern.name)} is left out: it has no room "
                                f"in this {self.width}x{self.height} maze")


def _whole(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise MazeError(f"the {name} is {quoted(value)}; it must be an integer")
    return index(value)


def _percentage(name: str, value: int) -> int:
    if not 0 <= _whole(name, value) <= 100:
        raise MazeError(f"the {name} is {quoted(value)}; it must be from 0 to 100")
    return index(value)


def _point(name: str, value: Point) -> Point:
    try:
        x, y = value
        return index(x), index(y)
    except (TypeError, ValueError):
        raise MazeError(f"the {name} is {quoted(value)}; it must be two integers, (x, y)") from None
