"""Which part of a tiling shows, how large, and where on the screen."""

from mazegen.worlds.grid import Point
from mazegen.worlds.tilings import Tiling
from mazegen.worlds.tilings.tiling import Side, Spot

from ..canvas import Rect
from ..grid.camera import AXIS_COLUMNS
from ..lens import CellView, Lens, panned, window_on
from ..look import Look
from .scales import TiledScale, ladder

_COLUMNS_FOR_LABELS = 5.5  # to a unit


class TiledView(CellView):
    """The columns and rows that show, of those that a whole tiling takes at some scale."""

    def __init__(self, tiling: Tiling, scale: TiledScale, xs: range, ys: range, area: Rect,
                 axes: bool) -> None:
        super().__init__(scale.size(tiling), xs, ys, area)
        self.tiling, self.scale, self.axes, self.overview = tiling, scale, axes, scale.overview
        self.has_room_for_labels = scale.columns >= _COLUMNS_FOR_LABELS

    def look_in(self, look: Look) -> Look:
        if self.overview:
            return look
        return look.roomy if self.scale.kind == "text" else look.thin

    def anchor(self, cells: tuple[int, ...]) -> Spot:
        """Return the column and row in the area of a cell's centre, or of the side between two."""
        spot = (side_between(self.tiling, *cells).along(0.5) if cells[1:]
                else self.tiling.centre(cells[0]))
        column, row = self.scale.project(spot)
        return column - self.xs.start, row - self.ys.start

    def centred(self, cells: tuple[int, ...], width: int) -> Point | None:
        """Return where a word starts on a cell, or on the side between two, if all of it shows."""
        column, row = self.anchor(cells)
        # A row is taken to end just below a whole number, where a text drawing has its walls.
        left, top = round(column - width / 2), round(row - 0.51)
        if 0 <= left <= len(self.xs) - width and 0 <= top < len(self.ys):
            return self.area.left + left, self.area.top + top
        return None

    def hit(self, column: int, row: int) -> int | None:
        """Return the cell under a character."""
        if not self.area.holds(column, row):
            return None
        return self.tiling.cell_at(*self.scale.spot(self.xs[column - self.area.left] + 0.5,
                                                    self.ys[row - self.area.top] + 0.5))


class TiledCamera(Lens):
    """Zooms and pans over a tiling. Its usual scale is the largest that fits."""

    centre: Spot = (0, 0)

    def view(self, tiling: Tiling, area: Rect, look: Look, axes: bool = False) -> TiledView:
        inner = area.inset(left=AXIS_COLUMNS, top=1)
        scale = self._scale(ladder(tiling, inner, look))
        axes = axes and not tiling.is_round and not self.zoom and scale.fits(tiling, inner)
        area = inner if axes else area
        scale = self._scale(ladder(tiling, area, look))
        if not scale.fits(tiling, area):
            area = area.inset(right=1, bottom=1)  # for the scroll bars
        xs, ys = map(window_on, map(int, scale.project(self.centre)), area[2:], scale.size(tiling))
        return TiledView(tiling, scale, xs, ys, area.centred(len(xs), len(ys)), axes)

    def zoom_by(self, steps: int, tiling: Tiling, area: Rect, look: Look) -> None:
        self._climb(steps, ladder(tiling, area, look))

    def pan(self, view: TiledView, columns: int, rows: int) -> None:
        column, row = panned(view, columns, rows)
        self.centre, self.following = view.scale.spot(column + 0.5, row + 0.5), False

    def follow(self, view: TiledView, cell: int, now: float, patience: float) -> None:
        centre = view.tiling.centre(cell)
        column, row = map(int, view.scale.project(centre))
        if self._recentres(view, (column, row), now, patience):
            self.centre = centre


def side_between(tiling: Tiling, cell: int, neighbour: int) -> Side:
    return next(side for side in tiling.sides(cell) if side.beyond == neighbour)
