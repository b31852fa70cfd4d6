"""Paint a tiling from afar, with no walls: each half of a character shows one cell."""

from functools import lru_cache

from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene
from mazegen.worlds.tilings import Tiling

from ..canvas import Line
from ..grid import scales
from ..grid.painters import painter
from ..look import DRY, Look
from .camera import TiledView
from .layers import Layers
from .scales import TiledScale

_MOST_OF_A_PATH = 3_000  # cells


def paint_overview(look: Look, view: TiledView, scene: Scene) -> tuple[list[Line], Layers]:
    rows, cells = _samples(view.tiling, view.scale, view.xs, view.ys)
    layers = Layers(scene, cells)
    marks = {cell: DRY.get(mark, mark) for cell, mark in layers.ground.items()}
    marks.update((cell, mark) for mark, _, cell in layers.bands)
    pixels = [bytearray(map(marks.__getitem__, row)) for row in rows]
    path = scene.path[::len(scene.path) // _MOST_OF_A_PATH + 1]
    for cell, mark in *dict.fromkeys(path, Mark.PATH).items(), *layers.spots.items():
        column, row = view.anchor((cell,))
        if 0 <= column < len(view.xs) and 0 <= row < len(view.ys):
            pixels[int(2 * row)][int(column)] = mark
    halves = painter(look, scales.Scale(1, 2, overview=True))
    return list(halves.paint(list(map(bytes, pixels)), ())), layers


@lru_cache(maxsize=8)
def _samples(tiling: Tiling, scale: TiledScale, xs: range,
             ys: range) -> tuple[list[list[int | None]], list[int]]:
    """Return the cell under each pixel, by rows, and a list of all those cells."""
    rows = [[tiling.cell_at(*scale.spot(x + 0.5, y + half)) for x in xs]
            for y in ys for half in (0.25, 0.75)]
    return rows, sorted({cell for row in rows for cell in row if cell is not None})
