"""Hexagons with flat tops, in columns. Odd columns stand half a cell lower."""

from collections.abc import Sequence
from math import floor, sqrt

from .tiling import Offsets, Spot, Tiling

SIDE = 1 / sqrt(3)  # so that a cell is 1 high
PITCH = 1.5 * SIDE  # from one column to the next

_WAYS = "north", "north-east", "south-east", "south", "south-west", "north-west"
_CORNERS = (-0.5, -0.5), (0.5, -0.5), (1, 0), (0.5, 0.5), (-0.5, 0.5), (-1, 0)


class Hexagons(Tiling):
    name = "hexagon"
    longest_move = 1
    pattern_scale = PITCH, 1
    text_scale = 2 / SIDE, 2

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.extent = width * PITCH + SIDE / 2, height + 0.5 if width > 1 else height

    def offsets(self, cell: int) -> Offsets:
        x, y = self.place(cell)
        upper, lower = y - 1 + x % 2, y + x % 2  # the rows of the neighbours on either side
        return self._offsets_to(cell, [(x, y - 1), (x + 1, upper), (x + 1, lower),
                                       (x, y + 1), (x - 1, lower), (x - 1, upper)])

    def ways(self, cell: int) -> Sequence[str]:
        return _WAYS

    def centre(self, cell: int) -> Spot:
        x, y = self.place(cell)
        return SIDE + x * PITCH, y + 0.5 + x % 2 / 2

    def corners(self, cell: int) -> Sequence[Spot]:
        x, y = self.centre(cell)
        return [(x + across * SIDE, y + down) for across, down in _CORNERS]

    def cell_at(self, x: float, y: float) -> int | None:
        column = floor(x / PITCH)
        from_middle = abs((y - column % 2 / 2) % 1 - 0.5)
        if x - column * PITCH < from_middle * SIDE:  # beyond the cell's two western sides
            column -= 1
        row = floor(y - column % 2 / 2)
        return self.cell(column, row) if self.holds(column, row) else None

    def fewest_moves(self, a: int, b: int) -> int:
        (a_x, a_y), (b_x, b_y) = self.place(a), self.place(b)
        across, half_rows = abs(a_x - b_x), abs(2 * (a_y - b_y) + a_x % 2 - b_x % 2)
        return across + max(0, half_rows - across) // 2  # each move across also climbs half a row
