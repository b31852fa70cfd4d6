"""The plain ASCII drawing of a maze on any tiling."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import ceil, dist, floor

from ...worlds.grid import Cells, Grid
from ...worlds.tilings.tiling import Side, Spot, Tiling

Character = tuple[int, int]  # its column and its row
Stroke = tuple[int, int, str]

_FLAT, _UPRIGHT = 0.55, 1.6  # rows for each column, below and above which a line is not a slash


class TextGrid:
    """A tiling laid on characters. The top row is above the cells, for their underscores."""

    def __init__(self, tiling: Tiling, scale: Spot | None = None) -> None:
        """Give each unit the columns and the rows of `scale`, or else the tiling's usual ones."""
        self.tiling = tiling
        self._across, self._down = scale or tiling.text_scale
        self.columns, self.rows = map(ceil, self._scaled(tiling.extent))

    def middle(self, cell: int) -> Character:
        """Return the first of the two characters that show what is in a cell."""
        column, row = self._scaled(self.tiling.centre(cell))
        rows = [self._scaled(corner)[1] for corner in self.tiling.corners(cell)]
        if len(rows) == 3:  # a triangle's centre is too near its flat side
            row = (min(rows) + max(rows)) / 2
        return round(column) - 1, ceil(row) - 1

    def cell_at(self, column: int, row: int) -> int | None:
        return self.tiling.cell_at((column + 0.5) / self._across, (row - 0.5) / self._down)

    def strokes(self, side: Side) -> list[Stroke]:
        """List the characters that draw one side."""
        pieces = ceil(dist(side.start, side.end) * self._across) if side.centre else 1
        points = [self._scaled(side.along(piece / pieces)) for piece in range(pieces + 1)]
        return [stroke for start, end in pairwise(points) for stroke in _line(start, end)]

    def walls(self, grid: Grid, opened: Cells, cells: Iterable[int]) -> dict[Character, str]:
        """Draw the closed sides of some cells. Leave out any cell that is to be blank."""
        drawn: dict[Character, str] = {}
        for cell in cells:
            for side in self.tiling.sides(cell):
                if side.beyond is None or not opened[grid.edge(cell, side.beyond)]:
                    for column, row, char in self.strokes(side):
                        if char not in "_-" or (column, row) not in drawn:  # a corner is a slash
                            drawn[column, row] = char
        return drawn

    def trail(self, a: int, b: int) -> list[Character]:
        """List the characters on the way from the middle of a cell to that of its neighbour."""
        door = next(side for side in self.tiling.sides(a) if side.beyond == b).along(0.5)
        first, last = ((column + 1, row + 0.5) for column, row in map(self.middle, (a, b)))
        found: list[Character] = []
        for start, end in pairwise([first, self._scaled(door), last]):
            pieces = max(1, ceil(dist(start, end)))
            points = (Side(start, end, None).along(piece / pieces) for piece in range(pieces + 1))
            found += [(ceil(column) - 1, ceil(row) - 1) for column, row in points]
        return list(dict.fromkeys(found))

    def _scaled(self, spot: Spot) -> Spot:
        """Convert to characters. Rounding lets corners that should be whole numbers be so."""
        return round(spot[0] * self._across, 6), round(spot[1] * self._down + 1, 6)


def _line(start: Spot, end: Spot) -> Iterator[Stroke]:
    """Yield a character for each column that a flat line crosses, or each row of a steep one."""
    (x, y), (end_x, end_y) = start, end
    across, down = end_x - x, end_y - y
    if abs(down) <= _FLAT * abs(across):
        for column in _crossed(x, end_x):
            row, is_low = divmod(round(2 * (y + (column + 0.5 - x) * down / across)) - 1, 2)
            yield column, row, "_" if is_low else "-"
    else:
        char = "|" if abs(down) > _UPRIGHT * abs(across) else "\\" if across * down > 0 else "/"
        for row in _crossed(y, end_y):
            yield floor(x + (row + 0.5 - y) * across / down), row, char


def _crossed(a: float, b: float) -> range:
    """Return the columns, or the rows, whose middles lie between two coordinates."""
    return range(ceil(min(a, b) - 0.5), ceil(max(a, b) - 0.5))


def lines(grid: Grid, opened: Cells, contents: Callable[[int], str]) -> Iterator[str]:
    """Yield the rows of a drawing. `contents` gives the two characters for a cell."""
    assert grid.tiling
    text, blank = TextGrid(grid.tiling), set(grid.holes)
    rows = [bytearray(b" ") * text.columns for _ in range(text.rows)]
    cells = [cell for cell in range(grid.size) if cell not in blank]
    for (column, row), char in text.walls(grid, opened, cells).items():
        rows[row][column] = ord(char)
    for cell in cells:
        if inside := contents(cell).strip():
            column, row = text.middle(cell)
            rows[row][column:column + len(inside)] = inside.encode()
    return (row.decode().rstrip() for row in rows)
