"""Lay out a maze of hexagons, triangles or rings: its cells, walls and paths as lines and arcs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil

from ...worlds.grid import Cells, Grid
from ...worlds.tilings.tiling import Spot
from . import end_marks
from .shapes import Leg

Sides = list[tuple[Leg, int | None]]  # each with the cell beyond it

_SMALLEST_PITCH = 5
_SMALLEST_LETTERED = 14
_REMEMBERED_CELLS = 20_000  # whose sides the frames of a run ask for again and again


class TiledPage:
    """A tiling's geometry on a page. Lengths are in pixels, and points are complex numbers."""

    def __init__(self, grid: Grid, longest_side: int = 2400, largest_pitch: int = 64,
                 margin: int | None = None) -> None:
        assert grid.tiling
        self.grid, self._tiling = grid, grid.tiling
        fitting = int(longest_side / max(grid.extent))
        self.pitch = max(_SMALLEST_PITCH, min(largest_pitch, fitting))  # about one cell across
        self.wall = max(1, self.pitch / 9)
        self.has_letters = self.pitch >= _SMALLEST_LETTERED
        self.band = 0.3 * self.pitch if self.has_letters else 0  # with none, a path fills its cells
        if margin is None:
            margin = max(self.pitch // 2, int(self.pitch * min(grid.extent) / 40),
                         8 if self.has_letters else end_marks.MARGIN)
        self.margin = margin
        self.width, self.height = (ceil(self.pitch * side) + 2 * margin for side in grid.extent)
        self._holes = set(grid.holes)
        self.sides = lru_cache(_REMEMBERED_CELLS)(self._sides)
        self.gates = {cell: gate for cell in (grid.entry, grid.exit) if (gate := self._gate(cell))}

    def centre(self, cell: int) -> complex:
        return self._pixel(self._tiling.centre(cell))

    def outline(self, cell: int) -> list[Leg]:
        return [leg for leg, _ in self.sides(cell)]

    def room(self, cell: int) -> float:
        """Return the radius of the largest disc round a cell's centre that touches no wall."""
        centre = self.centre(cell)
        return min(abs(leg.at(0.5) - centre) for leg in self.outline(cell)) - self.wall

    def door(self, cell: int, neighbour: int) -> Leg:
        """Return the side that two cells share."""
        return next(leg for leg, beyond in self.sides(cell) if beyond == neighbour)

    def walls(self, opened: Cells, cells: Iterable[int]) -> Iterator[list[Leg]]:
        """Yield the closed sides of the cells, each once, in runs that join end to end.

        The border is left open at the entry and the exit.
        """
        grid, holes, is_done = self.grid, self._holes, bytearray(self.grid.size)
        for cell in cells:
            if cell in holes:
                continue
            is_done[cell] = True
            run: list[Leg] = []
            for leg, beyond in self.sides(cell):
                if beyond is None or beyond in holes:
                    is_drawn = leg != self.gates.get(cell)
                else:
                    is_drawn = not is_done[beyond] and not opened[grid.edge(cell, beyond)] and bool(
                        grid.free[cell] or grid.free[beyond])
                if is_drawn:
                    run.append(leg)
                elif run:
                    yield run
                    run = []
            if run:
                yield run

    def posts(self, opened: Cells, cells: Iterable[int]) -> Iterator[complex]:
        """Yield each corner between two open sides of a cell, where a post may stand alone."""
        for cell in cells:
            is_open = [offset and opened[self.grid.edge(cell, cell + offset)]
                       for offset in self.grid.around(cell)]
            for side, corner in enumerate(self._tiling.corners(cell)):
                if is_open[side] and is_open[side - 1]:
                    yield self._pixel(corner)

    def lines(self, moves: Iterable[tuple[int, int]]) -> Iterator[list[Leg]]:
        """Yield a line through each cell that the moves touch, from door to door."""
        neighbours: dict[int, set[int]] = {}
        for a, b in moves:
            neighbours.setdefault(a, set()).add(b)
            neighbours.setdefault(b, set()).add(a)
        for cell, others in neighbours.items():
            centre, sides = self.centre(cell), self.sides(cell)
            pole = next((leg.centre for leg, _ in sides if leg.centre is not None), centre)
            doors = [leg.at(0.5) for leg, beyond in sides if beyond in others]
            for start, end in [doors] if len(doors) == 2 else ((door, centre) for door in doors):
                is_triangle = len(sides) == 3  # where a line through the centres would zigzag
                yield [Leg(start, end)] if is_triangle else _across(start, end, centre, pole)

    def _sides(self, cell: int) -> Sides:
        pixel = self._pixel
        return [(Leg(pixel(start), pixel(end), centre and pixel(centre)), beyond)
                for start, end, beyond, centre in self._tiling.sides(cell)]

    def _gate(self, cell: int) -> Leg | None:
        """Return the outermost of a cell's sides that are on the border, if any is."""
        middle = complex(self.width, self.height) / 2
        return max((leg for leg, beyond in self.sides(cell)
                    if beyond is None or beyond in self._holes),
                   key=lambda leg: abs(leg.at(0.5) - middle), default=None)

    def _pixel(self, spot: Spot) -> complex:
        return complex(self.margin + self.pitch * spot[0], self.margin + self.pitch * spot[1])


def _across(start: complex, end: complex, centre: complex, pole: complex) -> list[Leg]:
    """Return the way across a cell: through its centre, or along its ring round a pole."""
    if pole == centre:
        return [Leg(start, centre), Leg(centre, end)]
    on, off = (pole + (door - pole) * abs(centre - pole) / abs(door - pole)
               for door in (start, end))
    return [Leg(start, on), Leg(on, off, pole), Leg(off, end)]
