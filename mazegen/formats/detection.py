"""Tell a file's format by its content. The first lines are enough."""

import os
import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import islice, takewhile

from ..errors import MazeError
from ..worlds.grid import Grid
from ..worlds.walls import CLOSED, to_bits, to_opened
from . import (bit_grid, dot, edge_list, fields, hexfile, matrix, moving_ai, pixels, preamble,
               tile_drawing, wall_drawing)
from .files import StrPath, decode, unix_lines
from .lines import Line, numbered, signed_as

HEAD = 32_768  # characters

_PROSE = re.compile(r"\s*#.*[a-wyz]{3}")
_HEX_ROW = re.compile(r"[0-9A-Fa-f \t]+")
_SPACED_DIGITS = re.compile(r"\S(?:[ \t]+\S)+")


class Format(Enum):
    """Each has its name for `--format`, and a title that reads after "this is"."""

    HEX = "hex", "a hex maze"
    WALLS = "walls", "a wall drawing"
    TILES = "tiles", "a tile drawing"
    BITS = "tiles", "a 0/1 grid"
    MOVING_AI = "tiles", "a Moving AI map"
    PNG = "tiles", "a PNG picture"
    EDGES = "graph", "a list of edges"
    CSV = "graph", "a CSV list of edges"
    MATRIX = "graph", "an adjacency matrix"
    DOT = "graph", "a DOT graph"

    def __init__(self, family: str, title: str) -> None:
        self.family, self.title = family, title


FAMILIES = {"hex": Format.HEX, "tiles": Format.TILES, "walls": Format.WALLS, "graph": Format.EDGES}


def format_of(path: StrPath) -> Format | None:
    """What a file seems to be, from its head alone. None if it is unknown or cannot be read."""
    try:
        if not os.path.isfile(path):  # a pipe would block, or lose what we took
            return None
        with open(path, "rb") as file:
            head = file.read(HEAD + 1)
        if pixels.is_png(head):
            return Format.PNG
        return detect(unix_lines(decode(head, "")), is_whole=len(head) <= HEAD)
    except (OSError, ValueError):
        return None


def detect(text: str, family: str | None = None, is_whole: bool = True) -> Format | None:
    """Given a family, the format within it."""
    found = (format for format in _fitting(text, is_whole) if family in (None, format.family))
    return next(found, FAMILIES.get(family or ""))


def _fitting(text: str, is_whole: bool) -> Iterator[Format]:
    """The formats that the text could be in, the likeliest first."""
    if kind := signed_as(text):
        yield Format.TILES if kind == "map" else Format.EDGES
    if moving_ai.recognises(text):
        yield Format.MOVING_AI
    if dot.recognises(text):
        yield Format.DOT
    lines = list(islice((line for line in numbered(text[:HEAD]) if not _PROSE.match(line[1])),
                        fields.SAMPLE))
    if len(lines) > 1 and (len(text) > HEAD or not is_whole):
        lines.pop()  # it may be cut short
    between = fields.separator(lines)
    rows = [row for line in lines for row in _readable(line, between)]
    content = fields.content(rows)
    listed = Format.CSV if between.strip() else Format.EDGES
    digits = list(takewhile(_HEX_ROW.fullmatch, (
        row for _, line in lines if (row := line.partition("#")[0].strip()))))
    if preamble.has_counts(content):
        yield listed
    is_bits = bit_grid.recognises(lines)
    if digits and _is_hex(text, digits, is_bits, is_whole):
        yield Format.HEX
    if wall_drawing.recognises(lines):
        yield Format.WALLS
    is_matrix = matrix.recognises(content)
    if is_matrix and matrix.has_names(content):
        yield Format.MATRIX
    if is_bits:
        yield Format.BITS
    if tile_drawing.recognises(lines):
        yield Format.TILES
    if is_matrix:
        yield Format.MATRIX
    if edge_list.recognises(rows):
        yield listed
    if matrix.worded_at_the_end(content):  # its reader will say so
        yield Format.MATRIX


def _readable(line: Line, between: str) -> list[fields.Row]:
    try:
        return list(fields.rows([line], between))
    except MazeError:  # the reader will say so, if the other lines make this a graph
        return [fields.Row(line[0], ["?", "?"])] * ("\ufffd" in line[1] or '"' in line[1])


def _is_hex(text: str, digits: Sequence[str], is_bits: bool, is_whole: bool) -> bool:
    """With a footer it is. Without one, bits are tiles, and spaced digits must make a maze."""
    is_spaced = len(digits[0].split()) > 1
    if not is_spaced and not is_bits and len(digits) > 1:
        return True
    try:
        file = hexfile.parse(text if is_whole else text.rpartition("\n")[0])
    except MazeError:
        return False
    if file.entry and file.exit:
        return True
    if is_bits or is_spaced and not all(map(_SPACED_DIGITS.fullmatch, digits)):
        return False
    grid = Grid(file.width, file.height)
    bits = grid.pad(file.rows, bytes([CLOSED]))
    agreed = grid.rows(to_bits(grid, to_opened(grid, bits)))
    return agreed == file.rows if is_whole else agreed[:-1] == file.rows[:-1]
