"""The binary tree: every cell opens north or east."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Step, Steps
from ...engine.watch import Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...worlds.grid import Grid
from ...worlds.world import Trait

NORTH = Step("  heads: open north", "Heads: {a} opens north.", carves=True, mark=Mark.FLOOR)
EAST = Step("  tails: open east", "Tails: {a} opens east.", carves=True, mark=Mark.FLOOR)
FORCED = Step("  at an edge, take the one way", "{a} is at an edge, so it can only open {way}.",
              carves=True, mark=Mark.FLOOR, notable=True,
              question=Question("Which way does {a} open?", Ask.DIRECTION))
CORNER = Step("  in a corner, do nothing", "{b} can open neither north nor east.",
              mark=Mark.FLOOR, notable=True)


def binary_tree(grid: Grid, inputs: Inputs, watch: Watch) -> Steps:
    coins, free, stride = inputs.dice.coins(), grid.free, grid.stride
    for row in grid.stretches():
        last = row[-1]
        for cell, heads in zip(row, coins):
            north = cell - stride
            if cell == last:  # it cannot open east
                yield (FORCED, cell, north) if free[north] else (CORNER, cell, cell)
            elif not free[north]:
                yield FORCED, cell, cell + 1
            elif heads:
                yield NORTH, cell, north
            else:
                yield EAST, cell, cell + 1


ALGORITHM = Algorithm(
    "binary-tree", SPANNING_TREE, binary_tree,
    code=("for each cell, toss a coin:", NORTH, EAST, FORCED, CORNER),
    aliases=("binary", "btree"),
    needs=Trait.SQUARE | Trait.UNCARVED, leaves_regions=True,
    card=Card(
        tagline="a coin for each cell",
        idea="Each cell tosses a coin and opens north or east, whatever the others do.",
        time="O(n), in any order, or all at once.",
        memory="None.",
        result="A strong diagonal grain, with open corridors along the top and the right.",
        elsewhere="Work that splits perfectly, as on a graphics card."))
