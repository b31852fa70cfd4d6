"""Depth-first search: enter the first unvisited neighbour, as recursion does."""

from ..engine.marks import Mark
from ..engine.steps import Algorithm, Ask, Card, Question, Shape, Step, Steps
from ..engine.watch import Watch
from ..worlds.terrain import Terrain
from .paths import NO_WAY, TRACE, trace

WHICH_WAY = Question("The search is at {a}. Which way does it move next?", Ask.DIRECTION)

START = Step("push the entry", "The search starts at {b}.", mark=Mark.TRAIL, expands=True)
ENTER = Step("  push its first new neighbour",
             "Of north, east, south and west, the first open way to a new cell is {way}.",
             mark=Mark.TRAIL, expands=True, question=WHICH_WAY)
BACK = Step("  if there is none, pop it", "{a} has no new neighbour, so back up {way} to {b}.",
            Shape.LOOP, mark=Mark.VISITED, notable=True, question=WHICH_WAY)


def depth_first(terrain: Terrain, watch: Watch) -> Steps:
    grid, start, goal, bits, ways, _ = terrain
    visited = bytearray(grid.size)
    visited[start] = True
    stack = watch.stack("stack", [start])
    yield START, start, start

    while (cell := stack[-1]) != goal:
        for direction in ways[bits[cell]]:
            neighbour = cell + direction
            if not visited[neighbour]:
                visited[neighbour] = True
                stack.append(neighbour)
                yield ENTER, cell, neighbour
                break
        else:
            stack.pop()
            if not stack:
                yield NO_WAY, 0, 0
                return
            yield BACK, cell, stack[-1]
    yield from trace(stack[::-1])


ALGORITHM = Algorithm(
    "dfs", depth_first,
    code=(START, "until the top cell is the exit:", ENTER, "    (north, east, south, west)", BACK,
          NO_WAY, TRACE),
    legend={Mark.TRAIL: "on the stack"},
    aliases=("depth first", "depth first search", "backtracker", "backtracking"),
    card=Card(
        tagline="any path, with a stack",
        idea="Follow one corridor as far as it goes, and back up only when stuck.",
        time="O(n): each cell is pushed and popped at most once.",
        memory="O(n): the stack is the path so far.",
        result="Some path. Where there are loops, it can be far from the shortest.",
        elsewhere="Recursion, puzzle solvers, walking a folder tree."))
