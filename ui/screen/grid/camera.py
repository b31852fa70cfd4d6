"""Which part of a maze or a map shows, how large, and where on the screen."""

from mazegen.worlds.grid import Grid, Point
from mazegen.worlds.tiles import Tiles

from ..canvas import Rect
from ..lens import CellView, Ladder, Lens, panned, window_on
from ..look import Look
from .scales import TILES, Scale, close_ups, overviews

AXIS_COLUMNS = 3


class View(CellView):
    """The cells of a square grid that show in one frame, at some scale."""

    def __init__(self, grid: Grid, scale: Scale, xs: range, ys: range, area: Rect,
                 axes: bool = False) -> None:
        super().__init__((grid.width, grid.height), xs, ys, area)
        self.grid, self.scale, self.axes, self.overview = grid, scale, axes, scale.overview
        self.has_room_for_labels = scale.rows > 1 and not scale.overview

    def has_arrows(self, look: Look) -> bool:
        """Tell whether routes are arrows, as thin walls at one row a cell cannot part two fills."""
        return self.scale.rows == self.scale.wall_rows and look.style != "blocks"

    def corner(self, x: int, y: int) -> Point:
        """Return the top left character inside a cell."""
        scale, across, down = self.scale, x - self.xs.start, y - self.ys.start
        if scale.overview:
            return self.area.left + across // scale.columns, self.area.top + down // scale.rows
        return (self.area.left + across * scale.columns + scale.wall,
                self.area.top + down * scale.rows + scale.wall_rows)

    def centred(self, cells: tuple[int, ...], width: int, lower: bool = False) -> Point | None:
        """Return where a word starts on a cell, or on the wall between two, if they show.

        `lower` keeps a word on an upright wall clear of the glyphs on either side.
        """
        (x, y), (other_x, other_y) = self.grid.point(min(cells)), self.grid.point(max(cells))
        if not (x in self.xs and other_x in self.xs and y in self.ys and other_y in self.ys):
            return None
        (left, top), scale = self.corner(x, y), self.scale
        if scale.overview:
            return left, top
        if other_x > x:
            return left + scale.inside + (scale.wall - width) // 2, top + scale.middle + lower
        return (left + (scale.inside - width) // 2,
                top + (scale.rows - 1 if other_y > y else scale.middle))

    def hit(self, column: int, row: int) -> tuple[int, int] | None:
        """Return the cell under a character, and the direction of its wall there or else 0."""
        if not self.area.holds(column, row):
            return None
        scale, grid = self.scale, self.grid
        across, down = column - self.area.left, row - self.area.top
        if scale.overview:
            return grid.cell(self.xs[across * scale.columns], self.ys[down * scale.rows]), 0
        if not scale.wall:
            return grid.cell(self.xs[across // scale.columns], self.ys[down // scale.rows]), 0
        x, into_x = divmod(across - scale.wall, scale.columns)
        y, into_y = divmod(down - 1, scale.rows)
        if into_x >= scale.inside and y >= 0:
            if scale.rows > 1 and into_y == scale.rows - 1:
                return None  # a post
            direction = 1 if x >= 0 else -1
        else:
            direction = -grid.stride if y < 0 else grid.stride if into_y == scale.rows - 1 else 0
        return grid.cell(self.xs[max(0, x)], self.ys[max(0, y)]), direction


class Camera(Lens):
    """Zooms and pans over a square grid. Its usual scale is the largest that fits."""

    centre: Point = (0, 0)

    def view(self, grid: Grid, area: Rect, look: Look, axes: bool = False) -> View:
        inner = area.inset(left=AXIS_COLUMNS, top=1)
        axes = axes and not self.zoom and _close_ups(grid, look)[0].fits(grid.width, grid.height,
                                                                         *inner[2:])
        area = inner if axes else area
        scale = self._scale(_ladder(grid, area, look))
        if not scale.fits(grid.width, grid.height, area.width, area.height):
            area = area.inset(right=1, bottom=1)  # for the scroll bars
        across, down = scale.capacity(area.width, area.height)
        xs = window_on(self.centre[0], across, grid.width, scale.skip)
        ys = window_on(self.centre[1], down, grid.height, scale.skip)
        return View(grid, scale, xs, ys, area.centred(*scale.size(len(xs), len(ys))), axes)

    def zoom_by(self, steps: int, grid: Grid, area: Rect, look: Look) -> None:
        self._climb(steps, _ladder(grid, area, look))

    def pan(self, view: View, dx: int, dy: int) -> None:
        """Move the view by some cells."""
        self.centre, self.following = panned(view, dx, dy), False

    def follow(self, view: View, cell: int, now: float, patience: float) -> None:
        if self._recentres(view, view.grid.point(cell), now, patience):
            self.centre = view.grid.point(cell)


def _close_ups(grid: Grid, look: Look) -> list[Scale]:
    return TILES if isinstance(grid, Tiles) else close_ups(look)


def _ladder(grid: Grid, area: Rect, look: Look) -> Ladder[Scale]:
    """Return every scale, and the place among them of the largest close-up that fits.

    A map has no walls to lose, so it starts whole even if that takes an overview.
    """
    sizes, near = (grid.width, grid.height, area.width, area.height), _close_ups(grid, look)
    far = overviews(near[0], *sizes)
    if far and isinstance(grid, Tiles):
        return far + near, 0
    fitting = [place for place, scale in enumerate(near) if scale.fits(*sizes)]
    return far + near, len(far) + max(fitting, default=0)
