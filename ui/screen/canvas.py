"""A frame: styled text at places, with nothing of curses in it."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by their pixels: 1 and 2 above, 4 and 8 below
TO_ASCII = str.maketrans("·×▶…↑→↓←↖↗↘↙━─│┃┆┌┐└┘├┬┴┼", "-x>.^>v<\\/\\/=-||:++++++++")


class Style(NamedTuple):
    fg: int = -1  # -1 is the terminal's own colour
    bg: int = -1
    bold: bool = False
    underline: bool = False
    reverse: bool = False


Span = tuple[str, Style]
Line = Sequence[Span]


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def inset(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> "Rect":
        return Rect(self.left + left, self.top + top, max(0, self.width - left - right),
                    max(0, self.height - top - bottom))

    def centred(self, width: int, height: int) -> "Rect":
        width, height = min(width, self.width), min(height, self.height)
        return Rect(self.left + (self.width - width) // 2, self.top + (self.height - height) // 2,
                    width, height)


class Canvas:
    """Each row lists what is drawn on it, in order: later text covers earlier."""

    def __init__(self, width: int, height: int, paper: Style, plain: bool) -> None:
        self.width, self.height, self.paper = width, height, paper
        self.plain = plain  # the program's own symbols are to be sent as ASCII
        self.rows: list[list[tuple[int, Line]]] = [[] for _ in range(height)]

    def put(self, x: int, y: int, line: Line) -> None:
        """Draw a line that is known to fit."""
        if 0 <= y < self.height and 0 <= x < self.width:
            self.rows[y].append((x, line))

    def write(self, area: Rect, lines: Iterable[Line]) -> None:
        """Draw lines from the top of an area, cut to its size."""
        for y, line in zip(range(area.top, area.bottom), lines):
            self.put(area.left, y, clipped(line, min(area.width, self.width - area.left)))

    def fill(self, area: Rect, style: Style) -> None:
        self.write(area, [[(" " * area.width, style)]] * area.height)


def text_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_char_width, text))


@cache
def _char_width(char: str) -> int:
    """Return a character's columns: none for an accent, and two for a wide one."""
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def line_width(line: Line) -> int:
    return text_width("".join([text for text, _ in line]))


def cut(text: str, width: int) -> str:
    """Return as much of the start of a text as fits in `width` columns."""
    text = text[:2 * max(0, width)]
    while text_width(text) > max(0, width):
        text = text[:-1]
    return text


def shortened(text: str, width: int) -> str:
    """Cut a text to a width, ending it in three dots if any is lost."""
    return text if text_width(text) <= width else cut(cut(text, width - 3) + "...", width)


def abridged(name: str, width: int) -> str:
    """Cut a text to a width with a one-column ellipsis, where three dots would take too much."""
    return name if text_width(name) <= width else cut(cut(name, width - 1).rstrip() + "…", width)


def padded(text: str, width: int) -> str:
    """Fill a text up to a width with spaces."""
    return text + " " * (width - text_width(text))


def clipped(line: Line, width: int) -> Line:
    """Cut a line of spans to a width."""
    if line_width(line) <= width:
        return line
    kept = []
    for text, style in line:
        kept.append((cut(text, width), style))
        width -= text_width(text)
    return kept


def wrapped(text: str, width: int) -> list[str]:
    """Wrap a text by columns on screen, in which Chinese is twice as wide."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        while word:
            lines.append(cut(word, width) or word[0])
            word = word[len(lines[-1]):]
    return lines


def flowed(pieces: Iterable[Line], width: int, gap: Span) -> list[list[Span]]:
    """Set pieces side by side, and start a new line whenever the next does not fit."""
    lines: list[list[Span]] = []
    used = width
    for piece in pieces:
        used += len(gap[0]) + line_width(piece)
        if used > width:
            lines.append(list(piece))
            used = line_width(piece)
        else:
            lines[-1] += [gap, *piece]
    return lines
