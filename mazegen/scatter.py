"""Worlds made from a seed: an open field, scattered obstacles and a lettered graph.

Worksheets are made from these, so what a seed gives must never change.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import isqrt
from string import ascii_uppercase
from typing import TypeVar

from .engine.algorithm import Problem
from .engine.dice import Dice, Seed, clean_seed
from .engine.draft import Draft
from .errors import MazeError, quoted
from .graph import Graph
from .structures.sets import DisjointSets
from .tile_map import TileMap
from .worlds.grid import Point, check_size

T = TypeVar("T")

_PITCH = 10  # between the spots that vertices stand near


def open_field(width: int = 19, height: int = 15, diagonals: bool = False) -> TileMap:
    """Make an empty map. Its ends are well inside, so that a search spreads all round them."""
    check_size(width, height)
    start, goal = (width // 5, height // 2), (width - 1 - width // 5, height // 2)
    if start == goal:
        start, goal = (0, height // 5), (0, height - 1 - height // 5)
    return TileMap([bytes(width)] * height, start, goal, diagonals=diagonals)


def scattered(field: TileMap, seed: Seed, percentage: int = 28) -> TileMap:
    """Make a map of the same size, ends and moves, with new obstacles and a way through."""
    if not 0 <= percentage <= 100:
        raise MazeError(f"the share of obstacles is {quoted(percentage)}; it must be 0 to 100")
    dice = Dice(clean_seed(seed), "obstacles")
    rolls = dice.percentages()
    rows = [bytearray(next(rolls) < percentage for _ in range(field.width))
            for _ in range(field.height)]
    for x, y in field.start, field.goal:
        rows[y][x] = 0
    drawn = field.but(blocks=rows, mud=())
    if drawn.shortest_path:
        return drawn
    for x, y in _way_through(field, dice.numbers()):
        rows[y][x] = 0
    return field.but(blocks=rows, mud=())


def lettered_graph(seed: Seed, size: int = 8, problem: Problem | None = None) -> Graph:
    """Draw a connected graph, from left to right, with no crossing and weights from 1 to 9.

    A `problem` may reshape it into an example of its own.
    """
    if not 2 <= size <= len(ascii_uppercase):
        raise MazeError(f"a lettered graph has 2 to 26 vertices, not {quoted(size)}")
    numbers = Dice(clean_seed(seed), "graph").numbers()
    names, places = ascii_uppercase[:size], _places(size, numbers)
    draft = Draft(size, _edges(places, numbers), numbers)
    if problem and problem.example:
        draft = problem.example(draft)
    return Graph([(names[a], names[b], 1 + next(numbers) % 9 if draft.weighted else 1)
                  for a, b in sorted(draft.edges)],
                 draft.directed, positions=dict(zip(names, places)), goal=names[-1])


def _shuffled(items: Iterable[T], numbers: Iterator[int]) -> list[T]:
    return sorted(items, key=lambda _: next(numbers))


def _places(count: int, numbers: Iterator[int]) -> list[Point]:
    """Choose some spots of a lattice, from left to right, and move each a little."""
    rows = isqrt(count + 1)
    spots = [(x, y) for x in range(count // rows + 1) for y in range(rows)]
    return [(_PITCH * x + next(numbers) % 3, _PITCH * y + next(numbers) % 3)
            for x, y in sorted(_shuffled(spots, numbers)[:count])]


def _edges(places: Sequence[Point], numbers: Iterator[int]) -> list[tuple[int, int]]:
    """Return a random spanning tree of the clear pairs, and about half as many edges again."""
    sets, tree, spare = DisjointSets(len(places)), [], []
    for a, b in _shuffled(_clear_pairs(places), numbers):
        if sets.find(a) == sets.find(b):
            spare.append((a, b))
        else:
            sets.union(sets.find(a), sets.find(b))
            tree.append((a, b))
    return tree + spare[:(len(places) + 3) // 2]


def _way_through(field: TileMap, numbers: Iterator[int]) -> Iterator[Point]:
    """Yield the tiles of two random staircases, from the start to the goal by some third tile."""
    x, y = field.start
    for to_x, to_y in (next(numbers) % field.width, next(numbers) % field.height), field.goal:
        while left := abs(to_x - x) + abs(to_y - y):
            if next(numbers) % left < abs(to_x - x):
                x += 1 if to_x > x else -1
            else:
                y += 1 if to_y > y else -1
            yield x, y


def _clear_pairs(places: Sequence[Point]) -> list[tuple[int, int]]:
    """List the pairs that no third place sees at over 110 degrees, less any that cross.

    Shorter ones go first, so they hold a shortest spanning tree, and so connect everything.
    """
    def dot(at: int, a: int, b: int) -> int:
        """Return the dot product of the ways from one place to two others."""
        return sum((p - o) * (q - o) for o, p, q in zip(places[at], places[a], places[b]))

    def is_in_the_way(at: int, a: int, b: int) -> bool:
        """Tell whether the angle's cosine is under -1/3, in integers so that all machines agree."""
        return dot(at, a, b) < 0 and 9 * dot(at, a, b)**2 > dot(at, a, a) * dot(at, b, b)

    def is_left(at: int, a: int, b: int) -> bool:
        (x, y), (ax, ay), (bx, by) = places[at], places[a], places[b]
        return (ax - x) * (by - y) > (ay - y) * (bx - x)

    def cross(a: int, b: int, c: int, d: int) -> bool:
        return (len({a, b, c, d}) == 4 and is_left(c, a, b) != is_left(d, a, b)
                and is_left(a, c, d) != is_left(b, c, d))

    everyone = range(len(places))
    pairs: list[tuple[int, int]] = []
    for a, b in sorted(combinations(everyone, 2), key=lambda pair: dot(pair[0], pair[1], pair[1])):
        if not (any(is_in_the_way(at, a, b) for at in everyone)
                or any(cross(a, b, c, d) for c, d in pairs)):
            pairs.append((a, b))
    return pairs
