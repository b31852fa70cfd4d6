"""Split a scene of squares into two layers: a raster, and shapes for what is finer than a cell."""

import re
from collections.abc import Callable, Iterator

from ...engine.board import links
from ...engine.marks import HUES, BANDS, Mark
from ...worlds.grid import Cells, Grid, Point, lanes
from ...worlds.tiles import Tiles
from ..raster import raster, under_band
from ..scene import Scene
from ..tiled_marks import stroked_cells, strokes
from . import end_marks, map_shapes
from .grid_page import GridPage
from .inks import DARK, LIGHT, SHADES, Inks
from .shapes import Box, Shape, Paint

_CELLS_A_ROW = 100  # what a row costs, however short
_IS_FLOODED = bytes(255 if mark == HUES.start else 0 for mark in range(256))
# Each letter's strokes, as left, top, width and height on a grid of 5 by 7.
_LETTERS = {
    Mark.ENTRY: ((1, 0, 4, 1), (0, 1, 1, 2), (1, 3, 3, 1), (4, 4, 1, 2), (0, 6, 4, 1)),
    Mark.EXIT: ((0, 0, 1, 7), (0, 0, 5, 1), (0, 3, 4, 1), (0, 6, 5, 1)),
}


def strips(grid: Grid, cells: int) -> list[range]:
    """Split the rows into groups that each take about as long to draw as that many cells."""
    depth = max(1, cells // max(grid.width, _CELLS_A_ROW))
    return [range(y, min(y + depth, grid.height)) for y in range(0, grid.height, depth)]


def bare(scene: Scene, page: GridPage) -> Scene:
    """Return the scene without the paths and spots that `details` draws."""
    if isinstance(scene.grid, Tiles):
        marks = scene.marks.translate(map_shapes.UNDER_PATH) if scene.path else scene.marks
        return scene._replace(marks=marks, route=b"", path=(), spots={})
    marks = scene.marks.translate(under_band(scene)) if page.inset else scene.marks
    return scene._replace(marks=marks, route=b"", spots={}, wall_spots={}, strokes={})


def ground(scene: Scene, ys: range) -> list[bytearray]:
    """Return the inks of a strip of rows, with the walls above and below it."""
    grid, turn, above = scene.grid, scene.turn, min(ys.start, 1)
    if turn:
        scene = scene._replace(colours=lambda cell: HUES.start)
    if isinstance(grid, Tiles):
        rows = map_shapes.tiles(scene, ys)
    else:  # a row more on each side, since a wall's look depends on both of its cells
        rows = raster(scene, range(grid.width), range(grid.height)[ys.start - above:ys.stop + 1])
        rows = rows[2 * above:2 * (above + len(ys)) + 1]
    if turn:
        for number in range(0, len(rows), 2):
            _shade(rows[number:number + 2], turn, grid.row(ys.start + number // 2))
    return rows


def _shade(rows: list[bytearray], turn: Callable[[int], float], cells: range) -> None:
    """Give each flooded cell its shade of the gradient, and each passage that of the next cell."""
    if any(HUES.start in row for row in rows):
        shades, count = bytearray(2 * len(cells)), len(SHADES)
        shades[::2] = shades[1::2] = bytes([round(turn(cell) * count) % count for cell in cells])
        for row in rows:
            shaded = lanes(row) + (lanes(shades) & lanes(row.translate(_IS_FLOODED)))
            row[:] = shaded.to_bytes(len(row), "little")


def details(scene: Scene, page: GridPage, inks: Inks) -> Iterator[Shape]:
    """Yield trails and paths as lines, then the spots that they run into."""
    grid, inset, fills = scene.grid, page.inset, inks.fills
    is_map = isinstance(grid, Tiles)  # whose trails are whole tiles, and which has no walls
    if is_map:
        yield from map_shapes.ripples(bare(scene, page), page, inks)
    for mark, first, last in _straights(grid, scene.marks if inset and not is_map else b""):
        yield page.box(fills[mark], first, last, inset)
    # No one colour shows against every hue of a flood, so there the path has an outline.
    pens = ([(DARK, max(0, inset - page.wall // 2 - 1)), (LIGHT, inset)]
            if scene.colours else [(fills[Mark.PATH], inset)])
    for style, stroke_inset in pens:
        yield from (map_shapes.path_lines(scene, page, style.fill, stroke_inset) if is_map
                    else (page.box(style, first, last, stroke_inset)
                          for _, first, last in _straights(grid, scene.route)))
    for mark, a, b in strokes(scene, () if is_map else stroked_cells(scene)):
        yield page.box(Paint(inks.of_stroke(mark)), place(grid, a), place(grid, b),
                       page.cell * 2 // 5)
    for wall, mark in () if is_map else scene.wall_spots.items():
        between = place(grid, *grid.ends(wall))
        yield page.box(fills[mark], between, between)
    for cell, mark in scene.all_spots().items():
        yield (spot := page.box(fills[mark], at := place(grid, cell), at))
        if mark in _LETTERS and page.has_letters:
            yield from _letter(mark, spot, inks.pens[mark])
        elif mark in _LETTERS and page.has_badges:
            yield from _pointer(mark, spot, grid, cell, inks)


def place(grid: Grid, *cells: int) -> Point:
    """Return where a cell, or the wall between two, is in the raster."""
    (x, y), (other_x, other_y) = grid.point(cells[0]), grid.point(cells[-1])
    return x + other_x + 1, y + other_y + 1


def _straights(grid: Grid, marks: Cells) -> Iterator[tuple[int, Point, Point]]:
    """Yield the mark and the two ends of each straight stretch of a trail or a path."""
    for direction, link in links(grid).items():
        step = abs(direction)
        for mark in BANDS:
            if mark | link not in marks:
                continue
            stretch = re.compile(re.escape(bytes([mark | link])) * 2 + b"*")  # found faster than x+
            for start in range(step):
                for found in stretch.finditer(marks[start::step]):
                    first, last = start + found.start() * step, start + (found.end() - 1) * step
                    yield (mark, place(grid, min(first, first + direction)),
                           place(grid, max(last, last + direction)))


def _pointer(mark: Mark, spot: Box, grid: Grid, cell: int, inks: Inks) -> Iterator[Shape]:
    """Point out an end from beyond the border, if it has a side there."""
    x, y = grid.point(cell)
    outward = next((complex(dx, dy) * spot.width for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
                    if not grid.holds(x + dx, y + dy) or grid.cell(x + dx, y + dy) in grid.holes),
                   None)
    centre = complex(spot.left, spot.top) + (1 + 1j) * spot.width / 2
    return end_marks.pointer(mark, centre, outward, inks)


def _letter(mark: Mark, spot: Box, ink: Paint) -> Iterator[Box]:
    """Yield the strokes of an S or an E, so that the two ends differ without colour."""
    dot = max(1, spot.width // 11)
    left, top = spot.left + (spot.width - 5 * dot) // 2, spot.top + (spot.height - 7 * dot) // 2
    for x, y, width, height in _LETTERS[mark]:
        yield Box(ink, left + x * dot, top + y * dot, width * dot, height * dot)
