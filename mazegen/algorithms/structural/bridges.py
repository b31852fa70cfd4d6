"""Tarjan's bridges and cut vertices: a depth-first search that keeps a low-link for each vertex.

A vertex's number tells when the search reached it. Its low is the least number that it, or anything
below it in the search's tree, has an edge back to.
"""

from collections.abc import Sequence
from itertools import count

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import Mark, Stroke
from ...engine.steps import Question, Shape, Step, StepsTo
from ...engine.tables import NOWHERE, Column, Kind, VertexTable
from ...engine.watch import Item, Watch
from ...problems.weak_points import UNAVOIDABLE, WEAK_POINTS, Pair, WeakPoints
from ...worlds.lookups import filled
from ...worlds.world import Trait, World
from .roots import roots, rule_for_ties

IS_BRIDGE = Question("The search backs up from {b}, whose low is {low}, to {a}, number "
                     "{number_of_a}. Is that a bridge?")
IS_CUT = Question("{b} has no edge left to try. {children} Is it a cut {cell}?")

ROOT = Step("push the next unnumbered {cell}", "A search starts at {b}, which is number {number}.",
            mark=Mark.TRAIL, links=True, expands=True)
ENTER = Step("  push and number a new neighbour",
             "{b} is new. It gets the number {number}, and so far that is its low too.",
             mark=Mark.TRAIL, links=True, expands=True)
BACK_EDGE = Step("  a back edge may lower its low",
                 "{a} has an edge back to {b}, number {number}, so its low is {low_of_a}.",
                 Shape.WALL, stroke=Stroke.TURNED_DOWN, notable=True)
POP = Step("  with no edge left, pop it", "{b} is done, with a low of {low}. {why_not_cut}",
           mark=Mark.VISITED, question=IS_CUT, answer="no")
POP_CUT = Step("    a child needs it: cut {cell}", "{b} is done, and is a cut {cell}: {why_cut}",
               mark=Mark.OTHER_SIDE, notable=True, question=IS_CUT, answer="yes")
BRIDGE = Step("  low > parent's number: bridge",
              "Low {low} > number {number_of_a}: nothing from {b} down has another way to {a} or "
              "above. A bridge!",
              Shape.WALL, stroke=Stroke.CYCLE, notable=True, question=IS_BRIDGE, answer="yes")
PASS_UP = Step("  else pass its low to the parent",
               "Low {low} <= number {number_of_a}: a {loop} goes round this edge. The low of {a} "
               "is {low_of_a}.",
               Shape.WALL, question=IS_BRIDGE, answer="no")


def bridges(world: World, inputs: Inputs, watch: Watch) -> StepsTo[WeakPoints]:
    offsets, numbers = world.all_offsets, count(1)
    number, low, parent = filled(world.size, 0), filled(world.size, 0), filled(world.size, NOWHERE)
    hanging = filled(world.size, 0)  # how many of its children have no way round it
    stack, found, cut_vertices = list[int](), list[Pair](), list[int]()
    _show(watch, number, low, parent, stack, found)

    for root in roots(world, inputs):
        if number[root]:
            continue
        number[root] = low[root] = next(numbers)
        stack.append(root)
        untried = [iter(offsets[root])]  # for each vertex on the stack, the edges that it has left
        yield ROOT, root, root
        while stack:
            vertex = stack[-1]
            for offset in untried[-1]:
                neighbour = vertex + offset
                if not number[neighbour]:
                    number[neighbour] = low[neighbour] = next(numbers)
                    parent[neighbour] = vertex
                    onward = list(offsets[neighbour])
                    onward.remove(-offset)  # only once, so a parallel edge is a way back
                    stack.append(neighbour)
                    untried.append(iter(onward))
                    yield ENTER, vertex, neighbour
                    break
                if number[neighbour] < number[vertex]:
                    low[vertex] = min(low[vertex], number[neighbour])
                    yield BACK_EDGE, vertex, neighbour
            else:
                stack.pop()
                untried.pop()
                if hanging[vertex] >= (2 if vertex == root else 1):
                    cut_vertices.append(vertex)
                    yield POP_CUT, vertex, vertex
                else:
                    yield POP, vertex, vertex
                if vertex == root:
                    break
                above = parent[vertex]
                if low[vertex] >= number[above]:
                    hanging[above] += 1
                if low[vertex] > number[above]:
                    found.append((above, vertex))
                    yield BRIDGE, above, vertex
                else:
                    low[above] = min(low[above], low[vertex])
                    yield PASS_UP, above, vertex
    return WeakPoints(world, found, cut_vertices, _on_the_way(inputs, number, low, parent))


def _on_the_way(inputs: Inputs, number: Sequence[int], low: Sequence[int],
                parent: Sequence[int]) -> list[Pair] | None:
    """List the bridges on the tree's path from the start to the goal, if there is such a path."""
    if (vertex := inputs.goal) is None:
        return None
    crossed = []
    while (above := parent[vertex]) != NOWHERE:
        if low[vertex] > number[above]:
            crossed.append((above, vertex))
        vertex = above
    return crossed[::-1] if vertex == inputs.start else None


def _show(watch: Watch, number: Sequence[int], low: Sequence[int], parent: Sequence[int],
          stack: list[int], found: list[Pair]) -> None:
    def children(vertex: int) -> list[int]:
        return [other for other in world.neighbours(vertex) if parent[other] == vertex]

    def lows_of_children(_: int, vertex: int) -> str:
        lows = ", ".join(str(low[child]) for child in children(vertex))
        root = "the root, and " if parent[vertex] == NOWHERE else ""
        return f"It is {root}number {number[vertex]}. Its children's lows: {lows}."

    def why_cut(_: int, vertex: int) -> str:
        if parent[vertex] == NOWHERE:
            return f"it is the root, and alone joins its {len(children(vertex))} children."
        child = max(children(vertex), key=low.__getitem__)
        return f"its child {world.name(child)} has low {low[child]} >= number {number[vertex]}."

    def why_not_cut(_: int, vertex: int) -> str:
        if not children(vertex):
            return "It has no child."
        return ("A root with one child cuts nothing off." if parent[vertex] == NOWHERE
                else "Each child has a way back above it.")

    world = watch.world
    watch.stack("stack", stack, ordered=False)
    watch.stack("bridges", found, Item, ordered=False)
    if Trait.GRAPH in world.traits:  # a cell has no room for both
        watch.labels = lambda vertex: [f"{number[vertex]}/{low[vertex]}"] if number[vertex] else []
    watch.is_obvious = lambda event: event[0] is POP and not children(event[2])
    watch.edge_facts.update(
        number=lambda _, b: number[b], number_of_a=lambda a, _: number[a],
        low=lambda _, b: low[b], low_of_a=lambda a, _: low[a],
        children=lows_of_children, why_cut=why_cut, why_not_cut=why_not_cut)
    watch.table = VertexTable(world, {
        Column("number"): lambda vertex: number[vertex] or None,
        Column("low", Kind.COUNT): lambda vertex: low[vertex] or None,
        Column("parent", Kind.VERTEX): lambda vertex: parent[vertex] if number[vertex] else None})


ALGORITHM = Algorithm(
    "bridges", WEAK_POINTS, bridges,
    code=(ROOT, "for the top {cell} of the stack:", ENTER, BACK_EDGE, POP, POP_CUT, BRIDGE,
          PASS_UP, UNAVOIDABLE),
    legend={Mark.TRAIL: "on the stack", Mark.OTHER_SIDE: "cut {cell}", Mark.PATH: "unavoidable",
            Mark.FAULT: "bridge"},
    edge_legend={Stroke.CYCLE: "bridge", Stroke.TURNED_DOWN: "back edge"},
    labels=Labels("number/low", "n/low", unset="", sample="4/2",
                  room=lambda world, _: len(f"{world.size}/{world.size}")),
    aliases=("cut vertices", "articulation points", "cut edges"),
    rules=rule_for_ties,
    card=Card(
        tagline="what there is no way round, by low-links",
        idea="Search depth first, and number the {cells}. A {cell}'s low is the least number that "
             "it or its descendants have an edge back to. If that is above its parent's number, "
             "the edge between them is a bridge.",
        time="O(n): one depth-first search.",
        graph_time="O(V + E): one depth-first search.",
        memory="O(n): a number, a low and a parent for each {cell}, and the stack.",
        result="Each edge, and each {cell}, whose loss would split its part in two or more.",
        elsewhere="Single points of failure in networks, power grids and road maps."))
