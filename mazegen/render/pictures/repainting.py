"""Paint an animation's frames, each only in the square tiles where it differs from the last."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, pairwise, product
from math import ceil

from PIL import Image

from ...engine.jobs import Job
from ...worlds.grid import Point
from ..palettes import RGB
from .bitmap import Area, Smoother
from .shapes import Line, Polygon, Polyline, Shape, Text

_TILE = 32  # pixels
_SLICE = 200  # shapes
_WIDEST_LETTER = 1.5  # as a multiple of the size of its text


class Repainter:
    """Paints one list of shapes after another. Any that are in both must keep their order."""

    def __init__(self, size: Point, paper: RGB) -> None:
        self._size, self._smoother = size, Smoother(size, paper)
        self._shown: set[Shape] | None = None

    def paint(self, shapes: Sequence[Shape]) -> Job[Image.Image]:
        """Return the picture of some shapes, which the next call paints over."""
        columns, rows = (range(ceil(side / _TILE)) for side in self._size)
        stale = set(product(columns, rows))
        wanted, touched = set(shapes), shapes
        if self._shown is not None:
            stale &= set[Point]().union(*map(_tiles, wanted ^ self._shown))
            touched = []
            for done, shape in enumerate(shapes):
                if not stale.isdisjoint(_tiles(shape)):
                    touched.append(shape)
                if done % _SLICE == 0:
                    yield 0
        self._shown = wanted
        return (yield from self._smoother.paint(touched, self._areas(stale)))

    def _areas(self, tiles: set[Point]) -> list[Area]:
        """Return the pixels of some tiles, with those that are side by side as one area."""
        (width, height), areas = self._size, []
        for first, y in tiles:
            if (first - 1, y) not in tiles:
                stop = next(x for x in count(first) if (x, y) not in tiles)
                areas.append((first * _TILE, y * _TILE,
                              min(width, stop * _TILE), min(height, (y + 1) * _TILE)))
        return areas


@lru_cache(maxsize=16_384)
def _tiles(shape: Shape) -> set[Point]:
    """Return the tiles that a text, a line or a polygon may touch."""
    if isinstance(shape, Text):
        size = shape.style.size
        return _around(complex(*shape.centre), _WIDEST_LETTER * size * len(shape.text) / 2, size)
    if isinstance(shape, Polygon):
        tip, *others = (complex(*point) for point in shape.points)
        reach = max(abs(other - tip) for other in others) + shape.style.width
        return _around(tip, reach, reach)
    assert isinstance(shape, Line | Polyline)
    points = shape.points if isinstance(shape, Polyline) else (shape.start, shape.end)
    tiles: set[Point] = set()
    for start, end in pairwise(complex(*point) for point in points):
        pieces = 1 + int(abs(end - start) / _TILE)
        way, rim = (end - start) / pieces, shape.style.width / 2
        for piece in range(pieces):
            tiles |= _around(start + way * (piece + 0.5), abs(way.real) / 2 + rim,
                             abs(way.imag) / 2 + rim)
    return tiles


def _around(centre: complex, across: float, down: float) -> set[Point]:
    """Return the tiles within some distances of a point, with a pixel to spare."""
    xs, ys = (range(int(middle - reach - 1) // _TILE, int(middle + reach + 1) // _TILE + 1)
              for middle, reach in ((centre.real, across), (centre.imag, down)))
    return set(product(xs, ys))
