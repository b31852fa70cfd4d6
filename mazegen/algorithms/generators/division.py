"""Recursive division: cut a chamber in two, leave one door, and do the same to each half.

The textbook builds walls in an empty room. Here they all stand already, so a cut is a line of
walls that keeps all but its door. The maze is the same.
"""

from collections.abc import Callable

from ...decorate.regions import BLOCKED
from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Shape, Step, Steps
from ...engine.watch import Item, Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...worlds.grid import Grid
from ...worlds.world import Trait

CUT_OR_CORRIDOR = Question("The next chamber is {size}. What happens to it?")

START = Step("push the whole grid as a chamber", "The first chamber is the whole grid, {size}.",
             Shape.NOTHING)
CORRIDOR = Step("  one cell wide: open a corridor",
                "This chamber is {size}, too narrow to cut, so it is a corridor.",
                Shape.RUN, carves=True, mark=Mark.FLOOR,
                question=CUT_OR_CORRIDOR, answer="it is a corridor")
CUT = Step("  else cut it, leaving one door,",
           "Cut this {size} chamber in two. The only door leads from {a} to {b}.",
           Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True,
           question=CUT_OR_CORRIDOR, answer="it is cut in two")

Chamber = tuple[int, int, int]  # its top left cell, its width and its height


def division(grid: Grid, inputs: Inputs, watch: Watch) -> Steps:
    numbers, free, stride = inputs.dice.numbers(), grid.free, grid.stride
    corner, width, height = grid.cell(0, 0), grid.width, grid.height
    chambers = [(corner, width, height)]
    _show(watch, grid, chambers, lambda: (corner, width, height))
    yield START, 0, 0

    while chambers:
        corner, width, height = chambers.pop()
        if height == 1:
            yield CORRIDOR, corner, corner + width - 1
        elif width == 1:
            yield CORRIDOR, corner, corner + (height - 1) * stride
        else:
            line = 1 + next(numbers) % (width + height - 2)  # any of the lines between cells
            if line < width:  # it runs from top to bottom
                left = line
                chambers += (corner + left, width - left, height), (corner, left, height)
                beyond = corner + left + next(numbers) % height * stride
                door = beyond - 1
            else:
                top = line - width + 1
                chambers += (corner + top * stride, width, height - top), (corner, width, top)
                beyond = corner + top * stride + next(numbers) % width
                door = beyond - stride
            yield (CUT if free[door] and free[beyond] else BLOCKED), door, beyond


def _show(watch: Watch, grid: Grid, chambers: list[Chamber], latest: Callable[[], Chamber]) -> None:
    def size(chamber: Chamber) -> str:
        _, width, height = chamber
        return f"{width}x{height}"

    def opposite_corners() -> tuple[int, int]:
        corner, width, height = latest()
        return corner, corner + width - 1 + (height - 1) * grid.stride

    watch.stack("stack of chambers", chambers, lambda chamber: Item(chamber[:1], size(chamber)))
    watch.lit = opposite_corners
    watch.facts["size"] = lambda: size(latest())


ALGORITHM = Algorithm(
    "division", SPANNING_TREE, division,
    code=(START, "while there are chambers, pop one:", CORRIDOR, CUT, "    and push both halves",
          BLOCKED),
    legend={Mark.LIT: "chamber"},
    aliases=("recursive division",),
    needs=Trait.SQUARE | Trait.UNCARVED, leaves_regions=True,
    card=Card(
        tagline="cuts chambers in two",
        idea="Cut the room in two with one door between, then cut each half the same way.",
        time="O(n): each step opens at least one wall.",
        memory="The stack of chambers, O(log n) on average.",
        result="Long straight walls and nested boxes, with bottlenecks at the doors.",
        elsewhere="Divide and conquer: quicksort, k-d trees, floor plans in games."))
