"""Dead-end filling: block every dead end, and what is left is the way."""

from collections import deque

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Step, StepsTo
from ...engine.tables import NOWHERE
from ...engine.watch import Watch
from ...problems.path import NO_WAY, PATH, TRACE, Search, exhausted, found
from ...worlds.world import Trait, World
from .links import path_to, unlinked

FIND = Step("queue every dead end", "{b} has one way out, and is neither {entry} nor {exit}.",
            mark=Mark.FRONTIER)
FILL = Step("  fill the oldest one", "{b} had waited longest. No path can use it, so fill it in.",
            mark=Mark.FILLED, expands=True,
            question=Question("Which dead end is filled next?", Ask.NEXT_OUT))
NEW = Step("  queue any dead end that makes", "With {a} filled, {b} has become a dead end.",
           mark=Mark.FRONTIER)
WALK = Step("walk what is left, nearest first", "{b} is still open, and in reach of the {entry}.",
            mark=Mark.VISITED, expands=True)
DONE = Step("until no dead end is left", "Only the way to the {exit} is left, and any loops.",
            notable=True)


def dead_end_filling(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal = inputs.ends
    offsets, filled = world.offsets, bytearray(world.size)
    exits = list(map(len, offsets))
    queue = watch.queue("queue", deque())
    for cell, ways_out in enumerate(exits):
        if ways_out == 1 and cell not in (start, goal):
            queue.append(cell)
            yield FIND, cell, cell

    while queue:
        cell = queue.popleft()
        filled[cell] = True
        yield FILL, cell, cell
        for offset in offsets[cell]:
            neighbour = cell + offset
            exits[neighbour] -= 1
            if exits[neighbour] == 1 and not filled[neighbour] and neighbour not in (start, goal):
                queue.append(neighbour)
                yield NEW, cell, neighbour
    yield DONE, start, start

    came_from = unlinked(world, start)
    queue.append(start)
    while queue and came_from[goal] == NOWHERE:
        cell = queue.popleft()
        for neighbour in world.neighbours(cell):
            if not filled[neighbour] and came_from[neighbour] == NOWHERE:
                came_from[neighbour] = cell
                queue.append(neighbour)
        yield WALK, cell, cell
    if came_from[goal] == NOWHERE:
        return exhausted(world, inputs)
    return found(world, inputs, path_to(goal, came_from))


ALGORITHM = Algorithm(
    "dead-end-filling", PATH, dead_end_filling,
    code=(FIND, "repeat:", FILL, NEW, DONE, WALK, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "dead end", Mark.FILLED: "filled", Mark.VISITED: "walked"},
    aliases=("dead end filler", "dead end fill", "dead end"),
    needs=Trait.TWO_WAY | Trait.GOAL,
    card=Card(
        tagline="fills in all but the way",
        idea="Fill in dead ends until none is left. It needs the whole map, seen from above.",
        time="O(n): each {cell} is filled at most once.",
        graph_time="O(V + E): each vertex is filled at most once.",
        memory="O(n): a count of ways out for each {cell}.",
        result="In a {perfect maze} only the path remains. Loops survive, and are then searched.",
        elsewhere="Peeling leaves off a graph: k-cores, topological sorting."))
