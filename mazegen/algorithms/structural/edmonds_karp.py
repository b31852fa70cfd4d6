"""Edmonds-Karp: keep sending flow along a shortest path that has room, until there is none."""

from collections import deque
from collections.abc import Callable, MutableSequence, Sequence
from itertools import pairwise

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import Mark, Stroke
from ...engine.steps import Ask, Question, Shape, Step, Steps, StepsTo
from ...engine.tables import NOWHERE, Column, Kind, LogTable
from ...engine.watch import Watch
from ...errors import counted
from ...problems.flow import MAXIMUM_FLOW, Flow, Pair
from ...structures.residual import Residual
from ...worlds.world import Cost, Trait, World
from ..searches.links import order_rule, path_to, unlinked

CAN_GO = Question("The search is at {a}. Can it go on to {b}?{which_way}",
                  needs=Trait.GRAPH, givens="Flow/capacity: {between}.")

SEARCH = Step("  begin a new queue at the {entry}",
              "A breadth-first search from {b} looks for a path with room for more flow.",
              mark=Mark.FRONTIER, clears=True, notable=True)
TAKE = Step("  take the oldest {cell}", "{b} had waited longest in the queue, so it leaves first.",
            mark=Mark.VISITED, expands=True,
            question=Question("Which {cell} leaves the queue next?", Ask.NEXT_OUT))
FORWARD = Step("    queue those it has room to",
               "There is room for {room} from {a} to {b}, so {b} joins the queue.",
               mark=Mark.FRONTIER, question=CAN_GO, answer="yes, there is room")
BACKWARD = Step("    and those with flow to undo",
                "A back edge: {b} sends {inflow} to {a}, which can be undone. So {b} joins the "
                "queue.",
                mark=Mark.FRONTIER, notable=True, question=CAN_GO, answer="yes, by undoing flow")
FULL = Step("    skip a full edge", "The edge from {a} to {b} is full.", Shape.WALL,
            question=CAN_GO, answer="no", needs=Trait.GRAPH)
TRACE = Step("  trace the path back",
             "Follow the links back to the {entry}: {b} is on the path.", mark=Mark.PATH,
             traces=True)
BOTTLENECK = Step("  find the least room along it",
                  "The path has room for {amount}, as no more fits from {tightest}.",
                  Shape.NOTHING, notable=True)
PUSH = Step("  add that much to each edge", "The flow from {a} to {b} rises to {outflow}.",
            Shape.WALL)
UNDO = Step("  or take it off, on a back edge",
            "The flow from {a} to {b} falls to {outflow}: what {a} keeps back goes another way.",
            Shape.WALL, notable=True)
STUCK = Step("  if the {exit} is unreached, stop",
             "The {exit} is out of reach. So each edge from a reached "
             "{cell} to an unreached one is full.",
             Shape.NOTHING, notable=True)
CUT = Step("cut from reached to unreached",
           "The edge from {a} to {b} is in the cut, which now holds {cut} of the flow of {value}.",
           Shape.WALL, notable=True)

_MOST_MOVES_SPELLED = 12


def edmonds_karp(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Flow]:
    (source, sink), residual, queue = inputs.ends, Residual(world), deque[int]()
    value: Cost = 0
    amount: Cost = 0
    path, cut = list[int](), list[Pair]()
    _show(watch, residual, sink, queue, cut, lambda: (path, amount, value))

    while True:
        came_from = _fresh_links(world, residual, source, sink, watch)
        yield from search(residual, source, sink, queue, came_from, watch.every_edge)
        if came_from[sink] == NOWHERE:
            break
        path = path_to(sink, came_from)
        for vertex in reversed(path):
            yield TRACE, came_from[vertex], vertex
        amount = min(residual.room(a, b) for a, b in pairwise(path))
        yield BOTTLENECK, 0, 0
        for a, b in pairwise(path):
            if undone := min(amount, residual.flow.get((b, a), 0)):
                residual.add(b, a, -undone)
                yield UNDO, b, a
            if amount > undone:
                residual.add(a, b, amount - undone)
                yield PUSH, a, b
        value += amount

    yield STUCK, 0, 0
    for a, b in residual.full_edges():
        if came_from[a] != NOWHERE and came_from[b] == NOWHERE:
            cut.append((a, b))
            yield CUT, a, b
    return Flow(world, value, residual.flow, cut)


def search(residual: Residual, source: int, sink: int, queue: deque[int],
           came_from: MutableSequence[int], every_edge: bool) -> Steps:
    """Search the residual network breadth first, and fill in `came_from` until the sink is seen."""
    offsets, flow = residual.offsets, residual.flow
    queue.append(source)
    yield SEARCH, source, source
    while queue:
        vertex = queue.popleft()
        yield TAKE, vertex, vertex
        for offset in residual.every_offset(vertex) if every_edge else offsets[vertex]:
            neighbour = vertex + offset
            if came_from[neighbour] != NOWHERE:
                continue
            if every_edge and not residual.room(vertex, neighbour):
                yield FULL, vertex, neighbour
                continue
            came_from[neighbour] = vertex
            queue.append(neighbour)
            yield BACKWARD if (neighbour, vertex) in flow else FORWARD, vertex, neighbour
            if neighbour == sink:
                queue.clear()
                return


def _fresh_links(world: World, residual: Residual, source: int, sink: int,
                 watch: Watch) -> MutableSequence[int]:
    """Make the links for one search.

    On a graph that nobody watches, vertices far from every shortest path count as seen already.
    The search then finds the very same path, many times sooner.
    """
    is_watched = watch.every_edge or Trait.GRAPH not in world.traits
    if is_watched or not (near := residual.near_shortest_paths(source, sink)):
        return unlinked(world, source)
    came_from = [source] * world.size
    for vertex in near - {source}:
        came_from[vertex] = NOWHERE
    return came_from


def _show(watch: Watch, residual: Residual, sink: int, queue: deque[int], cut: list[Pair],
          latest: Callable[[], tuple[Sequence[int], Cost, Cost]]) -> None:
    """Tell the watch what to show. `latest` gives the path, its amount and the flow before it."""
    def on_edge(a: int, b: int) -> str:
        sent = flow.get((a, b), 0) or (flow.get((b, a), 0) if is_two_way else 0)
        return f"{world.brief(sent)}/{world.brief(residual.capacity(a, b))}"

    def between(a: int, b: int) -> str:
        ways = [(b, a)] if is_two_way and (b, a) in flow else [(a, b)]
        if not is_two_way and (b, a) in flow:
            ways.append((b, a))
        return "; ".join(f"{on_edge(tail, head)} from {world.name(tail)} to {world.name(head)}"
                         for tail, head in ways if residual.capacity(tail, head))

    def which_way(a: int, b: int) -> str:
        """Tell which way the flow goes along an edge that has no arrow to show it."""
        tail, head = (a, b) if (a, b) in flow else (b, a)
        if not is_two_way or (tail, head) not in flow:
            return ""
        return f" The flow goes from {world.name(tail)} to {world.name(head)}."

    def tightest() -> str:
        a, b = min(pairwise(latest()[0]), key=lambda edge: residual.room(*edge))
        return f"{world.name(a)} to {world.name(b)}"

    def spelled_path() -> str:
        """Spell the path, with each back edge pointing backwards."""
        path = latest()[0]
        if Trait.GRAPH not in world.traits or len(path) - 1 > _MOST_MOVES_SPELLED:
            return counted(len(path) - 1, "move")
        return world.name(path[0]) + "".join(
            ("<-" if (b, a) in flow else "->") + world.name(b) for a, b in pairwise(path))

    world, flow = watch.world, residual.flow
    is_two_way = Trait.TWO_WAY in world.traits
    watch.queue("queue", queue)
    watch.totals["flow"] = lambda: world.number(residual.inflow(sink))
    watch.strokes = lambda: dict.fromkeys(flow, Stroke.TRAIL) | dict.fromkeys(cut, Stroke.CYCLE)
    if Trait.GRAPH in world.traits:
        watch.edge_labels = on_edge
    watch.facts.update(
        amount=lambda: world.spell(latest()[1]), value=lambda: world.spell(latest()[2]),
        cut=lambda: world.spell(sum(residual.capacity(*edge) for edge in cut)), tightest=tightest)
    watch.edge_facts.update(
        room=lambda a, b: world.spell(residual.room(a, b)), between=between, which_way=which_way,
        outflow=lambda a, b: world.spell(flow.get((a, b), 0)),
        inflow=lambda a, b: world.spell(flow.get((b, a), 0)))
    watch.table = LogTable(BOTTLENECK, {Column("path"): spelled_path,
                                        Column("adds", Kind.COST): lambda: latest()[1],
                                        Column("flow", Kind.COST): lambda: sum(latest()[1:])})


def _another_sink(world: World, inputs: Inputs) -> str:
    """Say what goal is needed if the goal is the start, or else return no text."""
    is_source = inputs.goal == inputs.start
    return f"a goal other than its start, {world.name(inputs.start)}" if is_source else ""


def _rules(world: World) -> list[str]:
    return order_rule(world) if Trait.GRAPH in world.traits else ["Each move can carry 1."]


ALGORITHM = Algorithm(
    "edmonds-karp", MAXIMUM_FLOW, edmonds_karp,
    code=("repeat:", SEARCH, TAKE, FORWARD, BACKWARD, FULL, STUCK, TRACE, BOTTLENECK, PUSH, UNDO,
          CUT),
    legend={Mark.FRONTIER: "queued", Mark.VISITED: "reached", Mark.TRAIL: "flow",
            Mark.FAULT: "the cut"},
    edge_legend={Stroke.PATH: "path", Stroke.TRAIL: "flow", Stroke.CYCLE: "the cut"},
    labels=Labels(room=lambda world, distance: 0),
    edge_labels=Labels("flow/capacity", sample="2/5", room=lambda world, weight: 2 * weight + 1),
    aliases=("max flow", "maximum flow", "min cut", "ford fulkerson"),
    goal_wanted=_another_sink,
    rules=_rules,
    card=Card(
        tagline="the maximum flow, and the minimum cut",
        idea="Find a shortest path that has room, send all that fits along it, and repeat. A path "
             "may go against earlier flow, and so undo it.",
        time="O(n): a search for each route, and few routes can leave one {cell}.",
        graph_time="O(V E²): up to V E searches, whatever the capacities.",
        memory="O(n): the flow on each edge that has some, and one search's queue and links.",
        result="The greatest flow, and a cut of the same size, which proves that none is greater. "
               "Where each passage carries 1, those are separate routes and the fewest walls.",
        elsewhere="Matching people to jobs, traffic and pipelines, cutting out part of a photo."))
