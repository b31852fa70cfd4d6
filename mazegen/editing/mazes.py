"""Changes to a maze: its walls, its mud and its endpoints."""

from ..errors import MazeError
from ..maze import IS_FREE, Maze
from ..worlds.grid import Cells, Grid
from ..worlds.walls import SIDES


def with_wall_toggled(maze: Maze, cell: int, way: int) -> Maze:
    """Return the maze with a wall opened or closed, in both of its cells."""
    grid, bits = maze.lattice, bytearray(maze.bits)
    neighbour = cell + grid.directions[way]
    was_open = maze.opened[cell + neighbour]
    for place, side in (cell, SIDES[way]), (neighbour, SIDES[way - 2]):
        if grid.holds(*grid.point(place)):
            bits[place] = bits[place] | side if was_open else bits[place] & ~side
    return _rebuilt(maze, bits, maze.mud)


def with_mud_toggled(maze: Maze, cell: int) -> Maze:
    _check_open(maze, cell, "mud")
    mud = bytearray(maze.mud or maze.lattice.size)
    mud[cell] = not mud[cell]
    return _rebuilt(maze, maze.bits, mud)


def with_endpoint(maze: Maze, end: str, cell: int) -> Maze:
    """Return the maze with its "entry" or its "exit" moved."""
    _check_open(maze, cell, f"the {end}")
    ends = {"entry": maze.entry, "exit": maze.exit, end: maze.lattice.point(cell)}
    maze.lattice.check_endpoints(**ends)
    return _rebuilt(maze, maze.bits, maze.mud,
                    Grid(maze.width, maze.height, ends["entry"], ends["exit"]))


def lean(maze: Maze) -> Maze:
    """Return the same maze, without what has been worked out from it."""
    return Maze(maze.lattice, maze.bits, maze.mud)


def _check_open(maze: Maze, cell: int, what: str) -> None:
    if not maze.lattice.free[cell]:
        raise MazeError(f"{maze.world.name(cell)} is closed on all four sides, so {what} cannot go "
                        "there")


def _rebuilt(maze: Maze, bits: Cells, mud: Cells, grid: Grid | None = None) -> Maze:
    """Return a changed copy. As in a file, a cell closed on all sides counts as pattern."""
    grid = grid or Grid(maze.width, maze.height, maze.entry, maze.exit)
    grid.free = bytearray(bits.translate(IS_FREE))
    grid.holes = [cell for cell in maze.lattice.holes if not grid.free[cell]]
    grid.is_masked = maze.lattice.is_masked
    return Maze(grid, bits, mud)
