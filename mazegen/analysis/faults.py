"""Find each kind of fault in a maze's walls, with its place and a sentence on what to do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..decorate.loops import required_corridors, required_loops
from ..errors import counted
from ..maze import Maze
from ..worlds.grid import Grid, Point, flagged, lanes
from ..worlds.walls import COMPASS, SIDES, makes_open_area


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


def detour(grid: Grid, moves: int, fewest: int) -> Fault | None:
    """Return a fault if a path of so many moves is not a shortest one."""
    if moves <= fewest:
        return None
    return at(grid, "path", f"the path takes {counted(moves, 'move')}, but the shortest takes "
              f"{fewest:,}; find it by breadth-first search", grid.entry)


def disagreements(maze: Maze) -> Faults:
    """Yield each wall that is open in one of its cells and closed in the other."""
    grid, bits = maze.lattice, lanes(maze.bits)
    inside = lanes(grid.inside())
    for way, opposite in (1, 3), (2, 0):  # east and west, then south and north
        direction = grid.directions[way]
        to_neighbour = 8 * direction  # in bits
        differs = (bits >> way) ^ (bits >> (to_neighbour + opposite))
        both_inside = inside & (inside >> to_neighbour)
        for cell in flagged((differs & both_inside).to_bytes(grid.size, "little")):
            other = cell + direction
            here, there = ("closed", "open") if maze.bits[cell] & SIDES[way] else ("open", "closed")
            yield at(grid, "walls-disagree",
                     f"{grid.name(cell)} has its {COMPASS[way]} wall {here}, but "
                     f"{grid.name(other)} has its {COMPASS[opposite]} wall {there}; change a wall "
                     "in both cells", cell, other)


def gaps_in_border(maze: Maze) -> Faults:
    """Yield each cell that is open to the outside."""
    grid = maze.lattice
    east, west = (range(grid.cell(x, 0), grid.cell(x, grid.height), grid.stride)
                  for x in (grid.width - 1, 0))
    borders = grid.row(0), east, grid.row(grid.height - 1), west
    for cells, side, name in zip(borders, SIDES, COMPASS):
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
    grid = maze.lattice
    right, down = 8, 8 * grid.stride  # the shifts, in bits, that fetch a neighbour
    is_open, ones = ~lanes(maze.world.bits), lanes(b"\1" * grid.size)
    east, south = (is_open >> 1) & ones, (is_open >> 2) & ones
    # Each block is flagged at its top left cell, and an open 3x3 is four open 2x2s.
    blocks = east & (east >> down) & south & (south >> right)
    corners = blocks & (blocks >> right) & (blocks >> down) & (blocks >> (down + right))
    for corner in flagged(corners.to_bytes(grid.size, "little")):
        cells = [corner + x + y * grid.stride for y in range(3) for x in range(3)]
        yield at(grid, "open-area", f"the 3x3 cells from {grid.name(corner)} to "
                 f"{grid.name(cells[-1])} have no wall between them; close one", *cells)


def unfit_for_pac_man(grid: Grid, loops: int) -> Faults:
    """Yield what a Pac-Man board lacks whatever BRAID says: loops, open corners, an open centre."""
    if loops < (fewest := required_loops(grid)):
        yield Fault("config", None, f"the maze has {counted(loops, 'loop')}; open walls until "
                    f"it has at least {fewest}")
    for point in required_corridors(grid):
        if not grid.free[cell := grid.cell(*point)]:
            yield at(grid, "config", f"{grid.name(cell)} is closed; the corners and the centre "
                     "must be corridors", cell)


def avoidable_dead_ends(maze: Maze) -> Faults:
    """Yield the dead ends that BRAID=100 would have opened, since that breaks no rule."""
    grid, open_ways, opened = maze.lattice, maze.world.offsets, maze.world.passages()
    for cell in grid.vertices():
        if len(open_ways[cell]) != 1:
            continue
        for way in grid.offsets[cell]:
            if way not in open_ways[cell] and (
                    grid.tiling or not makes_open_area(grid, opened, cell, way)):
                yield at(grid, "config", f"{grid.name(cell)} is a dead end, and BRAID=100 leaves "
                         f"none; open its {grid.way(cell, cell + way)} wall", cell)
                break
