"""Find the faults in a maze whose cells are not squares, and in its file."""

from itertools import pairwise

from ..formats.grid.tiled_file import TiledFile
from ..maze import Maze
from .faults import Fault, Faults, at, detour


def contradictions(file: TiledFile, maze: Maze) -> Faults:
    """Yield a fault for each impossible thing that the file says, such as a one-way passage."""
    for cell, sentence in file.contradictions():
        yield at(maze.lattice, "walls-disagree", sentence, cell)


def path_fault(file: TiledFile, maze: Maze, fewest: int) -> Fault | None:
    """Return the first thing wrong with the path, given how many moves the shortest takes."""
    world, path = maze.world, file.path
    if not path:
        return Fault("path", None, "the path is missing; end the file with `path` and the "
                     "places from the entry to the exit")
    for number, (a, b) in enumerate(pairwise(path), 1):
        if b not in world.neighbours(a):
            return at(world, "path", f"move {number:,} of the path goes from {world.name(a)} to "
                      f"{world.name(b)}, where there is no passage", a)
    if (path[0], path[-1]) != (world.entry, world.exit):
        return at(world, "path", f"the path runs from {world.name(path[0])} to "
                  f"{world.name(path[-1])}, not from the entry to the exit", path[0], path[-1])
    return detour(world, len(path) - 1, fewest)
