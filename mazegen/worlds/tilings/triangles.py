"""Triangles in rows, pointing up and down by turns. The one at 0,0 points up."""

from collections.abc import Sequence
from math import floor, sqrt

from ...errors import MazeError
from .tiling import Offsets, Spot, Tiling

PITCH = 0.75  # from one column to the next, which is half of a side
RISE = PITCH * sqrt(3)  # the height of a row


class Triangles(Tiling):
    name = "triangle"
    longest_move = 2 * RISE / 3
    pattern_scale = 2 * PITCH, RISE
    text_scale = 3 / PITCH, 3 / RISE

    def __init__(self, width: int, height: int) -> None:
        if width < 2:
            raise MazeError("a triangle grid must be at least 2 wide, or its rows do not join")
        super().__init__(width, height)
        self.extent = (width + 1) * PITCH, height * RISE

    def points_up(self, cell: int) -> bool:
        return sum(self.place(cell)) % 2 == 0

    def offsets(self, cell: int) -> Offsets:
        x, y = self.place(cell)
        if self.points_up(cell):
            return self._offsets_to(cell, [(x + 1, y), (x, y + 1), (x - 1, y)])
        return self._offsets_to(cell, [(x, y - 1), (x + 1, y), (x - 1, y)])

    def ways(self, cell: int) -> Sequence[str]:
        if self.points_up(cell):
            return "north-east", "south", "north-west"
        return "north", "south-east", "south-west"

    def corners(self, cell: int) -> Sequence[Spot]:
        x, y = self.place(cell)
        corners = [(1, 0), (2, 1), (0, 1)] if self.points_up(cell) else [(0, 0), (2, 0), (1, 1)]
        return [((x + across) * PITCH, (y + down) * RISE) for across, down in corners]

    def cell_at(self, x: float, y: float) -> int | None:
        column, row = floor(x / PITCH), floor(y / RISE)
        across, down = x / PITCH - column, y / RISE - row
        if across < (down if (column + row) % 2 else 1 - down):  # west of the cell's western side
            column -= 1
        return self.cell(column, row) if self.holds(column, row) else None

    def fewest_moves(self, a: int, b: int) -> int:
        """Count the lines between two cells, of the three families that the sides lie on."""
        (a_x, a_y), (b_x, b_y) = self.place(a), self.place(b)
        return (abs(a_y - b_y) + abs((a_x + a_y) // 2 - (b_x + b_y) // 2)
                + abs((a_x - a_y + 1) // 2 - (b_x - b_y + 1) // 2))
