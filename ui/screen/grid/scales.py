"""The sizes at which a maze or a map can be drawn."""

from typing import NamedTuple

from ..look import Look


class Scale(NamedTuple):
    """The characters from one cell to the next or, in an overview, the cells in one character."""

    columns: int
    rows: int
    wall: int = 1  # how many of the columns are wall; a map has none
    overview: bool = False

    @property
    def inside(self) -> int:
        """Return the columns within a cell."""
        return self.columns - self.wall

    @property
    def skip(self) -> int:
        """Return the cells from one that is drawn to the next."""
        return self.columns if self.overview else 1

    @property
    def wall_rows(self) -> int:
        return min(1, self.wall)

    @property
    def middle(self) -> int:
        """Return the row within a cell that holds its glyph."""
        return max(0, self.rows - self.wall_rows - 1) // 2

    def size(self, width: int, height: int) -> tuple[int, int]:
        """Return the characters that some cells take."""
        if self.overview:
            return -(-width // self.columns), -(-height // self.rows)
        return width * self.columns + self.wall, height * self.rows + self.wall_rows

    def capacity(self, columns: int, rows: int) -> tuple[int, int]:
        """Return the cells that some characters hold."""
        if self.overview:
            return columns * self.columns, rows * self.rows
        return (columns - self.wall) // self.columns, (rows - self.wall_rows) // self.rows

    def fits(self, width: int, height: int, columns: int, rows: int) -> bool:
        across, down = self.capacity(columns, rows)
        return width <= across and height <= down


COMPACT = Scale(2, 1)  # the smallest that shows walls
CLASSIC = Scale(4, 2)  # +---+

_SQUARE = [(2 * rows, rows) for rows in range(2, 7)]
_WITH_THIN_WALLS = [COMPACT, Scale(3, 1), Scale(3, 2), *(Scale(*size) for size in _SQUARE)]
_WITH_THICK_WALLS = [COMPACT, Scale(3, 1), *(Scale(*size, wall=2) for size in _SQUARE)]
TILES = [Scale(*size, wall=0) for size in [(2, 1), *_SQUARE]]


def close_ups(look: Look) -> list[Scale]:
    """Return the scales that show walls, from small to large."""
    return _WITH_THICK_WALLS if look.roomy.style == "blocks" else _WITH_THIN_WALLS


def overviews(smallest: Scale, width: int, height: int, columns: int, rows: int) -> list[Scale]:
    """Return the overviews from farthest to nearest, or none if a close-up shows it all."""
    if smallest.fits(width, height, columns, rows):
        return []
    whole = max(-(-width // max(1, columns)), -(-height // max(1, 2 * rows)))
    skips = [whole, *(skip for skip in (64, 32, 16, 8, 4, 2, 1) if skip * 1.3 < whole)]
    return [Scale(skip, 2 * skip, smallest.wall, overview=True) for skip in skips]
