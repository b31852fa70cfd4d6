"""Bellman-Ford: relax every edge, pass after pass, until nothing changes. Weights may be negative.

A cheapest path has fewer edges than there are vertices, and pass n settles those with n edges. So
if there is still a change in pass V, a cycle of negative weight is lowering the costs for ever.
"""

from itertools import count
from math import inf

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Question, Shape, Step, Steps
from ..engine.watch import Watch
from ..worlds.grid import flagged
from ..worlds.world import Trait, World
from .costs import KEEP, TEST, known_costs, relax
from .cycles import cycle_in, describe, worth_a_look
from .paths import NO_WAY, TRACE, lineage, no_way, trace, unlinked

ANOTHER_PASS = Question("Is another pass needed?")

START = Step("g = 0 at the entry, others inf", "The search starts at {b}, with g=0.",
             mark=Mark.FRONTIER, links=True)
PASS = Step("repeat, pass after pass:", "Pass {number} begins.", Shape.NOTHING, notable=True,
            question=ANOTHER_PASS, answer="yes")
SCAN = Step("  for each edge u to v, in order:", "Next are the edges out of {b}, where g={g}.",
            mark=Mark.VISITED, expands=True)
RELAX = relax("      relax: lower g[v]")
SETTLED = Step("  stop if a pass changes nothing",
               "Pass {number} changed nothing, so every g is final.", Shape.NOTHING, notable=True,
               question=ANOTHER_PASS, answer="no")
CYCLE = Step("  still changing in pass V: fail", "{cycle}", Shape.NOTHING, fails=True,
             needs=Trait.NAMED)


def bellman_ford(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    arcs, every_edge, number = world.arcs, watch.every_edge, 0
    g = known_costs(world, start, watch, passes=lambda: number)
    came_from = unlinked(world, start)
    # An edge can only help if g has fallen where it starts, so a long run skips the others.
    due = bytearray(world.size)
    due[start] = True
    watch.facts["number"] = watch.totals["pass"] = lambda: number
    watch.facts["cycle"] = lambda: describe(world, watch.cycle)
    yield START, start, start

    for number in count(1):
        yield PASS, 0, 0
        changed = False
        for cell in flagged(due):
            due[cell] = every_edge
            yield SCAN, cell, cell
            for offset, weight in arcs[cell]:
                neighbour, new_g = cell + offset, g[cell] + weight
                if new_g < g[neighbour]:
                    g[neighbour], came_from[neighbour] = new_g, cell
                    due[neighbour] = changed = True
                    yield RELAX, cell, neighbour
                elif every_edge:
                    yield KEEP, cell, neighbour
        if not changed:
            break
        if worth_a_look(world, number, every_edge) and (cycle := cycle_in(world, came_from)):
            watch.cycle = cycle
            yield CYCLE, 0, 0
            return
    yield SETTLED, 0, 0
    if goal is None or g[goal] == inf:
        yield from no_way(world, start, goal, watch)
    else:
        yield from trace(lineage(came_from, goal))


ALGORITHM = Algorithm(
    "bellman-ford", bellman_ford,
    code=(START, PASS, SCAN, TEST, RELAX, KEEP, SETTLED, CYCLE, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "just lowered", Mark.VISITED: "passed on"},
    aliases=("bellman", "bellman ford moore"),
    rules=lambda world: ["Edges are taken in name order." if Trait.NAMED in world.traits else
                         world.say("Row by row, it skips any cell whose g has not fallen.")],
    card=Card(
        tagline="the cheapest path, even with negative costs",
        idea="Relax every edge, pass after pass, until a pass changes nothing.",
        time="O(n^2) at worst: up to n passes.",
        graph_time="O(VE): up to V passes over every edge.",
        memory="O(n): a cost and a link for each cell, and no heap.",
        result="Always the cheapest path, or else a negative cycle in reach of the entry.",
        elsewhere="Distance-vector routing (RIP); finding arbitrage between currencies."))
