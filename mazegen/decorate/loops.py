"""Braiding: turn a perfect maze into a board fit for Pac-Man, by opening its dead ends."""

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Listing, Shape, Step, Steps
from ..engine.watch import Watch
from ..worlds.grid import Cells, Grid, Point
from ..worlds.walls import makes_open_area, open_sides, to_bits

FEWEST_LOOPS = 2

BRAID = Step("  open one more of its walls",
             "{a} was a dead end. Opening its wall to {b} makes a loop.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)
EXTRA = Step("  open a random wall", "A board needs two loops, so open the wall from {a} to {b}.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)

CODE: Listing = ("for each chosen dead end:", BRAID, "  (but make no 3x3 open area)",
                 "while there are under two loops:", EXTRA)


def required_loops(grid: Grid) -> int:
    """Two, or as many as a grid of this size holds."""
    return min(FEWEST_LOOPS, (grid.width - 1) * (grid.height - 1))


def required_corridors(grid: Grid) -> list[Point]:
    """The corners and the centre."""
    right, bottom = grid.width - 1, grid.height - 1
    return [(0, 0), (right, 0), (0, bottom), (right, bottom), (grid.width // 2, grid.height // 2)]


def open_loops(grid: Grid, dice: Dice, watch: Watch, opened: Cells, braid: int) -> Steps:
    """Open about `braid` percent of the dead ends."""
    free, stride, exits = grid.free, grid.stride, bytearray(open_sides(to_bits(grid, opened)))
    shuffled_directions, rolls = dice.orders(grid.directions), dice.percentages()
    cell = loops = 0
    watch.new_phase()
    watch.weighed = lambda: 0  # a loop is no part of the tree
    watch.totals["loops"] = lambda: loops

    while (cell := exits.find(1, cell + 1)) > 0:
        if braid < 100 and next(rolls) >= braid:
            continue
        for direction in next(shuffled_directions):
            neighbour = cell + direction
            if opened[cell + neighbour] or not free[neighbour]:
                continue
            # An open area has a crossroads in its middle, and those are rare: look for one first.
            across = stride if -2 < direction < 2 else 1
            if (exits[neighbour + across] < 4 and exits[neighbour - across] < 4
                    or not makes_open_area(grid, opened, cell, direction)):
                exits[cell] = 2
                exits[neighbour] += 1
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
                yield EXTRA, *grid.ends(wall)
