"""Braiding: turn a perfect maze into a board fit for Pac-Man, by opening its dead ends."""

from collections.abc import Iterator
from itertools import compress

from ..dice import Dice
from ..grid import Cells, Grid
from ..marks import Mark
from ..steps import Listing, Shape, Step, Steps
from ..walls import dead_ends, makes_open_area, to_bits
from ..watch import Watch

FEWEST_LOOPS = 2

BRAID = Step("  open one more of its walls",
             "{a} was a dead end. Opening its wall to {b} makes a loop.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)
EXTRA = Step("  open a random wall", "A board needs two loops, so open the wall from {a} to {b}.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)

CODE: Listing = ("for each chosen dead end:", BRAID, "  (but make no 3x3 open area)",
                 "while there are under two loops:", EXTRA)


def open_loops(grid: Grid, dice: Dice, watch: Watch, opened: Cells, braid: int) -> Steps:
    """Open about `braid` percent of the dead ends."""
    free, is_dead_end = grid.free, bytearray(dead_ends(to_bits(grid, opened)))
    shuffled_directions = dice.orders(grid.directions)
    loops = 0
    watch.new_phase()
    watch.totals["loops"] = lambda: loops

    chosen: Iterator[int] = compress(range(grid.size), is_dead_end)  # lazy: it sees the changes
    if braid < 100:
        chosen = compress(chosen, (roll < braid for roll in dice.percentages()))
    for cell in chosen:
        for direction in next(shuffled_directions):
            neighbour = cell + direction
            if (free[neighbour] and not opened[cell + neighbour]
                    and not makes_open_area(grid, opened, cell, direction)):
                is_dead_end[neighbour] = False
                loops += 1
                yield BRAID, cell, neighbour
                break

    if loops < FEWEST_LOOPS:  # an open area holds four loops, so these cannot make one
        for number in dice.numbers():
            if loops >= min(FEWEST_LOOPS, grid.most_loops):
                return
            wall = number % len(grid.inner)
            if grid.inner[wall] and not opened[wall]:
                loops += 1
                yield EXTRA, *grid.sides(wall)
