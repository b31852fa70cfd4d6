"""Dijkstra's algorithm with decrease-key: a vertex has one entry, which moves up as its g falls."""

from collections.abc import Sequence

from ...engine.algorithm import Inputs
from ...engine.marks import Mark
from ...engine.steps import Step, StepsTo
from ...engine.watch import Item, Watch
from ...problems.path import NO_WAY, TRACE, Search, exhausted, found
from ...structures.indexed_heap import IndexedHeap
from ...worlds.world import Cost, World
from . import dijkstra
from .costs import IS_IT_BETTER, KEEP, TEST, TOO_LATE, relax, show_costs, unreached
from .dijkstra import FOUND, START, TAKE
from .links import arrivals, path_to, unlinked

INSERT = relax("      v is new: set g[v], insert")
DECREASE = Step("      else lower g[v] and its key",
                "{sum} < {before}, so the key of {b} falls to {g} in its one entry, via {a}.",
                mark=Mark.FRONTIER, links=True, question=IS_IT_BETTER, answer="yes")


def dijkstra_decrease_key(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    start, goal, arcs, every_edge = inputs.start, inputs.goal, world.arcs, watch.every_edge
    g, came_from, done = unreached(world, start), unlinked(world, start), bytearray(world.size)
    arrival, heap = arrivals(world.usual_ties), IndexedHeap(world.size)
    heap.insert(start, (0, next(arrival)))
    _show(watch, g, heap)
    yield START, start, start

    while heap:
        _, cell = heap.pop()
        done[cell] = True
        if cell == goal:
            yield FOUND, cell, cell
            return found(world, inputs, path_to(cell, came_from))
        yield TAKE, cell, cell
        for offset, weight in arcs[cell]:
            neighbour, new_g = cell + offset, g[cell] + weight
            if new_g < g[neighbour] and not done[neighbour]:
                g[neighbour], came_from[neighbour] = new_g, cell
                if neighbour not in heap:
                    heap.insert(neighbour, (new_g, next(arrival)))
                    yield INSERT, cell, neighbour
                else:
                    heap.decrease_key(neighbour, (new_g, next(arrival)))
                    yield DECREASE, cell, neighbour
            elif every_edge:
                yield TOO_LATE if new_g < g[neighbour] else KEEP, cell, neighbour
    return exhausted(world, inputs, lambda cell: world.number(g[cell]))


def _show(watch: Watch, g: Sequence[Cost], heap: IndexedHeap) -> None:
    def item(entry: tuple[tuple[Cost, int], int]) -> Item:
        (cost, arrival), cell = entry
        return Item((cell,), f"g={watch.world.spell(cost)}", arrival)

    show_costs(watch, g)
    watch.heap("min-heap", heap.entries, item)


ALGORITHM = dijkstra.ALGORITHM._replace(
    name="dijkstra:decrease-key", steps=dijkstra_decrease_key, aliases=("dijkstra:eager",),
    code=(START, "while the heap is not empty:", TAKE, FOUND, "  for each neighbour v of u:", TEST,
          TOO_LATE, INSERT, DECREASE, KEEP, NO_WAY, TRACE),
    exercises=(),
    card=dijkstra.ALGORITHM.card._replace(
        tagline="one entry for each {cell}, and none stale",
        idea="Dijkstra's algorithm, as exams trace it: a lower g changes the {cell}'s one entry.",
        memory="O(n): a cost, a link and at most one entry in the heap for each {cell}."))
