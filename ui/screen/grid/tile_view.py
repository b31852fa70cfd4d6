"""Draw a map's scene through a view: its tiles, what is written on them, and a cursor."""

from collections.abc import Callable, Mapping, Sequence

from mazegen.engine.marks import HUES, SETS, Mark
from mazegen.render.raster import overview
from mazegen.render.scene import Scene
from mazegen.worlds.grid import flagged, lanes
from mazegen.worlds.words import ON_A_MAP

from ..canvas import Canvas, Line, Span
from ..chrome import MEANINGS
from ..look import SPOTS, Look, emboldened
from .camera import View
from .links import draw_on_tiles
from .maze_view import draw_margins, draw_tags
from .thin_walls import crossed_squares
from .tile_painters import MUDDY, SOLID, beside_solid, face, in_blocks, tile_painter
from .writing import MOST_LABELLED, Writing

_MUD = MUDDY | Mark.FLOOR
_ALWAYS = {Mark.PATH, *SPOTS}  # these show even where a wall shares their square
_WORDS = {**{int(mark): word for mark, word in MEANINGS.items()},
          Mark.OTHER_SIDE: "from the exit", SOLID: "solid", _MUD: "mud"}


def draw_tiles(canvas: Canvas, look: Look, view: View, scene: Scene, writing: Writing,
               expected: Mapping[int, str], cursor: int | None) -> list[Line]:
    """Draw a map, and return its legend, which has the `expected` marks even if none shows."""
    scale, pixels = view.scale, _pixels(view, scene)
    for y, line in enumerate(tile_painter(look, scale).paint(pixels, ()), view.area.top):
        canvas.put(view.area.left, y, line)
    if writing.labels and view.has_room_for_labels and view.grid.area <= MOST_LABELLED:
        _draw_labels(canvas, look, view, pixels, writing.labels)
    if writing.links and not scale.overview:
        draw_on_tiles(canvas, look, view, pixels, writing.links)
    draw_tags(canvas, look, view, writing.tags)
    if cursor is not None:
        _draw_cursor(canvas, look, view, pixels, cursor)
    draw_margins(canvas, look, view)
    legend = _legend(look, scene, set(b"".join(pixels)), expected, scale.overview)
    if scale.skip > 1:
        legend.insert(0, [(f"1 square: {scale.skip}×{scale.skip} tiles", look.dim)])
    return legend


def _pixels(view: View, scene: Scene) -> list[bytes]:
    skip = view.scale.skip
    xs, ys, cell = view.xs[::skip], view.ys[::skip], view.grid.cell
    rows = overview(scene._replace(mud=b""), xs, ys)
    for row, walls in zip(rows, crossed_squares(view.grid, xs, ys) if skip > 1 else ()):
        for x in flagged(walls):
            row[x] = row[x] if row[x] in _ALWAYS else SOLID
    return [(lanes(row) | MUDDY * lanes(scene.mud[cell(xs.start, y):cell(view.xs.stop, y):skip])
             ).to_bytes(len(row), "little") for y, row in zip(ys, rows)]


def _draw_labels(canvas: Canvas, look: Look, view: View, pixels: list[bytes],
                 labels: Callable[[int], Sequence[str]]) -> None:
    """Write each tile's labels below any glyph, leaving a column free before the next tile."""
    width, rows = view.scale.columns, view.scale.rows
    for y, row in zip(view.ys, pixels):
        for x, pixel in zip(view.xs, row):
            if pixel == SOLID:
                continue
            (left, top), (glyph, style) = view.corner(x, y), face(look, pixel)
            lettered = pixel & MUDDY or pixel in SPOTS or not look.colours and glyph.strip()
            first = view.scale.middle + (1 if lettered else 0)
            for line, text in zip(range(first, rows), labels(view.grid.cell(x, y))):
                text = text if len(text) < width else _rounded(text)
                if len(text) < width:
                    canvas.put(left, top + line, [(text.center(width), style)])


def _rounded(label: str) -> str:
    return f"{float(label):.0f}" if label.replace(".", "", 1).isdigit() else label


def _draw_cursor(canvas: Canvas, look: Look, view: View, pixels: list[bytes], cursor: int) -> None:
    """Draw brackets in the tile's own colour, so that what is painted there shows at once."""
    (x, y), scale = view.grid.point(cursor), view.scale
    if x not in view.xs or y not in view.ys:
        return
    left, top = view.corner(x, y)
    if scale.overview:
        canvas.put(left, top, [("+", look.selected)])
        return
    pixel = pixels[y - view.ys.start][x - view.xs.start]
    glyph, style = face(look, pixel)
    style = look.selected if pixel in (Mark.FLOOR, Mark.VISITED) else emboldened(style)
    for row in range(scale.rows):
        inside = (glyph if row == scale.middle else "").center(scale.columns)[1:-1]
        canvas.put(left, top + row, [(f"[{inside}]", style)])


def _legend(look: Look, scene: Scene, drawn: set[int], expected: Mapping[int, str],
            halved: bool) -> list[Line]:
    def sample(pixel: int) -> Span:
        in_halves = halved and pixel == SOLID and in_blocks(look)
        return ("██", look.text) if in_halves else face(look, pixel)

    marks = {pixel & ~MUDDY for pixel in drawn} | {*expected}
    marks.update([Mark.ENTRY, Mark.EXIT] if scene.has_ends else [])
    marks.update([_MUD] if scene.mud else [])
    items: list[Line] = [[(text.rstrip() or text, style),
                          (f" {expected.get(pixel) or ON_A_MAP.get(word, word)}", look.dim)]
                         for pixel, word in _WORDS.items() if pixel in marks
                         for text, style in [sample(pixel)]]
    shares_glyphs = halved and (look.style == "ascii" or not look.colours)
    if shares_glyphs and SOLID in marks and marks & {Mark.PATH, Mark.TRAIL}:
        items.append([beside_solid(look, Mark.PATH), (" path by solid", look.dim)])
    if marks.intersection(HUES):
        hues = (face(look, hue) for hue in HUES[::len(HUES) // 5])
        items.insert(2, [*((text[0], style) for text, style in hues), (" distance", look.dim)])
    if sets := sorted(marks.intersection(SETS)):
        items.insert(2, [*(face(look, colour) for colour in sets[:5]),
                         (f" {scene.sets}", look.dim)])
    return items
