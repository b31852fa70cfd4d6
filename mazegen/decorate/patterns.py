"""Patterns: solid shapes for a maze to wind round, from text or from a picture."""

import os
import re
import unicodedata
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..formats.files import StrPath, decode, is_png, read_bytes, shown
from ..worlds.grid import Grid, Point, flagged
from .font import GLYPHS

MAX_PATTERN_SIDE = 250
MAX_PATTERN_BYTES = 1_000_000
MAX_PATTERN_PIXELS = 4_000_000

_INK = "#Xx█"
_OPENS_COMMENT = r"\s*(#\s*|#+ )[^\s#.█]"
# Two different letters or digits side by side: a row has only X, and one character for its gaps.
_WORD = r"(?i)([^\W_x])(?!\1)[^\W_x]"


class Usual(str):
    """The type of the default pattern, which tells it from a "42" that a user gave."""


# The default, which only a plain square maze has. A "42" that a user asks for goes on any maze.
USUAL: str = Usual("42")


class Pattern(NamedTuple):
    name: str
    width: int
    height: int
    solid: frozenset[Point]
    holes: frozenset[Point]  # the solid cells that are only enclosed, as in an O


def from_text(text: str) -> Pattern:
    """Draw letters and digits, given in any case. Accents are dropped."""
    if not isinstance(text, str):
        raise MazeError(f"the pattern is {quoted(text)}; it must be text or None")
    letters = [char for char in unicodedata.normalize("NFKD", text.strip().upper())
               if not unicodedata.combining(char)]
    if not letters or not all(char in GLYPHS for char in letters):
        raise MazeError(f"{quoted(text)} cannot be drawn; use letters A to Z, digits and spaces")
    lines = map(".".join, zip(*(GLYPHS[char] for char in letters)))
    return _from_rows(text, list(map(_inked, lines)), "draw them with # or X")


def from_file(path: StrPath) -> Pattern:
    """Read a PNG, in which dark is solid, or a text picture, in which `#`, `X` or `█` is."""
    from ..formats.grid import pixels

    data, name = read_bytes(path, MAX_PATTERN_BYTES), os.fspath(path)
    if is_png(data):
        picture = pixels.read(data, shown(path), MAX_PATTERN_PIXELS)
        return _from_rows(name, picture.tiles(), "draw them in a dark colour")
    return _from_rows(name, text_rows(decode(data, shown(path))), "draw them with # or X")


def text_rows(text: str) -> list[bytes]:
    """Return a text picture's rows, with 1 for each character of ink, and without its comments."""
    return [_inked(line) for line in text.expandtabs().splitlines()
            if not (re.match(_OPENS_COMMENT, line) and re.search(_WORD, line))]


def _inked(line: str) -> bytes:
    return bytes(char in _INK for char in line)


def ink_box(rows: list[bytes]) -> tuple[int, int, int, int] | None:
    """Return the left, the top, the width and the height of a picture's ink, if it has any."""
    if not (inked := [y for y, row in enumerate(rows) if 1 in row]):
        return None
    left, right = min(rows[y].find(1) for y in inked), max(rows[y].rfind(1) for y in inked)
    return left, inked[0], right - left + 1, inked[-1] - inked[0] + 1


def collect_part(grid: Grid, start: int, unseen: bytearray) -> list[int]:
    """List the cells of `unseen` that touch `start` through one another, and strike them off."""
    unseen[start], part = False, [start]
    for cell in part:
        for offset in grid.around(cell):
            if unseen[cell + offset]:
                unseen[cell + offset] = False
                part.append(cell + offset)
    return part


def reachable(grid: Grid, start: int) -> bytearray:
    """Return 1 for each free cell that is connected to `start`, were there no walls."""
    seen = bytearray(grid.size)
    for cell in collect_part(grid, start, grid.free.copy()):
        seen[cell] = True
    return seen


def _from_rows(name: str, rows: list[bytes], advice: str) -> Pattern:
    """Crop a picture to its ink, and fill what the ink encloses."""
    if not (box := ink_box(rows)):
        raise MazeError(f"the pattern {quoted(name)} has no solid cell; {advice}")
    left, top, width, height = box
    if max(width, height) > MAX_PATTERN_SIDE:
        raise MazeError(f"the pattern {quoted(name)} is {width}x{height} cells; "
                        f"the limit is {MAX_PATTERN_SIDE} each way")
    ink = {(x - left, y - top) for y, row in enumerate(rows) for x in flagged(row)}
    framed = Grid(width + 2, height + 2)
    for x, y in ink:
        framed.free[framed.cell(x + 1, y + 1)] = False
    outside = reachable(framed, framed.entry)
    solid = frozenset((x, y) for y in range(height) for x in range(width)
                      if not outside[framed.cell(x + 1, y + 1)])
    return Pattern(name, width, height, solid, solid - ink)
