"""Draw a search's links: an arrow from each cell or tile to the one that it was reached from."""

from collections.abc import Callable, Iterator, Sequence

from mazegen.engine.tables import NOWHERE
from mazegen.worlds.grid import Point

from ..canvas import Canvas
from ..look import SPOTS, Look
from .camera import View
from .tile_painters import face

ParentOf = Callable[[int], int]

_ARROWS = {(0, -1): "↑", (1, -1): "↗", (1, 0): "→", (1, 1): "↘",
           (0, 1): "↓", (-1, 1): "↙", (-1, 0): "←", (-1, -1): "↖"}


def draw_in_passages(canvas: Canvas, look: Look, view: View, pixels: Sequence[bytes],
                     parent_of: ParentOf, weights: Callable[[int], int] | None = None) -> None:
    for (x, y), (dx, dy) in _links(view, parent_of):
        ends = view.grid.cell(x, y), view.grid.cell(x + dx, y + dy)
        # Above or below a cell, the arrow shares its row with the weight, and goes before it.
        width = len(str(weights(sum(ends)))) + 2 if weights and dy else 1
        if place := view.centred(ends, width):
            passage = pixels[2 * (y - view.ys.start) + 1 + dy][2 * (x - view.xs.start) + 1 + dx]
            canvas.put(*place, [(_ARROWS[dx, dy], look.on_label(passage))])


def draw_on_tiles(canvas: Canvas, look: Look, view: View, pixels: Sequence[bytes],
                  parent_of: ParentOf) -> None:
    for (x, y), way in _links(view, parent_of):
        if (pixel := pixels[y - view.ys.start][x - view.xs.start]) not in SPOTS:
            canvas.put(*view.corner(x, y), [(_ARROWS[way], face(look, pixel)[1])])


def _links(view: View, parent_of: ParentOf) -> Iterator[tuple[Point, Point]]:
    """Yield each place in sight that has a parent beside it, and the way there."""
    for y in view.ys:
        for x in view.xs:
            if (parent := parent_of(view.grid.cell(x, y))) != NOWHERE:
                to_x, to_y = view.grid.point(parent)
                if (way := (to_x - x, to_y - y)) in _ARROWS:
                    yield (x, y), way
