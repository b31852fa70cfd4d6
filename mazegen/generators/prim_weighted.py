"""Prim's minimum spanning tree: grow one tree through the lightest wall on its frontier."""

from heapq import heapify, heappop, heappush

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Shape, Step, Steps
from ..engine.watch import Item, Watch
from ..structures.weights import TOTAL_WEIGHT, WEIGH, deal_weights, index_weights
from ..worlds.grid import Grid

WHICH_WALL = Question("Which wall leaves the heap next?", Ask.NEXT_OUT)

START = Step("push the start cell's walls", "The tree is just {b}. Its walls go on the heap.",
             mark=Mark.FLOOR, spreads=True, notable=True)
CARVE = Step("  if it leads outside, open it",
             "Weight {weight} was the lightest on the heap, and {b} was outside: open the wall.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, spreads=True, question=WHICH_WALL)
DROP = Step("  otherwise drop it",
            "Weight {weight} was the lightest, but {a} and {b} are both in the tree: drop it.",
            Shape.WALL, rejects=True, notable=True, question=WHICH_WALL)

CROWDED = 300_000  # a larger heap outgrows the processor's cache, so its stale walls go all at once


def prim_weighted(grid: Grid, dice: Dice, watch: Watch) -> Steps:
    wall_of = yield from deal_weights(grid, dice)
    weight_of = yield from index_weights(grid, wall_of)
    total = weight = 0
    heap: list[int] = watch.heap("min-heap", [], lambda w: Item(grid.sides(wall_of[w]), str(w)))
    watch.weights = weight_of.__getitem__
    watch.facts["weight"] = lambda: weight
    watch.totals[TOTAL_WEIGHT] = lambda: total
    yield WEIGH, 0, 0

    outside, directions = grid.free.copy(), grid.directions

    def add_to_tree(cell: int) -> None:
        outside[cell] = False
        for direction in directions:
            neighbour = cell + direction
            if outside[neighbour]:
                heappush(heap, weight_of[cell + neighbour])

    def leads_outside(weight: int) -> bool:
        a, b = grid.sides(wall_of[weight])
        return outside[a] != outside[b]

    add_to_tree(grid.entry)
    yield START, grid.entry, grid.entry

    cells_outside, crowded = grid.area - 1, CROWDED
    while cells_outside:
        weight = heappop(heap)
        inside, cell = grid.sides(wall_of[weight])
        if outside[inside]:
            inside, cell = cell, inside
        if outside[cell]:
            add_to_tree(cell)
            cells_outside -= 1
            total += weight
            yield CARVE, inside, cell
        else:
            yield DROP, inside, cell
            if len(heap) > crowded:
                heap[:] = filter(leads_outside, heap)
                heapify(heap)
                crowded = max(CROWDED, 3 * len(heap))


ALGORITHM = Algorithm(
    "prim-weighted", prim_weighted,
    code=(WEIGH, START, "while cells are outside the tree:", "  pop the lightest wall", CARVE,
          "    and push the new cell's walls", DROP),
    legend={Mark.FRONTIER: "frontier"},
    aliases=("weighted prim", "true prim"),
    card=Card(
        tagline="the lightest tree, from a heap",
        idea="Grow one tree, always through the lightest wall that leads out of it.",
        time="O(n log n): each wall passes through the heap once.",
        memory="O(n): the weights and the heap.",
        result="The minimum spanning tree: the same maze as Kruskal's, with many dead ends.",
        elsewhere="Laying cable or pipe at least cost; it suits dense graphs."))
