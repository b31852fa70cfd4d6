"""Hand a text to the reader of the format that it resembles, or that `--format` names."""

import re
from collections.abc import Callable
from unicodedata import normalize

from ..errors import Ambiguous, MazeError
from .detection import Format, detect
from .graph import (adjacency, dialects, dimacs, dot, exchange, fields, literals, matrix, pajek,
                    sections, tables, tgf)
from .graph.graph_file import GraphFile
from .grid import bit_grid, hexfile, moving_ai, tile_drawing, tiled_file, wall_drawing
from .grid.floor_plan import FloorPlan
from .hints import FORMATS, Hints
from .lines import signed_as

GridData = hexfile.HexFile | tiled_file.TiledFile | FloorPlan
Contents = GridData | GraphFile

_GRID_READERS: dict[Format, Callable[[str], GridData]] = {
    Format.HEX: hexfile.parse, Format.WALLS: wall_drawing.parse, Format.TILES: tile_drawing.parse,
    Format.BITS: bit_grid.parse, Format.MOVING_AI: moving_ai.parse, Format.TILED: tiled_file.parse}
_GRAPH_READERS: dict[Format, Callable[[str, Hints], GraphFile]] = {
    Format.DOT: dot.parse, Format.DIMACS: dimacs.parse, Format.PAJEK: pajek.parse,
    Format.TGF: tgf.parse, Format.LITERAL: literals.parse, Format.GRAPHML: exchange.parse_graphml,
    Format.GML: exchange.parse_gml, Format.NODE_LINK: exchange.parse_node_link}


def parse(text: str, hints: Hints, ending: str) -> Contents:
    """Tell the text's format, and read it. `ending` is that of the file's name."""
    format = detect(text, hints.format, ending)
    if format is None and (hints.first_line or hints.weight_column):
        format = Format.EDGES
    if format is None:
        raise _no_format(text, hints)
    if format not in _GRID_READERS:
        return _graph(normalize("NFC", text), format, hints, ending)
    drawn = _GRID_READERS[format](text)
    if isinstance(drawn, FloorPlan) and format is Format.BITS and hints.format is None:
        _check_not_a_graph(drawn, text)
    return drawn


def _graph(text: str, format: Format, hints: Hints, ending: str) -> GraphFile:
    if format in _GRAPH_READERS:
        return _GRAPH_READERS[format](text, hints)
    if signed := signed_as(text):
        return sections.parse_signed(text, hints, version=signed[1])
    lines = fields.lines_of(text)
    if format is Format.ADJACENCY:
        return adjacency.parse(lines, hints, ending == ".adjlist" or "\n# GMT " in text[:1000])
    lines = dialects.respelled(lines)
    between = dialects.separator(lines)
    rows = list(fields.split_rows(lines, between))
    del lines  # a million of them take 150 MB
    if between == ";" or "," in text:
        dialects.check_decimal_marks(rows, between)
    if hints.format in ("graph", "matrix"):
        return tables.parse(matrix.with_bits_parted(rows), hints)
    return tables.parse(rows, hints)


def _no_format(text: str, hints: Hints) -> MazeError:
    """Return the error for a file like no format, with its first bad line as a list of edges."""
    cause = ""
    try:
        _graph(text, Format.EDGES, hints, "")
    except Ambiguous as doubt:
        return Ambiguous(f"it is in no format that is sure. As edges, {doubt.doubt}", [
            (words, {"format": "edges", **options}) for words, options in doubt.choices])
    except MazeError as error:
        cause = f" As edges, {error}."
    return MazeError("it is not a hex maze, a wall drawing, a tile drawing or a graph."
                     f"{cause} To hear why it is not the one you meant, give "
                     f"--format {'|'.join(FORMATS)}")


def _check_not_a_graph(plan: FloorPlan, text: str) -> None:
    """Raise Ambiguous for a grid of 0 and 1 that is also a symmetric matrix, or a few edges."""
    height, width, tiles = len(plan.rows), len(plan.rows[0]), b"".join(plan.rows)
    if plan.start or plan.goals or 1 not in tiles:
        return
    graphs = []
    if height == width and not any(tiles[::width + 1]) and all(
            row == tiles[y::width] for y, row in enumerate(plan.rows)):
        graphs.append(tables.AS_MATRIX)
    has_repeats = len({row[:2] for row in plan.rows}) < height
    is_as_wide_as_edges = width == 2 or (width == 3 and height < 3)
    if is_as_wide_as_edges and not has_repeats and re.search(r"[01][ \t,;]+[01]", text):
        graphs.append(tables.AS_EDGES)
    if graphs:
        raise Ambiguous("these rows of 0 and 1 can be a graph or a map",
                        [*graphs, ("a map", {"format": "tiles"})])
