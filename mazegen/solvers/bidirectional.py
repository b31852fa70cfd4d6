"""Bidirectional search: breadth-first from both ends, until the two meet."""

from collections import deque

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Step, Steps
from ..engine.watch import Watch
from ..worlds.terrain import Terrain
from .paths import NO_WAY, TRACE, depth, lineage, trace

START = Step("queue the entry, and the exit", "One of the two searches starts at {b}.",
             mark=Mark.FRONTIER)
TAKE_FORWARD = Step(
    "  take the entry side's next ring", "{b} had waited longest in the entry's queue.",
    mark=Mark.VISITED, expands=True, notable=True,
    question=Question("Which cell leaves the entry's queue next?", Ask.NEXT_OUT))
TAKE_BACKWARD = Step(
    "  then the exit side's", "{b} had waited longest in the exit's queue.",
    mark=Mark.OTHER_SIDE, expands=True, notable=True,
    question=Question("Which cell leaves the exit's queue next?", Ask.NEXT_OUT))
ADD = Step("  queue each unseen neighbour", "{b} is new, so it joins the back of its side's queue.",
           mark=Mark.FRONTIER)
MEET = Step("  stop where the two sides meet", "The other side has already reached {b}: they meet.",
            notable=True)


def bidirectional(terrain: Terrain, watch: Watch) -> Steps:
    grid, start, goal, bits, ways, _ = terrain
    from_start, from_goal = [0] * grid.size, [0] * grid.size
    watch.labels = lambda cell: [str(depth(side, cell))
                                 for side in (from_start, from_goal) if side[cell]]
    forward, backward = watch.queue("entry's queue", deque()), watch.queue("exit's queue", deque())
    for end, queue, came_from in (start, forward, from_start), (goal, backward, from_goal):
        queue.append(end)
        came_from[end] = end
        yield START, end, end

    # A whole ring at a time: taking turns cell by cell can meet on a longer path.
    while forward and backward:
        for take, queue, came_from, other in ((TAKE_FORWARD, forward, from_start, from_goal),
                                              (TAKE_BACKWARD, backward, from_goal, from_start)):
            for _ in range(len(queue)):
                cell = queue.popleft()
                yield take, cell, cell
                for direction in ways[bits[cell]]:
                    neighbour = cell + direction
                    if other[neighbour]:
                        yield MEET, cell, neighbour
                        near, far = (cell, neighbour) if queue is forward else (neighbour, cell)
                        yield from trace(lineage(from_goal, far)[::-1] + lineage(from_start, near))
                        return
                    if not came_from[neighbour]:
                        came_from[neighbour] = cell
                        queue.append(neighbour)
                        yield ADD, cell, neighbour
    yield NO_WAY, 0, 0


ALGORITHM = Algorithm(
    "bidirectional", bidirectional,
    code=(START, "while both queues hold cells:", TAKE_FORWARD, TAKE_BACKWARD, ADD, MEET, NO_WAY,
          TRACE),
    legend={Mark.FRONTIER: "queued", Mark.VISITED: "from entry", Mark.OTHER_SIDE: "from exit"},
    aliases=("bidirectional bfs", "bibfs"),
    card=Card(
        tagline="the fewest steps, from both ends",
        idea="Search from both ends at once: two small rings cover less than one large one.",
        time="O(n) at worst.",
        memory="O(n): two queues, and a link for each cell.",
        result="Always the fewest steps. It takes no notice of mud.",
        elsewhere="Road maps, friends of friends, meet-in-the-middle solvers."))
