"""Find places for vertices, as far apart on the page as they are in the graph.

This is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
A place is a complex number, and an edge is about 1 long.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import itemgetter
from random import Random

from ...engine.jobs import Job

Spring = tuple[int, int, float]  # two vertices, and how far apart they should be

_ROUNDS = 14
_LAST_RATE = 0.08
_SLICE = 3_000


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


def springs_of(neighbours: Sequence[Sequence[int]], dice: Random) -> Job[list[Spring]]:
    """Return a spring for each pair of vertices, in a random order."""
    size = len(neighbours)
    springs: list[Spring] = []
    for a in range(size):
        apart = hops(neighbours, a)
        for b in range(a):
            springs.append((a, b, apart.get(b, size ** 0.5)))
            other = int(dice.random() * len(springs))
            springs[-1], springs[other] = springs[other], springs[-1]
        yield a / size
    return springs


def relaxed(size: int, springs: Sequence[Spring], dice: Random,
            pinned: Mapping[int, complex] = {}, gaps: Sequence[Spring] = ()) -> Job[list[complex]]:
    """Let springs pull vertices into place from a random start. Those `pinned` stay put.

    Each of `gaps` keeps its second vertex at least so far to the right of its first. They must
    be in topological order.
    """
    places = [pinned.get(vertex, complex(dice.random(), dice.random())) for vertex in range(size)]
    first_rate = 1.0
    for first in range(0, len(springs), _SLICE):
        first_rate = max(first_rate, max(map(itemgetter(2), springs[first:first + _SLICE])) ** 2)
        yield 0
    for turn in range(_ROUNDS):
        rate = first_rate * (_LAST_RATE / first_rate) ** (turn / (_ROUNDS - 1))
        for first in range(0, len(springs), _SLICE):
            for a, b, length in springs[first:first + _SLICE][::1 if turn % 2 else -1]:
                gap, pull = places[a] - places[b], rate / (length * length)
                move = gap * (1 - length / (abs(gap) or 1)) * (0.5 if pull > 1 else pull / 2)
                if a not in pinned:
                    places[a] -= move
                if b not in pinned:
                    places[b] += move
            yield turn / _ROUNDS
        if gaps:
            places = _spread(places, gaps)
    return places


def _spread(places: Sequence[complex], gaps: Sequence[Spring]) -> list[complex]:
    """Open every gap, by the mean of pushing heads right and pushing tails left."""
    pushed_right = [place.real for place in places]
    pushed_left = pushed_right.copy()
    for a, b, gap in gaps:
        pushed_right[b] = max(pushed_right[b], pushed_right[a] + gap)
    for a, b, gap in reversed(gaps):
        pushed_left[a] = min(pushed_left[a], pushed_left[b] - gap)
    return [complex((left + right) / 2, place.imag)
            for left, right, place in zip(pushed_left, pushed_right, places)]


def strain(places: Sequence[complex], springs: Sequence[Spring]) -> float:
    """Return how far the springs are from their lengths, in all."""
    return sum((abs(places[a] - places[b]) / length - 1) ** 2 for a, b, length in springs)


def crossings(places: Sequence[complex], edges: Sequence[tuple[int, int]]) -> int:
    """Count the pairs of straight edges that cross."""
    lines = [(places[a], places[b]) for a, b in edges]
    return sum(cross(a, b, c, d) for (a, b), (c, d) in combinations(lines, 2))


def cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Tell whether the line from `a` to `b` crosses the one from `c` to `d`."""
    one, other = (b - a).conjugate(), (d - c).conjugate()
    return (((c - a) * one).imag * ((d - a) * one).imag < -1e-9
            and ((a - c) * other).imag * ((b - c) * other).imag < -1e-9)
