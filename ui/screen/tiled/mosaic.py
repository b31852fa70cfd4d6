"""Cut a view of any tiling into pixels, knowing only which cell holds each point.

A pixel is a quarter of a character. One whose four corners are in one cell is that cell's floor.
Any other lies on a side, or on a post where sides meet, so a wall can never have a gap in it.
"""

from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, dist, floor, hypot

from mazegen.worlds.tilings import Tiling

from .camera import side_between
from .layers import Patchwork
from .scales import Scale

_BAND = 0.14  # half of its width, where a cell is 1 across
_NUDGE = 1e-7  # so that a corner on a side always counts for the same cell


class Mosaic(Patchwork):
    """`pixels` has, row after row, the place in `parts` of the cells that meet in each pixel."""

    def __init__(self, tiling: Tiling, scale: Scale, xs: range, ys: range) -> None:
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

    def _band(self, a: int, b: int) -> set[int]:
        """Return the pixels of a band between two centres, through the middle of their side."""
        tiling, scale = self._tiling, self._scale
        middle = side_between(tiling, a, b).along(0.5)
        reach = max(0.56, _BAND * 2 * scale.rows)  # in columns, each as long as a pixel is high
        pixels = set()
        for start, end in pairwise(map(scale.project, (tiling.centre(a), middle,
                                                       tiling.centre(b)))):
            steps = ceil(3 * dist(start, end)) + 1
            for step in range(steps + 1):
                column, row = (near + (far - near) * step / steps for near, far in zip(start, end))
                pixels |= self._disc(column - self._xs.start, row - self._ys.start, reach)
        return pixels

    def _disc(self, column: float, row: float, reach: float) -> set[int]:
        xs = range(max(0, floor(2 * (column - reach))), min(self.width, ceil(2 * (column + reach))))
        ys = range(max(0, floor(2 * row - reach)), min(self.height, ceil(2 * row + reach)))
        return {y * self.width + x for y in ys for x in xs
                if hypot((x + 0.5) / 2 - column, y + 0.5 - 2 * row) <= reach}


mosaic_of = lru_cache(maxsize=8)(Mosaic)
