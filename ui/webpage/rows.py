"""Flatten a canvas, where later text covers earlier, into the rows of characters that show."""

from functools import lru_cache
from itertools import groupby, takewhile
from operator import itemgetter

from ..screen.canvas import TO_ASCII, Canvas, Span, Style, text_width

# A string has a character to a column. Where that is not so, a tuple has each column's text.
Stretch = tuple[Style, str | tuple[str, ...]]
StyledRow = tuple[Stretch, ...]
Rows = tuple[StyledRow, ...]

PAGING_HINT = "  Tab"  # it ends a long table's last line, but a page cannot turn the table


def rows_of(canvas: Canvas) -> Rows:
    return tuple(_row(tuple((x, tuple(line)) for x, line in drawn),
                      canvas.width, canvas.paper, canvas.plain) for drawn in canvas.rows)


@lru_cache(maxsize=512)  # most of a frame is as it was in the one before
def _row(drawn: tuple[tuple[int, tuple[Span, ...]], ...], width: int, paper: Style,
         plain: bool) -> StyledRow:
    cells = [(" ", paper)] * width
    for x, line in drawn:
        spans = takewhile(lambda span: span[0] != PAGING_HINT, line)
        new = [(column, style) for text, style in spans
               for column in _columns(text.translate(TO_ASCII) if plain else text)]
        cells[x:x + len(new)] = new
    return tuple((style, _compact(tuple(column for column, _ in run)))
                 for style, run in groupby(cells[:width], key=itemgetter(1)))


@lru_cache(maxsize=4096)
def _columns(text: str) -> tuple[str, ...]:
    """Split text into columns. An accent joins its letter, and a wide character takes two."""
    columns: list[str] = []
    for char in text:
        if width := text_width(char):
            columns += [char, ""] if width == 2 else [char]
        elif columns:
            columns[-1 if columns[-1] else -2] += char  # a wide letter's second column is empty
    return tuple(columns)


def _compact(columns: tuple[str, ...]) -> str | tuple[str, ...]:
    """Join columns into a string, if each is one character."""
    text = "".join(columns)
    return text if len(text) == len(columns) and all(columns) else columns
