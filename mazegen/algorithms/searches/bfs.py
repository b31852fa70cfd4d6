"""Breadth-first search: nearest cells first, so the path has the fewest moves."""

from collections import deque

from ...engine.algorithm import Algorithm, Card, Exercise, InAMaze, Inputs, Labels, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.steps import Ask, Question, Step, StepsTo, idle
from ...engine.tables import NOWHERE, SearchTable
from ...engine.watch import Watch
from ...problems.path import NO_WAY, PATH, TRACE, Search, as_search, exhausted, found
from ...worlds.world import World
from .links import distance_along, moves_as_labels, order_rule, path_to, unlinked
from .sheet_mazes import DULL_ORDER, LOOPY

WHICH_CELL = Question("Which {cell} leaves the queue next?", Ask.NEXT_OUT)

START = Step("put the {entry} in the queue", "The search starts at {b}.", mark=Mark.FRONTIER,
             links=True)
TAKE = Step("  take the oldest {cell}", "{b} had waited longest in the queue, so it leaves first.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the {exit}, stop",
             "{b} had waited longest, and is the {exit}. No shorter way can exist.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
ADD = Step("  queue each unseen neighbour", "{b} is new, so it joins the back of the queue.",
           mark=Mark.FRONTIER, links=True)
SKIP = idle("  skip the others", "{b} has been seen before, so nothing changes.")


def bfs(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, offsets, every_edge = inputs.start, inputs.goal, world.offsets, watch.every_edge
    came_from = unlinked(world, start)
    queue = watch.queue("queue", deque([start]))
    watch.table, watch.labels = SearchTable(world), moves_as_labels(came_from)
    yield START, start, start

    while queue:
        cell = queue.popleft()
        if cell == goal:
            yield FOUND, cell, cell
            return found(world, inputs, path_to(cell, came_from))
        yield TAKE, cell, cell
        for offset in offsets[cell]:
            neighbour = cell + offset
            if came_from[neighbour] == NOWHERE:
                came_from[neighbour] = cell
                queue.append(neighbour)
                yield ADD, cell, neighbour
            elif every_edge:
                yield SKIP, cell, neighbour
    return exhausted(world, inputs, distance_along(came_from))


def _few_forks(run: Record) -> bool:
    """Tell whether the route has under three forks, after the three moves that a sheet gives."""
    left_to_draw = as_search(run.watch.result).route[3:-1]
    return sum(len(run.watch.world.offsets[cell]) > 2 for cell in left_to_draw) < 3


IN_A_MAZE = Exercise(
    "bfs", 0, "Breadth-first search", InAMaze("order", {**LOOPY, "braid": 40}),
    task="Number the cells in the order that they leave the queue. No cell joins it twice.",
    start="S is alone in the queue, and is number 1.",
    ties="Queue neighbours in the order north (up), east, south, west.",
    stop="When E has its number. Leave the rest.",
    weaknesses=DULL_ORDER)
ONLY_THE_ROUTE = Exercise(
    "maze", 5, "Solve the maze", InAMaze("route"),
    task="Draw the route from S to E that crosses no wall and enters no cell twice.",
    start="At S.", ties="None: there is only one such route.", stop="At E.",
    weaknesses={"the route has under three forks": _few_forks})
ON_A_GRAPH = Exercise(
    "graph-bfs", 7, "Breadth-first search", OnAGraph(weighted=False),
    task="List each vertex as it leaves the queue, with its distance in moves and the queue "
         "afterwards, front first.",
    start="{start} is alone in the queue.",
    ties="Queue new neighbours {in name order}.",
    stop="When the queue is empty.",
    weaknesses={"the order is that of the names":
                lambda run: list(run.expanded) == sorted(run.expanded)})

ALGORITHM = Algorithm(
    "bfs", PATH, bfs,
    code=(START, "while the queue is not empty:", TAKE, FOUND, ADD, SKIP, NO_WAY, TRACE),
    legend={Mark.FRONTIER: "in the queue"},
    labels=Labels("moves", "moves"),
    aliases=("breadth first", "breadth first search"),
    rules=order_rule, exercises=(IN_A_MAZE, ONLY_THE_ROUTE, ON_A_GRAPH),
    card=Card(
        tagline="the fewest moves, with a queue",
        idea="Spread out from the {entry} in rings, one move further each time.",
        time="O(n): each {cell} passes through the queue once.",
        graph_time="O(V + E): each vertex passes through the queue once.",
        memory="O(n): the queue, and a link back from each {cell}.",
        result="Always the fewest moves. It takes no notice of {mud}.",
        elsewhere="Degrees of separation, web crawlers, the paint bucket."))
