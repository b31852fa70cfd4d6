"""Measure a maze's texture, and a solver's work."""

from typing import NamedTuple

from .maze import Maze
from .run import Run
from .walls import Wall, open_sides


class Texture(NamedTuple):
    """All are percentages of the open cells, but for the bias."""

    dead_ends: float
    junctions: float
    straight: float  # cells that a corridor passes straight through
    solution: float  # cells on the shortest path
    bias: float  # dead ends that face the commonest way, less those that face the rarest


class Effort(NamedTuple):
    steps: int
    expanded: int
    length: int | None  # None if the solver found no path
    cost: int | None


def texture(maze: Maze) -> Texture:
    bits, percent = maze.terrain.bits, 100 / max(1, maze.grid.area)
    ways_out = open_sides(bits)
    facing = [bits.count(~side & 15) for side in Wall]
    return Texture(
        dead_ends=percent * ways_out.count(1),
        junctions=percent * (ways_out.count(3) + ways_out.count(4)),
        straight=percent * sum(map(bits.count, (Wall.NORTH | Wall.SOUTH, Wall.EAST | Wall.WEST))),
        solution=percent * len(maze.shortest_path),
        bias=100 * (max(facing) - min(facing)) / max(1, sum(facing)))


def effort(maze: Maze, run: Run) -> Effort:
    """Of a drained solver."""
    path = run.path
    return Effort(run.count, run.expanded, len(path) - 1 if path else None,
                  maze.path_cost(path) if path else None)
