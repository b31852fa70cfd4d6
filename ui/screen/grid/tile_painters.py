"""The painters for a map. A tile's pixel is its mark, plus `MUDDY` if it is mud."""

from collections.abc import Sequence
from functools import cache, lru_cache

from mazegen.engine.marks import HUES, Mark

from ..canvas import Line, Span, Style
from ..look import SPOTS, Look, emboldened
from .painting import NOTHING, Halves, Painter, merged
from .scales import Scale

MUDDY = 0x80
SOLID = Mark.PATTERN

_WITHOUT_COLOUR: dict[int, str] = {
    Mark.FLOOR: ". ", Mark.VISITED: "::", Mark.OTHER_SIDE: ";;", Mark.PATH: "**", SOLID: "##"}
_BY_WEIGHT = NOTHING, Mark.FLOOR, Mark.VISITED, Mark.OTHER_SIDE, Mark.FILLED, *HUES
_BY_WEIGHT += Mark.FRONTIER, SOLID, Mark.TRAIL, Mark.PATH
_WEIGHT = {mark: weight for weight, mark in enumerate((*_BY_WEIGHT, *sorted(SPOTS)[::-1]))}


def ground(look: Look, pixel: int) -> int:
    """Return a tile's colour. Mud keeps its own, but for what must be seen to cross it."""
    mark = pixel & ~MUDDY
    if pixel & MUDDY and mark in (Mark.FLOOR, Mark.VISITED, Mark.OTHER_SIDE):
        return look.quiet[Mark.MUD]
    if mark == SOLID:
        return look.text.fg if look.flooded else look.quiet[Mark.WALL]
    return look.quiet[Mark.UNSEEN if mark == Mark.FLOOR else mark]


def face(look: Look, pixel: int) -> Span:
    """Return a tile's text and style, two columns wide."""
    mark, muddy = pixel & ~MUDDY, pixel & MUDDY
    if look.colours > 8:
        text = look.glyph(mark) if mark in SPOTS else " "
    elif look.colours:  # the floor is the colour of the paper, and some marks share theirs
        text = ("." if mark == Mark.FLOOR else
                look.glyph(mark) if mark != SOLID and look.needs_glyph(mark) else " ")
    else:
        text = _WITHOUT_COLOUR.get(mark, look.glyph(mark))
    if muddy:
        reached = mark in (Mark.VISITED, Mark.OTHER_SIDE) and look.colours
        text = ("~" if mark == Mark.FLOOR else ":" if reached else text[0].strip() or "~") + "~"
    if not look.colours:
        return text.ljust(2), Style(bold=mark in SPOTS or mark == Mark.PATH,
                                    reverse=mark in SPOTS or mark == SOLID)
    style = look.over(ground(look, pixel))
    return text.ljust(2), emboldened(style) if mark in SPOTS else style


class WholeTiles(Painter):
    """Each tile is a block of characters."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        self._tile = cache(self._draw)

    def _row(self, *rows: bytes) -> Sequence[Line]:
        return [merged(self._tile(pixel, line == self.scale.middle) for pixel in rows[0])
                for line in range(self.scale.rows)]

    def _draw(self, pixel: int, middle: bool) -> Span:
        text, style = face(self.look, pixel)
        if text[0] == text[1] and not pixel & MUDDY:
            return text[0] * self.inside, style
        return (text if middle else "").center(self.inside), style


class HalfTiles(Halves):
    """Two tiles to a character. With no half blocks or no colour, the weightier has the glyph."""

    def _draw(self, top: int, bottom: int) -> Span:
        look = self.look
        over = max((top, bottom), key=lambda pixel: (_WEIGHT[pixel & ~MUDDY], pixel))
        (text, style), mark = face(look, over), over & ~MUDDY
        if mark in (Mark.ENTRY, Mark.EXIT):
            return text[0], style
        if look.colours and look.style != "ascii":
            upper, lower = ground(look, top), ground(look, bottom)
            return (" ", style) if upper == lower else ("▄", Style(lower, upper))
        if mark in SPOTS or (top == SOLID) == (bottom == SOLID):
            return ("█", look.text) if mark == SOLID and in_blocks(look) else (text[0], style)
        if mark != SOLID:  # a path must neither hide what it goes round, nor seem to go through it
            glyphs, style = beside_solid(look, over)
            return glyphs[top == SOLID], style
        return ("▄▀"[top == SOLID], look.text) if in_blocks(look) else (text[0], style)


def in_blocks(look: Look) -> bool:
    """Tell whether, with no colour, `HalfTiles` can still show which half is solid."""
    return not look.colours and look.has_symbols


def beside_solid(look: Look, pixel: int) -> Span:
    """Return the glyphs for a route above a solid tile, and below one."""
    style = face(look, pixel)[1]
    if in_blocks(look):
        return "▙▛", look.text
    return "^v", (style._replace(fg=style.bg, bg=ground(look, SOLID)) if look.colours
                  else style._replace(reverse=True))


@lru_cache(maxsize=8)
def tile_painter(look: Look, scale: Scale) -> Painter:
    return (HalfTiles if scale.overview else WholeTiles)(look, scale)
