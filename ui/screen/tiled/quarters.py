"""Paint a tiling in quarter blocks: thin walls, cells filled with colour, and routes as bands."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene

from ..canvas import QUARTERS, Line, Span, Style
from ..grid.painting import merged
from ..look import SPOTS, Look
from .camera import TiledView
from .layers import Layers
from .mosaic import mosaic_of

_UPPER = 0b11
_IN_BAND = 0x80  # added to a pixel's mark


def paint_quarters(look: Look, view: TiledView, scene: Scene) -> tuple[list[Line], Layers]:
    mosaic = mosaic_of(view.tiling, view.scale, view.xs, view.ys)
    layers = Layers(scene, mosaic.cells)
    marks = layers.marks_of(mosaic)
    pixels = bytearray(map(marks.__getitem__, mosaic.pixels))
    for mark, a, b in layers.bands:
        # A random walk steps over closed walls. Any other band must leave them whole.
        covers_walls = not scene.opened[scene.grid.edge(a, b)]
        for pixel in mosaic.band(a, b):
            if pixels[pixel] not in SPOTS and (covers_walls or pixels[pixel] != Mark.WALL):
                pixels[pixel] = mark | _IN_BAND
    rows = [bytes(pixels[start:start + mosaic.width])
            for start in range(0, len(pixels), mosaic.width)]
    return [_row(look, upper, lower) for upper, lower in zip(rows[0::2], rows[1::2])], layers


@lru_cache(maxsize=1_024)
def _row(look: Look, upper: bytes, lower: bytes) -> Line:
    return merged(map(_characters(look), upper[0::2], upper[1::2], lower[0::2], lower[1::2]))


@lru_cache(maxsize=8)
def _characters(look: Look) -> Callable[..., Span]:
    return cache(partial(_character, look))


def _character(look: Look, *pixels: int) -> Span:
    """Draw four pixels in two colours. A wall keeps its shape, and the floor gives way first."""
    def weight(pixel: int) -> tuple[bool, bool, int, int]:
        return pixel == Mark.WALL, pixel >= _IN_BAND, pixels.count(pixel), -pixel

    colours = {pixel: look.solids[pixel & ~_IN_BAND] for pixel in sorted(pixels, key=weight)}
    ink, *others = dict.fromkeys(reversed(colours.values()))
    if not others:
        return " ", Style(look.wall.fg, ink)
    shape = sum(1 << place for place, pixel in enumerate(pixels) if colours[pixel] == ink)
    if shape & _UPPER == _UPPER:  # a block at the top of a character can leave a seam above it
        return QUARTERS[~shape], Style(others[0], ink)
    return QUARTERS[shape], Style(ink, others[0])
