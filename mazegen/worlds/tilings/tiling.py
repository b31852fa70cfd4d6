"""What a tiling tells of its cells: their neighbours, their outlines, and which holds a point.

Cells are numbered from 0. Lengths are in units where a cell is about 1 across, with the origin
at the top left and y going down.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from math import atan2, cos, dist, remainder, sin, tau
from typing import NamedTuple

from ...errors import MazeError
from ..places import Point, Rectangle

Spot = tuple[float, float]
Offsets = tuple[int, ...]

MOST_SIDES = 6
MAX_TILED_CELLS = 500_000


class Side(NamedTuple):
    """One side of a cell, going clockwise round that cell."""

    start: Spot
    end: Spot
    beyond: int | None  # the neighbour, or None on the border
    centre: Spot | None = None  # of an arc, which goes the short way round it

    def along(self, share: float) -> Spot:
        """Return the point that is `share` of the way from the start to the end."""
        (x, y), (end_x, end_y) = self.start, self.end
        if self.centre is None:
            return x + share * (end_x - x), y + share * (end_y - y)
        (centre_x, centre_y), radius = self.centre, dist(self.centre, self.start)
        first, last = atan2(y - centre_y, x - centre_x), atan2(end_y - centre_y, end_x - centre_x)
        angle = first + share * remainder(last - first, tau)
        return centre_x + radius * cos(angle), centre_y + radius * sin(angle)


class Tiling(Rectangle, ABC):
    """Cells in `height` rows of `width`, unless a subclass lays them out otherwise."""

    name: str
    extent: Spot  # the width and the height of the whole
    longest_move: float  # between the centres of two neighbours
    text_scale: Spot  # the columns and the rows that one unit takes in a plain text drawing
    pattern_scale: Spot  # the width and the height of one square of a pattern
    is_round = False  # so that a mask must fit in a circle
    words: Mapping[str, str] = {}  # in the place of a square maze's: see `words.py`

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.size = self.count_cells()
        if not 2 <= self.size <= MAX_TILED_CELLS:
            raise MazeError(f"a {self.name} grid holds 2 to {MAX_TILED_CELLS:,} cells, "
                            f"and this size makes {self.size:,}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and (self.name, self.extent) == (other.name, other.extent)

    def __hash__(self) -> int:
        return hash((self.name, self.extent))

    @abstractmethod
    def offsets(self, cell: int) -> Offsets:
        """Return what to add to a cell to cross each side, clockwise, with 0 on the border."""

    @abstractmethod
    def ways(self, cell: int) -> Sequence[str]:
        """Name the direction in which each side is crossed."""

    @abstractmethod
    def corners(self, cell: int) -> Sequence[Spot]:
        """Return the point at which each side starts."""

    @abstractmethod
    def cell_at(self, x: float, y: float) -> int | None:
        """Return the cell that holds a point, if any does."""

    @abstractmethod
    def fewest_moves(self, a: int, b: int) -> int:
        """Return a number of moves that no route between two cells can beat."""

    def count_cells(self) -> int:
        return self.width * self.height

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x

    def place(self, cell: int) -> Point:
        """Return what a user calls a cell."""
        return cell % self.width, cell // self.width

    def centre(self, cell: int) -> Spot:
        xs, ys = zip(*self.corners(cell))
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def neighbours(self, cell: int) -> list[int]:
        """List a cell's neighbours, clockwise."""
        return [cell + offset for offset in self.around[cell] if offset]

    def sides(self, cell: int) -> list[Side]:
        corners = self.corners(cell)
        return [Side(start, end, cell + offset if offset else None) for start, end, offset
                in zip(corners, [*corners[1:], corners[0]], self.around[cell])]

    @cached_property
    def around(self) -> list[Offsets]:
        """Every cell's `offsets`. Away from the border, they repeat every two rows and columns."""
        def row(y: int) -> list[Offsets]:
            return repeating(self.width, lambda x: [self.offsets(self.cell(x, y))])

        return repeating(self.height, row)

    def _offsets_to(self, cell: int, places: Sequence[Point]) -> Offsets:
        """Return the offset from a cell to each place, or 0 if that is off the grid."""
        return tuple(self.cell(*place) - cell if self.holds(*place) else 0 for place in places)


def repeating(count: int, make: Callable[[int], list[Offsets]]) -> list[Offsets]:
    """Join `make(0)` to `make(count - 1)`, of which all but the first and the last alternate."""
    if count < 4:
        return [offsets for number in range(count) for offsets in make(number)]
    odd, even = make(1), make(2)
    pairs, one_more = divmod(count - 2, 2)
    return make(0) + (odd + even) * pairs + (odd if one_more else []) + make(count - 1)
