"""Find each kind of fault in a maze's walls, with its place and a sentence on what to do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..decorate.loops import required_corridors, required_loops
from ..errors import counted
from ..maze import Maze
from ..worlds.grid import Grid, Point, flagged, lanes
from ..worlds.walls import COMPASS, SIDES, dead_ends, makes_open_area


class Fault(NamedTuple):
    """One way in which a maze breaks the rules."""
    code: str
    where: Point | None
    message: str
    cells: Sequence[int] = ()  # to mark on the screen


Faults = Iterator[Fault]


def at(grid: Grid, code: str, message: str, *cells: int) -> Fault:
    """Return a fault whose place is the first of its cells."""
    return Fault(code, grid.point(cells[0]), message, cells)


def disagreements(maze: Maze) -> Faults:
    """Yield each wall that is open in one of its cells and closed in the other."""
    grid, bits = maze.lattice, lanes(maze.bits)
    inside = lanes(grid.inside())
    for way, opposite in (1, 3), (2, 0):
        direction = grid.directions[way]
        differs = (bits >> way ^ bits >> 8 * direction + opposite) & inside >> 8 * direction
        for cell in flagged((differs & inside).to_bytes(grid.size, "little")):
            other = cell + direction
            here, there = ("closed", "open") if maze.bits[cell] & SIDES[way] else ("open", "closed")
            yield at(grid, "walls-disagree",
                     f"{grid.name(cell)} has its {COMPASS[way]} wall {here}, but "
                     f"{grid.name(other)} has its {COMPASS[opposite]} wall {there}; change a wall "
                     "in both cells", cell, other)


def gaps_in_border(maze: Maze) -> Faults:
    grid = maze.lattice
    east, west = (range(grid.cell(x, 0), grid.cell(x, grid.height), grid.stride)
                  for x in (grid.width - 1, 0))
    edges = grid.row(0), east, grid.row(grid.height - 1), west
    for cells, side, name in zip(edges, SIDES, COMPASS):
        for cell in cells:
            if not maze.bits[cell] & side:
                yield at(grid, "open-border", f"{grid.name(cell)} is open to the {name}, out of "
                         f"the maze; add {side} to its digit", cell)


def cut_off(grid: Grid, regions: Iterable[tuple[int, int]]) -> Faults:
    """Yield a fault for each region, which is given as its first cell and its size."""
    for cell, size in regions:
        yield at(grid, "unreachable", f"a region of {counted(size, 'cell')} at {grid.name(cell)} "
                 "cannot be reached from the entry; open a wall into it", cell)


def open_areas(maze: Maze) -> Faults:
    """Yield each 3x3 block of cells with no wall inside it."""
    grid, row = maze.lattice, 8 * maze.lattice.stride
    is_open, ones = ~lanes(maze.world.bits), lanes(b"\1" * grid.size)
    east, south = is_open >> 1 & ones, is_open >> 2 & ones
    square = east & east >> row & south & south >> 8
    corners = square & square >> 8 & square >> row & square >> row + 8
    for corner in flagged(corners.to_bytes(grid.size, "little")):
        cells = [corner + x + y * grid.stride for y in range(3) for x in range(3)]
        yield at(grid, "open-area", f"the 3x3 cells from {grid.name(corner)} to "
                 f"{grid.name(cells[-1])} have no wall between them; close one", *cells)


def unfit_for_pac_man(grid: Grid, loops: int) -> Faults:
    """Yield what a Pac-Man board lacks whatever BRAID says: loops, open corners, an open centre."""
    if loops < (fewest := required_loops(grid)):
        yield Fault("config", None, f"the maze has {counted(loops, 'loop')}; open walls until "
                    f"it has at least {fewest}")
    for point in () if grid.tiling or grid.is_masked else dict.fromkeys(required_corridors(grid)):
        if not grid.free[cell := grid.cell(*point)]:
            yield at(grid, "config", f"{grid.name(cell)} is closed; the corners and the centre "
                     "must be corridors", cell)


def avoidable_dead_ends(maze: Maze) -> Faults:
    """Yield the dead ends that BRAID=100 would have opened, since that breaks no rule."""
    grid, opened = maze.lattice, maze.world.passages()
    for cell in flagged(dead_ends(maze.world.bits)):
        for way, name in zip(grid.directions, COMPASS):
            if (grid.free[cell + way] and not opened[2 * cell + way]
                    and not makes_open_area(grid, opened, cell, way)):
                yield at(grid, "config", f"{grid.name(cell)} is a dead end, and BRAID=100 leaves "
                         f"none; open its {name} wall", cell)
                break
