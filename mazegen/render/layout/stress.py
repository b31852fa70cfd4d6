"""Find places for vertices, as far apart on the page as they are in the graph.

This is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
A place is a complex number, and an edge is about 1 long.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, starmap
from random import Random

from ...engine.jobs import Job
from ..graph_scene import Pair

Spring = tuple[int, int, float, float]  # two vertices, how far apart they should be, and how weakly

_ROUNDS = 14
_LAST_RATE = 0.08
_LEAST_ADVANCE = 0.3  # to the right, of a forward arc
_MOST_FOR_ALL_PAIRS = 100  # vertices
_NEAREST = 24  # the vertices that are near one, in a larger graph
_SPRINGS_AT_ONCE = 5_000  # a few milliseconds of work
_SHIFTS = 4  # a far pair pulls in one of so many rounds


def hops(neighbours: Sequence[Sequence[int]], start: int) -> dict[int, int]:
    """Return the fewest moves to each vertex in reach."""
    found, queue = {start: 0}, [start]
    for vertex in queue:
        for other in neighbours[vertex]:
            if other not in found:
                found[other] = found[vertex] + 1
                queue.append(other)
        if len(found) == len(neighbours):
            break
    return found


def springs_of(neighbours: Sequence[Sequence[int]], dice: Random) -> Job[list[list[Spring]]]:
    """Return the springs to pull on in each round, in a random order.

    Each pair of vertices has one. In a large graph, a pair that is far apart pulls in only a few of
    the rounds, and so much the harder.
    """
    size = len(neighbours)
    always: list[Spring] = []
    now_and_then: list[Spring] = []
    for a in range(size):
        apart = hops(neighbours, a)
        near = set(islice(apart, _NEAREST)) if size > _MOST_FOR_ALL_PAIRS else range(a)
        for b in range(a):
            length = apart.get(b, size ** 0.5)
            springs, turns = (always, 1) if b in near else (now_and_then, _SHIFTS)
            springs.append((a, b, length, length * length / turns))
            other = int(dice.random() * len(springs))  # a shuffle, one swap at a time
            springs[-1], springs[other] = springs[other], springs[-1]
        yield a / size
    # Every other round goes through the near springs backwards.
    return [now_and_then[turn % _SHIFTS::_SHIFTS] + always[::1 if turn % 2 else -1]
            for turn in range(_ROUNDS)]


def relaxed(size: int, rounds: Sequence[Sequence[Spring]], dice: Random,
            pinned: Mapping[int, complex] = {}, forward: Sequence[Pair] = ()) -> Job[list[complex]]:
    """Let springs pull vertices into place from a random start. Those `pinned` stay put.

    The `forward` arcs are made to run to the right. They must be in topological order.
    """
    places = [pinned.get(vertex, complex(dice.random(), dice.random())) for vertex in range(size)]
    yield 0
    first_rate = max(length for _, _, length, _ in rounds[0]) ** 2
    for turn, springs in enumerate(rounds):
        rate = first_rate * (_LAST_RATE / first_rate) ** (turn / (_ROUNDS - 1))
        for first in range(0, len(springs), _SPRINGS_AT_ONCE):
            yield turn / _ROUNDS
            for a, b, length, slack in springs[first:first + _SPRINGS_AT_ONCE]:
                gap, pull = places[a] - places[b], rate / slack
                move = gap * (1 - length / (abs(gap) or 1)) * (0.5 if pull > 1 else pull / 2)
                if a not in pinned:
                    places[a] -= move
                if b not in pinned:
                    places[b] += move
        if forward:
            places = _spread(places, forward)
    return places


def _spread(places: Sequence[complex], arcs: Sequence[Pair]) -> list[complex]:
    """Make every arc run right, by the mean of pushing heads right and pushing tails left."""
    pushed_right = [place.real for place in places]
    pushed_left = pushed_right.copy()
    for a, b in arcs:
        pushed_right[b] = max(pushed_right[b], pushed_right[a] + _LEAST_ADVANCE)
    for a, b in reversed(arcs):
        pushed_left[a] = min(pushed_left[a], pushed_left[b] - _LEAST_ADVANCE)
    return [complex((left + right) / 2, place.imag)
            for left, right, place in zip(pushed_left, pushed_right, places)]


def strain(places: Sequence[complex], springs: Sequence[Spring]) -> float:
    """Return how far the springs are from their lengths, in all."""
    return sum((abs(places[a] - places[b]) / length - 1) ** 2 for a, b, length, _ in springs)


def crossings(places: Sequence[complex], edges: Sequence[Pair]) -> int:
    """Count the pairs of straight edges that cross."""
    return sum(pairs_cross(places, edges))


def pairs_cross(places: Sequence[complex], edges: Sequence[Pair]) -> Iterator[bool]:
    """Yield, for each pair of straight edges, whether they cross."""
    return starmap(cross, combinations([(places[a], places[b]) for a, b in edges], 2))


def cross(one: tuple[complex, complex], other: tuple[complex, complex]) -> bool:
    """Tell whether two lines cross: whether each has its ends on both sides of the other."""
    (a, b), (c, d) = one, other
    way = (b - a).conjugate()
    if ((c - a) * way).imag * ((d - a) * way).imag >= -1e-9:
        return False
    way = (d - c).conjugate()
    return ((a - c) * way).imag * ((b - c) * way).imag < -1e-9
