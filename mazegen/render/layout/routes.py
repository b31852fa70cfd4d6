"""Choose how each edge gets from one vertex to another."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice, repeat
from math import inf
from typing import NamedTuple

from ...engine.jobs import Job
from ...worlds.grid import Point
from ..graph_scene import Pair
from .curves import Curve, cells_of
from .nudging import left_of
from .stress import cross
from .weights import WeightPlacer

# Bends, in rows.
_DETOURS = 1.5, -1.5, 2.5, -2.5, 4, -4
_LAST_RESORTS = 1, -1, 2, -2, 5, -5, 6, -6  # kept apart, as they graze vertices or stray far
_BESIDE_BENT_TWIN = 0.9, 1.6, 0, 2.5, 4  # an arc's twin is the one that comes back
_BESIDE_STRAIGHT_TWIN = 1.6, 2.5, -1.6, 4
_LARGE = 100  # edges, past which each tries fewer lines, and fewer places for its weight


class Route(NamedTuple):
    """How an edge is drawn."""

    curve: Curve
    cells: Sequence[Point] = ()  # the characters that it runs through; an arc's head is on the last
    weight: Point | None = None  # the first character of its weight, if there is room for it


class Footprint(NamedTuple):
    """The characters that a vertex covers: a row, and its first, middle and last columns."""

    y: int
    left: int
    x: int
    right: int

    def port(self, toward: int, inset: int = 1) -> Point:
        """Return its character that is nearest to a column, at least `inset` from its ends."""
        inset = min(inset, self.x - self.left)
        return max(self.left + inset, min(toward, self.right - inset)), self.y


class Router:
    """Routes edges one after another, each clear of the vertices and of those before it.

    `weights` gives the columns of each edge's text. With `wide_ends` an edge may end anywhere along
    a vertex, so more of them are upright. Otherwise it aims at the middle, as suits a round one.
    """

    def __init__(self, spots: Sequence[Point], widths: Sequence[int], weights: Mapping[Pair, int],
                 size: Point, directed: bool, wide_ends: bool) -> None:
        self._weights, self._is_large = weights, len(weights) > _LARGE
        self._size, self._directed, self._wide_ends = size, directed, wide_ends
        self._boxes = [Footprint(y, left_of(x, width), x, left_of(x, width) + width - 1)
                       for (x, y), width in zip(spots, widths)]
        self._owner = {(x, box.y): vertex for vertex, box in enumerate(self._boxes)
                       for x in range(box.left, box.right + 1)}
        self._beside = {(x, box.y): vertex for vertex, box in enumerate(self._boxes)
                        for x in (box.left - 1, box.right + 1)}
        self._routes: dict[Pair, Route] = {}
        self._traffic = Counter[Point]()  # how many edges run through each character
        self._heads: set[Point] = set()
        self._lines: list[list[tuple[complex, complex]]] = [[] for _ in spots]  # by vertex

    def route(self) -> Job[dict[Pair, Route]]:
        """Route the edges, and then place their weights."""
        routes, weights = self._routes, self._weights
        for a, b in sorted(weights, key=self._freedom):
            curve = self._loop(a) if a == b else self._edge(a, b)
            routes[a, b] = Route(curve, cells := self._open_cells(curve))
            self._traffic.update(cells)
            if not (curve.bend or curve.corners):
                self._lines[a].append(curve.ends)
                self._lines[b].append(curve.ends)
            if self._directed:
                self._heads.update(cells[-1:])
            yield 0.5 * len(routes) / len(weights)
        labels = [(box.right, box.y) for box in self._boxes] if self._wide_ends else []
        placer = WeightPlacer(self._size, self._owner, self._heads, self._traffic,
                              most_tries=20 if self._is_large else None, labels=labels)
        for done, (a, b) in enumerate(sorted(routes, key=lambda pair: len(routes[pair].cells))):
            if width := weights[a, b]:
                spot = placer.place(routes[a, b].cells, width, is_loop=a == b)
                routes[a, b] = routes[a, b]._replace(weight=spot)
            yield 0.5 + 0.5 * done / len(weights)
        return routes

    def _freedom(self, pair: Pair) -> int:
        """Rank an edge by how many ways it can go. A level one has few, and a loop has many."""
        a, b = pair
        if a == b:
            return 2
        return 0 if self._boxes[a].y == self._boxes[b].y else 1

    def _edge(self, a: int, b: int) -> Curve:
        """Return a straight line, unless a vertex is in its way or an arc comes back along it."""
        if self._wide_ends and (line := self._best_line(a, b)):
            return line
        tail, head, bends = self._boxes[a], self._boxes[b], self._bends(a, b)
        bowed = partial(Curve, (tail.x, tail.y), (head.x, head.y))
        if not self._flaws(first := bowed(bends[0]), a, b):
            return first
        flaws = {curve: self._flaws(curve, a, b) for curve in map(bowed, bends)}
        fewest = min(flaws.values())
        if fewest and (b, a) not in self._weights:
            for curve in map(bowed, _LAST_RESORTS):
                if self._is_clear(curve, a, b):
                    return curve
        return min((curve for curve in flaws if flaws[curve] == fewest),
                   key=lambda curve: self._clutter(curve, a, b))

    def _bends(self, a: int, b: int) -> Sequence[float]:
        """Return the bends for an edge to try, the best first."""
        if (b, a) not in self._weights:
            return 0, *_DETOURS
        if twin := self._routes.get((b, a)):
            return _BESIDE_BENT_TWIN if twin.curve.bend else _BESIDE_STRAIGHT_TWIN
        if self._wide_ends and self._boxes[a].y == self._boxes[b].y:
            return 0, *_DETOURS  # the first of a level pair can be ruled
        return _BESIDE_BENT_TWIN

    def _best_line(self, a: int, b: int) -> Curve | None:
        """Return the least cluttered straight line between two wide vertices, if any is clear."""
        tail, head = self._boxes[a], self._boxes[b]
        if (b, a) in self._weights:
            lines = _side_by_side(tail, head)
        else:
            lines = chain(_straight(tail, head), _to_the_rim(tail, head) if self._directed else ())
        best, lowest = None, inf
        for line in dict.fromkeys(islice(lines, 1 if self._is_large else None)):
            if not self._flaws(line, a, b) and (clutter := self._clutter(line, a, b)) < lowest:
                best, lowest = line, clutter
                if not clutter:
                    break
        return best

    def _loop(self, vertex: int) -> Curve:
        """Return the self-loop with the fewest flaws, and then the least clutter."""
        return min(_loops(self._boxes[vertex]), key=lambda loop: (
            self._flaws(loop, vertex, vertex), self._clutter(loop, vertex, vertex)))

    def _is_clear(self, curve: Curve, a: int, b: int) -> bool:
        """Tell whether it has no flaws. Most that have are found out by a few of their points."""
        if self._is_large:
            for point in curve.points(0.25):
                if self._owner.get((round(point.real), round(point.imag)), a) not in (a, b):
                    return False
        return not self._flaws(curve, a, b)

    def _flaws(self, curve: Curve, a: int, b: int) -> int:
        """Count its characters that are off the sheet, or on a vertex other than its ends."""
        (width, height), cells = self._size, cells_of(curve)
        flaws = sum(self._owner[cell] not in (a, b) for cell in self._owner.keys() & cells)
        if curve.bend or curve.corners:  # a straight line cannot leave the sheet
            flaws += len([x for x, y in cells if not (0 <= x < width and 0 <= y < height)])
        return flaws

    def _clutter(self, curve: Curve, a: int, b: int) -> float:
        """Price its bend, and all that it runs into or brushes against."""
        cells = self._open_cells(curve)
        return (sum(map(self._traffic.get, cells, repeat(0))) + 2 * abs(curve.bend)
                + 4 * self._near_misses(cells, a, b) + 12 * self._twists(curve, a, b))

    def _twists(self, curve: Curve, a: int, b: int) -> int:
        """Count the straight edges of its own two vertices that it crosses."""
        if curve.bend or curve.corners:
            return 0
        return sum(map(partial(cross, curve.ends), self._lines[a] + self._lines[b]))

    def _near_misses(self, cells: Sequence[Point], a: int, b: int) -> int:
        """Count the other vertices that it brushes, and the arrowheads that it spoils."""
        misses = sum(self._beside[cell] not in (a, b) for cell in self._beside.keys() & cells)
        if self._directed and cells:
            (x, y), head = cells[-1], self._boxes[b]
            misses += 4 * len(self._heads.intersection(cells)) + 2 * self._traffic[x, y]
            if y != head.y and not head.left <= x <= head.right:  # it would point past a corner
                misses += 1
        return misses

    def _open_cells(self, curve: Curve) -> list[Point]:
        """Return its characters that no vertex covers."""
        return [cell for cell in cells_of(curve) if cell not in self._owner]


def _straight(tail: Footprint, head: Footprint) -> Iterator[Curve]:
    """Yield straight lines between two vertices, the best first: upright, or else the shortest."""
    if tail.y != head.y:
        for x in _shared_columns(tail, head)[:5]:
            yield Curve((x, tail.y), (x, head.y))
    for tail_inset, head_inset in (1, 1), (1, 2), (2, 1), (1, 0), (0, 1), (1, 4), (4, 1):
        yield Curve(tail.port(head.x, tail_inset), head.port(tail.x, head_inset))


def _to_the_rim(tail: Footprint, head: Footprint) -> Iterator[Curve]:
    """Yield straight lines that stop just above or below a vertex, with a place for a head."""
    if abs(tail.y - head.y) > 1:
        row = head.y - 1 if tail.y < head.y else head.y + 1
        for inset in 0, 1, 2:
            yield Curve(tail.port(head.x), (head.port(tail.x, inset)[0], row))


def _side_by_side(tail: Footprint, head: Footprint) -> Iterator[Curve]:
    """Yield a straight line that leaves room for the arc back, if the two are steep enough."""
    side = 1 if tail.y < head.y else -1  # the arc that runs down keeps to the right
    shared = _shared_columns(tail, head)
    if len(shared) >= 3:
        x = max(shared[:5]) if side > 0 else min(shared[:5])
        yield Curve((x, tail.y), (x, head.y))
    elif abs(tail.x - head.x) <= 2 * abs(tail.y - head.y):
        yield Curve(tail.port(tail.x + 2 * side, 0), head.port(head.x + 2 * side, 0))


def _shared_columns(one: Footprint, other: Footprint) -> list[int]:
    """Return the columns that both vertices cover, from the middle outwards."""
    first, last = max(one.left, other.left), min(one.right, other.right)
    return sorted(range(first, last + 1), key=lambda x: abs(2 * x - first - last))


def _loops(box: Footprint) -> Iterator[Curve]:
    """Yield the ways to draw a self-loop: above or below, round a corner, or else flat."""
    y, (left, _), (right, _) = box.y, box.port(box.x - 2, 0), box.port(box.x + 2, 0)

    def arch(row: int) -> Curve:
        return Curve((left, y), (right, y), corners=((left, row), (right, row)))

    yield from map(arch, (y - 2, y + 2))
    for end, side in (box.right, 1), (box.left, -1):
        near, far = end - side, end + 3 * side
        for row in y - 1, y + 1:
            yield Curve((near, y), (end, y), corners=((near, row), (far, row), (far, y)))
    yield from map(arch, (y - 1, y + 1))
