"""A maze as a solver sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from .grid import Cells, Grid

MUD_COST = 5


class Terrain(NamedTuple):
    """A snapshot of a maze, with its border closed and its walls in agreement."""

    grid: Grid
    start: int
    goal: int
    bits: Cells
    ways: Sequence[tuple[int, ...]]  # `ways[bits[cell]]` are the open directions, north first
    cost: Cells  # of entering each cell
