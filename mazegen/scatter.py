"""Worlds made from a seed: an open field, scattered obstacles and a lettered graph.

Worksheets are made from these, so what a seed gives must never change.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import isqrt
from string import ascii_uppercase

from .engine.algorithm import Problem
from .engine.dice import Dice, Seed, clean_seed
from .engine.draft import Draft
from .errors import MazeError, quoted
from .graph import Graph
from .tile_map import TileMap
from .worlds.grid import Point, check_size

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
    if not (drawn := field.but(blocks=rows, mud=())).shortest_path:
        for x, y in _way_through(field, dice.numbers()):
            rows[y][x] = 0
        return field.but(blocks=rows, mud=())
    return drawn


def lettered_graph(seed: Seed, size: int = 8, problem: Problem | None = None) -> Graph:
    """Draw a connected graph, from left to right, with no crossing and weights from 1 to 9.

    A `problem` may reshape it into an example of its own.
    """
    if not 2 <= size <= len(ascii_uppercase):
        raise MazeError(f"a lettered graph has 2 to 26 vertices, not {quoted(size)}")
    numbers = Dice(clean_seed(seed), "graph").numbers()
    rows = isqrt(size + 1)
    spots = [(x, y) for x in range(size // rows + 1) for y in range(rows)]
    chosen = sorted(sorted(spots, key=lambda _: next(numbers))[:size])
    places = [(_PITCH * x + next(numbers) % 3, _PITCH * y + next(numbers) % 3) for x, y in chosen]
    names, parts = ascii_uppercase[:size], list(range(size))
    edges, spare = [], []
    for a, b in sorted(_clear_pairs(places), key=lambda _: next(numbers)):
        if parts[a] == parts[b]:
            spare.append((a, b))
        else:
            edges.append((a, b))
            parts = [parts[a] if part == parts[b] else part for part in parts]
    draft = Draft(size, edges + spare[:(size + 3) // 2], numbers)
    if problem and problem.example:
        draft = problem.example(draft)
    return Graph([(names[a], names[b], 1 + next(numbers) % 9 if draft.weighted else 1)
                  for a, b in sorted(draft.edges)],
                 draft.directed, positions=dict(zip(names, places)), goal=names[-1])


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
        return sum((p - o) * (q - o) for o, p, q in zip(places[at], places[a], places[b]))

    def is_left(at: int, a: int, b: int) -> bool:
        (x, y), (ax, ay), (bx, by) = places[at], places[a], places[b]
        return (ax - x) * (by - y) > (ay - y) * (bx - x)

    everyone = range(len(places))
    pairs: list[tuple[int, int]] = []
    for a, b in sorted(combinations(everyone, 2), key=lambda pair: dot(pair[0], pair[1], pair[1])):
        is_hidden = any(dot(at, a, b) < 0 and 9 * dot(at, a, b)**2 > dot(at, a, a) * dot(at, b, b)
                        for at in everyone)
        if not is_hidden and not any(
                len({a, b, c, d}) == 4 and is_left(c, a, b) != is_left(d, a, b)
                and is_left(a, c, d) != is_left(b, c, d) for c, d in pairs):
            pairs.append((a, b))
    return pairs
