"""Dead-end filling: block every dead end, and what is left is the way."""

from collections import deque
from itertools import compress

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Step, Steps
from ..engine.watch import Watch
from ..worlds.terrain import Terrain
from ..worlds.walls import dead_ends, open_sides
from .paths import NO_WAY, TRACE, lineage, trace

FIND = Step("queue every dead end", "{b} has one way out, and is neither entry nor exit.",
            mark=Mark.FRONTIER)
FILL = Step("  fill the oldest one", "{b} had waited longest. No path can use it, so fill it in.",
            mark=Mark.FILLED, expands=True,
            question=Question("Which dead end is filled next?", Ask.NEXT_OUT))
NEW = Step("  queue any dead end that makes", "With {a} filled, {b} has become a dead end.",
           mark=Mark.FRONTIER)
WALK = Step("walk what is left, nearest first", "{b} is still open, and in reach of the entry.",
            mark=Mark.VISITED, expands=True)
DONE = Step("until no dead end is left", "Only the way to the exit is left, and any loops.",
            notable=True)


def dead_end_filling(terrain: Terrain, watch: Watch) -> Steps:
    grid, start, goal, bits, ways, _ = terrain
    exits, filled = bytearray(open_sides(bits)), bytearray(grid.size)
    queue = watch.queue("queue", deque())
    for cell in compress(range(grid.size), dead_ends(bits)):
        if cell not in (start, goal):
            queue.append(cell)
            yield FIND, cell, cell

    while queue:
        cell = queue.popleft()
        filled[cell] = True
        yield FILL, cell, cell
        for direction in ways[bits[cell]]:
            neighbour = cell + direction
            exits[neighbour] -= 1
            if exits[neighbour] == 1 and not filled[neighbour] and neighbour not in (start, goal):
                queue.append(neighbour)
                yield NEW, cell, neighbour
    yield DONE, start, start

    came_from = [0] * grid.size
    came_from[start] = start
    queue.append(start)
    while queue and not came_from[goal]:
        cell = queue.popleft()
        for neighbour in [cell + direction for direction in ways[bits[cell]]]:
            if not filled[neighbour] and not came_from[neighbour]:
                came_from[neighbour] = cell
                queue.append(neighbour)
        yield WALK, cell, cell
    yield from trace(lineage(came_from, goal)) if came_from[goal] else [(NO_WAY, 0, 0)]


ALGORITHM = Algorithm(
    "dead-end-filling", dead_end_filling,
    code=(FIND, "repeat:", FILL, NEW, DONE, WALK, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "dead end", Mark.FILLED: "filled", Mark.VISITED: "walked"},
    aliases=("dead end filler", "dead end fill", "dead end"),
    card=Card(
        tagline="fills in all but the way",
        idea="Fill in dead ends until none is left. It needs the whole map, seen from above.",
        time="O(n): each cell is filled at most once.",
        memory="O(n): a count of ways out for each cell.",
        result="In a perfect maze only the path remains. Loops survive, and are then searched.",
        elsewhere="Peeling leaves off a graph: k-cores, topological sorting."))
