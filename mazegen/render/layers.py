"""A scene in two layers: the raster as the ground, and boxes for what is finer than a cell."""

import re
from collections.abc import Iterator, Sequence

from ..engine.board import links
from ..engine.marks import THREADS, Mark
from ..worlds.grid import Cells, Grid, Point
from .layout import Box, Layout
from .palettes import BLACK, WHITE, ink_on
from .raster import UNDER_THREAD, raster
from .scene import Scene

_BAND_CELLS = 8_000
# Each letter's strokes, as left, top, width and height on a grid of 5 by 7.
_LETTERS = {
    Mark.ENTRY: ((1, 0, 4, 1), (0, 1, 1, 2), (1, 3, 3, 1), (4, 4, 1, 2), (0, 6, 4, 1)),
    Mark.EXIT: ((0, 0, 1, 7), (0, 0, 5, 1), (0, 3, 4, 1), (0, 6, 5, 1)),
}


def ground(scene: Scene, layout: Layout) -> Iterator[tuple[int, list[bytearray]]]:
    """Bands of the raster, each with the place of its first row. They share their end rows."""
    marks = scene.marks.translate(UNDER_THREAD) if layout.inset else scene.marks
    bare = scene._replace(marks=marks, route=b"")
    xs, ys = range(scene.grid.width), range(scene.grid.height)
    depth = _BAND_CELLS // len(xs)
    for y in ys[::depth]:
        # A row more on each side, since a wall's look depends on both of its cells.
        above = min(y, 1)
        rows = raster(bare, xs, ys[y - above:y + depth + 1])
        yield 2 * y, rows[2 * above:2 * (above + depth) + 1]


def details(scene: Scene, layout: Layout, palette: Sequence[int]) -> Iterator[Box]:
    """Trails and paths as lines, then the spots that they run into."""
    grid, inset = scene.grid, layout.inset
    for mark, first, last in _straights(grid, scene.marks if inset else b""):
        yield layout.box(palette[mark], first, last, inset)
    # No one colour shows against every hue of a flood, so there the path has an outline.
    strokes = ([(BLACK, max(0, inset - layout.wall // 2 - 1)), (WHITE, inset)] if scene.colours
               else [(palette[Mark.PATH], inset)])
    for colour, stroke_inset in strokes:
        for _, first, last in _straights(grid, scene.route):
            yield layout.box(colour, first, last, stroke_inset)
    for wall, mark in scene.wall_spots.items():
        (left, top), (right, bottom) = (_place(grid, cell) for cell in grid.sides(wall))
        between = (left + right) // 2, (top + bottom) // 2
        yield layout.box(palette[mark], between, between)
    for cell, mark in scene.all_spots().items():
        yield (spot := layout.box(palette[mark], _place(grid, cell), _place(grid, cell)))
        if mark in _LETTERS and layout.cell >= 9:
            yield from _letter(mark, spot)


def _place(grid: Grid, cell: int) -> Point:
    x, y = grid.point(cell)
    return 2 * x + 1, 2 * y + 1


def _straights(grid: Grid, marks: Cells) -> Iterator[tuple[int, Point, Point]]:
    """The mark and the two ends of each straight stretch of a trail or a path."""
    for direction, link in links(grid).items():
        step = abs(direction)
        for mark in THREADS:
            if mark | link not in marks:
                continue
            stretch = re.compile(re.escape(bytes([mark | link])) + b"+")
            for start in range(step):
                for found in stretch.finditer(marks[start::step]):
                    first, last = start + found.start() * step, start + (found.end() - 1) * step
                    yield (mark, _place(grid, min(first, first + direction)),
                           _place(grid, max(last, last + direction)))


def _letter(mark: Mark, spot: Box) -> Iterator[Box]:
    """S or E, so that the two ends differ without colour."""
    ink = ink_on(spot.colour)
    dot = max(1, spot.width // 11)
    left, top = spot.left + (spot.width - 5 * dot) // 2, spot.top + (spot.height - 7 * dot) // 2
    for x, y, width, height in _LETTERS[mark]:
        yield Box(ink, left + x * dot, top + y * dot, width * dot, height * dot)
