"""Dijkstra's algorithm: always expand the cell that is cheapest to reach.

g is the cost of the cheapest way found so far. Relaxing an edge lowers it, if that edge is better.
"""

from collections.abc import Sequence
from heapq import heappop, heappush

from ...engine.algorithm import Algorithm, Card, Exercise, InAMaze, Inputs, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.run import script_for
from ...engine.steps import Step, StepsTo
from ...engine.watch import Item, Watch
from ...problems.path import NO_WAY, PATH, TRACE, Search, as_search, exhausted, found
from ...worlds.world import Cost, Trait, World
from . import bfs
from .costs import (KEEP, RELAX, STALE, TEST, TOO_LATE, WHICH_CELL, nothing_falls, show_costs,
                    unreached)
from .links import arrivals, path_to, tie_rule, unlinked
from .sheet_mazes import LOOPY, MUD_RULE, MUDDY_START, moves

START = Step("push the {entry}: g = 0, others inf", "The search starts at {b}, with g=0.",
             mark=Mark.FRONTIER, links=True)
TAKE = Step("  pop u, with the lowest g",
            "{b} was the best on the heap, with g={g}, so it is done.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the {exit}, stop", "{b} is the best on the heap, with g={g}: the {exit}.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)

Entry = tuple[Cost, int, int]  # g, the order of arrival, and the vertex


def dijkstra(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, arcs, every_edge = inputs.start, inputs.goal, world.arcs, watch.every_edge
    g, came_from, done = unreached(world, start), unlinked(world, start), bytearray(world.size)
    arrival = arrivals(world.usual_ties)
    heap: list[Entry] = [(0, next(arrival), start)]
    _show(watch, g, heap)
    yield START, start, start

    while heap:
        cost, _, cell = heappop(heap)
        if done[cell]:
            yield STALE, cell, cell
            continue
        done[cell] = True
        if cell == goal:
            yield FOUND, cell, cell
            return found(world, inputs, path_to(cell, came_from))
        yield TAKE, cell, cell
        for offset, weight in arcs[cell]:
            neighbour, new_g = cell + offset, cost + weight
            if new_g < g[neighbour] and not done[neighbour]:
                g[neighbour], came_from[neighbour] = new_g, cell
                heappush(heap, (new_g, next(arrival), neighbour))
                yield RELAX, cell, neighbour
            elif every_edge:
                yield TOO_LATE if new_g < g[neighbour] else KEEP, cell, neighbour
    return exhausted(world, inputs, lambda cell: world.number(g[cell]))


def _show(watch: Watch, g: Sequence[Cost], heap: list[Entry]) -> None:
    def item(entry: Entry) -> Item:
        cost, arrival, cell = entry
        return Item((cell,), f"g={spell(cost)}", arrival, stale=cost > g[cell])

    spell = watch.world.spell
    show_costs(watch, g)
    watch.heap("min-heap", heap, item)


def _rules(world: World) -> list[str]:
    if Trait.COMPASS in world.traits:
        return [world.say("All ways into a {cell} cost the same, so its first g is its last.")]
    return tie_rule(world)


def _no_detour_pays(run: Record) -> bool:
    world = run.watch.world
    shortest = as_search(script_for(bfs.ALGORITHM, world, world.entry, world.exit).answer())
    return moves(run) == shortest.length


IN_A_MAZE = Exercise(
    "dijkstra", 4, "Dijkstra’s algorithm", InAMaze("distances", {**LOOPY, "mud": 30}),
    task=f"Write in each cell the least cost of reaching it. {MUD_RULE}",
    start="At S, whose distance is 0.",
    ties="Of equal cells, take the one reached first; look north (up), east, south, west.",
    stop="When every cell in reach has its final distance.",
    weaknesses={**MUDDY_START,
                "E is not the last cell to get its distance":
                    lambda run: len(run.expanded) < run.watch.world.area,
                "no mud makes a detour pay": _no_detour_pays})
ON_A_GRAPH = Exercise(
    "graph-dijkstra", 9, "Dijkstra’s algorithm", OnAGraph(),
    task="List each vertex as it leaves the queue. Relax its edges, then write the queue, lowest "
         "distance first.",
    start="{start} is alone in the queue, at distance 0.",
    ties="Go in name order. An equal cost changes nothing.",
    stop="When the queue is empty.",
    weaknesses={"no distance is ever lowered": nothing_falls})

ALGORITHM = Algorithm(
    "dijkstra", PATH, dijkstra,
    code=(START, "while the heap is not empty:", TAKE, STALE, FOUND, "  for each neighbour v of u:",
          TEST, TOO_LATE, RELAX, KEEP, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "in the heap"},
    aliases=("uniform cost", "ucs"),
    trusts_weights=True, rules=_rules, exercises=(IN_A_MAZE, ON_A_GRAPH),
    card=Card(
        tagline="the cheapest path, from a heap",
        idea="Always expand the {cell} that is cheapest to reach, and relax each edge out of it.",
        time="O(n log n), for the heap.",
        graph_time="O((V + E) log V), with a binary heap.",
        memory="O(n): the heap, and a cost and a link for each {cell}.",
        result="Always the cheapest path, as long as no cost is negative.",
        elsewhere="Route planners; routing on the internet (OSPF)."))
