"""Greedy best-first search: trust the heuristic h alone, and forget the cost so far."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import heappop, heappush

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import Mark
from ...engine.steps import Step, StepsTo
from ...engine.tables import NOWHERE, SearchTable
from ...engine.watch import Item, Watch
from ...errors import MazeError
from ...problems.path import NO_WAY, PATH, TRACE, Search, exhausted, found
from ...worlds.world import Cost, World
from .bfs import SKIP
from .costs import WHICH_CELL
from .heuristics import Heuristic
from .links import arrivals, distance_along, path_to, tie_rule, unlinked

START = Step("push the {entry}", "The search starts at {b}, with h={h}.", mark=Mark.FRONTIER,
             links=True)
TAKE = Step("  pop the nearest to the {exit}, h",
            "{b} was the best on the heap, with h={h}, so it is expanded.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
FOUND = Step("  if it is the {exit}, stop", "{b} is the best on the heap, with h={h}: the {exit}.",
             mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
ADD = Step("  push each unseen neighbour", "{b} is new, so it joins the heap with h={h}.",
           mark=Mark.FRONTIER, links=True)

Entry = tuple[Cost, int, int]  # h, the order of arrival, and the vertex


def greedy(heuristic: Heuristic, world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, offsets, every_edge = inputs.start, inputs.goal, world.offsets, watch.every_edge
    h, arrival = heuristic.estimate(world, goal).h, arrivals(world.usual_ties)
    came_from = unlinked(world, start)
    heap = [(h(start), next(arrival), start)]
    _show(watch, came_from, h, heap)
    yield START, start, start

    while heap:
        cell = heappop(heap)[-1]
        if cell == goal:
            yield FOUND, cell, cell
            return found(world, inputs, path_to(cell, came_from))
        yield TAKE, cell, cell
        for offset in offsets[cell]:
            neighbour = cell + offset
            if came_from[neighbour] == NOWHERE:
                came_from[neighbour] = cell
                heappush(heap, (h(neighbour), next(arrival), neighbour))
                yield ADD, cell, neighbour
            elif every_edge:
                yield SKIP, cell, neighbour
    cost_to = distance_along(came_from, world.weight)
    return exhausted(world, inputs, lambda cell: world.number(cost_to(cell)))


def _show(watch: Watch, came_from: Sequence[int], h: Callable[[int], Cost],
          heap: list[Entry]) -> None:
    def item(entry: Entry) -> Item:
        estimate, arrival, cell = entry
        return Item((cell,), f"h={world.spell(estimate)}", arrival)

    world = watch.world
    watch.heap("min-heap", heap, item)
    watch.table = SearchTable(world, weighted=True, measure="cost", h=h, adds_up=False)
    watch.labels = lambda cell: [] if came_from[cell] == NOWHERE else [world.brief(h(cell))]
    watch.edge_facts["h"] = lambda _, cell: world.spell(h(cell))


def _with_options(options: Sequence[str]) -> Algorithm:
    heuristic = Heuristic.parse(options)
    if heuristic != Heuristic(heuristic.metric):
        raise MazeError("greedy has an option that it cannot use; it takes only a heuristic")
    return guided_by(heuristic)


def guided_by(heuristic: Heuristic) -> Algorithm:
    """Return the record of greedy search with some heuristic."""
    return Algorithm(
        heuristic.after("greedy"), PATH, partial(greedy, heuristic),
        code=(START, "while the heap is not empty:", TAKE, FOUND, ADD, SKIP, NO_WAY, TRACE),
        legend={Mark.FRONTIER: "in the heap"},
        labels=Labels("h", "h", unset=""),
        aliases=("greedy best first", "best first"),
        rules=lambda world: [f"h: {heuristic.estimate(world, world.exit).name}.", *tie_rule(world)],
        with_options=_with_options,
        with_heuristic=lambda function: guided_by(heuristic.given(function)),
        card=Card(
            tagline="heads straight for the {exit}",
            idea="Always expand the {cell} that looks nearest to the {exit}, whatever it has cost.",
            time="O(n log n) at worst, and often very little.",
            graph_time="O(E + V log V) at worst, and often very little.",
            memory="O(n): the heap, and a link for each {cell}.",
            result="Some path, found quickly. It need not be short or cheap.",
            elsewhere="Planning, where any answer soon beats the best one late."))


ALGORITHM = guided_by(Heuristic())
