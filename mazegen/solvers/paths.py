"""The steps that all solvers end with."""

from collections.abc import Sequence
from itertools import repeat

from ..engine.marks import Mark
from ..engine.steps import Shape, Step, Steps

TRACE = Step("trace the path back", "Follow the links back to the entry: {b} is on the path.",
             mark=Mark.PATH)
NO_WAY = Step("if none is left, there is no path",
              "Every cell in reach has been searched. The exit is sealed off.",
              Shape.NOTHING, fails=True)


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
