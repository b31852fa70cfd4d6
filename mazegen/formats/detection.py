"""Tell a file's format, by asking each reader whether the first lines look like its own.

Between a matrix and a list of edges, it takes the whole file to decide: see `tables.py`.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import islice, takewhile

from ..errors import MazeError
from ..worlds.grid import Grid
from ..worlds.walls import CLOSED, to_bits, to_opened
from .files import StrPath, decode, ending, is_png, unix_lines
from .graph import (adjacency, dialects, dimacs, dot_syntax, edge_list, exchange, fields, literals,
                    matrix, pajek, preamble, tgf)
from .graph.columns import heading
from .grid import bit_grid, hexfile, moving_ai, tile_drawing, wall_drawing
from .lines import Line, is_tiled_maze, numbered, signed_as

HEAD = 32_768  # characters

_PROSE = re.compile(r"\s*#.*[a-wyz]{3}")
_HEX_ROW = re.compile(r"[0-9A-Fa-f \t]+")
_SPACED_DIGITS = re.compile(r"\S(?:[ \t]+\S)+")


class Format(Enum):
    """A kind of file. Each has its name for `--format`, and a title to follow "this is"."""

    HEX = "hex", "a hex maze"
    TILED = "maze", "a maze of hexagons, triangles or rings"
    WALLS = "walls", "a wall drawing"
    TILES = "tiles", "a tile drawing"
    BITS = "tiles", "a 0/1 grid"
    MOVING_AI = "tiles", "a Moving AI map"
    PNG = "tiles", "a PNG picture"
    EDGES = "graph", "a list of edges"
    CSV = "graph", "a CSV list of edges"
    TABLE = "graph", "a table"
    MATRIX = "graph", "an adjacency matrix"
    ADJACENCY = "graph", "a graph's adjacency lists"
    LITERAL = "graph", "a graph as a Python or JSON literal"
    DOT = "graph", "a DOT graph"
    DIMACS = "graph", "a DIMACS graph"
    GRAPHML = "graph", "a GraphML graph"
    GML = "graph", "a GML graph"
    PAJEK = "graph", "a Pajek graph"
    NODE_LINK = "graph", "a graph in node-link JSON"
    TGF = "graph", "a TGF graph"

    def __init__(self, family: str, title: str) -> None:
        self.family, self.title = family, title


FAMILIES = {"hex": Format.HEX, "tiles": Format.TILES, "walls": Format.WALLS, "graph": Format.EDGES}

_SHAPES = {"edges": Format.EDGES, "adjacency": Format.ADJACENCY, "matrix": Format.MATRIX}
_ENDINGS = {".dot": Format.DOT, ".gv": Format.DOT, ".gml": Format.GML, ".graphml": Format.GRAPHML,
            ".adjlist": Format.ADJACENCY, ".tgf": Format.TGF}
_SIGNATURES: dict[Format, Callable[[str], bool]] = {
    Format.MOVING_AI: moving_ai.resembles, Format.DOT: dot_syntax.resembles,
    Format.GRAPHML: exchange.is_graphml, Format.GML: exchange.is_gml,
    Format.NODE_LINK: exchange.is_node_link, Format.PAJEK: pajek.resembles,
    Format.DIMACS: dimacs.resembles, Format.TGF: tgf.resembles,
    Format.LITERAL: literals.is_sure}


def format_of(path: StrPath) -> Format | None:
    """Return what a file seems to be from its head, or None if it is unknown or cannot be read."""
    try:
        if not os.path.isfile(path):  # a pipe would block, or lose what we took
            return None
        with open(path, "rb") as file:
            head = file.read(HEAD + 1)
        if is_png(head):
            return Format.PNG
        return detect(unix_lines(decode(head, "")), None, ending(path), len(head) <= HEAD)
    except (OSError, ValueError):
        return None


def detect(text: str, asked: str | None = None, ending: str = "",
           is_whole: bool = True) -> Format | None:
    """Return the text's format, within the one that `--format` asks for."""
    if is_tiled_maze(text):  # no other reading of it could be right
        return Format.TILED
    if asked in _SHAPES:
        if signed_as(text):
            return Format.EDGES
        return Format.LITERAL if literals.resembles(text[:HEAD]) else _SHAPES[asked]
    found = (format for format in _fitting(text, ending, is_whole)
             if asked in (None, format.family))
    return next(found, FAMILIES.get(asked or ""))


def _fitting(text: str, ending: str, is_whole: bool) -> Iterator[Format]:
    """Yield the formats that the text could be in: those that it declares, and then the others."""
    head = text[:HEAD]
    if signed := signed_as(head):
        yield Format.TILES if signed[0] == "map" else Format.EDGES
    yield from (format for format, resembles in _SIGNATURES.items() if resembles(head))
    if ending in _ENDINGS:
        yield _ENDINGS[ending]
    lines = list(islice((line for line in numbered(head) if not _PROSE.match(line[1])),
                        fields.SAMPLE))
    if len(lines) > 1 and (len(text) > HEAD or not is_whole):
        lines.pop()  # it may be cut short
    edge_lines = dialects.respelled(lines)
    between = dialects.separator(edge_lines)
    rows = [row for line in edge_lines for row in _readable(line, between)]
    content = fields.content(rows)
    listed = Format.CSV if between.strip() else Format.EDGES
    digits = list(takewhile(_HEX_ROW.fullmatch, (
        row for _, line in lines if (row := line.partition("#")[0].strip()))))
    if preamble.has_two_counts(content) or dialects.are_dashed_edges(lines):
        yield listed
    is_adjacency = adjacency.resembles(lines)
    has_heading = any(heading(row.fields) for row in content[:1])
    is_bits = bit_grid.resembles(lines) and not (is_adjacency or has_heading)
    if digits and _is_hex(text, digits, is_bits, is_whole):
        yield Format.HEX
    if wall_drawing.resembles(lines):
        yield Format.WALLS
    is_matrix, is_literal = matrix.resembles(content), literals.resembles(head)
    if is_matrix and matrix.has_names(content) and not (is_literal or is_adjacency):
        yield Format.MATRIX
    if is_bits:
        yield Format.BITS
    if is_literal:
        yield Format.LITERAL
    if tile_drawing.resembles(lines) and not edge_list.are_linked(content):
        yield Format.TILES
    if is_adjacency:
        yield Format.ADJACENCY
    if is_matrix:
        yield Format.MATRIX
    if edge_list.resembles(rows):
        yield listed if edge_list.is_sure(rows, bool(between.strip())) else Format.TABLE


def _readable(line: Line, between: str) -> list[fields.FieldRow]:
    try:
        return list(fields.split_rows([line], between))
    except MazeError:  # the reader will say so, if the other lines make this a graph
        return [fields.FieldRow(line[0], ["?", "?"], 2)]


def _is_hex(text: str, digits: Sequence[str], is_bits: bool, is_whole: bool) -> bool:
    """Tell whether it is a hex file.

    With a footer it is. Without one, bits are tiles, and spaced digits must make a maze.
    """
    is_spaced = any(len(row.split()) > 1 for row in digits[:2])
    if not is_spaced and not is_bits and len(digits) > 1:
        return True
    try:
        file = hexfile.parse(text if is_whole else text.rpartition("\n")[0])
    except MazeError:
        return False
    if file.entry and file.exit:
        # One row of digits may be a count, and its "ends" the first two edges.
        return file.height > 1 or file.entry[1] == file.exit[1] == 0
    if is_bits or is_spaced and not all(map(_SPACED_DIGITS.fullmatch, digits)):
        return False
    grid = Grid(file.width, file.height)
    bits = grid.pad(file.rows, bytes([CLOSED]))
    agreed = grid.rows(to_bits(grid, to_opened(grid, bits)))
    return agreed == file.rows if is_whole else agreed[:-1] == file.rows[:-1]
