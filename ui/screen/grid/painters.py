"""The painters for large cells and for overviews, and the choice of a painter."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from mazegen.engine.marks import BANDS, Mark
from mazegen.render.raster import CLOSED_MARKS as CLOSED

from ..canvas import Line, Span
from ..look import SPOTS, Look
from .one_row import HalfBlocks, Lines, OneRow
from .painting import OUTSIDE, WALLS, Halves, Painter, alternating, half_block
from .scales import Scale

# By which of the four walls meet at a post: 1 above, 2 right, 4 below, 8 left.
JOINS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"

_AT_ONE_ROW = {"ascii": OneRow, "lines": Lines, "blocks": HalfBlocks}


class Roomy(Painter):
    """Paints large cells, whose walls have rows of their own."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        self._wall, self._post = cache(self._draw_wall), cache(self._draw_post)
        self._cell = cache(self._draw_cell)

    def paint(self, pixels: Sequence[bytes], arrows: Sequence[bytes]) -> Iterator[Line]:
        outside = OUTSIDE * len(pixels[0])
        cells = [outside, *pixels[1::2], outside]
        for above, walls, below in zip(cells, pixels[0::2], cells[1:]):
            yield from self.row(walls, above[0::2], below[0::2])
            if below is not outside:
                yield from self.row(below)

    def _row(self, *rows: bytes) -> Sequence[Line]:
        even, odd = rows[0][0::2], rows[0][1::2]
        if rows[1:]:
            return [alternating(map(self._post, even, rows[1], odd + OUTSIDE, rows[2],
                                    OUTSIDE + odd), [self._wall(mark, True) for mark in odd])]
        return [alternating([self._wall(mark, False) for mark in even],
                            [self._cell(mark, row == self.scale.middle) for mark in odd])
                for row in range(self.scale.rows - 1)]

    def _draw_cell(self, mark: int, middle: bool) -> Span:
        look = self.look
        if mark == Mark.PATTERN and not look.colours:
            return "#" * self.inside, look.on(mark)
        return f"{look.glyph(mark) if middle else '':^{self.inside}}", look.on(mark)

    def _draw_wall(self, mark: int, across: bool) -> Span:
        look, width = self.look, self.inside if across else self.scale.wall
        if mark == Mark.PATTERN:
            return (" " if look.colours else "#") * width, look.on(mark)
        if mark not in CLOSED:
            glyph = look.glyph(mark) if mark in BANDS and not look.colours else ""
            return f"{glyph:^{width}}", look.on(mark)
        if look.style == "blocks":
            return " " * width, look.solid(mark if look.colours else Mark.WALL)
        return ("|-" if look.style == "ascii" else "│─")[across] * width, look.on(mark)

    def _draw_post(self, mark: int, *walls: int) -> Span:
        if mark == Mark.PATTERN or self.look.style == "blocks":
            return self._wall(mark, False)
        if self.look.style == "ascii":
            return "+", self.look.wall
        arms = sum(1 << side for side, wall in enumerate(walls) if wall in WALLS)
        return JOINS[arms], self.look.wall


class Overview(Halves):
    """Paints a pixel for each block of cells, and no walls. Carved floor takes their colour."""

    def _draw(self, top: int, bottom: int) -> Span:
        look = self.look
        lower_wins = bottom in SPOTS or (bottom == Mark.PATH and top not in SPOTS)
        mark = bottom if lower_wins else top
        if not look.colours:
            return ":" if mark == Mark.FLOOR else look.glyph(mark)[0], look.on(mark)
        if mark in SPOTS:
            return look.glyph(mark), look.on(mark)
        if look.style == "ascii":
            top = bottom = mark
        top, bottom = (Mark.WALL if pixel == Mark.FLOOR else pixel for pixel in (top, bottom))
        return half_block(look, top, bottom, thrifty=True)


@lru_cache(maxsize=8)
def painter(look: Look, scale: Scale) -> Painter:
    if scale.overview:
        return Overview(look, scale)
    return Roomy(look, scale) if scale.rows > 1 else _AT_ONE_ROW[look.style](look, scale)
