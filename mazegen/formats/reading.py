"""From a file to plain data, by whichever reader fits. See docs/formats.md."""

import os
import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from ..errors import Ambiguous, MazeError, quoted
from ..worlds.grid import check_size
from ..worlds.network import MAX_EDGES, MAX_VERTICES, check_limits
from . import (adjacency, bit_grid, dimacs, dot, edge_list, exchange, fields, hexfile, literals,
               margin, matrix, maze_file, moving_ai, pajek, pixels, png_note, tables, tgf,
               tile_drawing, tiled_file, wall_drawing)
from .detection import FAMILIES, Format, detect, ending, format_of
from .files import StrPath, decode, is_device, naming, read_bytes, read_text, shown, unix_lines
from .graph_file import GraphFile
from .hints import FORMATS, Hints
from .lines import Line, numbered, signed_as
from .plan import Plan
from .trailer import Trailer

MAX_FILE_BYTES = 64_000_000
MAX_PIXELS = 64_000_000

_MOST_LINES = MAX_EDGES + 2 * MAX_VERTICES
_GRID_READERS: dict[Format, Callable[[str], hexfile.HexFile | tiled_file.TiledFile | Plan]] = {
    Format.HEX: hexfile.parse, Format.WALLS: wall_drawing.parse, Format.TILES: tile_drawing.parse,
    Format.BITS: bit_grid.parse, Format.MOVING_AI: moving_ai.parse, Format.TILED: tiled_file.parse}
_GRAPH_READERS: dict[Format, Callable[[str, Hints], GraphFile]] = {
    Format.DOT: dot.parse, Format.DIMACS: dimacs.parse, Format.PAJEK: pajek.parse,
    Format.TGF: tgf.parse, Format.LITERAL: literals.parse, Format.GRAPHML: exchange.parse_graphml,
    Format.GML: exchange.parse_gml, Format.NODE_LINK: exchange.parse_node_link}


class Contents(NamedTuple):
    format: Format  # of the text that a picture carries, if it carries any
    data: hexfile.HexFile | tiled_file.TiledFile | Plan | GraphFile
    edited: bool = False


def read(path: StrPath, hints: Hints = Hints()) -> Contents:
    hints.check()
    data, name = read_bytes(path, MAX_FILE_BYTES), shown(path)
    if not pixels.is_png(data):
        text = decode(data, name)
        with naming(path):
            return parse(text, hints, ending(path))
    with naming(path):
        if note := png_note.read(data, MAX_FILE_BYTES):
            return parse(note, hints)
        if hints.format not in (None, "tiles"):
            raise MazeError(f"a PNG is read as tiles, not as {hints.format}")
    tiles = pixels.read(data, name, MAX_PIXELS).tiles()
    with naming(path):
        check_size(len(tiles[0]), len(tiles))
    return Contents(Format.PNG, margin.plan_of(tiles))


def parse(text: str, hints: Hints = Hints(), ending: str = "") -> Contents:
    """Read a file's text. `ending` is that of its name, such as `.dot`."""
    try:
        return _contents(text, hints, ending)
    except Ambiguous as doubt:
        raise _with_working_choices(doubt, text, hints, ending) from None


def _with_working_choices(doubt: Ambiguous, text: str, hints: Hints, ending: str) -> MazeError:
    """Try each choice, and return the doubt with those that open the file; or else a refusal."""
    working, faults = [], []
    for words, options in doubt.choices:
        if any(getattr(hints, name) not in (None, "graph") for name in options):
            continue  # the user has chosen otherwise
        try:
            parse(text, hints._replace(**options), ending)
        except Ambiguous:
            pass
        except MazeError as error:
            faults.append(f"as {words}, {error}")
            continue
        working.append((words, options))
    cause = doubt.doubt
    if faults and len(working) < 2 <= len(doubt.choices):
        cause += f", but {faults[0]}"
    return Ambiguous(cause, working) if working else MazeError(cause)


def _contents(text: str, hints: Hints, ending: str) -> Contents:
    text = unix_lines(text)
    if not text.strip():
        raise MazeError("it is empty")
    format = detect(text, hints.format, ending)
    if format is None and (hints.first_line or hints.weight_column):
        format = Format.EDGES
    if format is None:
        raise _no_format(text, hints)
    if format in _GRID_READERS:
        drawn = _GRID_READERS[format](text)
        if isinstance(drawn, Plan) and format is Format.BITS and hints.format is None:
            _check_not_a_graph(drawn, text)
        return Contents(format, drawn, drawn.trailer.edited)
    graph = _graph(normalize("NFC", text), format, hints, ending)
    if hints.weight_column and not (hints.ignores_weights or graph.weights_from):
        raise MazeError(f"it has no weight column or attribute {quoted(hints.weight_column)}")
    return Contents(format, graph, Trailer.read(text).edited)


def check_replaceable(path: StrPath, family: str) -> None:
    """Refuse to write over anything but an empty file, or a whole one in our own format."""
    format = FAMILIES[family]
    if not os.path.isfile(path) or is_device(path) or not os.path.getsize(path):
        return maze_file.check_replaceable(path)  # which refuses a folder, or what is no name
    try:
        if format_of(path) is format:
            text = unix_lines(read_text(path, MAX_FILE_BYTES))
            data = parse(text).data
            # Any two words a line make a graph: a class list would.
            if signed_as(text) or not isinstance(data, GraphFile) or data.weighted or data.directed:
                return
    except MazeError:
        pass
    raise MazeError(f"{shown(path)} exists and is not {format.title}, so it is not replaced; "
                    "choose another name, or move it away")


def _graph(text: str, format: Format, hints: Hints, ending: str) -> GraphFile:
    if format in _GRAPH_READERS:
        return _GRAPH_READERS[format](text, hints)
    lines = _lines(text)
    if signed := signed_as(text):
        rows = list(fields.rows(lines, "", is_signed=True))
        return edge_list.parse_signed(rows, hints, version=signed[1])
    if format is Format.ADJACENCY:
        return adjacency.parse(lines, hints, ending == ".adjlist" or "\n# GMT " in text[:1000])
    lines = fields.respelled(lines)
    between = fields.separator(lines)
    rows = list(fields.rows(lines, between))
    del lines  # a million of them take 150 MB
    if between == ";" or "," in text:
        fields.check_points(rows, between)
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


def _lines(text: str) -> list[Line]:
    lines = list(islice(numbered(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        check_limits(0, len(lines))
    return lines


def _check_not_a_graph(plan: Plan, text: str) -> None:
    """Raise Ambiguous for a grid of 0 and 1 that is also a symmetric matrix, or a few edges."""
    height, width, tiles = len(plan.rows), len(plan.rows[0]), b"".join(plan.rows)
    if plan.start or plan.goals or 1 not in tiles:
        return
    graphs = []
    if height == width and not any(tiles[::width + 1]) and all(
            row == tiles[y::width] for y, row in enumerate(plan.rows)):
        graphs.append(tables.AS_MATRIX)
    has_repeats = len({row[:2] for row in plan.rows}) < height
    if (width == 2 or width == 3 > height) and not has_repeats and re.search(r"[01][ \t,;]+[01]",
                                                                             text):
        graphs.append(tables.AS_EDGES)
    if graphs:
        raise Ambiguous("these rows of 0 and 1 can be a graph or a map",
                        [*graphs, ("a map", {"format": "tiles"})])
