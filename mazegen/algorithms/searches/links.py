"""What the searches share: each vertex's link back to the start, and the rules for ties."""

from collections.abc import Callable, Iterator, MutableSequence, Sequence
from itertools import count, repeat
from math import inf

from ...engine.tables import NOWHERE
from ...worlds.lookups import filled
from ...worlds.world import Cost, Trait, World


def unlinked(world: World, start: int) -> MutableSequence[int]:
    """Make a link for each vertex. The start comes from itself, and the rest from nowhere yet."""
    came_from = filled(world.size, NOWHERE)
    came_from[start] = start
    return came_from


def path_to(cell: int, came_from: Sequence[int]) -> list[int]:
    """Follow the links back from a vertex, and return the path from the start to it."""
    cells = [cell]
    while (parent := came_from[cell]) != cell:
        cells.append(cell := parent)
    return cells[::-1]


def distance_along(came_from: Sequence[int], weight: Callable[[int, int], Cost] = lambda a, b: 1
                   ) -> Callable[[int], Cost]:
    """Make a function that adds up the links from the start to a vertex, each only once."""
    known: dict[int, Cost] = {}

    def distance(cell: int) -> Cost:
        if came_from[cell] == NOWHERE:
            return inf
        unknown = []
        while cell not in known and came_from[cell] != cell:
            unknown.append(cell)
            cell = came_from[cell]
        total = known.get(cell, 0)
        for cell in reversed(unknown):
            total = known[cell] = total + weight(came_from[cell], cell)
        return total

    return distance


def moves_as_labels(*searches: Sequence[int]) -> Callable[[int], list[str]]:
    """Make labels that count the moves to each vertex, in each search that has reached it."""
    counters = list(map(distance_along, searches))
    return lambda cell: [str(moves) for count in counters if (moves := count(cell)) != inf]


def arrivals(ties: str) -> Iterator[int]:
    """Yield what follows the priority in each heap entry. If that ties too, the name decides."""
    return repeat(0) if ties == "name" else count()


def order_rule(world: World) -> list[str]:
    return [world.say("Neighbours go {in name order}.")] if Trait.GRAPH in world.traits else []


def tie_rule(world: World) -> list[str]:
    return ["Ties go to the first name."] if Trait.GRAPH in world.traits else []
