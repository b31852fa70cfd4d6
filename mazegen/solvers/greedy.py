"""Greedy best-first search: trust the heuristic h alone, and forget the cost so far."""

from functools import partial
from heapq import heappop, heappush

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Labels, Step, Steps
from ..engine.tables import NOWHERE, SearchTable
from ..engine.watch import Item, Watch
from ..worlds.world import World
from .breadth_first import SKIP
from .costs import WHICH_CELL
from .heuristics import Heuristic
from .paths import NO_WAY, TRACE, lineage, no_way, tickets, tie_rule, trace, unlinked

START = Step("push the entry", "The search starts at {b}, with h={h}.", mark=Mark.FRONTIER,
             links=True)
TAKE = Step("  pop the nearest to the exit, h",
            "{b} was the best on the heap, with h={h}, so it is expanded.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the exit, stop", "{b} is the best on the heap, with h={h}: the exit.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
ADD = Step("  push each unseen neighbour", "{b} is new, so it joins the heap with h={h}.",
           mark=Mark.FRONTIER, links=True)


def greedy(heuristic: Heuristic, world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    offsets, every_edge, spell = world.offsets, watch.every_edge, world.spell
    h, ticket = heuristic.estimate(world, goal).h, tickets(world.usual_ties)
    came_from = unlinked(world, start)
    heap = watch.heap("min-heap", [(h(start), next(ticket), start)],
                      lambda entry: Item(entry[2:], f"h={spell(entry[0])}", entry[1]))
    watch.table = SearchTable(world, weighted=True, measure="cost")
    watch.labels = lambda cell: [] if came_from[cell] == NOWHERE else [world.brief(h(cell))]
    watch.edge_facts["h"] = lambda _, b: spell(h(b))
    yield START, start, start

    while heap:
        cell = heappop(heap)[-1]
        if cell == goal:
            yield FOUND, cell, cell
            yield from trace(lineage(came_from, cell))
            return
        yield TAKE, cell, cell
        for offset in offsets[cell]:
            neighbour = cell + offset
            if came_from[neighbour] == NOWHERE:
                came_from[neighbour] = cell
                heappush(heap, (h(neighbour), next(ticket), neighbour))
                yield ADD, cell, neighbour
            elif every_edge:
                yield SKIP, cell, neighbour
    yield from no_way(world, start, goal, watch)


def guided_by(heuristic: Heuristic) -> Algorithm:
    return Algorithm(
        heuristic.after("greedy"), partial(greedy, heuristic),
        code=(START, "while the heap is not empty:", TAKE, FOUND, ADD, SKIP, NO_WAY, TRACE),
        legend={Mark.FRONTIER: "in the heap"},
        labels=Labels("h", "h", unset=""),
        aliases=("greedy best first", "best first"),
        rules=lambda world: [f"h: {heuristic.estimate(world, world.exit).name}.", *tie_rule(world)],
        card=Card(
            tagline="heads straight for the exit",
            idea="Always expand the cell that looks nearest to the exit, whatever it has cost.",
            time="O(n log n) at worst, and often very little.",
            graph_time="O(E + V log V) at worst, and often very little.",
            memory="O(n): the heap, and a link for each cell.",
            result="Some path, found quickly. It need not be short or cheap.",
            elsewhere="Planning, where any answer soon beats the best one late."))


ALGORITHM = guided_by(Heuristic())
