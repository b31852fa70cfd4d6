"""Kruskal's minimum spanning tree: open the lightest walls that make no loop."""

from collections.abc import Callable, Sequence

from ...engine.algorithm import Algorithm, Card, Exercise, InAMaze, Inputs, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.step_tables import KruskalTable
from ...engine.steps import Question, Shape, Step, Steps
from ...engine.watch import Item, Structure, Watch
from ...problems.spanning_tree import MINIMUM_SPANNING_TREE, TOTAL_WEIGHT
from ...structures.sets import DisjointSets
from ...structures.weights import WEIGH, sorted_edges
from ...worlds.network import Network
from ...worlds.world import Cost, World

TAKE_OR_REJECT = Question("The next edge joins {a} and {b}. Is it taken or rejected?")

SORT = Step("sort edges; each {cell} is a set",
            "The edges wait in order of weight, and every {cell} is a set of its own.",
            Shape.NOTHING, notable=True)
TAKE = Step("  two sets: take it, merge them",
            "{a} and {b} were in different sets, so take this edge ({weight}) and merge them.",
            Shape.WALL, carves=True, mark=Mark.FLOOR, question=TAKE_OR_REJECT, answer="taken")
REJECT = Step("  one set: reject it",
              "{a} and {b} are already in one set, so this edge ({weight}) would make a {loop}.",
              Shape.WALL, rejects=True, notable=True, question=TAKE_OR_REJECT, answer="rejected")


def kruskal(world: World, inputs: Inputs, watch: Watch) -> Steps:
    edges, weights = yield from sorted_edges(world, inputs.dice, watch)
    sets = DisjointSets(world.size)
    find, union = sets.find, sets.union
    examined, set_count = 0, world.area
    weight: Cost = 0
    total: Cost = 0
    _show(watch, sets, edges, weights, lambda: examined, lambda: weight)
    watch.totals.update({"sets": lambda: set_count, TOTAL_WEIGHT: lambda: world.number(total)})
    yield SORT, 0, 0

    for (a, b), weight in zip(world.ends_of(edges), weights):
        examined += 1
        root_a, root_b = find(a), find(b)
        if root_a != root_b:
            union(root_a, root_b)
            set_count -= 1
            total += weight
            yield TAKE, a, b
            if set_count == 1:
                return
        else:
            yield REJECT, a, b


def _show(watch: Watch, sets: DisjointSets, edges: Sequence[int], weights: Sequence[Cost],
          examined: Callable[[], int], weight: Callable[[], Cost]) -> None:
    def waiting(count: int) -> list[Item]:
        return [Item(world.ends(edges[rank]), world.spell(weights[rank]))
                for rank in range(examined(), len(edges))[:count]]

    world = watch.world
    watch.structures.append(Structure("sorted edges", lambda: len(edges) - examined(), waiting))
    watch.forest, watch.colours, watch.weighed = sets.parent, sets.colour, weight
    watch.facts["weight"] = lambda: world.spell(weight())


def _rules(world: World) -> list[str]:
    if not isinstance(world, Network):
        return []
    return ["Ties go in file order." if world.order == "file"
            else "Ties go by the edge's two names."]


def _rejections(run: Record) -> int:
    return sum("rejected" in row.values for row in run.watch.table)


IN_A_MAZE = Exercise(
    "kruskal", 2, "Kruskal’s algorithm",
    InAMaze("tree", dict(width=5, height=4, exit=(4, 3), pattern=None)), blank="Total weight",
    task="Take each edge that makes no loop, lightest first. Mark it, and list its weight.",
    start="No edge is taken yet. Begin with the lightest.",
    ties="None: all the weights differ.",
    stop="When all the dots are joined to S.",
    weaknesses={"under three edges are rejected": lambda run: _rejections(run) < 3})
ON_A_GRAPH = Exercise(
    "graph-kruskal", 12, "Kruskal’s algorithm",
    OnAGraph(loops="List a loop in its turn, like any edge."), blank="Total",
    task="List the edges, lightest first, as taken, or rejected for making a cycle. After each, "
         "write the sets of two or more.",
    start="No edge is taken yet. Begin with the lightest.",
    ties="Write each edge with its earlier name first, and take equal weights {in name order}.",
    stop="When one set has every vertex.",
    weaknesses={"under two edges are rejected": lambda run: _rejections(run) < 2})

ALGORITHM = Algorithm(
    "kruskal", MINIMUM_SPANNING_TREE, kruskal,
    code=(WEIGH, SORT, "for each edge, until one set:", "  find the sets of its two ends",
          TAKE, REJECT),
    aliases=("randomized kruskal", "randomised kruskal"),
    rules=_rules,
    step_table=KruskalTable, exercises=(IN_A_MAZE, ON_A_GRAPH),
    card=Card(
        tagline="the lightest tree, by merging sets",
        idea="Take {walls} from the lightest up, and keep each one that joins two separate parts.",
        time="O(n log n), to sort the edges; union-find adds next to nothing.",
        graph_time="O(E log E), to sort the edges; union-find adds next to nothing.",
        memory="O(n): the edges and the sets.",
        result="A minimum spanning tree. On a grid it is even all over, with short dead ends.",
        elsewhere="Network design, clustering, image segmentation."))
