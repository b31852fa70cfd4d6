"""Judge a hex file by the maze rules. Any fully closed cell counts as pattern."""

from collections.abc import Iterator
from itertools import compress, islice
from typing import NamedTuple

from .errors import counted, quoted
from .generators.loops import FEWEST_LOOPS
from .grid import Cells, Grid, Point, lanes
from .hexfile import LETTERS, HexFile
from .maze import Maze
from .walls import COMPASS, SIDES, dead_ends, makes_open_area, to_opened

MOST_OF_A_KIND = 20  # problems of one code that are listed one by one


class Problem(NamedTuple):
    code: str
    where: Point | None
    message: str


class Report(NamedTuple):
    problems: list[Problem]
    perfect: bool
    loops: int
    dead_ends: int
    not_pac_man: list[Problem]  # what stands between this maze and rule 5
    marked: frozenset[int]  # the cells at fault

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def pac_man(self) -> bool:
        return not self.not_pac_man


def viewable(file: HexFile) -> Maze:
    """A file's maze, with open cells standing in for endpoints that it lacks."""
    grid = Grid(file.width, file.height)
    flags = grid.pad(file.rows, b"\x0f").translate(bytes(bits != 15 for bits in range(256)))
    spare = [grid.point(cell) for cell in (flags.find(1), flags.rfind(1)) if cell >= 0]
    spare += [grid.point(grid.entry), grid.point(grid.exit)]
    given_entry, given_exit = (end if end and grid.holds(*end) else None
                               for end in (file.entry, file.exit))
    entry = given_entry or next(point for point in spare if point != given_exit)
    exit = next(point for point in (given_exit, *spare[1:], spare[0]) if point and point != entry)
    return Maze.from_file(file._replace(entry=entry, exit=exit))


def judge_file(file: HexFile) -> Report:
    maze = viewable(file)
    report = judge(maze)
    endpoints = list(_endpoint_problems(file))
    path = [] if endpoints else list(_path_problems(file, maze))
    places = {maze.grid.cell(*problem.where) for problem in endpoints + path
              if problem.where and maze.grid.holds(*problem.where)}
    return report._replace(problems=report.problems + endpoints + path,
                           marked=report.marked | places)


def judge(maze: Maze) -> Report:
    """Rules 1 to 5."""
    *_, report = judging(maze)
    assert report is not None
    return report


def judging(maze: Maze) -> Iterator[Report | None]:
    """`judge` in short slices: None until the last."""
    grid, opened = maze.grid, to_opened(maze.grid, maze.bits)
    yield None
    regions: list[tuple[int, int]] = []
    unreached = grid.free.copy()
    yield from _survey(maze, unreached, regions)
    found = [_disagreements(maze), _gaps_in_border(maze), _open_areas(maze), (
        (Problem("unreachable", grid.point(cell), f"{counted(size, 'cell')} from {grid.name(cell)} "
                 "cannot be reached from the entry; open a wall into that region"), [cell])
        for cell, size in regions[1:])]
    problems, marked = [], set(compress(range(grid.size), unreached) if regions[1:] else ())
    for faults in found:
        yield None
        listed = list(islice(faults, 50 * MOST_OF_A_KIND))
        problems += [problem for problem, _ in listed[:MOST_OF_A_KIND]]
        marked.update(*(cells for _, cells in listed))
        if rest := listed[MOST_OF_A_KIND:]:
            amount = "many" if next(faults, None) else f"{len(rest):,}"
            problems.append(rest[0][0]._replace(message=f"and {amount} more of this kind"))
    for name, cell in ("entry", grid.entry), ("exit", grid.exit):
        if not grid.free[cell]:
            marked.add(cell)
            problems.append(Problem("endpoints", grid.point(cell), f"the {name} {grid.name(cell)} "
                                    "is closed on all four sides; put it on an open cell"))
    loops = opened.count(1) - grid.area + len(regions)
    yield Report(problems, not loops and len(regions) == 1, loops,
                 dead_ends(maze.terrain.bits).count(1),
                 list(islice(_unfit_for_pac_man(maze, opened, loops), MOST_OF_A_KIND)),
                 frozenset(marked))


Faults = Iterator[tuple[Problem, list[int]]]


def _survey(maze: Maze, unreached: bytearray, regions: list[tuple[int, int]]) -> Iterator[None]:
    """List each region's first cell and size, the entry's first, and clear that in `unreached`."""
    grid, _, _, bits, ways, _ = maze.terrain
    unseen = grid.free.copy()
    start = grid.entry if unseen[grid.entry] else unseen.find(1)
    while start >= 0:
        unseen[start], region = False, [start]
        for count, cell in enumerate(region):
            for direction in ways[bits[cell]]:
                if unseen[cell + direction]:
                    unseen[cell + direction] = False
                    region.append(cell + direction)
            if count % 4096 == 0:
                yield None
        if not regions:
            unreached[:] = unseen
        regions.append((start, len(region)))
        start = unseen.find(1, start if regions[1:] else 0)


def _flagged(grid: Grid, flags: int) -> Iterator[int]:
    cells, cell = flags.to_bytes(grid.size, "little"), -1
    while (cell := cells.find(1, cell + 1)) >= 0:
        yield cell


def _disagreements(maze: Maze) -> Faults:
    grid, bits = maze.grid, lanes(maze.bits)
    inside = lanes(grid.pad([b"\1" * grid.width] * grid.height))
    for way, opposite in (1, 3), (2, 0):
        direction = grid.directions[way]
        differs = (bits >> way ^ bits >> 8 * direction + opposite) & inside >> 8 * direction
        for cell in _flagged(grid, differs & inside):
            other = cell + direction
            here, there = ("closed", "open") if maze.bits[cell] & SIDES[way] else ("open", "closed")
            yield Problem(
                "walls-disagree", grid.point(cell),
                f"{grid.name(cell)} has its {COMPASS[way]} wall {here}, but {grid.name(other)} has "
                f"its {COMPASS[opposite]} wall {there}; change a wall in both cells"), [cell, other]


def _gaps_in_border(maze: Maze) -> Faults:
    grid = maze.grid
    columns = [range(grid.cell(x, 0), grid.cell(x, grid.height), grid.stride)
               for x in (grid.width - 1, 0)]
    edges = grid.row(0), columns[0], grid.row(grid.height - 1), columns[1]
    for cells, side, name in zip(edges, SIDES, COMPASS):
        for cell in cells:
            if not maze.bits[cell] & side:
                yield Problem("open-border", grid.point(cell), f"{grid.name(cell)} is open to the "
                              f"{name}, out of the maze; add {side} to its digit"), [cell]


def _open_areas(maze: Maze) -> Faults:
    grid, row = maze.grid, 8 * maze.grid.stride
    is_open = ~lanes(maze.terrain.bits)
    east, south = (is_open >> way & lanes(b"\1" * grid.size) for way in (1, 2))
    square = east & east >> row & south & south >> 8
    for corner in _flagged(grid, square & square >> 8 & square >> row & square >> row + 8):
        cells = [corner + x + y * grid.stride for y in range(3) for x in range(3)]
        yield Problem("open-area", grid.point(corner),
                      f"the 3x3 cells from {grid.name(corner)} to {grid.name(cells[-1])} have no "
                      "wall between them; close one"), cells


def _unfit_for_pac_man(maze: Maze, opened: Cells, loops: int) -> Iterator[Problem]:
    grid, width, height = maze.grid, maze.width, maze.height
    if loops < min(FEWEST_LOOPS, (width - 1) * (height - 1)):
        yield Problem("config", None, f"it has {counted(loops, 'loop')}; open walls until it has "
                      "at least two")
    for point in dict.fromkeys([(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1),
                                (width // 2, height // 2)]):
        if not grid.free[cell := grid.cell(*point)]:
            yield Problem("config", point, f"{grid.name(cell)} is closed; the corners and the "
                          "centre must be corridors")


def avoidable_dead_ends(maze: Maze) -> Iterator[int]:
    """Dead ends with a wall that could be opened without breaking a rule."""
    grid, opened = maze.grid, to_opened(maze.grid, maze.bits)
    for cell in compress(range(grid.size), dead_ends(maze.terrain.bits)):
        if any(grid.free[cell + way] and not opened[2 * cell + way]
               and not makes_open_area(grid, opened, cell, way) for way in grid.directions):
            yield cell


def _endpoint_problems(file: HexFile) -> Iterator[Problem]:
    for name, point in ("entry", file.entry), ("exit", file.exit):
        if point is None:
            yield Problem("endpoints", None, f"the {name} is missing; after the grid, write the "
                          "entry and then the exit as x,y, a line each")
        elif not (0 <= point[0] < file.width and 0 <= point[1] < file.height):
            yield Problem("endpoints", point, f"the {name} ({point[0]},{point[1]}) is outside the "
                          f"maze; x runs from 0 to {file.width - 1} and y from 0 to "
                          f"{file.height - 1}")
    if file.entry and file.entry == file.exit:
        yield Problem("endpoints", file.entry, "the entry and the exit are one cell; move one")


def _path_problems(file: HexFile, maze: Maze) -> Iterator[Problem]:
    if file.stray_line:
        yield Problem("path", None, f"line {file.stray_line} follows the path; the path is one "
                      "line, and the file ends after it")
    if file.path is None:
        yield Problem("path", None, "the path is missing; write it after the exit, in the letters "
                      "N, E, S and W")
        return
    grid, cell, _, bits, _, _ = maze.terrain
    for number, letter in enumerate(file.path, 1):
        way = LETTERS.find(letter)
        if way < 0 or bits[cell] & SIDES[way]:
            fault = (f"is {quoted(letter)}; use only N, E, S and W" if way < 0 else
                     f"goes {COMPASS[way]} from {grid.name(cell)}, through a wall")
            yield Problem("path", grid.point(cell), f"step {number:,} of the path {fault}")
            return
        cell += grid.directions[way]
    if cell != grid.exit:
        yield Problem("path", grid.point(cell), f"the path ends at {grid.name(cell)}, not at the "
                      f"exit {grid.name(grid.exit)}")
    elif len(file.path) >= len(maze.shortest_path):
        yield Problem("path", maze.entry, f"the path takes {counted(len(file.path), 'step')}, but "
                      f"{len(maze.shortest_path) - 1:,} are enough; use breadth-first search")
