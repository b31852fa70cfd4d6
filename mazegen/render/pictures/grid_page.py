"""Lay out a picture of squares in pixels, with thin walls, wide cells and a small margin."""

from ...worlds.grid import Grid, Point
from ...worlds.tiles import Tiles
from . import end_marks
from .shapes import Box, Paint

Size = tuple[int, int]  # pixels: the long side to fit, and the largest pitch

STILL: Size = 2400, 64

_SMALLEST_PITCH = 3
_SMALLEST_LETTERED = 9  # the side of a cell that holds an S or an E
_SMALLEST_LINED = 10  # the pitch of a map that has lines between its tiles


class GridPage:
    """The sizes, in pixels, of a picture's cells, walls and margin."""
    def __init__(self, grid: Grid, longest_side: int = 2400, largest_pitch: int = 64) -> None:
        fitting = longest_side // max(grid.width, grid.height)
        self.pitch = max(_SMALLEST_PITCH, min(largest_pitch, fitting))  # from wall to wall
        if isinstance(grid, Tiles):
            self.wall = 1 if self.pitch >= _SMALLEST_LINED else 0
        else:
            self.wall = max(1, round(self.pitch / 8))
        self.cell = self.pitch - self.wall
        self.inset = self.cell // 3 if self.cell > 3 else 0  # from a wall to a path
        self.has_letters = self.cell >= _SMALLEST_LETTERED
        self.has_badges = not self.has_letters and not isinstance(grid, Tiles)
        self.margin = max(self.pitch // 2, self.pitch * min(grid.width, grid.height) // 60,
                          end_marks.MARGIN if self.has_badges else 8)
        self.width, self.height = (self.edge(2 * cells + 1) + self.margin
                                   for cells in (grid.width, grid.height))

    def edge(self, place: int) -> int:
        """Return the pixel at which a row or a column of the raster starts."""
        return self.margin + place // 2 * self.pitch + place % 2 * self.wall

    def box(self, style: Paint, first: Point, last: Point, inset: int = 0) -> Box:
        """Return the box from one place in the raster to another, with both included."""
        left, top = self.edge(first[0]) + inset, self.edge(first[1]) + inset
        return Box(style, left, top, self.edge(last[0] + 1) - inset - left,
                   self.edge(last[1] + 1) - inset - top)
