"""Depth-first search: enter the first unvisited neighbour, as recursion does."""

from ...engine.algorithm import Algorithm, Card, Exercise, InAMaze, Inputs, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.step_tables import StackTable
from ...engine.steps import Ask, Question, Shape, Step, StepsTo, idle
from ...engine.tables import NOWHERE, SearchTable
from ...engine.watch import Watch
from ...problems.path import NO_WAY, PATH, TRACE, Search, as_search, exhausted, found
from ...worlds.world import Trait, World
from .links import distance_along, unlinked
from .sheet_mazes import DULL_ORDER, LOOPY

WHICH_WAY = Question("The search is at {a}. Which way does it move next?", Ask.DIRECTION)

START = Step("push the {entry}", "The search starts at {b}.", mark=Mark.TRAIL, links=True,
             expands=True)
ENTER = Step("  push its first new neighbour",
             "{b} is the first new neighbour of {a}, taking them {clockwise from north}.",
             mark=Mark.TRAIL, links=True, expands=True, question=WHICH_WAY)
SKIP = idle("    skipping visited ones", "{b} is visited, so the edge from {a} is skipped.")
BACK = Step("  if there is none, pop it", "{a} has no new neighbour, so back up to {b}.",
            Shape.LOOP, mark=Mark.VISITED, notable=True, question=WHICH_WAY)
LAST = Step("  stop if the stack is empty", "{b} has no new neighbour, and the stack is now empty.",
            mark=Mark.VISITED, notable=True, needs=Trait.GRAPH)


def dfs(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, offsets, every_edge = inputs.start, inputs.goal, world.offsets, watch.every_edge
    came_from = unlinked(world, start)
    stack = watch.stack("stack", [start])
    untried = [iter(offsets[start])]  # for each cell on the stack, the ways that it has left
    watch.table = SearchTable(world, measure="depth")
    yield START, start, start

    while (cell := stack[-1]) != goal:
        for offset in untried[-1]:
            neighbour = cell + offset
            if came_from[neighbour] == NOWHERE:
                came_from[neighbour] = cell
                stack.append(neighbour)
                untried.append(iter(offsets[neighbour]))
                yield ENTER, cell, neighbour
                break
            if every_edge:
                yield SKIP, cell, neighbour
        else:
            stack.pop()
            untried.pop()
            if not stack:
                if every_edge:
                    yield LAST, cell, cell
                return exhausted(world, inputs, distance_along(came_from))
            yield BACK, cell, stack[-1]
    return found(world, inputs, stack)


def _goes_straight(run: Record) -> bool:
    """Tell whether the search entered every vertex without ever backing up."""
    return as_search(run.watch.result).distance_to(run.expanded[-1]) == len(run.expanded) - 1


IN_A_MAZE = Exercise(
    "dfs", 1, "Depth-first search", InAMaze("order", {**LOOPY, "braid": 40}),
    task="Number the cells in the order that they are first entered. When stuck, back up.",
    start="At S, which is number 1.",
    ties="Enter the first new neighbour, of north (up), east, south, west.",
    stop="When E has its number. Leave the rest.",
    weaknesses=DULL_ORDER)
ON_A_GRAPH = Exercise(
    "graph-dfs", 8, "Depth-first search", OnAGraph(weighted=False),
    task="List each vertex as it is first entered, with the stack at that moment, bottom first. "
         "When stuck, back up.",
    start="{start} is alone on the stack.",
    ties="Enter the first new neighbour, {in name order}.",
    stop="When the stack is empty.",
    weaknesses={"the search never backs up to go on": _goes_straight})

ALGORITHM = Algorithm(
    "dfs", PATH, dfs,
    code=(START, "until the top {cell} is the {exit}:", ENTER, "    ({clockwise from north})", SKIP,
          BACK, LAST, NO_WAY, TRACE),
    legend={Mark.TRAIL: "on the stack"},
    aliases=("depth first", "depth first search", "backtracker", "backtracking"),
    step_table=StackTable, exercises=(IN_A_MAZE, ON_A_GRAPH),
    card=Card(
        tagline="any path, with a stack",
        idea="Follow one {corridor} as far as it goes, and back up only when stuck.",
        time="O(n): each {cell} is pushed and popped at most once.",
        graph_time="O(V + E): each edge is looked at once from each end.",
        memory="O(n): the stack is the path so far.",
        result="Some path. Where there are loops, it can be far from the shortest.",
        elsewhere="Recursion, puzzle solvers, walking a folder tree."))
