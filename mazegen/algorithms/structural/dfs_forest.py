"""Depth-first search in full: a forest, two times for each vertex, and a kind for each edge."""

from collections.abc import Collection, Sequence
from typing import cast

from ...engine.algorithm import Algorithm, Card, Exercise, Inputs, Labels, OnAGraph
from ...engine.marks import Mark, Stroke
from ...engine.steps import Ask, Event, Question, Shape, Step, StepsTo
from ...engine.tables import NOWHERE, Column, Kind, VertexTable
from ...engine.watch import Intervals, Watch
from ...problems.depth_first_forest import DEPTH_FIRST_FOREST, DepthFirstForest, EdgeLog
from ...worlds.world import Trait, World
from .roots import roots, rule_for_ties

_ON_EDGES = {"back": "back", "forward": "fwd", "cross": "cross"}  # a tree edge needs no word

WHICH_KIND = Question("The edge from {a} to {b} is next. What kind is it?", needs=Trait.GRAPH)
WHICH_WAY = Question("The search is at {a}. Which way does it go?", Ask.DIRECTION)

ROOT = Step("visit each {cell} that is new", "{b} is still new, so a tree starts there, at time "
            "{clock}.", mark=Mark.TRAIL, links=True, expands=True, notable=True)
DISCOVER = Step("  stamp u's discovery time", "{b} is discovered at time {clock}. Its interval "
                "opens inside that of {a}.", mark=Mark.TRAIL, links=True, expands=True,
                question=WHICH_WAY)
TREE = Step("    v is new: a tree edge", "{b} is new, so the edge from {a} joins the tree.",
            Shape.WALL, question=WHICH_KIND, answer="tree", needs=Trait.GRAPH)
BACK = Step("    v is on the stack: back", "{b} is still on the stack, so the edge from {a} goes "
            "back, and closes a {loop}.", Shape.WALL, stroke=Stroke.CYCLE, notable=True,
            question=WHICH_KIND, answer="back")
FORWARD = Step("    v began after u: forward", "{b}'s interval, {times}, lies inside that of {a}. "
               "So it is a descendant: a forward edge.", Shape.WALL, stroke=Stroke.PATH,
               notable=True, question=WHICH_KIND, answer="forward", needs=Trait.ONE_WAY)
CROSS = Step("    v ended before u: cross", "{b}'s interval, {times}, closed before that of {a} "
             "opened. So it is a cross edge.", Shape.WALL, stroke=Stroke.TURNED_DOWN, notable=True,
             question=WHICH_KIND, answer="cross", needs=Trait.ONE_WAY)
FINISH = Step("  stamp u's finishing time", "{b} has no edge left to try, so its interval closes: "
              "{times}.", mark=Mark.VISITED, notable=True)


def dfs_forest(world: World, inputs: Inputs, watch: Watch) -> StepsTo[DepthFirstForest]:
    offsets, directed = world.all_offsets, Trait.ONE_WAY in world.traits
    discovered, finished, parent = [0] * world.size, [0] * world.size, [NOWHERE] * world.size
    stack, edges = watch.stack("stack", list[int](), ordered=False), EdgeLog()
    stamped: list[int] = []
    _show(watch, Intervals(discovered, finished, stamped), parent, edges)

    def tick(vertex: int) -> int:
        stamped.append(vertex)
        return len(stamped)

    for root in roots(world, inputs):
        if discovered[root]:
            continue
        discovered[root] = tick(root)
        stack.append(root)
        untried = [iter(offsets[root])]  # for each vertex on the stack, the edges that it has left
        yield ROOT, root, root
        while stack:
            u = stack[-1]
            for offset in untried[-1]:
                v = u + offset
                if not discovered[v]:
                    edges += u, v, "tree"
                    if watch.every_edge:
                        yield TREE, u, v
                    discovered[v], parent[v] = tick(v), u
                    stack.append(v)
                    untried.append(iter(offsets[v] if directed else _without(offsets[v], -offset)))
                    yield DISCOVER, u, v
                    break
                if not finished[v]:
                    edges += u, v, "back"
                    yield BACK, u, v
                elif not directed:
                    continue  # it was met from its other end, as a back edge
                elif discovered[v] > discovered[u]:
                    edges += u, v, "forward"
                    yield FORWARD, u, v
                else:
                    edges += u, v, "cross"
                    yield CROSS, u, v
            else:
                finished[u] = tick(u)
                del stack[-1], untried[-1]
                yield FINISH, u, u
    return DepthFirstForest(world, discovered, finished, edges)


def _without(offsets: Collection[int], way_in: int) -> list[int]:
    """Return a vertex's edges, less the one that led to it. An edge parallel to that one stays."""
    others = list(offsets)
    others.remove(way_in)
    return others


def _show(watch: Watch, intervals: Intervals, parent: Sequence[int], edges: EdgeLog) -> None:
    world, (discovered, finished, stamped) = watch.world, intervals
    kinds, indexed = dict[int, str](), 0  # by edge, for those met by the last drawing

    def times(vertex: int) -> str:
        return f"{discovered[vertex]}/{finished[vertex] or ''}"

    def edge_label(a: int, b: int) -> str:
        nonlocal indexed
        kinds.update((world.edge(u, v), kind) for u, v, kind in edges.since(indexed))
        indexed = len(edges)
        return _ON_EDGES.get(kinds.get(world.edge(a, b), ""), "")

    def is_obvious(event: Event) -> bool:
        """Tell whether the way on has just been shown, or is the only one."""
        return event[0] is DISCOVER and (watch.every_edge or len(world.offsets[event[1]]) < 3)

    watch.labels = lambda vertex: [times(vertex)] if discovered[vertex] else []
    watch.edge_labels, watch.intervals, watch.is_obvious = edge_label, intervals, is_obvious
    watch.facts["clock"] = stamped.__len__
    watch.edge_facts["times"] = lambda _, vertex: times(vertex)
    watch.table = VertexTable(world, {
        Column("discovered"): lambda vertex: discovered[vertex] or None,
        Column("finished"): lambda vertex: finished[vertex] or None,
        Column("parent", Kind.VERTEX): lambda v: parent[v] if discovered[v] else None})


def _other_edges(forest: DepthFirstForest) -> str:
    """List the edges that are not the forest's, by their kind."""
    by_kind = {kind: [f"{a}→{b}" for a, b, its_kind in forest.edge_kinds if its_kind == kind]
               for kind in _ON_EDGES}
    return " ".join(f"{kind.title()}: {', '.join(by_kind[kind]) or 'none'}." for kind in by_kind)


ON_A_GRAPH = Exercise(
    "graph-dfs-times", 14, "Depth-first search, with times",
    OnAGraph(Trait.ONE_WAY, weighted=False, answer=_other_edges, loops="A loop is a back edge."),
    task="List each vertex as it is discovered, with its times on one clock. Label the back, "
         "forward and cross edges.",
    start="At {start}, at time 1. Later, at the first new name.",
    ties="Try neighbours {in name order}.",
    stop="When every vertex is finished.",
    weaknesses={
        "one tree holds every vertex": lambda run: run.watch.result.figures()["trees"] == 1,
        "some kind of edge is missing": lambda run: not set(_ON_EDGES) <= {
            kind for *_, kind in cast(DepthFirstForest, run.watch.result).edge_kinds}})

ALGORITHM = Algorithm(
    "dfs-forest", DEPTH_FIRST_FOREST, dfs_forest,
    code=(ROOT, "to visit u:", DISCOVER, "  visit each new neighbour v", TREE, BACK, FORWARD, CROSS,
          FINISH),
    legend={Mark.TRAIL: "on the stack", Mark.VISITED: "finished"},
    edge_legend={Stroke.CYCLE: "back", Stroke.PATH: "forward", Stroke.TURNED_DOWN: "cross"},
    labels=Labels("discovered/finished", "d/f", unset="", sample="3/8",
                  room=lambda world, _: 2 * len(str(2 * world.area)) + 1),
    edge_labels=Labels("", room=lambda world, _: len("cross")),
    aliases=("depth first forest", "dfs times"),
    rules=rule_for_ties, exercises=(ON_A_GRAPH,),
    card=Card(
        tagline="depth-first search in full, with times",
        idea="Stamp each {cell} as the search enters it and as it leaves. Two such intervals "
             "either nest or lie apart, and that tells each edge's kind.",
        time="O(V + E): each vertex is visited once, and tries each of its edges once.",
        memory="O(V) for the times and the stack, and O(E) to list the kinds.",
        result="A forest, the times, and the kinds. There is a {loop} just when there is a back "
               "edge.",
        elsewhere="Finding deadlocks; the first step to orders, components and bridges."))
