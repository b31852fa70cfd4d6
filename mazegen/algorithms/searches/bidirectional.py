"""Bidirectional search: breadth-first from both ends, until the two meet."""

from collections import deque

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Step, StepsTo
from ...engine.tables import NOWHERE, SearchTable
from ...engine.watch import Watch
from ...problems.path import NO_WAY, PATH, TRACE, Search, exhausted, found
from ...worlds.lookups import filled
from ...worlds.world import Trait, World
from .bfs import SKIP
from .links import moves_as_labels, order_rule, path_to

START = Step("queue the {entry}, and the {exit}", "One of the two searches starts at {b}.",
             mark=Mark.FRONTIER, links=True)
TAKE_FORWARD = Step(
    "  take the {entry} side's next ring", "{b} had waited longest in the {entry}'s queue.",
    mark=Mark.VISITED, expands=True, notable=True,
    question=Question("Which {cell} leaves the {entry}'s queue next?", Ask.NEXT_OUT))
TAKE_BACKWARD = Step(
    "  then the {exit} side's", "{b} had waited longest in the {exit}'s queue.",
    mark=Mark.OTHER_SIDE, expands=True, notable=True,
    question=Question("Which {cell} leaves the {exit}'s queue next?", Ask.NEXT_OUT))
ADD = Step("  queue each unseen neighbour", "{b} is new, so it joins the back of its side's queue.",
           mark=Mark.FRONTIER, links=True)
MEET = Step("  stop where the two sides meet", "The other side has already reached {b}: they meet.",
            notable=True)


def bidirectional(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal = inputs.ends
    from_start, from_goal = filled(world.size, NOWHERE), filled(world.size, NOWHERE)
    forward, backward = watch.queue("{entry}'s queue", deque()), watch.queue("{exit}'s queue",
                                                                             deque())
    watch.table, watch.labels = SearchTable(world), moves_as_labels(from_start, from_goal)
    for end, queue, came_from in (start, forward, from_start), (goal, backward, from_goal):
        queue.append(end)
        came_from[end] = end
        yield START, end, end
    if start == goal:
        return found(world, inputs, [goal])

    sides = ((TAKE_FORWARD, forward, world.offsets, from_start, from_goal),
             (TAKE_BACKWARD, backward, world.reversed.offsets, from_goal, from_start))
    every_edge = watch.every_edge
    # A whole ring at a time: taking turns cell by cell can meet on a longer path.
    while forward and backward:
        for take, queue, offsets, came_from, other in sides:
            for _ in range(len(queue)):
                cell = queue.popleft()
                yield take, cell, cell
                for offset in offsets[cell]:
                    neighbour = cell + offset
                    if other[neighbour] != NOWHERE:
                        yield MEET, cell, neighbour
                        near, far = (cell, neighbour) if queue is forward else (neighbour, cell)
                        path = path_to(near, from_start) + path_to(far, from_goal)[::-1]
                        return found(world, inputs, path)
                    if came_from[neighbour] == NOWHERE:
                        came_from[neighbour] = cell
                        queue.append(neighbour)
                        yield ADD, cell, neighbour
                    elif every_edge:
                        yield SKIP, cell, neighbour
    return exhausted(world, inputs)


ALGORITHM = Algorithm(
    "bidirectional", PATH, bidirectional,
    code=(START, "while both queues hold {cells}:", TAKE_FORWARD, TAKE_BACKWARD, ADD, SKIP, MEET,
          NO_WAY, TRACE),
    legend={Mark.FRONTIER: "queued", Mark.VISITED: "from {entry}", Mark.OTHER_SIDE: "from {exit}"},
    labels=Labels("moves", "moves"),
    aliases=("bidirectional bfs", "bibfs"),
    needs=Trait.GOAL, rules=order_rule,
    card=Card(
        tagline="the fewest moves, from both ends",
        idea="Search from both ends at once: two small rings cover less than one large one.",
        time="O(n) at worst.",
        graph_time="O(V + E) at worst.",
        memory="O(n): two queues, and a link for each {cell}.",
        result="Always the fewest moves. It takes no notice of {mud}.",
        elsewhere="Road maps, friends of friends, meet-in-the-middle solvers."))
