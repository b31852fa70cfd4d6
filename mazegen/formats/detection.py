"""Tell a file's format, by asking each reader whether the first lines look like its own.

Between a matrix and a list of edges, it takes the whole file to decide: see `tables.py`.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import chain, islice, takewhile
from typing import Any

from ..errors import MazeError
from ..worlds.grid import Grid
from ..worlds.walls import CLOSED, to_bits, to_opened
from .files import StrPath, decode, ending, is_png, unix_lines
from .graph import (adjacency, counts, dialects, dimacs, dot, dot_syntax, edge_list, exchange,
                    fields, literal_syntax, literals, matrix, pajek, tables, tgf)
from .graph.columns import heading
from .grid import bit_grid, hexfile, moving_ai, tile_drawing, wall_drawing
from .hints import Hints
from .lines import Line, numbered, signed_as

HEAD = 32_768  # characters

_PROSE = re.compile(r"\s*#.*[a-wyz]{3}")
_HEX_ROW = re.compile(r"[0-9A-Fa-f \t]+")
_SPACED_DIGITS = re.compile(r"\S(?:[ \t]+\S)+")


class Format(Enum):
    """A kind of file: its name for `--format`, a title to follow "this is", and its reader.

    One whose first words are like no other's also has a test for them.
    """

    HEX = "hex", "a hex maze", hexfile.parse
    TILED = "maze", "a maze of hexagons, triangles or rings"
    WALLS = "walls", "a wall drawing", wall_drawing.parse
    TILES = "tiles", "a tile drawing", tile_drawing.parse
    BITS = "tiles", "a 0/1 grid", bit_grid.parse
    MOVING_AI = "tiles", "a Moving AI map", moving_ai.parse, moving_ai.resembles
    PNG = "tiles", "a PNG picture"
    EDGES = "graph", "a list of edges", tables.parse
    CSV = "graph", "a CSV list of edges", tables.parse
    TABLE = "graph", "a table", tables.parse
    MATRIX = "graph", "an adjacency matrix", tables.parse
    ADJACENCY = "graph", "a graph's adjacency lists", adjacency.parse
    DOT = "graph", "a DOT graph", dot.parse, dot_syntax.resembles
    GRAPHML = "graph", "a GraphML graph", exchange.parse_graphml, exchange.is_graphml
    GML = "graph", "a GML graph", exchange.parse_gml, exchange.is_gml
    NODE_LINK = "graph", "node-link JSON", exchange.parse_node_link, exchange.is_node_link
    PAJEK = "graph", "a Pajek graph", pajek.parse, pajek.resembles
    DIMACS = "graph", "a DIMACS graph", dimacs.parse, dimacs.resembles
    TGF = "graph", "a TGF graph", tgf.parse, tgf.resembles
    NETWORKX = "graph", "networkx's list of edges", exchange.parse_edge_list, exchange.is_edge_list
    LITERAL = "graph", "a graph as a Python or JSON literal", literals.parse, literal_syntax.is_sure

    def __init__(self, family: str, title: str, parse: Callable[..., Any] | None = None,
                 is_declared: Callable[[str], bool] | None = None) -> None:
        self.family, self.title, self.parse, self.is_declared = family, title, parse, is_declared


FAMILIES = {"hex": Format.HEX, "tiles": Format.TILES, "walls": Format.WALLS, "graph": Format.EDGES}

_SIGNED = {"maze": Format.TILED, "map": Format.TILES, "graph": Format.EDGES}
_SHAPES = {"edges": Format.EDGES, "adjacency": Format.ADJACENCY, "matrix": Format.MATRIX}
_ENDINGS = {".dot": Format.DOT, ".gv": Format.DOT, ".gml": Format.GML, ".graphml": Format.GRAPHML,
            ".adjlist": Format.ADJACENCY, ".tgf": Format.TGF}


def format_of(path: StrPath) -> Format | None:
    """Return what a file seems to be from its head, or None if it is unknown or cannot be read."""
    try:
        if not os.path.isfile(path):  # a pipe would block, or lose what we took
            return None
        with open(path, "rb") as file:
            head = file.read(HEAD + 1)
        if is_png(head):
            return Format.PNG
        text = unix_lines(decode(head, ""))
        return detect(text, Hints(ending=ending(path)), len(head) <= HEAD)
    except (OSError, ValueError):
        return None


def detect(text: str, hints: Hints, is_whole: bool = True) -> Format | None:
    """Return the text's format, within the one that `--format` asks for."""
    head, asked = text[:HEAD], hints.format
    if signed := signed_as(head):
        return _SIGNED[signed[0]]
    if asked in _SHAPES:  # which a literal may have too
        if exchange.is_edge_list(head):
            return Format.NETWORKX
        return Format.LITERAL if literal_syntax.resembles(head) else _SHAPES[asked]
    for format in chain(_declared(head, hints.ending), _resembled(text, is_whole)):
        if asked in (None, format.family):
            return format
    if asked:
        return FAMILIES[asked]
    return Format.EDGES if hints.first_line or hints.weight_column else None


def _declared(head: str, ending: str) -> Iterator[Format]:
    """Yield the formats that the text's first words name, and then that of the file's name."""
    yield from (format for format in Format if format.is_declared and format.is_declared(head))
    if ending in _ENDINGS:
        yield _ENDINGS[ending]


def _resembled(text: str, is_whole: bool) -> Iterator[Format]:
    """Yield the formats that the first lines look like. The order settles which of two wins."""
    head = text[:HEAD]
    lines = list(islice((line for line in numbered(head) if not _PROSE.match(line[1])),
                        fields.SAMPLE))
    if len(lines) > 1 and (len(text) > HEAD or not is_whole):
        lines.pop()  # it may be cut short
    edge_lines = dialects.respelled(lines)
    between = dialects.separator(edge_lines)
    rows = [row for line in edge_lines for row in _readable(line, between)]
    cells, is_csv = fields.content(rows), bool(between.strip())
    listed = Format.CSV if is_csv else Format.EDGES
    is_adjacency, is_literal = adjacency.resembles(lines), literal_syntax.resembles(head)
    is_matrix, has_heading = matrix.resembles(cells), cells and heading(cells[0].fields)
    is_bits = bit_grid.resembles(lines) and not (is_adjacency or has_heading)

    if counts.has_two_lines(cells) or dialects.are_dashed_edges(lines):
        yield listed
    if _is_hex(text, lines, is_bits, is_whole):
        yield Format.HEX
    if wall_drawing.resembles(lines):
        yield Format.WALLS
    if is_matrix and matrix.parts_of(cells).has_names and not (is_literal or is_adjacency):
        yield Format.MATRIX
    if is_bits:
        yield Format.BITS
    if is_literal:
        yield Format.LITERAL
    if tile_drawing.resembles(lines) and not edge_list.are_linked(cells):
        yield Format.TILES
    if is_adjacency:
        yield Format.ADJACENCY
    if is_matrix:
        yield Format.MATRIX
    if edge_list.resembles(rows):
        yield listed if edge_list.is_sure(rows, is_csv) else Format.TABLE


def _readable(line: Line, between: str) -> list[fields.FieldRow]:
    """Return a line's row, if it has one. A spoilt line counts as some edge."""
    try:
        return list(fields.split_rows([line], between))
    except MazeError:  # the reader will say so, if the other lines make this a graph
        return [fields.FieldRow(line[0], ["?", "?"], 2)]


def _is_hex(text: str, lines: Sequence[Line], is_bits: bool, is_whole: bool) -> bool:
    """Tell whether it is a hex file.

    With a footer it is. Without one, bits are tiles, and spaced digits must make a maze.
    """
    uncommented = (line.partition("#")[0].strip() for _, line in lines)
    if not (digits := list(takewhile(_HEX_ROW.fullmatch, filter(None, uncommented)))):
        return False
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
