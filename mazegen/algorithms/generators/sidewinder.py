"""Sidewinder: runs of cells going east, each with one door to the north."""

from collections.abc import Callable

from ...decorate.regions import BLOCKED
from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Step, Steps
from ...engine.watch import Item, Structure, Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...worlds.grid import Grid
from ...worlds.world import Trait

ON_OR_CLOSE = Question("Look at where the next cell is: no coin is tossed for it. What happens?")

TOP = Step("open the whole top row", "The top row has nothing to its north, so it runs east.",
           carves=True, mark=Mark.FLOOR, question=ON_OR_CLOSE, answer="it goes east")
EXTEND = Step("  heads: extend the run east", "Heads: the run goes on east, to {b}.",
              carves=True, mark=Mark.FLOOR)
CLOSE = Step("  tails: close it, with one door",
             "Tails: the run ends. One of its cells, {a}, opens north.",
             carves=True, mark=Mark.FLOOR, notable=True)
END = Step("  at the row's end, always close",
           "The run can go no further east, so one of its cells, {a}, opens north.",
           carves=True, mark=Mark.FLOOR, notable=True,
           question=ON_OR_CLOSE, answer="it opens north")


def sidewinder(grid: Grid, inputs: Inputs, watch: Watch) -> Steps:
    dice = inputs.dice
    coins, numbers, free, stride = dice.coins(), dice.numbers(), grid.free, grid.stride
    first = cell = 0  # the ends of the run
    _show(watch, lambda: (first, cell))

    for row in grid.stretches():
        first, last = row[0], row[-1]
        if first in grid.row(0):
            for cell in row[1:]:
                yield TOP, cell - 1, cell
            continue
        for cell, heads in zip(row, coins):
            if heads and cell != last:
                yield EXTEND, cell, cell + 1
            else:
                door = first + next(numbers) % (cell - first + 1) if cell > first else cell
                north = door - stride
                if free[north]:
                    yield (END if cell == last else CLOSE), door, north
                else:
                    yield BLOCKED, door, north
                first = cell + 1


def _show(watch: Watch, ends: Callable[[], tuple[int, int]]) -> None:
    def run() -> range:
        first, last = ends()
        return range(first, last + 1)

    watch.lit = ends
    watch.structures.append(Structure(
        "run", lambda: len(run()), lambda count: [Item((cell,)) for cell in run()[:count]],
        ordered=False))


ALGORITHM = Algorithm(
    "sidewinder", SPANNING_TREE, sidewinder,
    code=(TOP, "for each other cell, toss a coin:", EXTEND, CLOSE, END, BLOCKED),
    legend={Mark.LIT: "run"},
    needs=Trait.SQUARE | Trait.UNCARVED, leaves_regions=True,
    card=Card(
        tagline="runs going east, doors to the north",
        idea="Cut each row into runs, and give each run one door to the row above.",
        time="O(n), in one pass.",
        memory="O(1): where the current run began.",
        result="An open top row, and no dead end facing north: easy to solve from below.",
        elsewhere="Endless levels in games, made one row at a time."))
