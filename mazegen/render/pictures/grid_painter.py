"""Paint a maze's or a map's scenes as Pillow images. Each repaints only the rows that changed."""

from itertools import chain

from PIL import Image

from ...engine.in_thread import in_thread
from ...engine.jobs import Job
from ...engine.marks import Mark
from ...worlds.grid import Grid
from ..scene import Scene
from . import bitmap
from .grid_layers import bare, details, ground, strips
from .grid_page import STILL, GridPage, Size
from .grid_writing import writing
from .inks import Inks
from .tiled_page import TiledPage
from .tiled_painter import TiledPainter

_STRIP_CELLS = 8000


class GridPainter:
    def __init__(self, inks: Inks, page: GridPage) -> None:
        self._inks, self._page = inks, page
        self._ground = Image.new("P", (page.width, page.height), None)  # unfilled, so instant
        self._painted: dict[range, object] = {}  # what each strip was last painted from

    def paint(self, scene: Scene, once: bool = False) -> Job[Image.Image]:
        """Paint a scene. With `once` no other follows, so its text is smooth, in full colour."""
        page, inks = self._page, self._inks
        under = bare(scene, page)
        for ys in strips(scene.grid, _STRIP_CELLS):
            if self._painted.get(ys) != (state := _state(under, ys)):
                self._painted[ys] = None if once else state
                self._paint_strip(ground(under, ys), ys.start, ys.stop == scene.grid.height)
                yield ys.start / scene.grid.height
        image = self._ground if once else self._ground.copy()
        image.putpalette(inks.palette)
        yield from bitmap.paint(image, details(scene, page, inks))
        shapes = writing(scene, page, inks)
        if first := next(shapes, None):
            image = (yield from in_thread(lambda: image.convert("RGB"))) if once else image
            yield from bitmap.paint(image, chain([first], shapes))
        return image

    def _paint_strip(self, rows: list[bytearray], y: int, is_last: bool) -> None:
        """Repeat each column, and then each row, as often as it is thick."""
        page, floor = self._page, bytes([Mark.FLOOR])
        pitch, narrow = page.pitch, floor.join([*rows, b""])  # so that each row's length is even
        wide, parts = bytearray(len(narrow) // 2 * pitch), (narrow[0::2], narrow[1::2])
        for offset in range(pitch):
            wide[offset::pitch] = parts[offset >= page.wall]
        length, margin = len(wide) // len(rows), floor * page.margin
        lines = [(margin + wide[start:start + length - page.cell] + margin)
                 * (page.cell if number % 2 else page.wall)
                 for number, start in enumerate(range(0, len(wide), length))]
        border = margin * page.width
        pixels = b"".join([border if y == 0 else b"", *lines, border if is_last else b""])
        strip = Image.frombytes("P", (page.width, len(pixels) // page.width), pixels)
        self._ground.paste(strip, (0, page.edge(2 * y) if y else 0))


def painter_for(grid: Grid, inks: Inks, size: Size = STILL) -> GridPainter | TiledPainter:
    if grid.tiling:
        return TiledPainter(inks, TiledPage(grid, *size))
    return GridPainter(inks, GridPage(grid, *size))


def _state(scene: Scene, ys: range) -> object:
    """Return all that a strip's look depends on. Sets change colour while their marks stay."""
    if scene.colours and not scene.turn:
        return object()
    grid = scene.grid
    first, end = grid.cell(0, ys.start - 1), grid.cell(0, ys.stop + 1)
    return (scene.marks[first:end], scene.opened[2 * first:2 * end], scene.mud[first:end],
            scene.lit)
