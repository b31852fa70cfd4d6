"""Bellman-Ford: relax every edge, pass after pass, until nothing changes. Weights may be negative.

A cheapest path has fewer edges than there are vertices, and pass n settles those with n edges. So
if there is still a change in pass V, a cycle of negative weight is lowering the costs for ever.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import inf

from ...engine.algorithm import Algorithm, Card, Exercise, Inputs, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.step_tables import PassTable
from ...engine.steps import Question, Shape, Step, StepsTo
from ...engine.tables import NOWHERE
from ...engine.watch import Watch
from ...problems.path import (NEGATIVE_CYCLE, NO_WAY, PATH, TRACE, Search, as_search, exhausted,
                              found, negative_cycle)
from ...worlds.network import Network
from ...worlds.world import Arcs, Cost, Trait, World
from .costs import KEEP, RELAX_IN_PASS, TEST, show_costs, unreached
from .cycles import cycle_in, should_look_for_cycle
from .links import path_to, unlinked

ANOTHER_PASS = Question("Is another pass needed?")

START = Step("g = 0 at the {entry}, others inf", "The search starts at {b}, with g=0.",
             mark=Mark.FRONTIER, links=True)
PASS = Step("repeat, pass after pass:", "Pass {number} begins.", Shape.NOTHING, notable=True,
            question=ANOTHER_PASS, answer="yes")
SCAN = Step("  for each edge u to v, in order:", "Next are the edges out of {b}, where g={g}.",
            mark=Mark.VISITED, expands=True)
SETTLED = Step("  stop if a pass changes nothing",
               "Pass {number} changed nothing, so every g is final.", Shape.NOTHING, notable=True,
               question=ANOTHER_PASS, answer="no")


def bellman_ford(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, by_the_book = inputs.start, inputs.goal, watch.every_edge
    g, came_from = unreached(world, start), unlinked(world, start)
    worth_scanning = bytearray(world.size)  # no edge can help while g is infinite at its start
    worth_scanning[start] = True
    number = changes = 0
    _show(watch, g, lambda: number, lambda: changes)
    yield START, start, start

    for number in count(1):
        changes = 0
        yield PASS, 0, 0
        for cell, arcs in _edges_in_order(world, worth_scanning, by_the_book):
            yield SCAN, cell, cell
            for offset, weight in arcs:
                neighbour, new_g = cell + offset, g[cell] + weight
                if new_g < g[neighbour]:
                    g[neighbour], came_from[neighbour] = new_g, cell
                    worth_scanning[neighbour] = True
                    changes += 1
                    yield RELAX_IN_PASS, cell, neighbour
                elif by_the_book:
                    yield KEEP, cell, neighbour
        if not changes:
            break
        if should_look_for_cycle(world, number, by_the_book):
            if cycle := cycle_in(world, came_from):
                return negative_cycle(world, inputs, cycle)
    yield SETTLED, 0, 0

    if goal is None or g[goal] == inf:
        return exhausted(world, inputs, lambda cell: world.number(g[cell]))
    return found(world, inputs, path_to(goal, came_from))


def _edges_in_order(world: World, worth_scanning: bytearray,
                    by_the_book: bool) -> Iterator[tuple[int, Arcs]]:
    """Yield a pass's edges, as a vertex and the edges out of it that come next."""
    if isinstance(world, Network) and world.order == "file":
        yield from ((cell, arcs) for cell, arcs in world.listed_arcs if worth_scanning[cell])
        return
    arcs, cell = world.arcs, -1
    while (cell := worth_scanning.find(True, cell + 1)) >= 0:
        if not by_the_book:  # its edges cannot help again until its g falls
            worth_scanning[cell] = False
        yield cell, arcs[cell]


def _show(watch: Watch, g: Sequence[Cost], passes: Callable[[], int],
          changes: Callable[[], int]) -> None:
    show_costs(watch, g, passes=passes)
    watch.facts["number"] = watch.totals["pass"] = passes
    watch.totals["changes in it"] = changes
    needs_no_sum = watch.is_obvious
    watch.is_obvious = lambda event: passes() == 1 if event[0] is PASS else needs_no_sum(event)


def _nothing_negative_pays(run: Record) -> bool:
    """Tell whether no cheapest path uses a negative weight."""
    return all(run.watch.world.weight(previous, vertex) >= 0
               for (vertex, _, previous, _), _ in run.watch.table if previous != NOWHERE)


ON_A_GRAPH = Exercise(
    "graph-bellman-ford", 13, "Bellman-Ford",
    OnAGraph(Trait.ONE_WAY | Trait.NEGATIVE, loops="Relax a loop in its turn, like any edge."),
    task="In each pass, relax every edge, and use a lowered distance at once. Write all the "
         "distances after each pass.",
    start="{start} is at distance 0, and the others at ∞.",
    ties="Take arcs as from→to, {in name order}. No arrow: both ways.",
    stop="When a pass changes nothing, or the rows run out.",
    weaknesses={
        "a negative cycle is in reach, so the passes never settle":
            lambda run: bool(run.watch.result.cycle_to_blame),
        "some vertex is out of reach": lambda run: len(set(run.expanded)) < run.watch.world.area,
        "two passes find every distance": lambda run: as_search(run.watch.result).passes < 4,
        "no cheapest path has a negative weight": _nothing_negative_pays})

ALGORITHM = Algorithm(
    "bellman-ford", PATH, bellman_ford,
    code=(START, PASS, SCAN, TEST, RELAX_IN_PASS, KEEP, SETTLED, NEGATIVE_CYCLE, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "just lowered", Mark.VISITED: "passed on"},
    aliases=("bellman", "bellman ford moore"),
    rules=lambda world: [world.say("Edges are taken {in name order}." if Trait.GRAPH in world.traits
                                   else "{Row by row}, it skips any {cell} whose g has not "
                                        "fallen.")],
    step_table=PassTable, exercises=(ON_A_GRAPH,),
    card=Card(
        tagline="the cheapest path, even with negative costs",
        idea="Relax every edge, pass after pass, until a pass changes nothing.",
        time="O(n^2) at worst: up to n passes.",
        graph_time="O(VE): up to V passes over every edge.",
        memory="O(n): a cost and a link for each {cell}, and no heap.",
        result="Always the cheapest path, or else a negative cycle in reach of the {entry}.",
        elsewhere="Distance-vector routing (RIP); finding arbitrage between currencies."))
