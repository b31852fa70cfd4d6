"""The test for a bipartite graph: search breadth first, giving each layer the other colour."""

from collections import deque
from collections.abc import Sequence

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import SETS, Mark
from ...engine.steps import Ask, Question, Shape, Step, StepsTo, idle
from ...engine.tables import Column, VertexTable
from ...engine.watch import Watch
from ...problems.two_sides import NO_SIDES, TWO_SIDES, TwoSides
from ...worlds.world import World

NEXT = Question("The edge from {a} to {b} is next. What happens?")

ROOT = Step("  put it on side 1, and queue it", "{b} has no side yet, so it may take side 1.",
            mark=Mark.FRONTIER, notable=True)
TAKE = Step("    take the oldest", "{b} had waited longest.", mark=Mark.VISITED, expands=True,
            notable=True, question=Question("Which {cell} is taken next?", Ask.NEXT_OUT))
COLOUR = Step("    new neighbour: other side", "{b} must go on the other side from {a}.",
              mark=Mark.FRONTIER, links=True, question=NEXT, answer="it gets a side")
AGREE = idle("    on the other side: fine", "{a} and {b} are on different sides.", NEXT, "nothing")
CLASH = Step("    on the same side:", "{a} and {b} are neighbours on the same side.", Shape.WALL,
             notable=True, question=NEXT, answer="a clash")


def bipartite(graph: World, inputs: Inputs, watch: Watch) -> StepsTo[TwoSides]:
    side, parent = [0] * graph.size, [0] * graph.size
    queue = watch.queue("queue", deque())
    _show(watch, side)
    for root in graph.vertices():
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
    watch.table = VertexTable(watch.world, {Column("side"): lambda vertex: side[vertex] or None})


ALGORITHM = Algorithm(
    "bipartite", TWO_SIDES, bipartite,
    code=("for each {cell} with no side:", ROOT, "  while the queue is not empty:", TAKE, COLOUR,
          AGREE, CLASH, NO_SIDES),
    legend={Mark.FRONTIER: "in the queue", Mark.VISITED: "done"},
    labels=Labels("side", "side", unset="", room=lambda graph, _: 1),
    card=Card(
        tagline="two colours, or an odd cycle",
        idea="One vertex's side forces its neighbours', and theirs. Only an odd cycle can clash.",
        time="O(V + E): it is one breadth-first search.",
        memory="O(V): a side and a parent for each vertex, and the queue.",
        result="Two sides with every edge between them, or else a cycle of odd length.",
        elsewhere="Matching people to jobs, splitting rivals into two teams."))
