"""Topological sort by depth-first search: as each vertex finishes, put it at the front."""

from collections.abc import Sequence

from ...engine.algorithm import Algorithm, Card, Exercise, Inputs, Labels, OnAGraph, Record
from ...engine.marks import Mark, Stroke
from ...engine.step_tables import FinishTable
from ...engine.steps import Question, Shape, Step, StepsTo
from ...engine.tables import Column, VertexTable
from ...engine.watch import Watch
from ...problems.ordering import NO_ORDER, ORDERING, Ordering
from ...worlds.world import World
from .roots import roots, rule_for_ties

NEW, ON_STACK = 0, -1  # in the place of a vertex that has none in the order yet

WHAT_NEXT = Question("The arc from {a} to {b} is next. What happens?")

ROOT = Step("visit each vertex that is new", "{b} is still new, so the search starts there.",
            mark=Mark.TRAIL, links=True, expands=True, notable=True)
ENTER = Step("  visit each new neighbour v", "{b} must come after {a}, and the order fills from "
             "the back. So {a} waits while {b} is visited.", mark=Mark.TRAIL, links=True,
             expands=True, question=WHAT_NEXT, answer="its head is visited")
PLACED = Step("    v is in the order: skip it", "{b} is in the order already, so {a} need not "
              "wait for it.", Shape.WALL, question=WHAT_NEXT, answer="it is skipped")
BACK = Step("    v is on the stack: a cycle", "{b} is on the stack, so it leads to {a}. The arc "
            "back closes a cycle.", Shape.WALL, stroke=Stroke.CYCLE, notable=True,
            question=WHAT_NEXT, answer="it closes a cycle")
FINISH = Step("  put u at the order's front", "All that {b} leads to is in the order, so {b} can "
              "go in front of it.", mark=Mark.VISITED, notable=True)


def topological_sort(graph: World, inputs: Inputs, watch: Watch) -> StepsTo[Ordering]:
    offsets, place = graph.offsets, [NEW] * graph.size
    stack = watch.stack("stack", list[int](), ordered=False)
    finished = watch.stack("order", list[int](), ordered=False)  # the order, from its back
    _show(watch, place)

    for root in roots(graph, inputs):
        if place[root] != NEW:
            continue
        place[root] = ON_STACK
        stack.append(root)
        untried = [iter(offsets[root])]  # for each vertex on the stack, the arcs that it has left
        yield ROOT, root, root
        while stack:
            u = stack[-1]
            for offset in untried[-1]:
                v = u + offset
                if place[v] == NEW:
                    place[v] = ON_STACK
                    stack.append(v)
                    untried.append(iter(offsets[v]))
                    yield ENTER, u, v
                    break
                if place[v] == ON_STACK:
                    yield BACK, u, v
                    return Ordering(graph, cycle=stack[stack.index(v):])
                if watch.every_edge:
                    yield PLACED, u, v
            else:
                place[u] = graph.area - len(finished)
                finished.append(u)
                del stack[-1], untried[-1]
                yield FINISH, u, u
    return Ordering(graph, finished[::-1])


def _show(watch: Watch, place: Sequence[int]) -> None:
    watch.labels = lambda vertex: [f"#{place[vertex]}"] if place[vertex] > 0 else []
    watch.table = VertexTable(watch.world, {
        Column("state"): lambda v: {NEW: "new", ON_STACK: "on the stack"}.get(place[v], "finished"),
        Column("place"): lambda v: place[v] if place[v] > 0 else None})


def _as_entered(run: Record) -> bool:
    """Tell whether every arc goes forward in the order that the vertices are entered."""
    graph, turn = run.watch.world, {vertex: turn for turn, vertex in enumerate(run.expanded)}
    return all(turn[u] < turn[v] for u in turn for v in graph.neighbours(u))


ON_A_GRAPH = Exercise(
    "graph-topological-sort", 15, "Topological sort",
    OnAGraph(weighted=False, loops="A loop is a cycle."),
    task="Search depth first. As each vertex finishes, pop it, and put it in front of the order. "
         "Write the stack bottom first.",
    start="At {start}. Later, at the first new name.",
    ties="Try neighbours {in name order}.",
    stop="When all are in the order, or a cycle closes.",
    weaknesses={"a cycle forbids any order": lambda run: bool(run.watch.result.failure),
                "the order of entering would do as well": _as_entered})

ALGORITHM = Algorithm(
    "topological-sort", ORDERING, topological_sort,
    code=(ROOT, "to visit u:", ENTER, PLACED, BACK, FINISH, NO_ORDER),
    legend={Mark.TRAIL: "on the stack", Mark.VISITED: "in the order"},
    labels=Labels("place", "#", unset="", sample="#1",
                  room=lambda graph, _: len(f"#{graph.area}")),
    aliases=("toposort", "topsort", "topological order"),
    rules=rule_for_ties, step_table=FinishTable, exercises=(ON_A_GRAPH,),
    card=Card(
        tagline="depth first; the last to finish goes first",
        idea="With no cycle, a vertex finishes only after all that it leads to. So the finishing "
             "order, backwards, has every arc going forward.",
        time="O(V + E): it is one depth-first search.",
        memory="O(V): the stack, and the order.",
        result="An order in which every arc goes forward, or else a cycle that forbids one.",
        elsewhere="Build systems, course prerequisites, the order of a program's imports."))
