"""Prim's minimum spanning tree: grow one tree through the lightest wall on its frontier."""

from ...engine.algorithm import Algorithm, Card, Exercise, Inputs, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.step_tables import PrimTable
from ...engine.steps import Ask, Question, Shape, Step, Steps
from ...engine.watch import Watch
from ...problems.spanning_tree import MINIMUM_SPANNING_TREE, TOTAL_WEIGHT
from ...structures.edge_heap import EdgeHeap
from ...structures.wandering import starts
from ...structures.weights import WEIGH, ranking
from ...worlds.world import Cost, Trait, World
from . import kruskal

WHICH_WALL = Question("Which {wall} leaves the heap next?", Ask.NEXT_OUT)

START = Step("push the start {cell}'s {walls}", "The tree is just {b}. Its {walls} go on the heap.",
             mark=Mark.FLOOR, spreads=True, notable=True)
CARVE = Step("  if it leads outside, {open} it",
             "Weight {weight} was the lightest on the heap, and {b} was outside: {open} the "
             "{wall}.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, spreads=True, question=WHICH_WALL)
DROP = Step("  otherwise drop it",
            "Weight {weight} was the lightest, but {a} and {b} are both in the tree: drop it.",
            Shape.WALL, rejects=True, notable=True, question=WHICH_WALL)


def prim_weighted(world: World, inputs: Inputs, watch: Watch) -> Steps:
    outside, cells_outside = world.free.copy(), world.area
    heap = EdgeHeap((yield from ranking(world, inputs.dice, watch)), outside, watch)
    weight: Cost = 0
    total: Cost = 0
    watch.weighed = lambda: weight
    watch.facts["weight"] = lambda: world.spell(weight)
    watch.totals[TOTAL_WEIGHT] = lambda: world.number(total)

    for start in starts(inputs.start, outside):
        outside[start] = False
        cells_outside -= 1
        heap.push_edges_out_of(start)
        yield START, start, start
        while heap.items and cells_outside:
            weight, inside, cell = heap.pop_lightest()
            if outside[cell]:
                outside[cell] = False
                cells_outside -= 1
                total += weight
                heap.push_edges_out_of(cell)
                yield CARVE, inside, cell
            else:
                yield DROP, inside, cell


def _lightest_first(run: Record) -> bool:
    """Tell whether the edges were taken in order of weight."""
    weights = [weight for _, _, weight in run.taken or ()]
    return weights == sorted(weights)


IN_A_MAZE = kruskal.IN_A_MAZE._replace(
    name="prim", number=3, title="Prim’s algorithm",
    task="Keep taking the lightest edge from the tree to a new dot. Mark it, and list its weight.",
    start="With a tree that is only the dot S.")
ON_A_GRAPH = Exercise(
    "graph-prim", 11, "Prim’s algorithm", OnAGraph(), blank="Total",
    task="List each vertex as it joins the tree. Queue the tree’s neighbours, each by its "
         "lightest edge, lowest first.",
    start="The tree has only {start}.",
    ties="Vertices that tie go in name order. If edges to one tie, come from the first by name.",
    stop="When the tree has every vertex.",
    weaknesses={"the edges come lightest first, as Kruskal's do": _lightest_first})

ALGORITHM = Algorithm(
    "prim-weighted", MINIMUM_SPANNING_TREE, prim_weighted,
    code=(WEIGH, START, "while {cells} remain outside:", "  pop the lightest {wall}", CARVE,
          "    and push that {cell}'s {walls}", DROP),
    legend={Mark.FRONTIER: "frontier"},
    aliases=("weighted prim", "true prim"),
    rules=lambda world: (["Ties go by the new vertex's name."] if Trait.GRAPH in world.traits
                         else []),
    step_table=PrimTable, exercises=(IN_A_MAZE, ON_A_GRAPH),
    card=Card(
        tagline="the lightest tree, from a heap",
        idea="Grow one tree, always through the lightest {wall} that leads out of it.",
        time="O(n log n): each {wall} passes through the heap once.",
        graph_time="O(E log V) with a binary heap, as Kruskal's is.",
        memory="O(n): the weights and the heap.",
        result="A minimum spanning tree: the same as Kruskal's, if no two weights are equal.",
        elsewhere="Laying cable or pipe at least cost. With a plain array in place of the heap it "
                  "takes O(V^2), which suits dense graphs."))
