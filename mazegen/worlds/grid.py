"""Cells as indices into a flat array with a solid margin.

A neighbour is `cell + direction`, and needs no bounds check: outside the maze everything is
solid, and a pattern is just more solid cells. The stride is even, so `a + b` is a unique index
for the wall between neighbours `a` and `b`: odd for side by side, even for one above the other.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import repeat
from operator import add, index
from typing import TYPE_CHECKING, Any

from ..errors import MazeError, quoted
from .lookups import OnDemand, shared
from .metrics import METRICS
from .places import Point as Point, Rectangle as Rectangle
from .world import Arcs, Cost, Estimate, Trait, World

if TYPE_CHECKING:
    from .tilings.tiling import Tiling

Cells = bytes | bytearray

GRIDS = "square", "hexagon", "triangle", "circle"  # all but the first are in `tilings`
MAX_SIDE = 4_000
MAX_CELLS = 4_000_000
INVERTED = bytes([1]) + bytes(255)  # to translate flags by
ANY_GRID = Trait.CELLS | Trait.TWO_WAY | Trait.SQUARE | Trait.NON_NEGATIVE | Trait.CAPACITIES

_PIECE = 100_000  # cells; a longer integer is slower, and would hold up another thread


def check_size(width: int, height: int) -> None:
    for name, side in ("width", width), ("height", height):
        if not 1 <= side <= MAX_SIDE:
            raise MazeError(f"the {name} is {quoted(side)}; it must be from 1 to {MAX_SIDE:,}")
    if not 2 <= width * height <= MAX_CELLS:
        raise MazeError(f"a maze holds 2 to {MAX_CELLS:,} cells, "
                        f"and {width}x{height} makes {width * height:,}")


def lanes(cells: Cells) -> int:
    """Pack an array into one integer, so that `&`, `|` and shifts work on every cell at once."""
    return int.from_bytes(cells, "little")


def flagged(cells: Cells) -> Iterator[int]:
    """Yield each cell that holds 1 by the time that it is looked at."""
    cell = -1
    while (cell := cells.find(1, cell + 1)) >= 0:
        yield cell


class Grid(Rectangle, World):
    """The shape of a maze: its size, its endpoints and which cells can be carved."""

    exit: int
    is_masked = False  # a mask gave it its outline, beyond which the cells are `holes`
    kind = "square"  # one of `GRIDS`
    tiling: "Tiling | None" = None  # the geometry of any other kind: see `tiled.py`
    traits = ANY_GRID | Trait.UNCARVED | Trait.SPANNABLE
    usual_metric = "manhattan"
    edge: Callable[..., int] = add  # a built-in, so that it costs a driver little to call

    def __init__(self, width: int, height: int, entry: Point = (0, 0),
                 exit: Point | None = None, free: bytearray | None = None) -> None:
        self.width, self.height = width, height
        self.stride = stride = width + 2 - width % 2
        self.size = stride * (height + 2)
        self.directions = (-stride, 1, stride, -1)  # north, east, south, west
        self.moves: tuple[int, ...] = self.directions
        self.entry = self.cell(*entry)
        self.exit = self.cell(*(exit or (width - 1, height - 1)))
        self.free = self.inside() if free is None else free
        self.holes: list[int] = []  # solid cells to leave blank: beyond a mask, or inside an O

    def cell(self, x: int, y: int) -> int:
        """Return the index of a place."""
        return (y + 1) * self.stride + x

    def point(self, cell: int, /) -> Point:
        """Return the place of an index."""
        row, x = divmod(cell, self.stride)
        return x, row - 1

    def points(self, cells: Iterable[int], /) -> list[Point]:
        stride = self.stride
        return [(cell % stride, cell // stride - 1) for cell in cells]

    key = position = point
    keys_of = points

    def vertex(self, key: Any) -> int:
        try:
            x, y = map(index, key)  # numpy's small integers would overflow
            if self.holds(x, y):
                return self.cell(x, y)
        except (TypeError, ValueError):
            pass
        raise MazeError(f"{quoted(key)} is not a place on this grid; {self.describe_places()}")

    @property
    def extent(self) -> tuple[float, float]:
        """The width and the height of the whole, where a cell is about 1 across."""
        return self.width, self.height

    def centre(self, cell: int, /) -> tuple[float, float]:
        x, y = self.point(cell)
        return x + 0.5, y + 0.5

    def around(self, cell: int) -> tuple[int, ...]:
        """Return the offset across each of a cell's sides, open or not, clockwise."""
        return self.directions

    def ways(self, cell: int) -> Sequence[str]:
        """Name the directions of `around`."""
        return "north", "east", "south", "west"

    def way(self, a: int, b: int) -> str | None:
        return dict(zip(self.around(a), self.ways(a))).get(b - a)

    def weight(self, a: int, b: int) -> Cost:
        return 1

    def estimate(self, goal: int | None, metric: str = "") -> Estimate:
        title, measure = METRICS["zero" if goal is None else metric or self.usual_metric]
        stride = self.stride
        goal_row, goal_column = divmod(goal or 0, stride)
        return Estimate(
            lambda cell: measure(abs(cell % stride - goal_column), abs(cell // stride - goal_row)),
            title, admissible=metric != "manhattan" or self.usual_metric == metric)

    def name(self, cell: int) -> str:
        return "({},{})".format(*self.point(cell))

    def ends(self, wall: int) -> tuple[int, int]:
        """Return the two cells that a wall parts, the northern or western one first."""
        first = wall >> 1 if wall & 1 else (wall - self.stride) >> 1
        return first, wall - first

    def walls_along(self, first: int, last: int) -> slice:
        """Return the walls that cross a straight run of cells, going east or south."""
        if last - first < self.stride:
            return slice(2 * first + 1, 2 * last, 2)
        return slice(2 * first + self.stride, 2 * last, 2 * self.stride)

    def open_run(self, opened: bytearray, first: int, last: int) -> None:
        """Open the walls along a run, but for the pattern's. Most runs are one or two cells."""
        if (span := last - first) == 1 or span == self.stride:
            opened[first + last] = self.inner[first + last]
        elif span:
            walls = self.walls_along(first, last)
            opened[walls] = self.inner[walls]

    def row(self, y: int) -> range:
        return range(self.cell(0, y), self.cell(self.width, y))

    def stretches(self) -> Iterator[range]:
        """Yield each unbroken run of free cells: a whole row, unless the pattern parts it."""
        return (range(*match.span()) for match in re.finditer(b"\1+", self.free))

    def pad(self, rows: Iterable[Cells], margin: bytes = b"\0") -> bytearray:
        """Lay rows of one byte a cell into a flat array."""
        side, edge = margin * (self.stride - self.width), margin * self.stride
        return bytearray(edge + side.join(rows) + side + edge)

    def inside(self) -> bytearray:
        """Return 1 for each cell of the rectangle, solid or not."""
        return self.pad([b"\1" * self.width] * self.height)

    def solid(self) -> bytes:
        """Return 1 for each cell of the rectangle that is not free."""
        return (lanes(self.inside()) ^ lanes(self.free)).to_bytes(self.size, "little")

    def rows(self, cells: Cells) -> list[bytes]:
        """Cut a flat array into its rows, without the margin. It is the reverse of `pad`."""
        starts = range(self.stride, self.size - self.stride, self.stride)
        return [bytes(cells[start:start + self.width]) for start in starts]

    def by_wall(self, east: int, south: int) -> bytearray:
        """Return an array indexed by wall, from the `lanes` of each cell's east and south side."""
        walls = bytearray(2 * self.size + self.stride)
        walls[1:2 * self.size:2] = east.to_bytes(self.size, "little")
        walls[self.stride::2] = south.to_bytes(self.size, "little")
        return walls

    def all_closed(self) -> bytearray:
        return bytearray(2 * self.size + self.stride)

    @cached_property
    def inner(self) -> bytearray:
        """1 for each wall between two free cells: the only ones that may be opened."""
        free = lanes(self.free)
        return self.by_wall(free & free >> 8, free & free >> 8 * self.stride)

    def beside(self, cells: Cells, within: bool = False) -> bytes:
        """Return for each cell a bit for each of `moves`, set if the cell that way holds 1.

        With `within`, only a cell that holds 1 itself has any.
        """
        def piece(start: int) -> bytes:
            part = padded[start:start + _PIECE + 2 * reach]
            flags, found = lanes(part), 0
            for bit, move in enumerate(self.moves):
                found |= flags >> 8 * (reach + move) << bit
            if within:
                found &= (flags >> 8 * reach) * 255
            return found.to_bytes(len(part), "little")[:len(part) - 2 * reach]

        reach = self.stride + 1
        padded = bytes(reach) + cells + bytes(reach)
        return b"".join(map(piece, range(0, self.size, _PIECE)))

    def open_moves(self) -> Cells:
        """Return for each cell a bit for each of `moves` that can be made from it."""
        return self.beside(self.free, within=True)

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        return shared(self.open_moves(), lambda kind: tuple(
            move for bit, move in enumerate(self.moves) if kind >> bit & 1))

    @cached_property
    def arcs(self) -> Sequence[Arcs]:
        return OnDemand(self.offsets, lambda offsets: zip(offsets, repeat(1)))

    @property
    def most_loops(self) -> int:
        """How many independent loops there would be with every inner wall open."""
        return self.inner.count(1) - self.area + 1
