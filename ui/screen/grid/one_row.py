"""The painters that give each row of cells one row of text, with its south walls at the bottom."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import repeat

from mazegen.engine.marks import BANDS, Mark
from mazegen.render.raster import CLOSED_MARKS as CLOSED

from ..canvas import Line, Span, Style
from ..look import DRY, SPOTS, Look
from .painting import OUTSIDE, WALLS, Painter, alternating, half_block
from .scales import Scale


class OneRow(Painter):
    """Walls in 7-bit ASCII. They are too thin to part two fills, so a route is only arrows."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        self._wall = cache(self._draw_wall)
        self._columns = [cache(self._draw_glyph), cache(self._draw_rest)][:self.inside]

    def paint(self, pixels: Sequence[bytes], arrows: Sequence[bytes]) -> Iterator[Line]:
        width = len(pixels[0])
        none = bytes(width // 2)
        for rows in zip([OUTSIDE * width, *pixels[1::2]], pixels[0::2],
                        [none, *arrows] if arrows else repeat(none)):
            yield from self.row(*rows)

    def _row(self, *rows: bytes) -> Sequence[Line]:
        cells, floor, arrows = rows
        marks, souths = cells[1::2], floor[1::2]
        return [alternating(map(self._wall, cells[0::2], floor[0::2], marks + OUTSIDE,
                                OUTSIDE + souths, souths + OUTSIDE),
                            *(map(column, marks, souths, arrows) for column in self._columns))]

    def _draw_glyph(self, mark: int, south: int, arrow: int) -> Span:
        if self.inside == 1 and south in WALLS and not self.look.underline and not arrow:
            return "_", self._ground(mark)  # the wall matters more than the glyph
        if DRY.get(mark, mark) in BANDS and self.look.style != "blocks":
            route = DRY.get(mark, mark) if self.inside > 1 else mark  # mud shows beside it
            return self._over_wall(*self.look.arrow(route, arrow), south)
        return self._over_wall(self.look.glyph(mark)[0], self.look.on(mark), south)

    def _draw_rest(self, mark: int, south: int, arrow: int) -> Span:
        return self._over_wall(self.look.glyph(mark)[1:] or self._filler(mark), self._ground(mark),
                               south)

    def _draw_wall(self, mark: int, post: int, east: int, left: int, right: int) -> Span:
        if mark == Mark.PATTERN:
            return self._filler(mark), self._ground(mark)._replace(underline=post != mark)
        if mark in CLOSED:
            return "|", self._ground(mark)
        return "_" if left in CLOSED and right in CLOSED else " ", self._ground(mark)

    def _over_wall(self, glyph: str, style: Style, south: int) -> Span:
        if glyph == " " and south in WALLS:
            return "_", style
        return glyph, style._replace(underline=south in WALLS)

    def _ground(self, mark: int) -> Style:
        if mark == Mark.CROSSED:
            return self.look.arrow(Mark.TRAIL, 0)[1]
        if mark == Mark.PATH_MUD:  # the path is only its arrow
            return self.look.on(Mark.MUD)
        return self.look.wall if mark in BANDS else self.look.on(mark)

    def _filler(self, mark: int) -> str:
        return "#" if mark == Mark.PATTERN and not self.look.colours else " "


class Lines(OneRow):
    """Walls as a line down a character's left edge, which meets an underline exactly."""

    def _draw_wall(self, mark: int, post: int, east: int, left: int, right: int) -> Span:
        return ("▏" if mark in WALLS else " ",
                self._ground(east)._replace(underline=right in WALLS and self.look.underline))

    def _over_wall(self, glyph: str, style: Style, south: int) -> Span:
        if self.look.underline:
            return glyph, style._replace(underline=south in WALLS)
        return super()._over_wall(glyph, style, south)


class HalfBlocks(OneRow):
    """Walls as thick as corridors. Only a mark with no colour of its own needs its glyph."""

    def _draw_glyph(self, mark: int, south: int, arrow: int) -> Span:
        if not self._is_lettered(mark, south):
            return self._pixels(mark, south)
        return self._over_wall(self.look.glyph(mark)[0], self.look.on(mark), south)

    def _draw_rest(self, mark: int, south: int, arrow: int) -> Span:
        if not self._is_lettered(mark, south):
            return self._pixels(mark, south)
        return super()._draw_rest(mark, south, arrow)

    def _draw_wall(self, mark: int, post: int, east: int, left: int, right: int) -> Span:
        return self._pixels(mark, post)

    def _is_lettered(self, mark: int, south: int) -> bool:
        """Tell whether a mark is drawn as a glyph, which would hide any wall below it."""
        return self.look.needs_glyph(mark) and (
            not self.look.colours or mark in SPOTS or mark == Mark.FAULT or south not in WALLS)

    def _pixels(self, top: int, bottom: int) -> Span:
        if self.look.colours:
            return half_block(self.look, top, bottom)
        if top in CLOSED:
            return "█" if bottom in CLOSED else "▀", Style()
        return "▄" if bottom in CLOSED else " ", Style()
