"""Dijkstra, A* and greedy search: one algorithm, with three ideas of which cell is best.

g is the cost from the entry so far, and h the steps that would be left if there were no walls.
"""

from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Step, Steps
from ..engine.watch import Item, Watch
from ..worlds.terrain import Terrain
from .paths import NO_WAY, TRACE, lineage, trace

WHICH_CELL = Question("Which cell leaves the heap next?", Ask.NEXT_OUT)

START = Step("push the entry", "The search starts at {b}, with {score}.", mark=Mark.FRONTIER)
STALE = Step("  skip it if it is done", "This entry for {b} is out of date: a better one has left.",
             question=WHICH_CELL)
FOUND = Step("  if it is the exit, stop", "{b} is the best on the heap, with {score}: the exit.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
ADD = Step("  push each unseen neighbour", "{b} is new, so it joins the heap with {score}.",
           mark=Mark.FRONTIER)
IMPROVE = Step("    or one now reached for less",
               "The way through {a} is cheaper, so {b} is pushed again with {score}.",
               mark=Mark.FRONTIER)


class Policy(NamedTuple):
    priority: Callable[[int, int], int]  # from g and h
    labels: tuple[str, ...]  # how to write that in a cell
    score: str  # and in a sentence
    take: Step


def best_first(policy: Policy, terrain: Terrain, watch: Watch) -> Steps:
    grid, start, goal, bits, ways, cost = terrain
    priority, stride = policy.priority, grid.stride
    goal_row, goal_column = divmod(goal, stride)
    came_from, g, done = [0] * grid.size, [0] * grid.size, bytearray(grid.size)
    arrivals = count()  # among equals, first in is first out

    def h(cell: int) -> int:
        return abs(cell // stride - goal_row) + abs(cell % stride - goal_column)

    def write(template: str, cell: int) -> str:
        return template.format(g=g[cell], h=h(cell), f=g[cell] + h(cell))

    came_from[start] = subject = start
    heap = watch.heap("min-heap", [(priority(0, h(start)), next(arrivals), start)],
                      lambda entry: Item(entry[2:], f"{policy.score[0]}={entry[0]}", entry[1]))
    watch.labels = lambda cell: [write(text, cell) for text in policy.labels if came_from[cell]]
    watch.facts["score"] = lambda: write(policy.score, subject)
    yield START, start, start

    while heap:
        cell = subject = heappop(heap)[2]
        if done[cell]:
            yield STALE, cell, cell
            continue
        done[cell] = True
        if cell == goal:
            yield FOUND, cell, cell
            yield from trace(lineage(came_from, goal))
            return
        yield policy.take, cell, cell
        for direction in ways[bits[cell]]:
            neighbour = subject = cell + direction
            if done[neighbour]:
                continue
            seen, new_g, left = came_from[neighbour], g[cell] + cost[neighbour], h(neighbour)
            if not seen or priority(new_g, left) < priority(g[neighbour], left):
                came_from[neighbour], g[neighbour] = cell, new_g
                heappush(heap, (priority(new_g, left), next(arrivals), neighbour))
                yield (IMPROVE if seen else ADD), cell, neighbour
    yield NO_WAY, 0, 0


def _take(line: str) -> Step:
    return Step(line, "{b} was the best on the heap, with {score}, so it is expanded.",
                mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)


CHEAPEST = Policy(lambda g, h: g, ("{g}",), "g={g}", _take("  pop the lowest cost so far, g"))
PROMISING = Policy(lambda g, h: g + h, ("{f}", "{g}+{h}"), "f={f} (g={g} + h={h})",
                   _take("  pop the lowest f = g + h"))
NEAREST = Policy(lambda g, h: h, ("{h}",), "h={h}", _take("  pop the nearest to the exit, h"))

_LOOP = "while the heap is not empty:"
_LEGEND = {Mark.FRONTIER: "in the heap"}

# Costs sit on cells, not on edges, so Dijkstra's first way into a cell is always its cheapest.
DIJKSTRA = Algorithm(
    "dijkstra", partial(best_first, CHEAPEST),
    code=(START, _LOOP, CHEAPEST.take, FOUND, ADD, NO_WAY, TRACE),
    legend=_LEGEND, aliases=("uniform cost", "ucs"),
    card=Card(
        tagline="the cheapest path through mud",
        idea="Always expand the cell that is cheapest to reach from the entry.",
        time="O(n log n), for the heap.",
        memory="O(n): the heap, and a cost and a link for each cell.",
        result="Always the cheapest path, which may go round the mud.",
        elsewhere="Route planners; routing on the internet (OSPF)."))
ASTAR = Algorithm(
    "astar", partial(best_first, PROMISING),
    code=(START, _LOOP, PROMISING.take, STALE, FOUND, ADD, IMPROVE, NO_WAY, TRACE),
    legend=_LEGEND,
    card=Card(
        tagline="the cheapest path, guided by a guess",
        idea="Dijkstra with a sense of direction: add a guess, h, of the cost that is left.",
        time="O(n log n) at worst, and often far less.",
        memory="O(n): the heap, and a cost and a link for each cell.",
        result="Always the cheapest path, because h never guesses too high.",
        elsewhere="Characters in games, robots, route planners."))
GREEDY = Algorithm(
    "greedy", partial(best_first, NEAREST),
    code=(START, _LOOP, NEAREST.take, FOUND, ADD, NO_WAY, TRACE),
    legend=_LEGEND, aliases=("greedy best first", "best first"),
    card=Card(
        tagline="heads straight for the exit",
        idea="Always expand the cell that looks nearest to the exit, whatever it cost to reach.",
        time="O(n log n) at worst, and often very little.",
        memory="O(n): the heap, and a link for each cell.",
        result="Some path, found quickly. It need not be short or cheap.",
        elsewhere="Planning, where any answer soon beats the best one late."))
