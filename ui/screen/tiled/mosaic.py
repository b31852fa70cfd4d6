"""Cut a view of any tiling into pixels, knowing only which cell holds each point.

A pixel is a quarter of a character. One whose four corners are in one cell is that cell's floor.
Any other lies on a side, or on a post where sides meet, so a wall can never have a gap in it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from mazegen.worlds.tilings import Tiling
from mazegen.worlds.tilings.tiling import Spot

from .camera import side_between
from .layers import Patchwork
from .scales import TiledScale

_BAND = 0.14  # half of its width, where a cell is 1 across
_THINNEST = 0.56  # the same in half rows, so that a band always covers a pixel
_NUDGE = 1e-7  # so that a corner on a side always counts for the same cell


class Mosaic(Patchwork):
    """A view's `pixels`, row after row, each as the place in `parts` of the cells in it."""

    def __init__(self, tiling: Tiling, scale: TiledScale, xs: range, ys: range) -> None:
        self._tiling, self._scale, self._xs, self._ys = tiling, scale, xs, ys
        self.width, self.height = 2 * len(xs), 2 * len(ys)
        across = [scale.spot(xs.start + x / 2, 0)[0] + _NUDGE for x in range(self.width + 1)]
        down = [scale.spot(0, ys.start + y / 2)[1] for y in range(self.height + 1)]
        corners = [[tiling.cell_at(x, y) for x in across] for y in down]
        places: dict[frozenset[int | None], int] = {}
        place = cache(lambda *cells: places.setdefault(frozenset(cells), len(places)))
        self.pixels = [part for upper, lower in pairwise(corners)
                       for part in map(place, upper, upper[1:], lower, lower[1:])]
        self.parts = list(map(tuple, places))
        self.cells = sorted({cell for part in places for cell in part if cell is not None})
        self.band = cache(self._band)

    def _band(self, a: int, b: int) -> list[int]:
        """List the pixels of a band between two centres, through the middle of their side."""
        tiling = self._tiling
        start, middle, end = map(self._point, (
            tiling.centre(a), side_between(tiling, a, b).along(0.5), tiling.centre(b)))
        return [*self._near(start, middle), *self._near(middle, end)]

    def _point(self, spot: Spot) -> complex:
        """Return a point's place in the view, in columns and half rows, which are equally long."""
        column, row = self._scale.project(spot)
        return complex(column - self._xs.start, 2 * (row - self._ys.start))

    def _near(self, start: complex, end: complex) -> Iterator[int]:
        """Yield the pixels that are within half of a band's width of a straight line."""
        reach, line = max(_THINNEST, _BAND * 2 * self._scale.rows), end - start
        left, right = sorted((start.real, end.real))
        top, bottom = sorted((start.imag, end.imag))
        xs = range(self.width)[max(0, round(2 * (left - reach))):max(0, round(2 * (right + reach)))]
        for y in range(max(0, round(top - reach)), min(self.height, round(bottom + reach))):
            for x in xs:
                offset = complex((x + 0.5) / 2, y + 0.5) - start
                if abs(offset - line * min(1, max(0, (offset / line).real))) <= reach:
                    yield y * self.width + x


mosaic_of = lru_cache(maxsize=8)(Mosaic)
