"""Kosaraju's strong components: search depth first, turn the arcs round, and search again."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import SETS, Mark, Stroke
from ...engine.steps import Ask, Question, Shape, Step, StepsTo
from ...engine.tables import Column, VertexTable
from ...engine.watch import Item, Structure, Watch
from ...problems.components import COMPONENTS, Components
from ...worlds.world import World
from .roots import roots, rule_for_ties

Offsets = Sequence[Collection[int]]

WHERE_TO = Question("The search is at {a}. Which vertex does it enter next?", Ask.DIRECTION)
JOINS = Question("The turned arc from {a} to {b} is next. What happens?")

ROOT = Step("search from each new vertex:", "{b} is still new, so the first pass starts there.",
            mark=Mark.TRAIL, links=True, notable=True)
ENTER = Step("  go deeper while you can", "{b} is the first new vertex that {a} leads to.",
             mark=Mark.TRAIL, links=True, question=WHERE_TO)
FINISH = Step("  list each as it finishes", "{b} leads to nothing new, so it finishes, with rank "
              "{rank}.", mark=Mark.OTHER_SIDE, notable=True)
TURN = Step("turn every arc round", "The components stay the same. But an arc between two now "
            "leads to the one that finished later.", Shape.NOTHING, clears=True, turns=True,
            notable=True)
LEADER = Step("take the last to finish, if free:", "{b} is the free vertex that finished last, so "
              "no turned arc leads from its component to another free one.", mark=Mark.VISITED,
              expands=True, notable=True,
              question=Question("Which vertex starts the next component?", Ask.NEXT_OUT))
JOIN = Step("  all that it reaches joins it", "{b} is free, so it joins {a} in component "
            "#{component}.", Shape.WALL, mark=Mark.VISITED, stroke=Stroke.PATH, expands=True,
            question=JOINS, answer="it joins the component")
INSIDE = Step("    skip its own members", "{b} is in this component already.", Shape.WALL,
              stroke=Stroke.PATH, question=JOINS, answer="it is a member already")
BLOCKED = Step("    and earlier components", "{b} is taken: its component, #{component}, "
               "finished later. So the search cannot leak.", Shape.WALL,
               stroke=Stroke.TURNED_DOWN, notable=True, question=JOINS,
               answer="it is in another component")


def kosaraju(graph: World, inputs: Inputs, watch: Watch) -> StepsTo[Components]:
    rank, component = [0] * graph.size, [0] * graph.size  # both count from 1
    finished, components = list[int](), list[list[int]]()
    _show(watch, finished, rank, component, components)
    yield from first_pass(graph.offsets, roots(graph, inputs), finished, rank)

    offsets = turned_round(graph.offsets)
    yield TURN, 0, 0
    for leader in reversed(finished):
        if component[leader]:
            continue
        components.append(members := [leader])
        component[leader] = number = len(components)
        yield LEADER, leader, leader
        stack, untried = [leader], [iter(offsets[leader])]
        while stack:
            u = stack[-1]
            for offset in untried[-1]:
                v = u + offset
                if not component[v]:
                    component[v] = number
                    members.append(v)
                    stack.append(v)
                    untried.append(iter(offsets[v]))
                    yield JOIN, u, v
                    break
                if watch.every_edge:
                    yield INSIDE if component[v] == number else BLOCKED, u, v
            else:
                del stack[-1], untried[-1]
    return Components(graph, components)


def first_pass(offsets: Offsets, starts: Iterable[int], finished: list[int],
               rank: list[int]) -> StepsTo[None]:
    """Search depth first, and add each vertex to `finished` as the search leaves it."""
    seen = [False] * len(offsets)
    for root in starts:
        if seen[root]:
            continue
        seen[root] = True
        yield ROOT, root, root
        stack, untried = [root], [iter(offsets[root])]
        while stack:
            u = stack[-1]
            for offset in untried[-1]:
                v = u + offset
                if not seen[v]:
                    seen[v] = True
                    stack.append(v)
                    untried.append(iter(offsets[v]))
                    yield ENTER, u, v
                    break
            else:
                del stack[-1], untried[-1]
                finished.append(u)
                rank[u] = len(finished)
                yield FINISH, u, u


def turned_round(offsets: Offsets) -> Offsets:
    """Return each vertex's offsets in the graph whose arcs all point the other way."""
    turned: list[list[int]] = [[] for _ in offsets]
    for tail, ways in enumerate(offsets):
        for offset in ways:
            turned[tail + offset].append(-offset)
    return turned


def _show(watch: Watch, finished: Sequence[int], rank: Sequence[int], component: Sequence[int],
          components: Sequence[Sequence[int]]) -> None:
    def label(vertex: int) -> list[str]:
        if component[vertex]:
            return [f"#{component[vertex]}"]
        return [str(rank[vertex])] if rank[vertex] else []

    watch.structures.append(Structure(
        "free, by rank", lambda: len(finished) - sum(map(len, components)),
        lambda count: islice((Item((v,)) for v in reversed(finished) if not component[v]), count)))
    watch.labels = label
    watch.colours = lambda vertex: SETS[(component[vertex] - 1) % len(SETS)]
    watch.edge_facts.update(rank=lambda _, vertex: rank[vertex],
                            component=lambda _, vertex: component[vertex])
    watch.table = VertexTable(watch.world, {
        Column("rank"): lambda vertex: rank[vertex] or None,
        Column("component"): lambda vertex: component[vertex] or None})


ALGORITHM = Algorithm(
    "kosaraju", COMPONENTS, kosaraju,
    code=(ROOT, ENTER, FINISH, TURN, LEADER, JOIN, INSIDE, BLOCKED),
    legend={Mark.TRAIL: "stack", Mark.NEXT: "last"},
    edge_legend={Stroke.PATH: "within", Stroke.TURNED_DOWN: "between"},
    sets="components",
    labels=Labels("rank, or #component", "rank", unset="",
                  room=lambda graph, _: len(f"#{graph.area}")),
    aliases=("scc", "kosaraju sharir", "strong components", "strongly connected components"),
    rules=rule_for_ties,
    card=Card(
        tagline="strong components, in two passes",
        idea="The last vertex to finish is in a component that no other leads into. With the arcs "
             "turned round, a search from it cannot get out.",
        time="O(V + E): two depth-first searches.",
        memory="O(V + E): the turned arcs, and the order of finishing.",
        result="The strong components, in an order in which every arc between two goes forward.",
        elsewhere="Circular imports, 2-SAT, groups of web pages that link to one another."))
