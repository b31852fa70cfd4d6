"""Eager Prim: the heap holds each vertex beside the tree once, by its lightest edge to the tree."""

from collections.abc import Callable, Mapping, Sequence

from ...engine.algorithm import Inputs
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Shape, Step, Steps, idle
from ...engine.tables import Column, Kind, VertexTable
from ...engine.watch import Item, Watch
from ...problems.spanning_tree import TOTAL_WEIGHT
from ...structures.indexed_heap import IndexedHeap
from ...structures.wandering import starts
from ...structures.weights import WEIGH, Ranking, ranking
from ...worlds.world import Cost, Trait, World
from . import prim_weighted

IS_IT_BETTER = Question("The edge from {a} to {b} is next. Does it replace the one that {b} has?",
                        needs=Trait.GRAPH, givens="Compare {weight} with {before}.")

START = Step("the tree is one {cell}, u", "The tree is just {b}.", mark=Mark.FLOOR, notable=True)
INSERT = Step("    v is new: insert it", "{b} is new, so it joins the heap with key {weight}.",
              mark=Mark.FRONTIER)
DECREASE = Step("    lighter: decrease v's key",
                "{weight} {beats} {before}, so {b} now hangs on {a}, with key {weight}.",
                mark=Mark.FRONTIER, question=IS_IT_BETTER, answer="yes")
KEEP = idle("    else leave v as it is", "{weight} does not beat {before}, so {b} stays as it is.",
            IS_IT_BETTER, "no")
TAKE = Step("  pop the lowest key: the new u",
            "{b} had the lowest key, {weight}, so it joins the tree by its {wall} to {a}.",
            Shape.WALL, carves=True, mark=Mark.FLOOR, notable=True,
            question=Question("Which {wall} joins the {maze} next?", Ask.NEXT_OUT))


def prim_eager(world: World, inputs: Inputs, watch: Watch) -> Steps:
    # A key is an edge's rank, which goes by its weight and then by its ends.
    ranks = yield from ranking(world, inputs.dice, watch)
    outside, heap = world.free.copy(), IndexedHeap(world.size)
    total: Cost = 0
    key: dict[int, int] = {}
    rank = before = 0  # the latest edge's, and the key that it was compared with
    _show(watch, ranks, heap, key, outside, lambda: rank, lambda: before, lambda: total)

    for cell in starts(inputs.start, outside):
        outside[cell] = False
        yield START, cell, cell
        while True:
            for neighbour in world.neighbours(cell):
                if not outside[neighbour]:
                    continue
                rank = ranks.rank(cell, neighbour)
                if neighbour not in heap:
                    key[neighbour] = rank
                    heap.insert(neighbour, rank)
                    yield INSERT, cell, neighbour
                elif rank < (before := key[neighbour]):
                    key[neighbour] = rank
                    heap.decrease_key(neighbour, rank)
                    yield DECREASE, cell, neighbour
                elif watch.every_edge:
                    yield KEEP, cell, neighbour
            if not heap:
                break
            rank, cell = heap.pop()
            weight, parent = edge_into(cell, rank, ranks)
            outside[cell] = False
            total += weight
            yield TAKE, parent, cell


def edge_into(cell: int, rank: int, ranks: Ranking) -> tuple[Cost, int]:
    """Return the weight of the edge that has some rank, and its end other than `cell`."""
    weight, a, b = ranks.edge(rank)
    return weight, a if b == cell else b


def _show(watch: Watch, ranks: Ranking, heap: IndexedHeap, key: Mapping[int, int],
          outside: Sequence[int], latest: Callable[[], int], before: Callable[[], int],
          total: Callable[[], Cost]) -> None:
    def weight(rank: int) -> Cost:
        return ranks.edge(rank)[0]

    def item(entry: tuple[int, int]) -> Item:
        rank, cell = entry
        cost, parent = edge_into(cell, rank, ranks)
        return Item((parent, cell), world.spell(cost))

    def best_edge(cell: int) -> tuple[Cost | None, int | None]:
        return edge_into(cell, key[cell], ranks) if cell in key else (None, None)

    world = watch.world
    if Trait.GRAPH in world.traits:
        watch.table = VertexTable(world, {
            Column("key", Kind.COST): lambda cell: best_edge(cell)[0],
            Column("previous", Kind.VERTEX): lambda cell: best_edge(cell)[1],
            Column("done"): lambda cell: not outside[cell]})
    watch.heap("min-heap", heap.entries, item)
    watch.labels = lambda cell: [world.brief(weight(key[cell]))] if cell in key else []
    watch.weighed = lambda: weight(latest())
    watch.totals[TOTAL_WEIGHT] = lambda: world.number(total())
    watch.facts.update(
        weight=lambda: world.spell(weight(latest())),
        before=lambda: world.spell(weight(before())),
        beats=lambda: "<" if weight(latest()) < weight(before()) else "wins by name against")


ALGORITHM = prim_weighted.ALGORITHM._replace(
    name="prim:eager", steps=prim_eager, aliases=("prim-weighted:eager",),
    code=(WEIGH, START, "until the heap runs out:", "  for each v outside, beside u:", INSERT,
          DECREASE, KEEP, TAKE),
    legend={Mark.FRONTIER: "in the heap"},
    labels=prim_weighted.ALGORITHM.labels._replace(meaning="key", symbol="key", unset=""),
    rules=lambda world: (["Ties go by the new vertex's name, then the old one's."]
                         if Trait.GRAPH in world.traits else []),
    exercises=(),
    card=prim_weighted.ALGORITHM.card._replace(
        tagline="one entry for each {cell}, and none stale",
        idea="Prim's algorithm, as exams trace it: each {cell} beside the tree keeps only its "
             "lightest {wall} to it.",
        time="O(n log n): each {wall} may lower a key once.",
        memory="O(n): at most one entry in the heap for each {cell}."))
