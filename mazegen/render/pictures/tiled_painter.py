"""Paint scenes on a tiling as smooth Pillow images. Each repaints only the cells that changed."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, compress, count
from operator import ne

from PIL import Image

from ...engine.in_thread import in_thread
from ...engine.jobs import Job, part
from ...engine.marks import Mark
from ...worlds.grid import Cells, flagged, lanes
from ..palettes import BLACK, RGB, WHITE, blend, rgb
from ..scene import Scene
from . import bitmap
from .inks import SHADES, Inks
from .shapes import Contour
from .tiled_layers import details, ground, walls
from .tiled_page import TiledPage

_LARGEST_FINE = 3000  # pixels a side; a still that is larger is smoothed less, to save memory


class TiledPainter:
    """Paints large, with hard edges and a palette, and then shrinks the picture."""

    def __init__(self, inks: Inks, page: TiledPage) -> None:
        self._inks, self._page = inks, page
        self._large: Image.Image | None = None
        self._under: Cells = bytes([Mark.FLOOR]) * page.grid.size  # what `_large` shows
        self._opened: Cells = b""

    def paint(self, scene: Scene, once: bool = False) -> Job[Image.Image]:
        """Paint a scene: in full colour with `once`, or else in one palette, as for a GIF."""
        page, inks, opened = self._page, self._inks, scene.opened
        scale = 3 if once and max(page.width, page.height) <= _LARGEST_FINE else 2
        under = yield from part(in_thread(lambda: ground(scene, page)), 0, 0)
        changed = set(compress(count(), map(ne, under, self._under)))
        if self._large is None:
            self._large = Image.new("P", (page.width * scale, page.height * scale), Mark.FLOOR)
            self._large.putpalette(inks.palette)
            walled: Sequence[int] = range(scene.grid.size)
        else:
            changed.update(*map(scene.grid.ends, _differences(opened, self._opened)))
            walled = sorted(changed.union(*map(self._cells_around, changed)))
        self._under, self._opened = under, bytes(opened)
        floors = (Contour(inks.fills[under[cell]], page.outline(cell)) for cell in sorted(changed))
        shapes = chain(floors, walls(opened, walled, walled if page.band else (), page, inks))
        for done, _ in enumerate(bitmap.paint(self._large, shapes, scale)):
            yield min(0.9, done / (len(changed) + 2 * len(walled)))
        large = self._large if once else self._large.copy()
        yield from part(bitmap.paint(large, details(scene, page, inks, under), scale), 0.9, 0.9)
        image = yield from part(bitmap.shrunk(large, scale), 0.9, 1)
        return image if once else (yield from bitmap.in_palette(image, _frame_colours(inks)))

    def _cells_around(self, cell: int) -> Iterator[int]:
        return (cell + offset for offset in self._page.grid.around(cell))


def _differences(flags: Cells, others: Cells) -> Iterator[int]:
    return flagged((lanes(flags) ^ lanes(others)).to_bytes(len(flags), "little"))


@cache
def _frame_colours(inks: Inks) -> list[RGB]:
    """List a GIF's colours: the inks, and then the blends that their soft edges need."""
    marks, shades = inks.colours[:SHADES.start], inks.colours[SHADES.start:]
    if len(shades) == len(SHADES):  # a flood's gradient must leave room for the blends
        shades = shades[::2]
    wall, edged = inks.colours[Mark.WALL], [*marks, *shades[::max(1, len(shades) // 30)]]
    return [*marks, rgb(BLACK), rgb(WHITE), *shades,
            *(blend(colour, other, share) for other, share in (
                (wall, 0.5), (wall, 0.25), (wall, 0.75), (marks[Mark.FLOOR], 0.5),
                (marks[Mark.PATH], 0.5)) for colour in edged)]
