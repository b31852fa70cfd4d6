"""How each edge gets from one label to another, and where its weight goes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.jobs import Job
from ..worlds.grid import Point
from .graph_scene import Pair
from .nudging import left_of

_DETOURS = 0, 1.5, -1.5, 2.5, -2.5, 4, -4
_LAST_RESORTS = 1, -1, 2, -2, 5, -5, 6, -6  # kept apart, as they graze labels or stray far
_BESIDE_TWIN = 0.9, 1.6, 0, 2.5, 4


class Curve(NamedTuple):
    """From the middle of one character to the middle of another."""

    start: Point
    end: Point
    bend: float = 0  # how many rows it bows out by, to its left

    @property
    def length(self) -> int:
        """About how many characters it takes."""
        (x, y), (far_x, far_y) = self.start, self.end
        return max(abs(far_x - x), 2 * abs(far_y - y))

    def at(self, share: float) -> complex:
        return self._along([share])[0]

    def points(self, density: float) -> list[complex]:
        """About so many to a column."""
        count = 1 + int(density * (self.length + 6 * abs(self.bend)))
        return self._along([step / count for step in range(count + 1)])

    def _along(self, shares: Sequence[float]) -> list[complex]:
        start, way = complex(*self.start), complex(*self.end) - complex(*self.start)
        if not (self.bend and way):
            return [start + share * way for share in shares]
        left = complex(2 * way.imag, -way.real / 2) / abs(complex(way.real / 2, way.imag))
        out = left * self.bend
        return [start + share * way + out * (4 * share * (1 - share)) ** 0.75 for share in shares]


class Route(NamedTuple):
    curve: Curve
    cells: Sequence[Point] = ()  # the characters that it runs through, between the two labels
    weight: Point | None = None  # the first character of its weight, if there is room for it


@lru_cache(maxsize=2_048)
def cells_of(curve: Curve) -> list[Point]:
    return list(dict.fromkeys((round(point.real), round(point.imag)) for point in curve.points(2)))


def text_cells(left: int, y: int, width: int) -> list[Point]:
    return [(x, y) for x in range(left, left + width)]


def routed(spots: Sequence[Point], widths: Sequence[int], weights: Mapping[Pair, int],
           size: Point) -> Job[dict[Pair, Route]]:
    """An edge is straight, unless a vertex is in its way or an arc comes back along it."""
    def flaws(curve: Curve) -> int:
        return sum(owner.get(cell, a) not in (a, b) or not _inside(cell, size)
                   for cell in cells_of(curve))

    def clutter(curve: Curve) -> float:
        return sum(map(traffic.__getitem__, cells_of(curve))) + 2 * abs(curve.bend)

    owner = {cell: vertex for vertex, ((x, y), width) in enumerate(zip(spots, widths))
             for cell in text_cells(left_of(x, width), y, width)}
    routes: dict[Pair, Route] = {}
    traffic = Counter[Point]()
    for a, b in weights:
        twin = routes.get((b, a))
        bends = (_DETOURS if (b, a) not in weights
                 else _BESIDE_TWIN if not twin or twin.curve.bend else (1.6, 2.5, -1.6, 4))
        curves = [Curve(spots[a], spots[b], bend) for bend in bends]
        if flaws(curve := curves[0]):
            curve = min(curves, key=lambda curve: (flaws(curve), clutter(curve)))
            if flaws(curve) and bends is _DETOURS:
                others = (curve._replace(bend=bend) for bend in _LAST_RESORTS)
                curve = next((other for other in others if not flaws(other)), curve)
        routes[a, b] = Route(curve, [cell for cell in cells_of(curve) if cell not in owner])
        traffic.update(routes[a, b].cells)
        yield 0.5 * len(routes) / len(weights)
    # A weight keeps a space from any other number, or the two would read as one.
    taken, kept_clear = set(owner), {(x + 1, y) for x, y in owner}
    shortest_first = sorted(routes, key=lambda pair: len(routes[pair].cells))
    for done, pair in enumerate(shortest_first):
        if (width := weights[pair]) and (
                spot := _weight_spot(routes[pair], width, taken, kept_clear, traffic, size)):
            routes[pair], (left, y) = routes[pair]._replace(weight=spot), spot
            taken.update(text_cells(left, y, width))
            kept_clear.update([(left - 1, y), (left + width, y)])
        yield 0.5 + 0.5 * done / len(weights)
    return routes


def _inside(cell: Point, size: Point) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def _weight_spot(route: Route, width: int, taken: set[Point], kept_clear: set[Point],
                 traffic: Counter[Point], size: Point) -> Point | None:
    """On its own edge and on no other, near the middle, and touching no other text."""
    own, best, lowest = set(route.cells), None, 1e9
    for cost, left, y in _weight_options(route.cells, width):
        if cost >= lowest:
            continue
        cells, beside = text_cells(left, y, width), ((left - 1, y), (left + width, y))
        if (taken.isdisjoint(cells) and kept_clear.isdisjoint(cells)
                and _inside(cells[0], size) and _inside(cells[-1], size)):
            cost += (sum(8 * (traffic[cell] - (cell in own)) for cell in cells)
                     + sum(14 * (cell in taken) + 2 * (traffic[cell] > (cell in own))
                           for cell in beside) + 12 * (len(own.difference(cells)) < 2))
            if cost < lowest:
                best, lowest = (left, y), cost
    return best


def _weight_options(cells: Sequence[Point], width: int) -> Iterator[tuple[float, int, int]]:
    middle = (len(cells) - 1) / 2
    for index in sorted(range(len(cells)), key=lambda index: abs(index - middle)):
        (x, y), cost = cells[index], 5 * abs(index - middle) / (middle or 1)
        left = left_of(x, width)
        yield cost, left, y
        yield from ((cost + 1, x, y), (cost + 1, x - width + 1, y), (cost + 7, x + 1, y),
                    (cost + 7, x - width, y), (cost + 8, left, y - 1), (cost + 8, left, y + 1))
