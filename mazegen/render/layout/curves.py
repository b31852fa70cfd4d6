"""The shape of an edge on a grid of characters: straight, bowed, or a loop with square corners."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...worlds.grid import Point


class Curve(NamedTuple):
    """A line from the middle of one character to the middle of another."""

    start: Point
    end: Point
    bend: float = 0  # how many rows it bows out by, to its left
    corners: tuple[Point, ...] = ()  # of a self-loop

    @property
    def length(self) -> int:
        """Return about how many characters lie between its ends."""
        (x, y), (far_x, far_y) = self.start, self.end
        return max(abs(far_x - x), 2 * abs(far_y - y))

    @property
    def ends(self) -> tuple[complex, complex]:
        return complex(*self.start), complex(*self.end)

    @property
    def is_ruled(self) -> bool:
        """Tell whether it runs only along rows and columns."""
        (x, y), (far_x, far_y) = self.start, self.end
        return bool(self.corners) or (not self.bend and (x == far_x or y == far_y))

    def middle(self) -> complex:
        if self.corners:
            return (complex(*self.corners[0]) + complex(*self.corners[-1])) / 2
        return self._along([0.5])[0]

    def points(self, density: float) -> list[complex]:
        """Return points along it, about `density` to a column."""
        if self.corners:
            return [point for side in pairwise([self.start, *self.corners, self.end])
                    for point in Curve(*side).points(density)]
        count = 1 + int(density * (self.length + 6 * abs(self.bend)))
        return self._along([step / count for step in range(count + 1)])

    def _along(self, shares: Sequence[float]) -> list[complex]:
        """Return the points that are some shares of the way from the start to the end."""
        start, end = self.ends
        way = end - start
        if not (self.bend and way):
            return [start + share * way for share in shares]
        # One row at right angles to it, as it looks where a row is two columns tall.
        left = complex(2 * way.imag, -way.real / 2) / abs(complex(way.real / 2, way.imag))
        out = left * self.bend
        return [start + share * way + out * (4 * share * (1 - share)) ** 0.75 for share in shares]


@lru_cache(maxsize=2_048)
def cells_of(curve: Curve) -> list[Point]:
    """Return the characters that a curve runs through, in order."""
    points = curve.points(1 if curve.is_ruled else 2)
    return list(dict.fromkeys([(round(point.real), round(point.imag)) for point in points]))
