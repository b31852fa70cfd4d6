"""Find the negative cycle that keeps Bellman-Ford from settling."""

from collections.abc import Sequence

from ...engine.tables import NOWHERE
from ...worlds.world import World


def should_look_for_cycle(world: World, passes: int, by_the_book: bool) -> bool:
    """Tell whether to look for a negative cycle after a pass.

    The textbook waits for pass V. On a large graph that takes hours, so there we also look after
    passes 1, 2, 4, 8 and so on.
    """
    is_early_look = not by_the_book and passes.bit_count() == 1
    return world.has_negative and (passes >= world.area or is_early_look)


def cycle_in(world: World, came_from: Sequence[int]) -> list[int]:
    """Return links that lead round in a circle, from its first name and back to it, if any do."""
    met_by = [NOWHERE] * len(came_from)
    for first in range(len(came_from)):
        vertex = first
        while vertex != NOWHERE and met_by[vertex] == NOWHERE:
            met_by[vertex], vertex = first, came_from[vertex]
        if vertex != NOWHERE and met_by[vertex] == first and not _is_root(world, came_from, vertex):
            cycle = [vertex]
            while came_from[cycle[-1]] != vertex:
                cycle.append(came_from[cycle[-1]])
            cycle.reverse()
            place = cycle.index(min(cycle))
            return cycle[place:] + cycle[:place + 1]
    return []


def _is_root(world: World, came_from: Sequence[int], vertex: int) -> bool:
    """Tell whether a vertex is linked to itself as the start, and not by a negative self-loop."""
    return came_from[vertex] == vertex and not (
        vertex in world.neighbours(vertex) and world.weight(vertex, vertex) < 0)
