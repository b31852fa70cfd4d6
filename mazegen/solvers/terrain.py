"""What a solver is given, and the steps that all solvers end with."""

from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from ..grid import Cells, Grid
from ..marks import Mark
from ..steps import Shape, Step, Steps

MUD_COST = 5

TRACE = Step("trace the path back", "Follow the links back to the entry: {b} is on the path.",
             mark=Mark.PATH)
NO_WAY = Step("if none is left, there is no path",
              "Every cell in reach has been searched. The exit is sealed off.",
              Shape.NOTHING, fails=True)


class Terrain(NamedTuple):
    """A snapshot of a maze, with its border closed and its walls in agreement."""

    grid: Grid
    start: int
    goal: int
    bits: Cells
    ways: Sequence[tuple[int, ...]]  # `ways[bits[cell]]` are the open directions, north first
    cost: Cells  # of entering each cell


def lineage(came_from: Sequence[int], cell: int) -> list[int]:
    """A cell, the one it was reached from, and so on. A search's start comes from itself."""
    cells = [cell]
    while (parent := came_from[cell]) != cell:
        cells.append(cell := parent)
    return cells


def depth(came_from: Sequence[int], cell: int) -> int:
    return len(lineage(came_from, cell)) - 1


def trace(backwards: list[int]) -> Steps:
    """The steps that show a path, given from the exit to the entry."""
    return zip(repeat(TRACE), backwards[:1] + backwards, backwards)
