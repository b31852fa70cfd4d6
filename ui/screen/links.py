"""Draw a search's links: an arrow in the passage that leads from each cell back to its parent."""

from collections.abc import Callable, Sequence

from .camera import View
from .canvas import Canvas
from .look import Look

_ARROWS = "↑→↓←"


def draw_links(canvas: Canvas, look: Look, view: View, pixels: Sequence[bytes],
               parent_of: Callable[[int], int]) -> None:
    grid = view.grid
    arrows = dict(zip(grid.directions, _ARROWS))
    for down, y in enumerate(view.ys):
        for across, x in enumerate(view.xs):
            cell = grid.cell(x, y)
            parent = parent_of(cell)
            if parent - cell in arrows and (place := view.centred((cell, parent), 1)):
                to_x, to_y = grid.point(parent)
                passage = pixels[2 * down + 1 + to_y - y][2 * across + 1 + to_x - x]
                canvas.put(*place, [(arrows[parent - cell], look.on_label(passage))])
