"""Measure a maze's texture."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from ..maze import Maze
from ..worlds.walls import CLOSED

# A cell's shape is its closed sides, as in the hex file. Each group is one shape, turned every way.
DEAD_ENDS = 7, 14, 13, 11
BENDS = 3, 6, 12, 9
STRAIGHTS = 5, 10
FORKS = 1, 2, 4, 8
CROSSROADS = 0


class Texture(NamedTuple):
    """Percentages of the open cells, and a bias. Only squares have straight runs and a bias."""

    dead_ends: float
    junctions: float
    straight: float | None  # cells that a corridor passes straight through
    solution: float  # cells on the shortest path
    bias: float | None  # 0 if cells face every way equally often, up to 100 if all face one way


def texture(maze: Maze) -> Texture:
    return texture_of(shapes(maze), len(maze.shortest_path), maze.grid)


def shapes(maze: Maze) -> Counter[int]:
    """Count the open cells of each shape. On a tiling, a shape is only a number of ways out."""
    if maze.lattice.tiling:
        return Counter(map(len, filter(None, maze.world.offsets)))
    return Counter({shape: maze.world.bits.count(shape) for shape in range(CLOSED)})


def texture_of(census: Counter[int], on_path: int, grid: str) -> Texture:
    """Measure one maze's shapes, or the sum of many, in which chance cancels out."""
    def share(group: Iterable[int]) -> float:
        return percent * sum(census[shape] for shape in group)

    percent = 100 / max(1, census.total())
    if grid != "square":
        return Texture(dead_ends=share([1]), junctions=share(census.keys() - {1, 2}),
                       straight=None, solution=percent * on_path, bias=None)
    return Texture(dead_ends=share(DEAD_ENDS), junctions=share([*FORKS, CROSSROADS]),
                   straight=share(STRAIGHTS), solution=percent * on_path,
                   bias=percent * _lopsided(census))


def _lopsided(census: Counter[int]) -> float:
    """Measure, in cells, how far a census is from one whose shapes face each way equally often.

    What chance alone would add is taken off, or every small maze would seem biased.
    """
    excess = 0.0
    for group in DEAD_ENDS, BENDS, STRAIGHTS, FORKS:
        even = sum(census[shape] for shape in group) / len(group)
        by_chance = even * (len(group) - 1)
        excess += sum((census[shape] - even) ** 2 for shape in group) - by_chance
    return sqrt(max(0, excess) * 4 / 3)  # scaled so that n cells all alike give n
