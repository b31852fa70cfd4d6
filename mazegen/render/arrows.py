"""Find which way a trail or a path leaves each of its cells, for drawings too small for a band."""

from collections.abc import Container
from itertools import compress

from ..engine.board import links
from ..engine.marks import MARK_BITS, Mark
from ..worlds.grid import Cells, Grid
from .scene import Scene


def arrows(scene: Scene, xs: range, ys: range, bands: Container[Mark]) -> list[bytes]:
    """Return a byte for each cell: 1 to 4 for north, east, south and west, or 0 for no arrow."""
    grid = scene.grid
    wanted = bytes(mark & MARK_BITS in bands for mark in range(256))
    sides = list(links(grid).values())
    rows = [bytearray(len(xs)) for _ in ys]
    for marks in filter(None, (scene.marks, scene.route)):
        for row, y in zip(rows, ys):
            first = grid.cell(xs.start, y)
            for x in compress(range(len(xs)), marks[first:first + len(xs)].translate(wanted)):
                row[x] = _way_on(grid, marks, first + x, sides)
    return list(map(bytes, rows))


def _way_on(grid: Grid, marks: Cells, cell: int, sides: list[int]) -> int:
    """Return the way in which a band leaves a cell: 1 to 4, clockwise from north, or else 0."""
    mark, link = marks[cell] & MARK_BITS, marks[cell] & ~MARK_BITS
    if marks[grid.exit] == mark == Mark.PATH:  # traced back from the exit, so its links lead there
        return sides.index(link) + 1 if link else 0
    for way, direction in enumerate(grid.directions):
        if marks[cell + direction] == mark | sides[way - 2]:  # that neighbour came from here
            return way + 1
    return 0
