"""Mud: patches of cells that are costly to enter."""

from collections.abc import Iterator

from ..engine.dice import Dice
from ..worlds.grid import Grid

PATCH_SIZE = 16  # cells, on average


def muddy_cells(grid: Grid, dice: Dice, percentage: int) -> Iterator[int]:
    """Yield a percentage of the cells, as mud spreads at random from a few of them."""
    wanted = (grid.area * percentage + 50) // 100
    numbers, dry = dice.numbers(), grid.free.copy()
    frontier: list[int] = []
    while len(frontier) * PATCH_SIZE < wanted:
        if dry[cell := next(numbers) % grid.size]:
            dry[cell] = False
            frontier.append(cell)
    for _ in range(wanted):
        pick = next(numbers) % len(frontier)
        cell, frontier[pick] = frontier[pick], frontier[-1]
        frontier.pop()
        yield cell
        for direction in grid.around(cell):
            if dry[cell + direction]:
                dry[cell + direction] = False
                frontier.append(cell + direction)
