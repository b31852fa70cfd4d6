"""Draw a scene through a view: the maze, what is written in it, its axes and its scroll bars."""

from collections.abc import Callable, Mapping, Sequence

from mazegen.engine.marks import SETS, Mark
from mazegen.render.arrows import arrows
from mazegen.render.raster import light_up, overview, raster
from mazegen.render.scene import Scene
from mazegen.worlds.grid import Cells

from ..canvas import Canvas, line_width
from ..look import DRY, SPOTS, Look
from ..scroll_bars import draw_scroll_bars
from .camera import AXIS_COLUMNS, View
from .painters import painter
from .weights import draw_weights
from .writing import MOST_LABELLED, Writing

MOST_CELLS_WITH_WEIGHTS = 400

_DRIED = bytes(DRY.get(mark, mark) for mark in range(256))


def draw_maze(canvas: Canvas, look: Look, view: View, scene: Scene,
              writing: Writing = Writing()) -> set[int]:
    """Draw the maze, and return the marks that it drew."""
    scale, xs, ys, area = view.scale, view.xs, view.ys, view.grid.area
    look = view.look_in(look)
    weights = writing.weights if scale.rows > 2 and area <= MOST_CELLS_WITH_WEIGHTS else None
    if weights and look.colours > 8:  # among so many numbers, a tree needs a colour to be seen
        scene = scene._replace(colours=scene.colours or (lambda cell: SETS[0]))
    pixels = list(map(bytes, _pixels(look, view, scene)))
    ways = arrows(scene, xs, ys, look.pointing(bool(scene.path))) if view.has_arrows(look) else []
    for y, line in enumerate(painter(look, scale).paint(pixels, ways), view.area.top):
        canvas.put(view.area.left, y, line)
    if not scale.overview:
        if scene.mud and scale.rows > 2:
            _draw_puddles(canvas, look, view, pixels)
        if writing.labels and scale.rows > 1 and area <= MOST_LABELLED:
            _draw_labels(canvas, look, view, pixels, scene.mud, writing.labels)
        if weights:
            draw_weights(canvas, look, view, pixels, weights)
        if writing.links and scale.rows > 1:
            from .links import draw_in_passages  # late, to keep the start quick

            draw_in_passages(canvas, look, view, pixels, writing.links, weights)
        draw_tags(canvas, look, view, writing.tags, weights)
    draw_margins(canvas, look, view)
    everything = b"".join(pixels)
    return {mark for mark in range(len(look.palette)) if mark in everything}


def draw_margins(canvas: Canvas, look: Look, view: View) -> None:
    if view.axes:
        _draw_axes(canvas, look, view)
    draw_scroll_bars(canvas, look, view)


def _pixels(look: Look, view: View, scene: Scene) -> list[bytearray]:
    scale, xs, ys = view.scale, view.xs, view.ys
    if not view.has_room_for_labels:  # too small for a wall to stand out by itself
        sides = {cell: mark for wall, mark in scene.wall_spots.items()
                 for cell in view.grid.ends(wall)}
        scene = scene._replace(spots={**sides, **scene.spots})
    if scale.overview:  # with no passages, only its cells can show how far a search has come
        rows = overview(scene, xs[::scale.skip], ys[::scale.skip])
        return [row.translate(_DRIED) for row in rows]
    rows = raster(scene, xs, ys)
    if scene.mud:
        rows[0::2] = [walls.translate(_DRIED) for walls in rows[0::2]]
        for cells in rows[1::2]:
            cells[0::2] = cells[0::2].translate(_DRIED)
    if scale.rows == 1 and look.style == "blocks" and look.colours > 8:
        light_up(rows)
    return rows


def _draw_puddles(canvas: Canvas, look: Look, view: View, pixels: list[bytes]) -> None:
    """Put a patch of mud in each muddy cell of the path, which stays unbroken around it."""
    scale = view.scale
    puddle = [("~" * (scale.inside - 2), look.on(Mark.MUD))]
    for y, row in zip(view.ys, pixels[1::2]):
        for x, mark in zip(view.xs, row[1::2]) if Mark.PATH_MUD in row else ():
            if mark == Mark.PATH_MUD:
                left, top = view.corner(x, y)
                canvas.put(left + 1, top + scale.middle + 1, puddle)


def _draw_labels(canvas: Canvas, look: Look, view: View, pixels: list[bytes], mud: Cells,
                 labels: Callable[[int], Sequence[str]]) -> None:
    scale = view.scale
    width, middle = scale.inside, scale.middle
    for y, row in zip(view.ys, pixels[1::2]):
        for x, mark in zip(view.xs, row[1::2]):
            (left, top), cell = view.corner(x, y), view.grid.cell(x, y)
            texts = list(labels(cell))[:scale.rows - 1 - middle]
            if texts and len(texts[0]) < width:
                label = f"~{texts[0]}" if mud and mud[cell] else texts[0]
                texts[0] = _with_glyph(look, mark, label, width)
            for line, text in enumerate(texts, top + middle):
                if len(text) <= width:
                    canvas.put(left, line, [(f"{text:^{width}}", look.on_label(mark))])


def _with_glyph(look: Look, mark: int, label: str, width: int) -> str:
    """Put a mark's glyph before its label, unless colour says enough."""
    glyph = look.glyph(mark).strip(" .~") if mark in SPOTS or look.colours <= 8 else ""
    gap = " " if glyph.isalpha() and len(glyph + label) + 3 <= width else ""
    return (glyph + gap + label)[-width:]


def draw_tags(canvas: Canvas, look: Look, view: View, tags: Mapping[tuple[int, ...], str],
              weights: Callable[[int], int] | None = None) -> None:
    inside, style = 1 if view.scale.overview else view.scale.inside, look.selected
    if look.colours and not view.scale.wall:  # on a map, that could pass for a solid tile
        style = look.over(look.quiet[Mark.NEXT])
    for cells, tag in tags.items():
        room = min(3, inside) if cells[1:] else inside
        line = [((f"[{tag}]" if room >= 3 else tag).center(room), style)]
        if weights and max(cells) - min(cells) == view.grid.stride:  # they share the wall's row
            line.append((str(weights(sum(cells))), look.over_wall))
        if place := view.centred(cells, line_width(line)):
            canvas.put(*place, line)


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
