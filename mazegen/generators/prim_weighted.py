"""Prim's minimum spanning tree: grow one tree through the lightest wall on its frontier."""

from heapq import heappop, heappush

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Shape, Step, Steps
from ..engine.watch import Watch
from ..structures.edge_heap import edge_heap
from ..structures.wandering import starts
from ..structures.weights import TOTAL_WEIGHT, WEIGH, ranking
from ..worlds.world import Cost, Trait, World

WHICH_WALL = Question("Which wall leaves the heap next?", Ask.NEXT_OUT)

START = Step("push the start cell's walls", "The tree is just {b}. Its walls go on the heap.",
             mark=Mark.FLOOR, spreads=True, notable=True)
CARVE = Step("  if it leads outside, open it",
             "Weight {weight} was the lightest on the heap, and {b} was outside: open the wall.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, spreads=True, question=WHICH_WALL)
DROP = Step("  otherwise drop it",
            "Weight {weight} was the lightest, but {a} and {b} are both in the tree: drop it.",
            Shape.WALL, rejects=True, notable=True, question=WHICH_WALL)


def prim_weighted(world: World, dice: Dice, watch: Watch) -> Steps:
    rank, edge = ranks = yield from ranking(world, dice, watch)
    offsets, outside, cells_outside = world.offsets, world.free.copy(), world.area
    heap, sweep = edge_heap(ranks, outside, watch)
    weight: Cost = 0
    total: Cost = 0
    watch.weighed, watch.facts["weight"] = lambda: weight, lambda: world.spell(weight)
    watch.totals[TOTAL_WEIGHT] = lambda: world.number(total)

    def add_to_tree(cell: int) -> None:
        outside[cell] = False
        for offset in offsets[cell]:
            neighbour = cell + offset
            if outside[neighbour]:
                heappush(heap, rank(cell, neighbour))

    for start in starts(world, outside):
        add_to_tree(start)
        cells_outside -= 1
        yield START, start, start
        while heap and cells_outside:
            weight, inside, cell = edge(heappop(heap))
            if outside[inside]:
                inside, cell = cell, inside
            if outside[cell]:
                add_to_tree(cell)
                cells_outside -= 1
                total += weight
                yield CARVE, inside, cell
            else:
                yield DROP, inside, cell
                sweep()


ALGORITHM = Algorithm(
    "prim-weighted", prim_weighted,
    code=(WEIGH, START, "while cells remain outside:", "  pop the lightest wall", CARVE,
          "    and push that cell's walls", DROP),
    legend={Mark.FRONTIER: "frontier"},
    aliases=("weighted prim", "true prim"),
    needs=Trait.TWO_WAY,
    rules=lambda world: ["Ties go by the new vertex's name."] * (Trait.NAMED in world.traits),
    card=Card(
        tagline="the lightest tree, from a heap",
        idea="Grow one tree, always through the lightest wall that leads out of it.",
        time="O(n log n): each wall passes through the heap once.",
        graph_time="O(E log V) with a binary heap, as Kruskal's is.",
        memory="O(n): the weights and the heap.",
        result="A minimum spanning tree: the same as Kruskal's, if no two weights are equal.",
        elsewhere="Laying cable or pipe at least cost. With a plain array in place of the heap it "
                  "takes O(V^2), which suits dense graphs."))
