"""Draw a scene through a view: the maze, what is written in it, its axes and its scroll bars."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mazegen.engine.marks import SETS, Mark
from mazegen.render.raster import overview, raster, unearthed
from mazegen.render.scene import Scene
from mazegen.worlds.grid import Cells

from .camera import AXIS_COLUMNS, View
from .canvas import Canvas, Line
from .look import Look
from .painters import painter

MOST_CELLS_WITH_WEIGHTS = 400
MOST_CELLS_WITH_LABELS = 2_500

_DRY: dict[int, int] = {Mark.VISITED_MUD: Mark.VISITED, Mark.PATH_MUD: Mark.PATH,
                        Mark.MUD: Mark.FLOOR}


class Writing(NamedTuple):
    """What to write in a maze, where there is room."""

    labels: Callable[[int], Sequence[str]] | None = None  # by cell
    weights: Callable[[int], int] | None = None  # by wall
    tags: Mapping[tuple[int, ...], str] = {}  # by a cell, or by the two cells of a wall


def draw_maze(canvas: Canvas, look: Look, view: View, scene: Scene,
              writing: Writing = Writing()) -> set[int]:
    """Returns the marks that it drew."""
    scale, xs, ys, area = view.scale, view.xs, view.ys, view.grid.area
    weights = writing.weights if scale.rows > 2 and area <= MOST_CELLS_WITH_WEIGHTS else None
    if weights and look.colours > 8:  # among so many numbers, a tree needs a colour to be seen
        scene = scene._replace(colours=scene.colours or (lambda cell: SETS[0]))
    if scale.rows == 1 or scale.overview:  # too small for a wall to stand out by itself
        sides = {cell: mark for wall, mark in scene.wall_spots.items()
                 for cell in view.grid.sides(wall)}
        scene = scene._replace(spots={**sides, **scene.spots})
    if scale.overview:
        rows = overview(scene, range(xs.start, xs.stop, scale.columns),
                        range(ys.start, ys.stop, scale.columns))
    else:
        rows = raster(scene, xs, ys)
        if look.style == "blocks" and look.palette[Mark.UNSEEN] != look.paper and look.colours:
            rows = unearthed(rows)
    pixels = list(map(bytes, rows))
    for y, line in enumerate(painter(look, scale).paint(pixels), view.area.top):
        canvas.put(view.area.left, y, line)
    if not scale.overview:
        if writing.labels and scale.rows > 1 and area <= MOST_CELLS_WITH_LABELS:
            _draw_labels(canvas, look, view, pixels, scene.mud, writing.labels)
        if weights:
            _draw_weights(canvas, look, view, pixels, weights)
        for cells, tag in writing.tags.items():
            room = min(3, scale.inside) if cells[1:] else scale.inside
            _write(canvas, view, cells,
                   [((f"[{tag}]" if room >= 3 else tag).center(room), look.selected)])
    if view.axes:
        _draw_axes(canvas, look, view)
    elif not view.whole:
        _draw_scroll_bars(canvas, look, view)
    everything = b"".join(pixels)
    return {mark for mark in range(len(look.palette)) if mark in everything}


def _draw_labels(canvas: Canvas, look: Look, view: View, pixels: list[bytes], mud: Cells,
                 labels: Callable[[int], Sequence[str]]) -> None:
    scale = view.scale
    width, middle = scale.inside, scale.middle
    for y, row in zip(view.ys, pixels[1::2]):
        for x, mark in zip(view.xs, row[1::2]):
            (left, top), cell = view.corner(x, y), view.grid.cell(x, y)
            texts = list(labels(cell))[:scale.rows - 1 - middle]
            if texts and len(texts[0]) < width:
                glyph = look.glyph(_DRY.get(mark, mark)).strip(" .")
                texts[0] = (glyph + "~" * bool(mud and mud[cell]) + texts[0])[-width:]
            for line, text in enumerate(texts, top + middle):
                if len(text) <= width:
                    canvas.put(left, line, [(f"{text:^{width}}", look.on_label(mark))])


def _draw_weights(canvas: Canvas, look: Look, view: View, pixels: list[bytes],
                  weights: Callable[[int], int]) -> None:
    grid = view.grid
    for down, y in enumerate(view.ys):
        for across, x in enumerate(view.xs):
            for dx, dy in (1, 0), (0, 1):
                a, b = grid.cell(x, y), grid.cell(x + dx, y + dy)
                if grid.inner[a + b]:
                    mark = pixels[2 * down + 1 + dy][2 * across + 1 + dx]
                    style = (look.on(mark) if mark in (Mark.NEXT, Mark.REJECTED)
                             else look.dim if mark in (Mark.WALL, Mark.UNSEEN)
                             else look.on(mark)._replace(fg=look.accent.fg, bold=True))
                    _write(canvas, view, (a, b), [(str(weights(a + b)), style)])


def _write(canvas: Canvas, view: View, cells: tuple[int, ...], line: Line) -> None:
    """Centre a word on a cell, or on the wall between two."""
    (x, y), (other_x, other_y) = view.grid.point(min(cells)), view.grid.point(max(cells))
    if not (x in view.xs and other_x in view.xs and y in view.ys and other_y in view.ys):
        return
    scale, length = view.scale, len(line[0][0])
    (left, top), inside = view.corner(x, y), scale.inside
    left += inside + (scale.wall - length) // 2 if other_x > x else (inside - length) // 2
    top += scale.rows - 1 if other_y > y else scale.middle
    canvas.put(left, top, line)


def _draw_axes(canvas: Canvas, look: Look, view: View) -> None:
    scale = view.scale
    every = 1 if len(str(view.xs[-1])) < scale.columns else 5
    for x in view.xs[::every]:
        text = f"{x:^{scale.inside}}"
        if (left := view.corner(x, 0)[0]) + len(text) <= view.area.right:
            canvas.put(left, view.area.top - 1, [(text, look.dim)])
    for y in view.ys:
        canvas.put(view.area.left - AXIS_COLUMNS, view.corner(0, y)[1] + scale.middle,
                   [(f"{y:>{AXIS_COLUMNS - 1}}", look.dim)])


def _draw_scroll_bars(canvas: Canvas, look: Look, view: View) -> None:
    area, grid = view.area, view.grid

    def thumb(window: range, length: int, room: int) -> range:
        start = window.start * room // length
        return range(start, max(start + 1, -(-window.stop * room // length)))

    if len(view.xs) < grid.width:
        part = thumb(view.xs, grid.width, area.width)
        canvas.put(area.left, area.bottom, [("·" * part.start, look.dim),
                                            ("━" * len(part), look.accent),
                                            ("·" * (area.width - part.stop), look.dim)])
    if len(view.ys) < grid.height:
        part = thumb(view.ys, grid.height, area.height)
        for row in range(area.height):
            canvas.put(area.right, area.top + row,
                       [("┃", look.accent) if row in part else ("┆", look.dim)])
