"""Find the faults in what follows a hex file's grid: the entry, the exit and the path."""

from ..errors import quoted
from ..formats.grid.hexfile import LETTERS, HexFile
from ..maze import Maze
from ..worlds.grid import MAX_CELLS, Grid, Point
from ..worlds.walls import COMPASS, SIDES
from .faults import Fault, Faults, at, detour


def endpoint_faults(grid: Grid, entry: Point | None, exit: Point | None) -> Faults:
    """Yield a fault for each end that is missing, outside, closed or the same as the other."""
    for name, point in ("entry", entry), ("exit", exit):
        if point is None:
            yield Fault("endpoints", None, f"the {name} is missing or unreadable; after the "
                        "grid, write the entry and then the exit as x,y, a line each")
        elif not grid.holds(*point):
            yield Fault("endpoints", point, f"the {name} ({point[0]},{point[1]}) is outside the "
                        f"maze; {grid.describe_places()}")
        elif not grid.free[cell := grid.cell(*point)]:
            yield at(grid, "endpoints", f"the {name} {grid.name(cell)} is closed on all "
                     f"{'its' if grid.tiling else 'four'} sides; put it on an open cell", cell)
        elif name == "exit" and point == entry:
            yield at(grid, "endpoints", f"the entry and the exit are both {grid.name(cell)}; "
                     "move one", cell)


def path_fault(file: HexFile, maze: Maze, fewest: int) -> Fault | None:
    """Return the first thing wrong with the path, given how many moves the shortest takes."""
    if file.path is None:
        return Fault("path", None, "the path is missing; write it after the exit, in the "
                     "letters N, E, S and W")
    if file.stray_line:
        return Fault("path", None, f"line {file.stray_line} follows the path; the path is one "
                     "line, and the file ends after it")
    grid, bits = maze.lattice, maze.world.bits
    cell, goal = grid.entry, grid.exit
    for number, letter in enumerate(file.path[:MAX_CELLS], 1):
        way = LETTERS.find(letter)
        if way < 0 or bits[cell] & SIDES[way]:
            fault = (f"is {quoted(letter)}; use only N, E, S and W" if way < 0 else
                     f"goes {COMPASS[way]} from {grid.name(cell)}, through a wall")
            return at(grid, "path", f"move {number:,} of the path {fault}", cell)
        cell += grid.directions[way]
    if cell != goal and len(file.path) <= MAX_CELLS:  # a longer one is cut short, and too long
        return at(grid, "path", f"the path ends at {grid.name(cell)}, not at the exit "
                  f"{grid.name(goal)}", cell)
    return detour(grid, len(file.path), fewest)
