"""Dijkstra's algorithm: always expand the cell that is cheapest to reach.

g is the cost of the cheapest way found so far. Relaxing an edge lowers it, if that edge is better.
"""

from heapq import heappop, heappush

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Step, Steps
from ..engine.watch import Item, Watch
from ..worlds.world import Trait, World
from .costs import KEEP, RELAX, STALE, TEST, TOO_LATE, WHICH_CELL, known_costs
from .paths import NO_WAY, TRACE, lineage, no_way, tickets, tie_rule, trace, unlinked

START = Step("push the entry: g = 0, others inf", "The search starts at {b}, with g=0.",
             mark=Mark.FRONTIER, links=True)
TAKE = Step("  pop u, with the lowest g",
            "{b} was the best on the heap, with g={g}, so it is done.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the exit, stop", "{b} is the best on the heap, with g={g}: the exit.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)


def dijkstra(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    arcs, every_edge, ticket = world.arcs, watch.every_edge, tickets(world.usual_ties)
    g, came_from = known_costs(world, start, watch), unlinked(world, start)
    done = bytearray(world.size)
    heap = watch.heap("min-heap", [(0, next(ticket), start)], lambda entry: Item(
        entry[2:], f"g={world.spell(entry[0])}", entry[1], stale=entry[0] > g[entry[2]]))
    yield START, start, start

    while heap:
        cost, _, cell = heappop(heap)
        if done[cell]:
            yield STALE, cell, cell
            continue
        done[cell] = True
        if cell == goal:
            yield FOUND, cell, cell
            yield from trace(lineage(came_from, cell))
            return
        yield TAKE, cell, cell
        for offset, weight in arcs[cell]:
            neighbour, new_g = cell + offset, cost + weight
            if new_g < g[neighbour] and not done[neighbour]:
                g[neighbour], came_from[neighbour] = new_g, cell
                heappush(heap, (new_g, next(ticket), neighbour))
                yield RELAX, cell, neighbour
            elif every_edge:
                yield TOO_LATE if new_g < g[neighbour] else KEEP, cell, neighbour
    yield from no_way(world, start, goal, watch)


def _rules(world: World) -> list[str]:
    if Trait.COMPASS in world.traits:
        return [world.say("Here every way into a cell costs the same, so its first g is its last.")]
    return tie_rule(world)


ALGORITHM = Algorithm(
    "dijkstra", dijkstra,
    code=(START, "while the heap is not empty:", TAKE, STALE, FOUND, "  for each neighbour v of u:",
          TEST, TOO_LATE, RELAX, KEEP, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "in the heap"},
    aliases=("uniform cost", "ucs"),
    trusts_weights=True, rules=_rules,
    card=Card(
        tagline="the cheapest path, from a heap",
        idea="Always expand the cell that is cheapest to reach, and relax each edge out of it.",
        time="O(n log n), for the heap.",
        graph_time="O((V + E) log V), with a binary heap.",
        memory="O(n): the heap, and a cost and a link for each cell.",
        result="Always the cheapest path, as long as no cost is negative.",
        elsewhere="Route planners; routing on the internet (OSPF)."))
