"""Kahn's topological sort: keep removing a vertex that no arc leads into."""

from collections import deque
from collections.abc import Sequence

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import Mark, Stroke
from ...engine.step_tables import StepTable
from ...engine.steps import Ask, Event, Question, Shape, Step, StepsTo
from ...engine.tables import Column, Kind, VertexTable
from ...engine.watch import Watch
from ...problems.ordering import NO_ORDER, ORDERING, Ordering
from ...worlds.world import World

JOINS = Question("The arc from {a} to {b} is removed next. Does {b} join the queue?")

COUNT = Step("count each vertex's in-degree", "A vertex's in-degree is the number of arcs into it.",
             Shape.NOTHING, notable=True)
SOURCE = Step("queue each one that has 0", "No arc leads into {b}, so nothing must come before it.",
              mark=Mark.FRONTIER)
TAKE = Step("  move the oldest to the order", "{b} had waited longest, so it is next in the order.",
            mark=Mark.VISITED, expands=True, notable=True,
            question=Question("Which vertex joins the order next?", Ask.NEXT_OUT))
REMOVE = Step("  remove each arc out of it",
              "Without the arc from {a}, the in-degree of {b} is {in_degree}, so it still waits.",
              Shape.WALL, stroke=Stroke.TURNED_DOWN, question=JOINS, answer="no")
FREE = Step("    at in-degree 0, queue its head",
            "The arc from {a} was the last one into {b}, so {b} joins the queue.", Shape.WALL,
            mark=Mark.FRONTIER, stroke=Stroke.TURNED_DOWN, question=JOINS, answer="yes")
STUCK = Step("if vertices are left, trace back:",
             "The queue is empty, yet each vertex that is left has an arc in from one that is "
             "left.",
             Shape.NOTHING, notable=True)


def kahn(graph: World, inputs: Inputs, watch: Watch) -> StepsTo[Ordering]:
    offsets, in_degree = graph.all_offsets, [0] * graph.size
    for vertex in graph.vertices():
        for offset in offsets[vertex]:
            in_degree[vertex + offset] += 1
    queue, order = watch.queue("queue", deque()), watch.sequence("order", [])
    _show(watch, in_degree, order)
    yield COUNT, 0, 0

    for vertex in graph.vertices():
        if in_degree[vertex] == 0:
            queue.append(vertex)
            yield SOURCE, vertex, vertex
    while queue:
        vertex = queue.popleft()
        order.append(vertex)
        yield TAKE, vertex, vertex
        for offset in offsets[vertex]:
            head = vertex + offset
            in_degree[head] -= 1
            if in_degree[head] == 0:
                queue.append(head)
                yield FREE, vertex, head
            elif watch.every_edge:
                yield REMOVE, vertex, head

    if len(order) == graph.area:
        return Ordering(graph, order)
    yield STUCK, 0, 0
    return Ordering(graph, cycle=cycle_among_the_rest(graph, in_degree))


def cycle_among_the_rest(graph: World, in_degree: Sequence[int]) -> list[int]:
    """Walk backwards along the arcs that are left until a vertex repeats, and return that cycle."""
    tail_of = {head: tail for tail in graph.vertices() if in_degree[tail]
               for head in graph.neighbours(tail)}
    vertex, walk = min(tail_of), dict[int, int]()
    while vertex not in walk:
        walk[vertex] = len(walk)
        vertex = tail_of[vertex]
    cycle = list(walk)[walk[vertex]:][::-1]
    first = cycle.index(min(cycle))
    return cycle[first:] + cycle[:first]


def _show(watch: Watch, in_degree: Sequence[int], order: Sequence[int]) -> None:
    def place(vertex: int) -> int | None:
        places.update((order[index], index + 1) for index in range(len(places), len(order)))
        return places.get(vertex)

    places: dict[int, int] = {}
    watch.labels = lambda vertex: [f"#{place(vertex)}" if place(vertex) else str(in_degree[vertex])]
    watch.edge_facts["in_degree"] = lambda _, head: in_degree[head]
    watch.table = VertexTable(watch.world, {Column("in-degree", Kind.COUNT): in_degree.__getitem__,
                                            Column("place"): place})


class RemovalTable(StepTable):
    """A row for each vertex that is removed, with the in-degrees that fall and then the queue."""

    columns = Column("vertex", Kind.VERTEX), Column("place"), Column("in-degrees"), Column("queue")

    def _note(self, event: Event) -> None:
        step, vertex, head = event
        if step is TAKE:
            self._fallen: dict[int, str] = {}
            self._add(event)
        elif step is REMOVE or step is FREE:
            self._fallen[head] = str(self._own_value(head, "in-degree"))
        else:
            return
        queue = self._watch.structures[0]
        waiting = self._listed(item.cells[0] for item in queue.peek(queue.size()))
        fallen = self._ranked(self._fallen.items()) if self._fallen else "no change"
        self._rows[-1], self.cause = (vertex, self._count, fallen, waiting), event


ALGORITHM = Algorithm(
    "kahn", ORDERING, kahn,
    code=(COUNT, SOURCE, "while the queue is not empty:", TAKE, REMOVE, FREE, STUCK, NO_ORDER),
    legend={Mark.FRONTIER: "in the queue", Mark.VISITED: "in the order"},
    edge_legend={Stroke.TURNED_DOWN: "removed"},
    labels=Labels("in-degree, or #place", "in", unset="",
                  room=lambda graph, _: len(f"#{graph.size}")),
    aliases=("kahn topological sort",),
    rules=lambda graph: [graph.say("Sources by name, arcs {clockwise from north}.")],
    step_table=RemovalTable,
    card=Card(
        tagline="peels off the vertices with no arc in",
        idea="A vertex that no arc leads into can go first. Remove it, and repeat.",
        time="O(V + E): each vertex and each arc is removed once.",
        memory="O(V): an in-degree for each vertex, and the queue.",
        result="An order in which every arc goes forward, or else a cycle that forbids one.",
        elsewhere="Build systems, package installers, recalculating a spreadsheet."))
