"""Breadth-first search: nearest cells first, so the path has the fewest steps."""

from collections import deque

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Step, Steps
from ..engine.watch import Watch
from ..worlds.terrain import Terrain
from .paths import NO_WAY, TRACE, depth, lineage, trace

WHICH_CELL = Question("Which cell leaves the queue next?", Ask.NEXT_OUT)

START = Step("put the entry in the queue", "The search starts at {b}.", mark=Mark.FRONTIER)
TAKE = Step("  take the oldest cell", "{b} had waited longest in the queue, so it leaves first.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the exit, stop",
             "{b} had waited longest, and is the exit. No shorter way can exist.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
ADD = Step("  queue each unseen neighbour", "{b} is new, so it joins the back of the queue.",
           mark=Mark.FRONTIER)


def breadth_first(terrain: Terrain, watch: Watch) -> Steps:
    grid, start, goal, bits, ways, _ = terrain
    came_from = [0] * grid.size
    came_from[start] = start
    queue = watch.queue("queue", deque([start]))
    watch.labels = lambda cell: [str(depth(came_from, cell))] if came_from[cell] else []
    yield START, start, start

    while queue:
        cell = queue.popleft()
        if cell == goal:
            yield FOUND, cell, cell
            yield from trace(lineage(came_from, goal))
            return
        yield TAKE, cell, cell
        for direction in ways[bits[cell]]:
            neighbour = cell + direction
            if not came_from[neighbour]:
                came_from[neighbour] = cell
                queue.append(neighbour)
                yield ADD, cell, neighbour
    yield NO_WAY, 0, 0


ALGORITHM = Algorithm(
    "bfs", breadth_first,
    code=(START, "while the queue is not empty:", TAKE, FOUND, ADD, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "in the queue"},
    aliases=("breadth first", "breadth first search"),
    card=Card(
        tagline="the fewest steps, with a queue",
        idea="Spread out from the entry in rings, one step further each time.",
        time="O(n): each cell passes through the queue once.",
        memory="O(n): the queue, and a link back from each cell.",
        result="Always the fewest steps. It takes no notice of mud.",
        elsewhere="Degrees of separation, web crawlers, the paint bucket."))
