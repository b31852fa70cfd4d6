"""Draw a scene on a tiling: the maze, what is written in it, its axes and its scroll bars."""

from collections.abc import Callable, Sequence

from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene

from ..canvas import Canvas, Style
from ..grid.camera import AXIS_COLUMNS
from ..grid.writing import MOST_LABELLED, Writing
from ..look import DRY, SPOTS, Look, emboldened
from ..scroll_bars import draw_scroll_bars
from .bearings import arrow_toward
from .camera import TiledView
from .layers import SOLID, Layers
from .quarters import paint_quarters

_ROWS_FOR_WEIGHTS = 3.2  # to a unit


def draw_tiled(canvas: Canvas, look: Look, view: TiledView, scene: Scene,
               writing: Writing) -> set[int]:
    """Draw the maze, and return the marks that it drew."""
    paint = paint_quarters
    if view.overview:
        from .overview import paint_overview as paint  # late, to keep the start quick
    elif view.scale.kind == "text":
        from .text import paint_text as paint
    lines, layers = paint(look, view, scene)
    for y, line in enumerate(lines, view.area.top):
        canvas.put(view.area.left, y, line)
    pen = _Pen(canvas, look, view, layers)
    if not view.overview:
        pen.write_glyphs()
        if writing.links and shows_labels(view):
            pen.write_links(writing.links, scene)
        if writing.labels and shows_labels(view):
            pen.write_labels(writing.labels, scene)
        if writing.weights and shows_labels(view) and view.scale.rows >= _ROWS_FOR_WEIGHTS:
            pen.write_weights(writing.weights, scene)
    for cells, tag in writing.tags.items():
        pen.write(cells, f"[{tag}]" if view.scale.columns >= 5 else tag, look.selected)
    if view.axes:
        _draw_axes(canvas, look, view)
    draw_scroll_bars(canvas, look, view)
    return {*layers.ground.values(), *layers.spots.values(), *(band[0] for band in layers.bands)}


def shows_labels(view: TiledView) -> bool:
    return view.has_room_for_labels and view.tiling.size <= MOST_LABELLED


class _Pen:
    """Writes on the cells in view, and on their sides."""

    def __init__(self, canvas: Canvas, look: Look, view: TiledView, layers: Layers) -> None:
        self._canvas, self._look, self._view, self._layers = canvas, look, view, layers
        self._cells = [cell for cell, mark in layers.ground.items()
                       if cell is not None and mark not in SOLID]

    def write(self, cells: tuple[int, ...], text: str, style: Style) -> None:
        if place := self._view.centred(cells, len(text)):
            self._canvas.put(*place, [(text, style)])

    def write_glyphs(self) -> None:
        """Letter the spots, and any mark that its colour does not tell."""
        look, in_text = self._look, self._view.scale.kind == "text"
        glyphs = {mark: glyph for mark in set(self._layers.tops.values())
                  if (glyph := look.glyph(mark).strip())
                  and (in_text or mark in SPOTS or mark in DRY or look.needs_glyph(mark))}
        banded = {cell for _, *cells in self._layers.bands for cell in cells}
        for cell in self._cells:
            mark = self._layers.tops[cell]
            if mark in SPOTS or (mark in glyphs and cell not in banded):
                self.write((cell,), glyphs[mark], look.on(mark))

    def write_labels(self, labels: Callable[[int], Sequence[str]], scene: Scene) -> None:
        """Write each cell's first label, if it leaves room for the walls."""
        look, room = self._look, max(2, int(self._view.scale.columns / 2))
        for cell in self._cells:
            mark = self._layers.tops[cell]
            for label in labels(cell)[:1]:
                glyph = look.glyph(mark) if mark in SPOTS else ""
                if not glyph and scene.mud and scene.mud[cell]:
                    glyph = "~"
                if len(label) <= room:
                    self.write((cell,), (glyph + label)[-room:], look.on_label(mark))

    def write_links(self, parent_of: Callable[[int], int], scene: Scene) -> None:
        """Put an arrow in each passage that leads back to the start."""
        tiling = self._view.tiling
        for cell in self._cells:
            parent = parent_of(cell)
            if parent in self._layers.ground and parent in tiling.neighbours(cell):
                self.write((cell, parent), arrow_toward(scene.grid, cell, parent),
                           self._look.on_label(self._layers.side(cell, parent)))

    def write_weights(self, weights: Callable[[int], int], scene: Scene) -> None:
        look, layers = self._look, self._layers
        for a in self._cells:
            for b in self._view.tiling.neighbours(a):
                if a < b and layers.ground.get(b, Mark.HOLE) not in SOLID:
                    mark = layers.side(a, b)
                    style = look.over_wall if mark == Mark.WALL else emboldened(look.on_label(mark))
                    self.write((a, b), str(weights(scene.grid.edge(a, b))), style)


def _draw_axes(canvas: Canvas, look: Look, view: TiledView) -> None:
    tiling = view.tiling
    for x in range(tiling.width):
        if place := view.centred((tiling.cell(x, 0),), len(str(x))):
            canvas.put(place[0], view.area.top - 1, [(str(x), look.dim)])
    for y in range(tiling.height):
        if place := view.centred((tiling.cell(0, y),), 1):
            canvas.put(view.area.left - AXIS_COLUMNS, place[1],
                       [(f"{y:>{AXIS_COLUMNS - 1}}", look.dim)])
