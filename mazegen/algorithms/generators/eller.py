"""Eller's algorithm: one row at a time, tracking which of its cells are connected."""

from collections.abc import Callable
from itertools import islice

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Shape, Step, Steps
from ...engine.watch import Item, Structure, Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.sets import DisjointSets
from ...worlds.grid import Grid
from ...worlds.world import Trait

ONE_SET = Question("Are {a} and {b} already in one set?")

ROW = Step("for each row:", "A new row. Cells that nothing opens into are sets of their own.",
           Shape.NOTHING, notable=True)
SAME = Step("  neighbours in one set stay apart",
            "{a} and {b} are in one set, so opening this wall would make a loop.",
            Shape.WALL, rejects=True, question=ONE_SET, answer="yes")
JOIN = Step("  others join on heads,", "{a} and {b} were in different sets, and {why}: join them.",
            Shape.WALL, carves=True, mark=Mark.FLOOR, question=ONE_SET, answer="no")
KEEP = Step("    and stay apart on tails",
            "{a} and {b} are in different sets, but the coin says to keep the wall.",
            Shape.WALL, question=ONE_SET, answer="no")
DOWN = Step("  open each set down, once or more",
            "Open {a} down to {b}. A set with no way down would be cut off.",
            Shape.WALL, carves=True, mark=Mark.FLOOR)


def eller(grid: Grid, inputs: Inputs, watch: Watch) -> Steps:
    dice = inputs.dice
    coins, numbers, free, south = dice.coins(), dice.numbers(), grid.free, grid.stride
    sets = DisjointSets(grid.size)
    find = sets.find
    _show(watch, grid, sets, lambda: y)

    for y in range(grid.height):
        last_row = y == grid.height - 1
        yield ROW, 0, 0
        for cell in grid.row(y):
            east = cell + 1
            if not (free[cell] and free[east]):
                continue
            mine, theirs = find(cell), find(east)
            if mine == theirs:
                yield SAME, cell, east
            elif last_row or next(coins):
                sets.union(mine, theirs)
                yield JOIN, cell, east
            else:
                yield KEEP, cell, east
        for root, members in sets_in_row(grid, sets, y).items():
            certain = members[next(numbers) % len(members)]  # this one needs no coin
            for cell in members:
                if (cell == certain or next(coins)) and free[cell + south]:
                    sets.union(root, cell + south)
                    yield DOWN, cell, cell + south


def sets_in_row(grid: Grid, sets: DisjointSets, y: int) -> dict[int, list[int]]:
    """Return a row's free cells, grouped by the root of their set."""
    members: dict[int, list[int]] = {}
    free, find = grid.free, sets.find
    for cell in grid.row(y):
        if free[cell]:
            members.setdefault(find(cell), []).append(cell)
    return members


def _show(watch: Watch, grid: Grid, sets: DisjointSets, y: Callable[[], int]) -> None:
    def items(count: int) -> list[Item]:
        return [Item((), "{" + ",".join(str(x) for x, _ in grid.points(members)) + "}")
                for members in islice(sets_in_row(grid, sets, y()).values(), count)]

    watch.structures.append(Structure(
        "sets, by column", lambda: len(sets_in_row(grid, sets, y())), items, ordered=False))
    watch.colours = sets.colour
    watch.lit = lambda: (grid.cell(0, y()), grid.cell(grid.width - 1, y()))
    watch.facts["why"] = lambda: ("this is the last row" if y() == grid.height - 1
                                  else "the coin says so")


ALGORITHM = Algorithm(
    "eller", SPANNING_TREE, eller,
    code=(ROW, SAME, JOIN, KEEP, "    (the last row always joins)", DOWN),
    legend={Mark.LIT: "this row"},
    needs=Trait.SQUARE | Trait.UNCARVED, leaves_regions=True,
    card=Card(
        tagline="one row at a time, with sets",
        idea="Join cells of a row at random, then let every set continue into the next row.",
        time="O(n) steps, in one pass from top to bottom.",
        memory="One row of sets is enough; all are kept here, to colour them.",
        result="Much like Kruskal's, with a long corridor along the bottom.",
        elsewhere="Streaming algorithms; labelling the connected parts of an image."))
