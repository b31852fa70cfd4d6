"""The worlds of a maze whose cells are not squares: one still to be carved, and one finished.

A wall's index is `MOST_SIDES * cell + side`, by the lower of the two cells that it parts.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, partial
from itertools import compress

from .grid import Cells, Grid, Point, flagged
from .lookups import OnDemand
from .metrics import METRICS
from .terrain import Terrain
from .tilings.tiling import MOST_SIDES, Offsets, Spot, Tiling
from .world import Arcs, Cost, Estimate, Trait

_ANY_TILING = Trait.CELLS | Trait.TWO_WAY | Trait.NON_NEGATIVE | Trait.CAPACITIES


class TiledGrid(Grid):
    """A grid that asks its tiling for all of its geometry. It has no stride and no rows."""

    tiling: Tiling
    traits = _ANY_TILING | Trait.UNCARVED | Trait.SPANNABLE

    def __init__(self, tiling: Tiling, entry: Point, exit: Point,
                 free: bytearray | None = None) -> None:
        self.tiling, self.kind, self._around = tiling, tiling.name, tiling.around
        self.width, self.height, self.size = tiling.width, tiling.height, tiling.size
        self.words = {"facing north": "hand out", **tiling.words}
        self.entry, self.exit = self.cell(*entry), self.cell(*exit)
        self.free = self.inside() if free is None else free
        self.holes = []

    @property
    def extent(self) -> Spot:
        return self.tiling.extent

    def cell(self, x: int, y: int) -> int:
        return self.tiling.cell(x, y)

    def point(self, cell: int, /) -> Point:
        return self.tiling.place(cell)

    def points(self, cells: Iterable[int], /) -> list[Point]:
        return list(map(self.tiling.place, cells))

    key = point
    keys_of = points

    def centre(self, cell: int, /) -> Spot:
        return self.tiling.centre(cell)

    position = centre  # type: ignore[assignment]

    def holds(self, x: int, y: int) -> bool:
        return self.tiling.holds(x, y)

    def describe_places(self) -> str:
        return self.tiling.describe_places()

    def around(self, cell: int) -> Offsets:
        return self._around[cell]

    def ways(self, cell: int) -> Sequence[str]:
        return self.tiling.ways(cell)

    def edge(self, a: int, b: int) -> int:
        if a < b:
            return MOST_SIDES * a + self._around[a].index(b - a)
        return MOST_SIDES * b + self._around[b].index(a - b)

    def ends(self, wall: int) -> tuple[int, int]:
        cell, side = divmod(wall, MOST_SIDES)
        return cell, cell + self._around[cell][side]

    def all_closed(self) -> bytearray:
        return bytearray(MOST_SIDES * self.size)

    def inside(self) -> bytearray:
        return bytearray(b"\1") * self.size

    def estimate(self, goal: int | None, metric: str = "") -> Estimate:
        """Count the moves that would be needed with no walls, unless a metric is named."""
        if goal is None or metric == "zero":
            return Estimate(lambda cell: 0, METRICS["zero"].title)
        if not metric:
            return Estimate(partial(self.tiling.fewest_moves, goal), "moves with no walls")
        (title, measure), (goal_x, goal_y) = METRICS[metric], self.centre(goal)

        def h(cell: int) -> Cost:
            x, y = self.centre(cell)
            moves = measure(abs(x - goal_x), abs(y - goal_y)) / self.tiling.longest_move
            return round(moves, 9)  # so that equal distances tie, and none is a hair too high

        return Estimate(h, title, admissible=True if metric == "euclidean" else None)

    @cached_property
    def inner(self) -> bytearray:
        owned = cache(lambda offsets: bytes(offset > 0 for offset in offsets).ljust(MOST_SIDES,
                                                                                    b"\0"))
        inner = bytearray().join(map(owned, self._around))
        for cell in flagged(self.solid()):
            for neighbour in self.tiling.neighbours(cell):
                inner[self.edge(cell, neighbour)] = False
        return inner

    @cached_property
    def offsets(self) -> Sequence[Offsets]:
        offsets = [tuple(filter(None, sides)) if 0 in sides else sides for sides in self._around]
        free = self.free
        solid = list(flagged(self.solid()))
        for cell in {cell + offset for cell in solid for offset in offsets[cell]}:
            offsets[cell] = tuple(offset for offset in offsets[cell] if free[cell + offset])
        for cell in solid:
            offsets[cell] = ()
        return offsets


class TiledCorridors(TiledGrid, Terrain):
    """A finished maze on a tiling, as a solver sees it."""

    traits = _ANY_TILING | Trait.CLOCKWISE

    def __init__(self, grid: Grid, opened: Cells, mud: Cells = b"") -> None:
        assert grid.tiling
        super().__init__(grid.tiling, grid.point(grid.entry), grid.point(grid.exit), grid.free)
        self.holes, self.is_masked = grid.holes, grid.is_masked
        self.mud, self._opened = mud, opened

    def passages(self) -> Cells:
        return self._opened

    def weight(self, a: int, b: int) -> Cost:
        return self.cost(b)

    @cached_property
    def offsets(self) -> Sequence[Offsets]:
        around, open_sides = self._around, bytearray(self.size)
        for side in range(MOST_SIDES):
            for cell in compress(range(self.size), self._opened[side::MOST_SIDES]):
                offset = around[cell][side]
                open_sides[cell] |= 1 << side
                open_sides[cell + offset] |= 1 << around[cell + offset].index(-offset)
        return list(map(cache(_open_offsets), around, open_sides))

    @cached_property
    def arcs(self) -> Sequence[Arcs]:
        return OnDemand(range(self.size), lambda cell: [
            (offset, self.cost(cell + offset)) for offset in self.offsets[cell]])


def _open_offsets(offsets: Offsets, bits: int) -> Offsets:
    return tuple(offset for side, offset in enumerate(offsets) if bits >> side & 1)
