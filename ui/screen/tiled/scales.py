"""The sizes at which a tiling can be drawn, and the largest tiling that an area holds."""

from bisect import bisect_left
from functools import cache, partial
from math import ceil
from typing import Literal, NamedTuple

from mazegen.worlds.tilings import TILINGS, Tiling
from mazegen.worlds.tilings.tiling import Spot

from ..canvas import Rect
from ..lens import Ladder
from ..look import Look

# A cell's size is the columns that one unit takes. It takes half as many rows.
_SIZES = 4, 5, 6, 8, 10, 12, 16
_ROOMY, _TIGHT, _ROOMY_RING, _TIGHT_RING = 6, 4.2, 4, 2.8  # for a maze that is made to fit
_SMALLEST_RING = 2.5  # which is tight, but shows a round maze whole
_TEXT_ZOOMS = 1, 2, 3, 4
_SLACK = 1e-6  # for rounding errors
_FEWEST_ACROSS, _MOST_ACROSS = 3, 600  # cells


class TiledScale(NamedTuple):
    """The characters that one unit of a tiling takes, and what they are drawn with."""

    columns: float
    rows: float
    kind: Literal["quarters", "text", "overview"] = "quarters"

    @property
    def overview(self) -> bool:
        return self.kind == "overview"

    @property
    def origin(self) -> Spot:
        """Return where the tiling's top left corner is, which leaves room for the outer wall."""
        return (0.25, 0.25) if self.kind == "quarters" else (0, 0) if self.overview else (0, 1)

    def size(self, tiling: Tiling) -> tuple[int, int]:
        """Return the characters that a whole tiling takes."""
        right, bottom = self.project(tiling.extent)
        return ceil(right - _SLACK), ceil(bottom - _SLACK)

    def fits(self, tiling: Tiling, area: Rect) -> bool:
        columns, rows = self.size(tiling)
        return columns <= area.width and rows <= area.height

    def project(self, spot: Spot) -> Spot:
        """Turn a point of the tiling into a column and a row, with their fractions."""
        left, top = self.origin
        return left + spot[0] * self.columns, top + spot[1] * self.rows

    def spot(self, column: float, row: float) -> Spot:
        """Undo `project`."""
        left, top = self.origin
        return (column - left) / self.columns, (row - top) / self.rows


def in_text(look: Look) -> bool:
    """Tell whether to draw in 7 bits. A console that cannot underline has no quarter blocks."""
    return look.style == "ascii" or not look.colours or not look.underline


def ladder(tiling: Tiling, area: Rect, look: Look) -> Ladder[TiledScale]:
    """Return every scale, and the place among them of the largest close-up that fits."""
    near = text_scales(tiling) if in_text(look) else _quarter_scales(tiling, area)
    if fitting := [place for place, scale in enumerate(near) if scale.fits(tiling, area)]:
        return near, fitting[-1]
    whole = _size_to_fill(tiling, area.width, area.height)
    sizes = [whole, *(size for size in (1 / 8, 1 / 4, 1 / 2, 1, 2) if size > 1.3 * whole)]
    return [*(TiledScale(size, size / 2, "overview") for size in sizes), *near], len(sizes)


def largest(grid: str, area: Rect, look: Look, roomy: bool) -> tuple[int, int]:
    """Return the width and height of the largest maze that shows whole in an area."""
    def overflows(width: int, height: int) -> bool:
        return not scale.fits(kind(width, height), area)

    kind, sides = TILINGS[grid], range(_FEWEST_ACROSS + 1, _MOST_ACROSS)
    scale = _intended(kind(_FEWEST_ACROSS, _FEWEST_ACROSS), look, roomy)
    height = _FEWEST_ACROSS + bisect_left(sides, True, key=partial(overflows, _FEWEST_ACROSS))
    if kind.is_round:
        return height, height
    return _FEWEST_ACROSS + bisect_left(sides, True, key=partial(overflows, height=height)), height


def _intended(tiling: Tiling, look: Look, roomy: bool) -> TiledScale:
    """Return the scale for which a maze is sized: a roomy one, or the least that reads well."""
    if in_text(look):
        smallest, larger, *_ = text_scales(tiling)
        return larger if roomy and larger.columns < 1.5 * smallest.columns else smallest
    if tiling.is_round:
        return _snapped(tiling, _ROOMY_RING if roomy else _TIGHT_RING)
    return _snapped(tiling, _ROOMY if roomy else _TIGHT)


def _quarter_scales(tiling: Tiling, area: Rect) -> list[TiledScale]:
    sizes: list[float] = list(_SIZES)
    # With no lattice to keep to, a maze can take any size, and so fill its area.
    filling = _size_to_fill(tiling, area.width - 0.5, area.height - 0.5)
    if tiling.is_round and _SMALLEST_RING <= filling < sizes[-1]:
        sizes = [filling, *(size for size in sizes if not 0.85 < size / filling < 1.15)]
    return sorted({_snapped(tiling, size) for size in sizes})


def _snapped(tiling: Tiling, size: float) -> TiledScale:
    """Return the nearest scale at which the lattice falls on whole pixels, so cells look alike."""
    if tiling.is_round:
        return TiledScale(size, size / 2)
    across, down = _lattice(type(tiling))
    return TiledScale(round(size * across) / across, round(size * down) / down / 2)


@cache
def _lattice(kind: type[Tiling]) -> Spot:
    """Return the distances from one column of cells to the next, and between rows of corners."""
    pair = kind(2, 1)
    top, below, *_ = sorted({y for _, y in pair.corners(0)})
    return pair.centre(1)[0] - pair.centre(0)[0], below - top


def text_scales(tiling: Tiling) -> list[TiledScale]:
    """Return the scales at which a lattice falls on whole characters, from small to large."""
    if tiling.is_round:
        return [TiledScale(size, size / 2, "text") for size in _SIZES]
    columns, rows = tiling.text_scale
    scales = [TiledScale(zoom * columns, zoom * rows, "text") for zoom in _TEXT_ZOOMS]
    across, down = _lattice(type(tiling))
    if round(down * rows) == 1:  # a slanting side is one slash, so its cell can be a column wider
        scales.insert(1, TiledScale(columns + 1 / across, rows, "text"))
    return scales


def _size_to_fill(tiling: Tiling, columns: float, rows: float) -> float:
    return min(max(1, columns) / tiling.extent[0], 2 * max(1, rows) / tiling.extent[1])
