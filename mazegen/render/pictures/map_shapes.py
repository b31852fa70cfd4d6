"""Draw what a map has and a maze has not: solid tiles, ripples, and a path that may slant."""

from collections.abc import Iterator, Sequence
from itertools import compress, groupby, pairwise

from ...engine.marks import MARK_BITS, Mark
from ...worlds.grid import Grid
from ...worlds.tiles import Tiles
from ..palettes import BLACK, RGB, ink_on
from ..raster import overview
from ..scene import Scene
from .grid_page import GridPage
from .inks import Inks
from .shapes import XY, Line, Polyline, Paint

UNDER_PATH = bytes(Mark.VISITED if mark & MARK_BITS == Mark.PATH else mark for mark in range(256))

_ON_LIGHT = 239, 252  # the colours of a solid tile, and of the line between two tiles
_ON_DARK = 241, 235
_SMALLEST_RIPPLED = 12  # the side of a tile, in pixels
# Two waves, in shares of a tile. They keep clear of its middle, where a path or a label goes.
_RIPPLES = [[(left + 0.11 * step, y + 0.035 * (-1) ** step) for step in range(5)]
            for left, y in ((0.1, 0.11), (0.46, 0.89))]


def suited(palette: Sequence[int], grid: Grid) -> Sequence[int]:
    """Return the palette for a grid. On a map, walls are fine lines and the pattern solid tiles."""
    if not isinstance(grid, Tiles):
        return palette
    colours = list(palette)
    colours[Mark.PATTERN], colours[Mark.WALL] = (
        _ON_LIGHT if ink_on(palette[Mark.FLOOR]) == BLACK else _ON_DARK)
    return colours


def tiles(scene: Scene, ys: range) -> list[bytearray]:
    """Return rows as `raster` gives them for a maze, with a line on each side of each tile."""
    line = bytearray([Mark.WALL]) * (2 * scene.grid.width + 1)
    rows = [line[:] for _ in range(2 * len(ys) + 1)]
    for row, marks in zip(rows[1::2], overview(scene, range(scene.grid.width), ys)):
        row[1::2] = marks
    return rows


def ripples(scene: Scene, page: GridPage, inks: Inks) -> Iterator[Polyline]:
    """Yield waves on each muddy tile, which show in grey and over any mark."""
    grid, side = scene.grid, page.cell
    if not scene.mud or side < _SMALLEST_RIPPLED:
        return
    for y in range(grid.height):
        marks = overview(scene, range(grid.width), range(y, y + 1))[0]
        for x in compress(range(grid.width), scene.mud[grid.cell(0, y):grid.cell(grid.width, y)]):
            pen = Paint(None, inks.pens[marks[x]].fill, max(1, side // 24))
            left, top = page.edge(2 * x + 1), page.edge(2 * y + 1)
            for wave in _RIPPLES:
                yield Polyline(pen, [(left + round(across * side), top + round(down * side))
                                     for across, down in wave])


def path_lines(scene: Scene, page: GridPage, colour: RGB | None, inset: int) -> Iterator[Line]:
    """Yield a line for each straight stretch of the path, between the middles of two tiles."""
    def middle(tile: int) -> XY:
        x, y = (page.edge(2 * place + 1) + page.cell / 2 for place in scene.grid.point(tile))
        return x, y

    style = Paint(None, colour, page.cell - 2 * inset)
    for _, moves in groupby(pairwise(scene.path), lambda move: move[1] - move[0]):
        stretch = list(moves)
        yield Line(style, middle(stretch[0][0]), middle(stretch[-1][1]))
