"""Judge a maze, or a hex file, by the maze rules. Any fully closed cell counts as pattern."""

from collections.abc import Set
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ..engine.jobs import Job
from ..engine.steps import PAUSE_EVERY
from ..formats.grid.hexfile import HexFile
from ..maze import IS_FREE, Maze
from ..structures.wandering import starts
from ..worlds.grid import Grid, Point
from ..worlds.walls import CLOSED
from . import faults, pattern_faults, route_faults
from .faults import Fault, Faults

if TYPE_CHECKING:
    from ..formats.grid.tiled_file import TiledFile

MOST_LISTED = 10  # problems of one kind that get a sentence each
MOST_COUNTED = 1000  # and that are counted, and marked


class Report(NamedTuple):
    """The verdict on a maze: its faults, and the figures that `check` prints."""
    problems: list[Fault]
    loops: int
    dead_ends: int
    not_pac_man: list[Fault]  # what unfits it for Pac-Man, whatever BRAID was
    marked: Set[int]  # the cells at fault
    connected: bool
    closed: int  # how many cells are closed on all four sides

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def perfect(self) -> bool:
        return self.connected and not self.loops

    @property
    def pac_man(self) -> bool:
        return self.connected and not self.not_pac_man


class Survey(NamedTuple):
    """What one search of a whole maze finds."""
    regions: list[tuple[int, int]]  # each one's first cell and size, the entry's first
    unreached: set[int]
    distance: int  # from the entry to the exit, if they are in one region
    passages: int
    dead_ends: int


def viewable(file: "HexFile | TiledFile") -> Maze:
    """Return a file's maze, faults and all. Open cells stand in for endpoints that it lacks."""
    if not isinstance(file, HexFile):
        return Maze(*file.build())
    grid = Grid(file.width, file.height)
    is_open = grid.pad(file.rows, bytes([CLOSED])).translate(IS_FREE)
    first, last = is_open.find(1), is_open.rfind(1)
    first_choice, *others = (grid.point(cell) for cell in (first, last, grid.entry, grid.exit)
                             if cell >= 0)
    entry, exit = (end if end and grid.holds(*end) else None for end in (file.entry, file.exit))
    entry = entry or _first_but(exit, first_choice, *others)
    exit = _first_but(entry, exit, *others, first_choice)
    return Maze.from_file(file._replace(entry=entry, exit=exit))


def _first_but(taken: Point | None, *points: Point | None) -> Point:
    """Return the first of some points that is there, and is not taken."""
    return next(point for point in points if point and point != taken)


def examine(maze: Maze, file: "HexFile | TiledFile | None" = None) -> Job[Report]:
    """Judge a maze by the rules and, given its file, also that file's path and closed cells."""
    grid = maze.lattice
    yield 0
    survey = yield from _survey(maze)
    cut_off = faults.cut_off(grid, islice(survey.regions, 1, None))
    kinds = [cut_off] if grid.tiling else [
        faults.disagreements(maze), faults.gaps_in_border(maze), cut_off, faults.open_areas(maze)]
    ends = file or maze
    problems: list[Fault] = []
    for kind in *kinds, route_faults.endpoint_faults(grid, ends.entry, ends.exit):
        yield 1
        problems += abridged(kind)
    if file:
        problems += _file_faults(file, maze, survey.distance)
    marked = survey.unreached
    marked.update(*(problem.cells for problem in problems))
    loops = survey.passages - grid.area + len(survey.regions)
    return Report(problems, loops, survey.dead_ends, list(faults.unfit_for_pac_man(grid, loops)),
                  marked, connected=len(survey.regions) == 1,
                  closed=pattern_faults.closed_count(grid))


def _file_faults(file: "HexFile | TiledFile", maze: Maze, distance: int) -> Faults:
    """Yield the faults that are in a file and not in its maze, such as a wrong path."""
    if isinstance(file, HexFile):
        has_own_ends = (file.entry, file.exit) == (maze.entry, maze.exit)  # and not stand-ins
        if has_own_ends and (fault := route_faults.path_fault(file, maze, distance)):
            yield fault
        yield from pattern_faults.mostly_closed(maze.lattice)
    else:
        from . import tiled_faults

        yield from abridged(tiled_faults.contradictions(file, maze))
        if fault := tiled_faults.path_fault(file, maze, distance):
            yield fault


def abridged(problems: Faults) -> list[Fault]:
    """Return the first few, and one that stands for the rest."""
    listed, rest = list(islice(problems, MOST_LISTED)), list(islice(problems, MOST_COUNTED))
    if len(rest) > 1:
        amount = f"over {len(rest):,}" if next(problems, None) else f"{len(rest):,}"
        rest = [rest[0]._replace(message=f"and {amount} more of this kind",
                                 cells=[cell for problem in rest for cell in problem.cells])]
    return listed + rest


def _survey(maze: Maze) -> Job[Survey]:
    """Search breadth-first from the entry, and then from each cell that is still unseen."""
    grid, open_ways = maze.lattice, maze.world.offsets
    regions: list[tuple[int, int]] = []
    unreached: set[int] = set()
    unseen, distance, seen = grid.free.copy(), [0] * grid.size, 0
    ways_out = bytearray(grid.size)
    for start in starts(grid.entry, unseen):
        if not unseen[start]:  # a closed entry
            continue
        unseen[start], region = False, [start]
        for cell in region:
            ways_out[cell] = len(offsets := open_ways[cell])
            for direction in offsets:
                if unseen[neighbour := cell + direction]:
                    unseen[neighbour], distance[neighbour] = False, distance[cell] + 1
                    region.append(neighbour)
            if regions:  # so this is not the first
                unreached.add(cell)
            if (seen := seen + 1) % PAUSE_EVERY == 0:
                yield seen / grid.area
        regions.append((start, len(region)))
    return Survey(regions, unreached, distance[grid.exit], sum(ways_out) // 2, ways_out.count(1))
