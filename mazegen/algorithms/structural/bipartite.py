"""The test for a bipartite graph: search breadth first, giving each layer the other colour."""

from collections import deque
from collections.abc import Sequence

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import SETS, Mark, Stroke
from ...engine.steps import Ask, Question, Shape, Step, StepsTo
from ...engine.tables import Column, VertexTable
from ...engine.watch import Watch
from ...problems.two_sides import NO_SIDES, TWO_SIDES, TwoSides
from ...worlds.world import Trait, World
from .roots import roots, rule_for_ties

NEXT = Question("The edge from {a} to {b} is next. What happens?", needs=Trait.GRAPH)

ROOT = Step("  put it on side 1, and queue it", "{b} has no side yet, so it may take side 1.",
            mark=Mark.VISITED, links=True, notable=True)
TAKE = Step("    take the oldest, u", "{b} had waited longest. Its neighbours must all be on the "
            "other side.", expands=True, notable=True,
            question=Question("Which {cell} is taken next?", Ask.NEXT_OUT))
COLOUR = Step("    v has no side: queue it,", "{a} is on side {side_of_a}, which forces {b} onto "
              "side {side_of_b}.", Shape.WALL, mark=Mark.VISITED, links=True, question=NEXT,
              answer="it forces a side")
AGREE = Step("    v is opposite u: go on", "{a} and {b} are on different sides, as they should be.",
             Shape.WALL, question=NEXT, answer="the sides differ already", needs=Trait.GRAPH)
CLASH = Step("    v is on u's side:", "{a} and {b} were both forced onto side {side_of_a}, yet an "
             "edge joins them.", Shape.WALL, stroke=Stroke.CYCLE, notable=True,
             question=NEXT, answer="the sides clash")


def bipartite(graph: World, inputs: Inputs, watch: Watch) -> StepsTo[TwoSides]:
    side, parent = [0] * graph.size, [0] * graph.size
    queue = watch.queue("queue", deque())
    _show(watch, side)
    for root in roots(graph, inputs):
        if side[root]:
            continue
        side[root] = 1
        queue.append(root)
        yield ROOT, root, root
        while queue:
            vertex = queue.popleft()
            yield TAKE, vertex, vertex
            for offset in graph.offsets[vertex]:
                neighbour = vertex + offset
                if not side[neighbour]:
                    side[neighbour], parent[neighbour] = 3 - side[vertex], vertex
                    queue.append(neighbour)
                    yield COLOUR, vertex, neighbour
                elif side[neighbour] == side[vertex]:
                    yield CLASH, vertex, neighbour
                    return TwoSides(graph, cycle=odd_cycle(parent, vertex, neighbour))
                elif watch.every_edge:
                    yield AGREE, vertex, neighbour
    return TwoSides(graph, [[v for v in graph.vertices() if side[v] == each] for each in (1, 2)])


def odd_cycle(parent: Sequence[int], a: int, b: int) -> list[int]:
    """Climb from two neighbours in one layer until the ways meet, and return that cycle."""
    left, right = [a], [b]
    while left[-1] != right[-1]:
        left.append(parent[left[-1]])
        right.append(parent[right[-1]])
    return left[::-1] + right[:-1]


def _show(watch: Watch, side: Sequence[int]) -> None:
    watch.labels = lambda vertex: [str(side[vertex])] if side[vertex] else []
    watch.colours = lambda vertex: SETS[side[vertex] - 1]
    watch.edge_facts.update(side_of_a=lambda a, _: side[a], side_of_b=lambda _, b: side[b])
    watch.table = VertexTable(watch.world, {Column("side"): lambda vertex: side[vertex] or None})


ALGORITHM = Algorithm(
    "bipartite", TWO_SIDES, bipartite,
    code=("for each {cell} with no side:", ROOT, "  while the queue is not empty:", TAKE, COLOUR,
          "      on the side opposite u", AGREE, CLASH, NO_SIDES),
    legend={Mark.VISITED: "has a side"},
    edge_legend={Stroke.CYCLE: "odd cycle"},
    sets="sides",
    rules=rule_for_ties,
    aliases=("two colouring", "two coloring"),
    labels=Labels("side", "side", unset="", sample="1", room=lambda graph, _: 1),
    card=Card(
        tagline="two colours, or an odd cycle",
        idea="One vertex's side forces its neighbours', and theirs. Only an odd cycle can clash.",
        time="O(V + E): it is one breadth-first search.",
        memory="O(V): a side and a parent for each vertex, and the queue.",
        result="Two sides with every edge between them, or else a cycle of odd length.",
        elsewhere="Matching people to jobs, splitting rivals into two teams."))
