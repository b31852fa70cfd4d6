"""Rings round one central cell. A ring has twice the cells of the last if they would be too wide.

A place is `index,ring`. Index 0 starts at twelve o'clock, and the rest follow clockwise.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import atan2, cos, hypot, sin, tau

from ...errors import MazeError
from ..places import Point
from .tiling import Offsets, Side, Spot, Tiling, repeating

FIRST_RING = 6  # cells
WIDEST = 1.5  # a cell's inner side, before it is halved


class Rings(Tiling):
    name = "circle"
    longest_move = 1.6
    is_round = True
    pattern_scale = 2, 2
    text_scale = 6, 3
    words = {"clockwise from north": "clockwise from inward", "Row by row": "Ring by ring"}

    def __init__(self, width: int, height: int) -> None:
        if height < 3:
            raise MazeError("a circle must be at least 3 high, to have a ring round its centre")
        self.rings = (height + 1) // 2
        self.counts = [1, FIRST_RING]  # of cells, by ring
        for ring in range(2, self.rings):
            count = self.counts[-1]
            self.counts.append(2 * count if tau * ring / count >= WIDEST else count)
        self._firsts = [0, *accumulate(self.counts)]  # each ring's first cell, and then the total
        self.extent = 2 * self.rings, 2 * self.rings
        self._last_corner = width - 1, height - 1
        super().__init__(height, height)

    def count_cells(self) -> int:
        return self._firsts[-1]

    def cell(self, x: int, y: int) -> int:
        return self._firsts[y] + x % self.counts[y]

    def place(self, cell: int) -> Point:
        ring = bisect_right(self._firsts, cell) - 1
        return cell - self._firsts[ring], ring

    def holds(self, x: int, y: int) -> bool:
        return 0 <= y < self.rings and 0 <= x < self.counts[y]

    def describe_places(self) -> str:
        return (f"a place is index,ring, from 0,0 in the centre to "
                f"{self.counts[-1] - 1},{self.rings - 1} on the rim")

    def endpoints(self, entry: Point, exit: Point) -> tuple[Point, Point]:
        """Turn the usual corners into the rim and the centre."""
        if exit == self._last_corner:
            exit = 0, 0
        if entry == exit == (0, 0):
            entry = 0, self.rings - 1
        return entry, exit

    def offsets(self, cell: int) -> Offsets:
        index, ring = self.place(cell)
        return next(self._offsets_in(ring, [index]))

    def ways(self, cell: int) -> Sequence[str]:
        outward = ["outward"] * self._outer_sides(self.place(cell)[1])
        return ["inward", "anticlockwise", *outward, "clockwise"] if cell else outward

    def centre(self, cell: int) -> Spot:
        index, ring = self.place(cell)
        return self._spot(ring + 0.5 if ring else 0, (index + 0.5) / self.counts[ring])

    def corners(self, cell: int) -> Sequence[Spot]:
        index, ring = self.place(cell)
        count, split = self.counts[ring], self._outer_sides(ring)
        outer = [self._spot(ring + 1, (index + part / split) / count) for part in range(split + 1)]
        if ring == 0:
            return outer[:-1]
        return [self._spot(ring, (index + 1) / count), self._spot(ring, index / count), *outer]

    def sides(self, cell: int) -> list[Side]:
        return [side._replace(centre=self.centre(0)) if way in ("inward", "outward") else side
                for side, way in zip(super().sides(cell), self.ways(cell))]

    def cell_at(self, x: float, y: float) -> int | None:
        across, up = x - self.rings, self.rings - y
        if (ring := int(hypot(across, up))) >= self.rings:
            return None
        return self.cell(int(atan2(across, up) / tau % 1 * self.counts[ring]), ring)

    def fewest_moves(self, a: int, b: int) -> int:
        """Go in to some ring, round it and out again, by the best of the rings.

        Of the rings with one count of cells, the outermost is best, so only that one is tried.
        """
        (a_index, a_ring), (b_index, b_ring) = self.place(a), self.place(b)
        fewest, ring = a_ring + b_ring, min(a_ring, b_ring)
        while ring > 0:
            count = self.counts[ring]
            apart = abs(a_index * count // self.counts[a_ring]
                        - b_index * count // self.counts[b_ring])
            fewest = min(fewest, a_ring + b_ring - 2 * ring + min(apart, count - apart))
            ring = bisect_left(self.counts, count) - 1
        return fewest

    def _outer_sides(self, ring: int) -> int:
        """Return how many outer sides each cell of a ring has: 2 where the next ring doubles."""
        return self.counts[ring + 1] // self.counts[ring] if ring + 1 < self.rings else 1

    def _spot(self, radius: float, turns: float) -> Spot:
        """Return the point at a radius, so many turns clockwise from twelve o'clock."""
        return self.rings + radius * sin(turns * tau), self.rings - radius * cos(turns * tau)

    def _offsets_in(self, ring: int, indices: Iterable[int]) -> Iterator[Offsets]:
        """Yield the `offsets` of some of a ring's cells."""
        if ring == 0:
            yield tuple(range(1, 1 + FIRST_RING))
            return
        inner_count, count = self.counts[ring - 1:ring + 1]
        share_an_inner_cell, is_rim = self._outer_sides(ring - 1), ring + 1 == self.rings
        split = self._outer_sides(ring)
        for index in indices:
            # Each is the neighbour's number, counted from this ring's first cell, less `index`.
            inward = index // share_an_inner_cell - inner_count - index
            before, after = (index - 1) % count - index, (index + 1) % count - index
            outward = 0 if is_rim else count + index * split - index
            if split == 1:
                yield inward, before, outward, after
            else:
                yield inward, before, outward, outward + 1, after

    @cached_property
    def around(self) -> list[Offsets]:
        """Every cell's `offsets`. Between two rings of its own count, a ring's cells are alike."""
        listed: list[Offsets] = []
        for ring, count in enumerate(self.counts):
            if ring and self._outer_sides(ring - 1) == self._outer_sides(ring) == 1:
                listed += repeating(count, lambda index: list(self._offsets_in(ring, [index])))
            else:
                listed += self._offsets_in(ring, range(count))
        return listed
