"""A*: Dijkstra's algorithm, guided by a heuristic h, which guesses the cost that is left."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import heappop, heappush

from ...engine.algorithm import Algorithm, Card, Exercise, InAMaze, Inputs, Labels, OnAGraph, Record
from ...engine.marks import Mark
from ...engine.run import script_for
from ...engine.step_tables import QueueTable
from ...engine.steps import Step, StepsTo
from ...engine.watch import Item, Watch
from ...problems.path import NO_WAY, PATH, TRACE, Search, exhausted, found
from ...worlds.world import Cost, Trait, World
from . import dijkstra
from .costs import (KEEP, RELAX, STALE, TEST, TOO_LATE, WHICH_CELL, nothing_falls, show_costs,
                    too_late, unreached)
from .heuristics import Heuristic
from .links import arrivals, path_to, unlinked
from .sheet_mazes import LOOPY, MUD_RULE, MUDDY_START, moves

START = Step("push the {entry}: g = 0, others inf", "The search starts at {b}, with {score}.",
             mark=Mark.FRONTIER, links=True)
TAKE = Step("  pop u, with the lowest f = g + h",
            "{b} was the best on the heap, with {score}, so it is expanded.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the {exit}, stop",
             "{b} is the best on the heap, with {score}: the {exit}.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
NEVER_AGAIN = too_late(Trait.GRAPH)  # where h is multiplied, nothing is reopened

Entry = tuple[Cost, Cost, int, int]  # f; h or 0, and the order of arrival, for ties; the vertex


def astar(heuristic: Heuristic, world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, arcs, every_edge = inputs.start, inputs.goal, world.arcs, watch.every_edge
    g, came_from, done = unreached(world, start), unlinked(world, start), bytearray(world.size)
    h = heuristic.estimate(world, goal).h
    entry = _entry_maker(h, heuristic.ties or world.usual_ties)
    heap = [entry(start, 0)]
    # Unless h is consistent, a cheaper way to a done cell can turn up, and it must be reopened.
    reopens = heuristic.factor <= 1 and not world.has_negative
    _show(watch, g, h, heap)
    yield START, start, start

    while heap:
        cell = heappop(heap)[-1]
        if done[cell]:
            yield STALE, cell, cell
            continue
        done[cell] = True
        if cell == goal:
            yield FOUND, cell, cell
            return found(world, inputs, path_to(cell, came_from))
        yield TAKE, cell, cell
        for offset, weight in arcs[cell]:
            neighbour, new_g = cell + offset, g[cell] + weight
            if new_g < g[neighbour] and (reopens or not done[neighbour]):
                g[neighbour], came_from[neighbour], done[neighbour] = new_g, cell, False
                heappush(heap, entry(neighbour, new_g))
                yield RELAX, cell, neighbour
            elif every_edge:
                yield _too_late(heuristic) if new_g < g[neighbour] else KEEP, cell, neighbour
    return exhausted(world, inputs, lambda cell: world.number(g[cell]))


def _entry_maker(h: Callable[[int], Cost], ties: str) -> Callable[[int, Cost], Entry]:
    """Return a function that makes a vertex's heap entry, so that the lowest f comes first."""
    def entry(cell: int, g: Cost) -> Entry:
        estimate = h(cell)
        return g + estimate, estimate if nearest_first else 0, next(arrival), cell

    nearest_first, arrival = ties == "nearest", arrivals(ties)
    return entry


def _show(watch: Watch, g: Sequence[Cost], h: Callable[[int], Cost], heap: list[Entry]) -> None:
    def item(entry: Entry) -> Item:
        f, _, arrival, cell = entry
        return Item((cell,), f"f={spell(f)}", arrival, stale=f > g[cell] + h(cell),
                    givens=f"g={spell(g[cell])}, h={spell(h(cell))}")

    spell = watch.world.spell
    show_costs(watch, g, h)
    watch.heap("min-heap", heap, item)
    watch.edge_facts["score"] = lambda _, cell: (
        f"f={spell(g[cell] + h(cell))} (g={spell(g[cell])} + h={spell(h(cell))})")


def _too_late(heuristic: Heuristic) -> Step:
    return NEVER_AGAIN if heuristic.factor > 1 else TOO_LATE


def _label_room(heuristic: Heuristic, world: World, distance: int) -> int:
    """Return the columns that the longest label of the form g+h needs."""
    h = heuristic.estimate(world, world.exit).h
    return distance + 1 + max(len(world.brief(h(vertex))) for vertex in world.vertices())


def guided_by(heuristic: Heuristic) -> Algorithm:
    """Return the record of A* with some options."""
    return Algorithm(
        heuristic.after("astar"), PATH, partial(astar, heuristic),
        code=(START, "while the heap is not empty:", TAKE, STALE, FOUND,
              "  for each neighbour v of u:", TEST, _too_late(heuristic), RELAX, KEEP, NO_WAY,
              TRACE),
        legend={Mark.FRONTIER: "in the heap"},
        labels=Labels("g + h", "g+h", sample="4+3", room=partial(_label_room, heuristic)),
        trusts_weights=True, rules=heuristic.rules, step_table=partial(QueueTable, without=["h"]),
        with_options=lambda options: guided_by(Heuristic.parse(options)),
        with_heuristic=lambda function: guided_by(heuristic.given(function)),
        variants={"astar:2": "twice the guess: quicker, but it may pay more",
                  "astar:euclidean": "the straight line",
                  "astar:manhattan": "across, and then down",
                  "astar:octile": "diagonally, and then straight",
                  "astar:zero": "no guess at all, which is Dijkstra",
                  "astar:oldest": "ties go to the oldest",
                  "astar:nearest": "ties go to the lowest h"},
        card=Card(
            tagline="the cheapest path, guided by a guess",
            idea="Dijkstra with a sense of direction: add a heuristic, h, for the cost left.",
            time="O(n log n) at worst, and often far less.",
            graph_time="O((V + E) log V) if h is consistent, and often far less.",
            memory="O(n): the heap, and a cost and a link for each {cell}.",
            result="The cheapest path, if h never guesses too high and no cost is negative.",
            elsewhere="Characters in games, robots, route planners."))


def _off_the_path(run: Record) -> int:
    """Count the expansions of vertices that are not on the path."""
    return len(run.expanded) - (moves(run) + 1)


def _saving(run: Record) -> int:
    """Count how many more vertices Dijkstra's algorithm expands than this run did."""
    world = run.watch.world
    unguided = script_for(dijkstra.ALGORITHM, world, world.entry, world.exit).finish()
    return len(unguided.expanded) - len(run.expanded)


IN_A_MAZE = Exercise(
    "astar", 6, "A* search",
    InAMaze("guided order", {**LOOPY, "mud": 25, "entry": (1, 3), "exit": (5, 1)}, ":oldest"),
    task="Number the cells as they are expanded, lowest g + h first: g is the cost from S, and h "
         f"the columns plus the rows to E. {MUD_RULE}",
    start="At S, which is number 1, with g = 0.",
    ties="Take the cell that has had its g + h longest; look north (up), east, south, west.",
    stop="When E has its number. Leave the rest.",
    weaknesses={"A* hardly leaves its path": lambda run: _off_the_path(run) < 5,
                "h saves little": lambda run: _saving(run) < 5, **MUDDY_START})
ON_A_GRAPH = Exercise(
    "graph-astar", 10, "A* search", OnAGraph(guided=True), blank="Cost",
    task="List each vertex as it leaves the queue. Queue any neighbour whose g falls, and write "
         "the queue, lowest f first.",
    start="{start} has g = 0. Each grey tab is h, and f = g + h.",
    ties=dijkstra.ON_A_GRAPH.ties,
    stop="When {goal} leaves the queue. Write its row without relaxing its edges. Leave spare "
         "rows blank.",
    weaknesses={
        "h overestimates, so the path may not be the cheapest":
            lambda run: Heuristic().overestimates(run.watch.world),
        "A* never leaves its path": lambda run: _off_the_path(run) <= 0,
        "h saves nothing": lambda run: _saving(run) <= 0,
        "no distance is ever lowered": nothing_falls})

ALGORITHM = guided_by(Heuristic())._replace(exercises=(IN_A_MAZE, ON_A_GRAPH))
