"""Mud: patches of cells that are costly to enter."""

from collections.abc import Iterator

from ..engine.dice import Dice
from ..worlds.grid import Grid

PATCH_SIZE = 16  # cells, on average


def muddy_cells(grid: Grid, dice: Dice, percentage: int) -> Iterator[int]:
    """Drop a few seeds of mud, then let them spread at random until there is enough."""
    wanted = (grid.area * percentage + 50) // 100
    numbers, dry = dice.numbers(), grid.free.copy()
    edge: list[int] = []
    while len(edge) * PATCH_SIZE < wanted:
        if dry[cell := next(numbers) % grid.size]:
            dry[cell] = False
            edge.append(cell)
    for _ in range(wanted):
        pick = next(numbers) % len(edge)
        edge[pick], edge[-1] = edge[-1], edge[pick]
        yield (cell := edge.pop())
        for direction in grid.around(cell):
            if dry[cell + direction]:
                dry[cell + direction] = False
                edge.append(cell + direction)
