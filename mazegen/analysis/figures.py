"""Measure a maze's texture."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

from ..maze import Maze
from ..worlds.walls import CLOSED

# A cell's shape is its closed sides. Each group is one shape, turned every way.
DEAD_ENDS, BENDS, STRAIGHTS, FORKS = (7, 14, 13, 11), (3, 6, 12, 9), (5, 10), (1, 2, 4, 8)
CROSSROADS = 0


class Texture(NamedTuple):
    """All are percentages of the open cells, but for the bias."""

    dead_ends: float
    junctions: float
    straight: float  # cells that a corridor passes straight through
    solution: float  # cells on the shortest path
    bias: float  # 0 if cells face every way equally often, up to 100 if all face one way


def texture(maze: Maze) -> Texture:
    return texture_of(shapes(maze), len(maze.shortest_path))


def shapes(maze: Maze) -> Counter[int]:
    """How many open cells have each shape."""
    return Counter({shape: maze.world.bits.count(shape) for shape in range(CLOSED)})


def texture_of(census: Counter[int], on_path: int) -> Texture:
    """Of one maze's shapes, or of the sum of many, in which chance cancels out."""
    percent = 100 / max(1, census.total())
    dead_ends, junctions, straight = (sum(census[shape] for shape in group)
                                      for group in (DEAD_ENDS, (*FORKS, CROSSROADS), STRAIGHTS))
    return Texture(*(percent * cells for cells in (dead_ends, junctions, straight, on_path,
                                                   _lopsided(census))))


def _lopsided(census: Counter[int]) -> float:
    """The distance, in cells, from a census in which every shape faces each way equally often.

    What chance alone would add is taken off, or every small maze would seem biased.
    """
    excess = 0.0
    for group in DEAD_ENDS, BENDS, STRAIGHTS, FORKS:
        even = sum(census[shape] for shape in group) / len(group)
        excess += sum((census[shape] - even) ** 2 for shape in group) - even * (len(group) - 1)
    return sqrt(max(0, excess) * 4 / 3)  # scaled so that n cells all alike give n
