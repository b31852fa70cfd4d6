"""Find and name the negative cycle that keeps Bellman-Ford from settling."""

from collections.abc import Sequence

from ..engine.tables import NOWHERE
from ..worlds.world import Trait, World

_MOST_NAMED = 12


def worth_a_look(world: World, passes: int, by_the_book: bool) -> bool:
    """The textbook waits for pass V. On a large graph that takes hours, so look now and then."""
    now_and_then = not by_the_book and passes.bit_count() == 1
    return world.has_negative and (passes >= world.area or now_and_then)


def cycle_in(world: World, came_from: Sequence[int]) -> list[int]:
    """Find links that lead round in a circle, from its first name and back to it.

    The start is linked to itself, which is a cycle only if it has a negative self-loop.
    """
    met_by = [NOWHERE] * len(came_from)
    for first in range(len(came_from)):
        vertex = first
        while vertex != NOWHERE and met_by[vertex] == NOWHERE:
            met_by[vertex], vertex = first, came_from[vertex]
        if vertex != NOWHERE and met_by[vertex] == first and (
                came_from[vertex] != vertex or _has_negative_loop(world, vertex)):
            cycle = [vertex]
            while came_from[cycle[-1]] != vertex:
                cycle.append(came_from[cycle[-1]])
            cycle.reverse()
            place = cycle.index(min(cycle))
            return cycle[place:] + cycle[:place + 1]
    return []


def _has_negative_loop(world: World, vertex: int) -> bool:
    return vertex in world.neighbours(vertex) and world.weight(vertex, vertex) < 0


def describe(world: World, cycle: Sequence[int]) -> str:
    names = [world.name(vertex) for vertex in cycle]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 2:-1] = ["..."]
    why = (" A negative edge that goes both ways is one: walk to and fro. If the edges are meant "
           "to be one-way, open the graph as directed." * (Trait.TWO_WAY in world.traits))
    return (f"{' -> '.join(names)} is a negative cycle, of weight "
            f"{world.spell(world.path_cost(cycle))}, so no path through it is the cheapest.{why}")
