"""Braiding: turn a perfect maze into a board fit for Pac-Man, by opening its dead ends."""

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Listing, Shape, Step, Steps
from ..engine.watch import Watch
from ..worlds.grid import Cells, Grid, Point, flagged
from ..worlds.walls import makes_open_area, open_sides, to_bits

FEWEST_LOOPS = 2

BRAID = Step("  open one more of its walls",
             "{a} was a dead end. Opening its wall to {b} makes a loop.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)
EXTRA = Step("  open a random wall", "A board needs two loops, so open the wall from {a} to {b}.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)

CODE: Listing = ("for each chosen dead end:", BRAID, "  (but make no 3x3 open area)",
                 "while there are under two loops:", EXTRA)
TILED_CODE: Listing = (*CODE[:2], "  (avoid a loop of three cells)", *CODE[3:])


def required_loops(grid: Grid) -> int:
    """Return two, or as many loops as a grid of this size holds."""
    if grid.tiling or grid.is_masked:
        return min(FEWEST_LOOPS, grid.most_loops)
    return min(FEWEST_LOOPS, (grid.width - 1) * (grid.height - 1))


def required_corridors(grid: Grid) -> list[Point]:
    """List the corners and the centre, each once. Only a whole rectangle of squares has them."""
    if grid.tiling or grid.is_masked:
        return []
    right, bottom = grid.width - 1, grid.height - 1
    centre = grid.width // 2, grid.height // 2
    return list(dict.fromkeys([(0, 0), (right, 0), (0, bottom), (right, bottom), centre]))


def open_loops(grid: Grid, dice: Dice, watch: Watch, opened: Cells, braid: int) -> Steps:
    """Open about `braid` percent of the dead ends, and more walls if that makes too few loops."""
    loops = 0
    watch.new_phase()
    watch.weighed = lambda: 0  # a loop is no part of the tree
    watch.totals["loops"] = lambda: loops

    open_dead_ends = _open_tiled_dead_ends if grid.tiling else _open_square_dead_ends
    for loops, event in enumerate(open_dead_ends(grid, dice, opened, braid), 1):
        yield event

    if loops < FEWEST_LOOPS:  # an open area holds four loops, so these cannot make one
        wanted = min(FEWEST_LOOPS, grid.most_loops)
        for number in dice.numbers():
            if loops >= wanted:
                return
            wall = number % len(grid.inner)
            if grid.inner[wall] and not opened[wall]:
                loops += 1
                yield EXTRA, *grid.ends(wall)


def _open_square_dead_ends(grid: Grid, dice: Dice, opened: Cells, braid: int) -> Steps:
    """Open dead ends among squares, but none that would make a 3x3 open area."""
    free, stride, exits = grid.free, grid.stride, bytearray(open_sides(to_bits(grid, opened)))
    shuffled_directions, rolls = dice.orders(grid.directions), dice.percentages()
    for cell in flagged(exits):  # each that still has one way out
        if braid < 100 and next(rolls) >= braid:
            continue
        for direction in next(shuffled_directions):
            neighbour = cell + direction
            if opened[cell + neighbour] or not free[neighbour]:
                continue
            # An open area has a crossroads in its middle, and those are rare: look for one first.
            across = stride if direction in (1, -1) else 1
            if (exits[neighbour + across] < 4 and exits[neighbour - across] < 4
                    or not makes_open_area(grid, opened, cell, direction)):
                exits[cell] = 2
                exits[neighbour] += 1
                yield BRAID, cell, neighbour
                break


def _open_tiled_dead_ends(grid: Grid, dice: Dice, opened: Cells, braid: int) -> Steps:
    """Open dead ends on a tiling. Avoid a loop of three cells, which has no wall to go round."""
    def ways_out(cell: int) -> list[int]:
        return [other for other in grid.neighbours(cell) if opened[grid.edge(cell, other)]]

    numbers, rolls = dice.numbers(), dice.percentages()
    for cell in grid.vertices():
        if len(out := ways_out(cell)) != 1 or next(rolls) >= braid:
            continue
        way_in = out[0]
        closed = [other for other in grid.neighbours(cell) if other != way_in]
        two_moves_away = ways_out(way_in)
        if choices := [other for other in closed if other not in two_moves_away] or closed:
            yield BRAID, cell, choices[next(numbers) % len(choices)]
