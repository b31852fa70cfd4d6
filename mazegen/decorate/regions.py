"""Join up the regions that a pattern has cut apart.

Eller, sidewinder, the binary tree and division assume a plain rectangle. They skip any move that
the pattern blocks, and this phase adds the doors that are then missing.
"""

from itertools import islice

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import PAUSE_EVERY, Listing, Shape, Step, Steps, StepsTo
from ..engine.watch import Watch
from ..structures.sets import DisjointSets
from ..worlds.grid import Cells, Grid, flagged
from ..worlds.walls import to_bits, ways

BLOCKED = Step("  skip what the pattern blocks",
               "The pattern blocks the door from {a} to {b}. It will be made up for at the end.",
               Shape.WALL, rejects=True)
SURVEY = Step("find the regions that are cut off", "The pattern has cut the maze into regions.",
              Shape.NOTHING, notable=True)
JOIN = Step("  open it if it joins two regions",
            "{a} and {b} were in different regions, so open the wall and merge them.",
            Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True)

CODE: Listing = (SURVEY, "for each wall round the pattern:", JOIN)


def join_regions(grid: Grid, dice: Dice, watch: Watch, opened: Cells) -> Steps:
    """Open random walls beside the pattern until the maze is connected."""
    regions = grid.area - opened.count(1)  # in a forest, trees = cells - passages
    if regions == 1:
        return
    watch.new_phase()
    watch.totals["regions"] = lambda: regions
    yield SURVEY, 0, 0

    # The cells beside the pattern, each with its number in the sets.
    shore = {cell: number for number, cell in enumerate(_beside_pattern(grid))}
    sets = yield from _group_by_region(grid, opened, shore, regions)
    walls = [(a, b) for a in shore for b in (a + 1, a + grid.stride) if b in shore]
    for _, (a, b) in sorted(zip(dice.numbers(), walls)):  # which shuffles them
        set_a, set_b = sets.find(shore[a]), sets.find(shore[b])
        if set_a != set_b:
            sets.union(set_a, set_b)
            regions -= 1
            yield JOIN, a, b


def _beside_pattern(grid: Grid) -> list[int]:
    """List the free cells that touch the pattern, by a side or a corner. Every region has one."""
    around = [across + down for across in (-1, 0, 1) for down in (-grid.stride, 0, grid.stride)]
    near = {cell + offset for cell in flagged(grid.solid()) for offset in around}
    return sorted(cell for cell in near if 0 <= cell < grid.size and grid.free[cell])


def _group_by_region(grid: Grid, opened: Cells, shore: dict[int, int],
                     regions: int) -> StepsTo[DisjointSets]:
    """Return a set of shore cells for each region, by a search from all of them at once."""
    bits, exits = to_bits(grid, opened), ways(grid)
    sets, set_count = DisjointSets(len(shore)), len(shore)
    reached_from, queue = [-1] * grid.size, list(shore)
    for cell, number in shore.items():
        reached_from[cell] = number
    unsearched = iter(queue)  # it also gives the cells that are appended on the way
    while True:
        for cell in islice(unsearched, PAUSE_EVERY):
            source = reached_from[cell]
            for direction in exits[bits[cell]]:
                other = reached_from[neighbour := cell + direction]
                if other < 0:
                    reached_from[neighbour] = source
                    queue.append(neighbour)
                elif other != source and sets.find(other) != sets.find(source):
                    sets.union(sets.find(other), sets.find(source))
                    set_count -= 1
            if set_count == regions:
                return sets
        yield SURVEY, 0, 0
