"""From rows of pixels to styled text, in each style and at each scale."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from mazegen.engine.marks import THREADS, Mark
from mazegen.render.raster import CLOSED_MARKS as CLOSED

from .canvas import Line, Span, Style
from .look import SPOTS, Look
from .scales import Scale

# By which of the four walls meet at a post: 1 above, 2 right, 4 below, 8 left.
JOINS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"

_OUTSIDE = bytes([Mark.FLOOR])
_text, _style = itemgetter(0), itemgetter(1)


def merged(pieces: Iterable[Span]) -> Line:
    return [("".join(map(_text, run)), style) for style, run in groupby(pieces, _style)]


def alternating(even: Iterable[Span], odd: Iterable[Span]) -> Line:
    """Walls and cells, taking turns. There is one more wall than there are cells."""
    walls = list(even)
    pieces = walls + walls[1:]
    pieces[0::2], pieces[1::2] = walls, odd
    return merged(pieces)


def half_block(look: Look, top: int, bottom: int, thrifty: bool = False) -> Span:
    """Two square pixels. █ and ▀ can leave seams, but with ▀ half as many colour pairs will do."""
    if top == bottom:
        return " ", Style(look.wall.fg, top)
    return ("▀", Style(top, bottom)) if thrifty and top > bottom else ("▄", Style(bottom, top))


class Painter:
    """Remembers its rows, so a frame costs only the rows that have changed."""

    def __init__(self, look: Look, scale: Scale) -> None:
        self.look, self.scale = look, scale
        self.inside = scale.inside
        self.row: Callable[..., Sequence[Line]] = lru_cache(maxsize=512)(self._row)

    def paint(self, pixels: Sequence[bytes]) -> Iterator[Line]:
        raise NotImplementedError

    def _row(self, *rows: bytes) -> Sequence[Line]:
        raise NotImplementedError


class Compact(Painter):
    """One text row for each row of cells, with its south walls along the bottom."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        styles: dict[str, tuple[Callable[..., Span], ...]] = {
            "ascii": (self._ascii_cell, self._ascii_wall),
            "lines": (self._lines_cell, self._lines_wall),
            "blocks": (self._block_cell, self._block_wall)}
        self._cell, self._wall = map(cache, styles[look.style])

    def paint(self, pixels: Sequence[bytes]) -> Iterator[Line]:
        for cells, floor in zip([_OUTSIDE * len(pixels[0]), *pixels[1::2]], pixels[0::2]):
            yield from self.row(cells, floor)

    def _row(self, *rows: bytes) -> Sequence[Line]:
        cells, floor = rows
        marks, souths = cells[1::2], floor[1::2]
        return [alternating(map(self._wall, cells[0::2], floor[0::2], marks + _OUTSIDE,
                                _OUTSIDE + souths, souths + _OUTSIDE),
                            map(self._cell, marks, souths))]

    def _ascii_cell(self, mark: int, south: int) -> Span:
        text, style = self._lines_cell(mark, south)
        if style.underline and text.isspace():
            return "_" * self.inside, self.look.on(mark)
        return text, style

    def _ascii_wall(self, mark: int, post: int, east: int, left: int, right: int) -> Span:
        style = self.look.on(mark)
        if mark == Mark.PATTERN:
            return " " if self.look.colours else "#", style._replace(underline=post != mark)
        if mark in CLOSED:
            return "|", style
        return "_" if left in CLOSED and right in CLOSED else " ", style

    def _lines_cell(self, mark: int, south: int) -> Span:
        look, closed = self.look, south in CLOSED and south != Mark.PATTERN
        if closed and not look.underline:  # the wall matters more than the glyph
            return look.glyph(mark).strip()[:self.inside - 1].ljust(self.inside, "_"), look.on(mark)
        filler = "#" if mark == Mark.PATTERN and not look.colours else " "
        return look.glyph(mark).ljust(self.inside, filler), look.on(mark)._replace(underline=closed)

    def _lines_wall(self, mark: int, post: int, east: int, left: int, right: int) -> Span:
        """A line down a character's left edge meets an underline exactly, as box drawing cannot."""
        glyph = "▏" if mark in CLOSED and mark != Mark.PATTERN else " "
        return glyph, self._lines_cell(east, right)[1]

    def _block_cell(self, mark: int, south: int) -> Span:
        look = self.look
        if look.glyph(mark) != " " and (not look.colours or (look.colours == 8 and mark in SPOTS)):
            return self._ascii_cell(mark, south)
        glyph, style = self._block_wall(mark, south)
        return glyph * self.inside, style

    def _block_wall(self, mark: int, post: int, *_: int) -> Span:
        if self.look.colours:
            return half_block(self.look, self.look.palette[mark], self.look.palette[post])
        return " ▀▄█"[(mark in CLOSED) + 2 * (post in CLOSED)], Style()


class Roomy(Painter):
    """Walls have rows of their own."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        self._wall, self._post = cache(self._draw_wall), cache(self._draw_post)
        self._cell = cache(self._draw_cell)

    def paint(self, pixels: Sequence[bytes]) -> Iterator[Line]:
        outside = _OUTSIDE * len(pixels[0])
        cells = [outside, *pixels[1::2], outside]
        for above, walls, below in zip(cells, pixels[0::2], cells[1:]):
            yield from self.row(walls, above[0::2], below[0::2])
            if below is not outside:
                yield from self.row(below)

    def _row(self, *rows: bytes) -> Sequence[Line]:
        even, odd = rows[0][0::2], rows[0][1::2]
        if rows[1:]:
            return [alternating(map(self._post, even, rows[1], odd + _OUTSIDE, rows[2],
                                    _OUTSIDE + odd), [self._wall(mark, True) for mark in odd])]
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
            glyph = look.glyph(mark) if mark in THREADS and not look.colours else ""
            return f"{glyph:^{width}}", look.on(mark)
        if look.style == "blocks":
            return " " * width, look.solid(mark if look.colours else Mark.WALL)
        return ("|-" if look.style == "ascii" else "│─")[across] * width, look.on(mark)

    def _draw_post(self, mark: int, *walls: int) -> Span:
        if mark == Mark.PATTERN or self.look.style == "blocks":
            return self._wall(mark, False)
        if self.look.style == "ascii":
            return "+", self.look.wall
        arms = sum(1 << side for side, wall in enumerate(walls)
                   if wall in CLOSED and wall != Mark.PATTERN)
        return JOINS[arms], self.look.wall


class Overview(Painter):
    """No walls: a pixel stands for a block of cells, and carved floor takes the walls' colour."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        self._piece = cache(self._draw)

    def paint(self, pixels: Sequence[bytes]) -> Iterator[Line]:
        for top, bottom in zip(pixels[0::2], [*pixels[1::2], b""]):
            yield from self.row(top, bottom or bytes([Mark.HOLE]) * len(top))

    def _row(self, *rows: bytes) -> Sequence[Line]:
        return [merged(map(self._piece, *rows))]

    def _draw(self, top: int, bottom: int) -> Span:
        look = self.look
        lower_wins = bottom in SPOTS or (bottom == Mark.PATH and top not in SPOTS)
        mark = bottom if lower_wins else top
        if not look.colours:
            return ":" if mark == Mark.FLOOR else look.glyph(mark), look.on(mark)
        if mark in SPOTS:
            return look.glyph(mark), look.on(mark)
        if look.style == "ascii":
            top = bottom = mark
        top, bottom = (Mark.WALL if pixel == Mark.FLOOR else pixel for pixel in (top, bottom))
        return half_block(look, look.palette[top], look.palette[bottom], thrifty=True)


@lru_cache(maxsize=8)
def painter(look: Look, scale: Scale) -> Painter:
    return (Overview if scale.overview else Compact if scale.rows == 1 else Roomy)(look, scale)
