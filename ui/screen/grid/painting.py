"""What all painters share. Each turns rows of pixels into styled text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from mazegen.engine.marks import Mark
from mazegen.render.raster import CLOSED_MARKS

from ..canvas import Line, Span, Style
from ..look import Look
from .scales import Scale

OUTSIDE = bytes([Mark.FLOOR])
NOTHING = Mark.HOLE  # below the last row
WALLS = CLOSED_MARKS - {Mark.PATTERN}

_text, _style = itemgetter(0), itemgetter(1)


class Painter:
    """Turns rows of pixels into text. It caches them, so a frame costs only those that changed."""

    def __init__(self, look: Look, scale: Scale) -> None:
        self.look, self.scale = look, scale
        self.inside = scale.inside
        self.row: Callable[..., Sequence[Line]] = lru_cache(maxsize=512)(self._row)

    def paint(self, pixels: Sequence[bytes], arrows: Sequence[bytes]) -> Iterator[Line]:
        """Yield the lines of text. `arrows` has a row for each row of cells, if any show."""
        for row in pixels:
            yield from self.row(row)

    def _row(self, *rows: bytes) -> Sequence[Line]:
        raise NotImplementedError


class Halves(Painter):
    """Two pixels to a character, one above the other."""

    def __init__(self, look: Look, scale: Scale) -> None:
        super().__init__(look, scale)
        self._pair = cache(self._draw)

    def paint(self, pixels: Sequence[bytes], arrows: Sequence[bytes]) -> Iterator[Line]:
        for top, bottom in zip(pixels[0::2], [*pixels[1::2], b""]):
            yield from self.row(top, bottom or bytes([NOTHING]) * len(top))

    def _row(self, *rows: bytes) -> Sequence[Line]:
        return [merged(map(self._pair, *rows))]

    def _draw(self, top: int, bottom: int) -> Span:
        raise NotImplementedError


def merged(pieces: Iterable[Span]) -> Line:
    """Join each run of spans that have one style."""
    return [("".join(map(_text, run)), style) for style, run in groupby(pieces, _style)]


def alternating(even: Iterable[Span], *odd: Iterable[Span]) -> Line:
    """Interleave walls with the parts of cells. There is one more wall than there are cells."""
    walls, turn = list(even), len(odd) + 1
    pieces = walls + walls[1:] * len(odd)
    for place, spans in enumerate((walls, *odd)):
        pieces[place::turn] = spans
    return merged(pieces)


def half_block(look: Look, top: int, bottom: int, thrifty: bool = False) -> Span:
    """Return a character that shows two square pixels, one above the other.

    █ and ▀ can leave seams, but a `thrifty` one uses ▀ to halve the number of colour pairs.
    """
    top, bottom = look.solids[top], look.solids[bottom]
    if top == bottom:
        return " ", Style(look.wall.fg, top)
    return ("▀", Style(top, bottom)) if thrifty and top > bottom else ("▄", Style(bottom, top))
