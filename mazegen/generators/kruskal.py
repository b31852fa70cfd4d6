"""Kruskal's minimum spanning tree: open the lightest walls that make no loop."""

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Question, Shape, Step, Steps
from ..engine.watch import Item, Structure, Watch
from ..structures.sets import DisjointSets
from ..structures.weights import TOTAL_WEIGHT, WEIGH, deal_weights
from ..worlds.grid import Grid

TAKE_OR_REJECT = Question("The next edge joins {a} and {b}. Is it taken or rejected?")

SORT = Step("sort them; each cell is a set",
            "The edges wait in order of weight, and every cell is a set of its own.",
            Shape.NOTHING, notable=True)
TAKE = Step("  two sets: take it, merge them",
            "{a} and {b} were in different sets, so take edge {weight} and merge the sets.",
            Shape.WALL, carves=True, mark=Mark.FLOOR, question=TAKE_OR_REJECT, answer="taken")
REJECT = Step("  one set: reject it",
              "{a} and {b} are already in one set, so edge {weight} would make a loop.",
              Shape.WALL, rejects=True, notable=True, question=TAKE_OR_REJECT, answer="rejected")


def kruskal(grid: Grid, dice: Dice, watch: Watch) -> Steps:
    edges = yield from deal_weights(grid, dice)
    watch.weights = edges.index
    yield WEIGH, 0, 0

    sets = DisjointSets(grid.size)
    leader, set_count = sets.leader, grid.area
    weight = total = 0

    def waiting(count: int) -> list[Item]:
        return [Item(grid.sides(edges[w]), str(w)) for w in range(weight + 1, len(edges))[:count]]

    watch.structures.append(Structure("sorted edges", lambda: len(edges) - 1 - weight, waiting))
    watch.colours = sets.colour
    watch.facts["weight"] = lambda: weight
    watch.totals.update({"sets": lambda: set_count, TOTAL_WEIGHT: lambda: total})
    yield SORT, 0, 0

    while set_count > 1:
        weight += 1
        a, b = grid.sides(edges[weight])
        set_a, set_b = leader[a], leader[b]
        if set_a != set_b:
            sets.union(set_a, set_b)
            set_count -= 1
            total += weight
            yield TAKE, a, b
        else:
            yield REJECT, a, b


ALGORITHM = Algorithm(
    "kruskal", kruskal,
    code=(WEIGH, SORT, "while there is more than one set:", "  find the lightest edge's sets",
          TAKE, REJECT),
    aliases=("randomized kruskal", "randomised kruskal"),
    card=Card(
        tagline="the lightest tree, by merging sets",
        idea="Take walls from the lightest up, and open each one that joins two separate parts.",
        time="O(n log n), to sort the edges and merge the sets.",
        memory="O(n): the edges and the sets.",
        result="The minimum spanning tree: even all over, with many short dead ends.",
        elsewhere="Network design, clustering, image segmentation; it suits sparse graphs."))
