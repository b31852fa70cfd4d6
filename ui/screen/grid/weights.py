"""Write each wall's weight on it, with nothing beside it that it could be taken to belong to."""

from collections.abc import Callable, Sequence

from mazegen.engine.marks import Mark
from mazegen.render.raster import CLOSED_MARKS as CLOSED

from ..canvas import Canvas, Style
from ..look import Look, emboldened
from .camera import View


def draw_weights(canvas: Canvas, look: Look, view: View, pixels: Sequence[bytes],
                 weights: Callable[[int], int]) -> None:
    grid = view.grid
    if view.scale.wall == 1:
        _clear_verges(canvas, look, view, pixels)
    for down, y in enumerate(view.ys):
        for across, x in enumerate(view.xs):
            for dx, dy in (1, 0), (0, 1):
                a, b = grid.cell(x, y), grid.cell(x + dx, y + dy)
                if not grid.inner[a + b]:
                    continue
                text, mark = str(weights(a + b)), pixels[2 * down + 1 + dy][2 * across + 1 + dx]
                if place := view.centred((a, b), len(text), lower=True):
                    canvas.put(*place, [(text, _style(look, mark))])


def _clear_verges(canvas: Canvas, look: Look, view: View, pixels: Sequence[bytes]) -> None:
    """Blank the column on each side of a thin wall, since its number is wider than it is."""
    scale, verge = view.scale, [(" ", look.text)]
    for down, y in enumerate(view.ys):
        cells, souths = pixels[2 * down + 1], pixels[2 * down + 2]
        for across, x in enumerate(view.xs):
            left, top = view.corner(x, y)
            rows = scale.rows - 1 if souths[2 * across + 1] in CLOSED else scale.rows
            for column, side in (left, 2 * across), (left + scale.inside - 1, 2 * across + 2):
                first = 0 if cells[side] in CLOSED else scale.rows - 1
                for row in range(first, rows) if cells[side] != Mark.PATTERN else ():
                    canvas.put(column, top + row, verge)


def _style(look: Look, mark: int) -> Style:
    if mark not in CLOSED:
        return emboldened(look.on_label(mark))
    return look.over_wall if mark == Mark.WALL else look.on(mark)
