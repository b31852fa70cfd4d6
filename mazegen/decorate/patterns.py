"""Patterns: solid shapes for a maze to wind round, from text or from a picture."""

import os
import re
import unicodedata
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..formats.files import StrPath, read_text
from ..worlds.grid import Grid, Point
from .font import GLYPHS

MAX_PATTERN_SIDE = 250
MAX_PATTERN_BYTES = 1_000_000


class Pattern(NamedTuple):
    name: str
    width: int
    height: int
    solid: frozenset[Point]
    holes: frozenset[Point]  # the solid cells that are only enclosed, as in an O


def from_text(text: str) -> Pattern:
    """Letters and digits, in any case. Accents are dropped."""
    if not isinstance(text, str):
        raise MazeError(f"the pattern is {quoted(text)}; it must be text or None")
    letters = [char for char in unicodedata.normalize("NFKD", text.strip().upper())
               if not unicodedata.combining(char)]
    if not letters or not all(char in GLYPHS for char in letters):
        raise MazeError(f"{quoted(text)} cannot be drawn; use letters A to Z, digits and spaces")
    return _from_rows(text, [".".join(row) for row in zip(*(GLYPHS[char] for char in letters))])


def from_file(path: StrPath) -> Pattern:
    """A text picture, in which `#` or `X` is a solid cell."""
    text = read_text(path, MAX_PATTERN_BYTES)
    return _from_rows(os.fspath(path), text.expandtabs().splitlines())


def reachable(grid: Grid, start: int) -> bytearray:
    """1 for each free cell that is connected to `start`, were there no walls."""
    seen, waiting = bytearray(grid.size), [start]
    seen[start] = True
    for cell in waiting:
        for direction in grid.directions:
            if grid.free[cell + direction] and not seen[cell + direction]:
                seen[cell + direction] = True
                waiting.append(cell + direction)
    return seen


def _from_rows(name: str, rows: list[str]) -> Pattern:
    ink = [(match.start(), y) for y, row in enumerate(rows) for match in re.finditer("[#Xx]", row)]
    if not ink:
        raise MazeError(f"the pattern {quoted(name)} has no solid cell; draw them with # or X")
    xs, ys = zip(*ink)
    left, top = min(xs), min(ys)
    width, height = max(xs) - left + 1, max(ys) - top + 1
    if max(width, height) > MAX_PATTERN_SIDE:
        raise MazeError(f"the pattern {quoted(name)} is {width}x{height} cells; "
                        f"the limit is {MAX_PATTERN_SIDE} each way")
    framed = Grid(width + 2, height + 2)
    for x, y in ink:
        framed.free[framed.cell(x - left + 1, y - top + 1)] = False
    outside = reachable(framed, framed.entry)
    solid = frozenset((x, y) for y in range(height) for x in range(width)
                      if not outside[framed.cell(x + 1, y + 1)])
    return Pattern(name, width, height, solid, solid - {(x - left, y - top) for x, y in ink})
