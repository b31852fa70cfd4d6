"""A*: Dijkstra's algorithm, guided by a heuristic h, which guesses the cost that is left."""

from functools import partial
from heapq import heappop, heappush

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Labels, Step, Steps
from ..engine.watch import Item, Watch
from ..worlds.world import Trait, World
from .costs import KEEP, RELAX, STALE, TEST, TOO_LATE, WHICH_CELL, known_costs, too_late
from .heuristics import Heuristic
from .paths import NO_WAY, TRACE, lineage, no_way, tickets, trace, unlinked

START = Step("push the entry: g = 0, others inf", "The search starts at {b}, with {score}.",
             mark=Mark.FRONTIER, links=True)
TAKE = Step("  pop u, with the lowest f = g + h",
            "{b} was the best on the heap, with {score}, so it is expanded.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the exit, stop", "{b} is the best on the heap, with {score}: the exit.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
NEVER_AGAIN = too_late(Trait.NAMED)  # where h is multiplied, nothing is reopened


def astar(heuristic: Heuristic, world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    arcs, every_edge, spell = world.arcs, watch.every_edge, world.spell
    h, ties = heuristic.estimate(world, goal).h, heuristic.ties or world.usual_ties
    nearest_first, ticket = ties == "nearest", tickets(ties)
    # Unless h is consistent, a cheaper way to a done cell can turn up, and it must be reopened.
    reopens = heuristic.factor <= 1 and not world.has_negative
    g, came_from = known_costs(world, start, watch, h), unlinked(world, start)
    done = bytearray(world.size)
    heap = watch.heap("min-heap", [(h(start), 0, next(ticket), start)], lambda entry: Item(
        entry[3:], f"f={spell(entry[0])}", entry[2], stale=entry[0] > g[entry[3]] + h(entry[3])))
    watch.edge_facts["score"] = lambda _, b: "f={} (g={} + h={})".format(
        *map(spell, (g[b] + h(b), g[b], h(b))))
    yield START, start, start

    while heap:
        cell = heappop(heap)[-1]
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
            neighbour, new_g = cell + offset, g[cell] + weight
            if new_g < g[neighbour] and (reopens or not done[neighbour]):
                g[neighbour], came_from[neighbour], done[neighbour] = new_g, cell, False
                left = h(neighbour)
                heappush(heap, (new_g + left, nearest_first and left, next(ticket), neighbour))
                yield RELAX, cell, neighbour
            elif every_edge:
                yield _too_late(heuristic) if new_g < g[neighbour] else KEEP, cell, neighbour
    yield from no_way(world, start, goal, watch)


def _too_late(heuristic: Heuristic) -> Step:
    return NEVER_AGAIN if heuristic.factor > 1 else TOO_LATE


def _label_room(heuristic: Heuristic, world: World, distance: int) -> int:
    h = heuristic.estimate(world, world.exit).h
    return distance + 1 + max(len(world.brief(h(vertex))) for vertex in world.vertices())


def guided_by(heuristic: Heuristic) -> Algorithm:
    return Algorithm(
        heuristic.after("astar"), partial(astar, heuristic),
        code=(START, "while the heap is not empty:", TAKE, STALE, FOUND,
              "  for each neighbour v of u:", TEST, _too_late(heuristic), RELAX, KEEP, NO_WAY,
              TRACE),
        legend={Mark.FRONTIER: "in the heap"},
        labels=Labels("g + h", "g+h", room=partial(_label_room, heuristic)),
        trusts_weights=True, rules=heuristic.rules,
        card=Card(
            tagline="the cheapest path, guided by a guess",
            idea="Dijkstra with a sense of direction: add a heuristic, h, for the cost left.",
            time="O(n log n) at worst, and often far less.",
            graph_time="O((V + E) log V) if h is consistent, and often far less.",
            memory="O(n): the heap, and a cost and a link for each cell.",
            result="The cheapest path, if h never guesses too high and no cost is negative.",
            elsewhere="Characters in games, robots, route planners."))


ALGORITHM = guided_by(Heuristic())
