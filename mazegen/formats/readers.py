"""Hand a text to the reader of the format that it resembles, or that `--format` names."""

import re
from unicodedata import normalize

from ..errors import Ambiguous, MazeError
from .detection import Format, detect
from .graph import tables
from .graph.graph_file import GraphFile
from .graph.titles import said_direction
from .grid.floor_plan import FloorPlan
from .grid.hexfile import HexFile
from .hints import FORMATS, Hints
from .lines import SPREADSHEET_ERROR, fault, numbered


def parse(text: str, hints: Hints) -> HexFile | FloorPlan | GraphFile:
    """Tell the format of a text that is not signed, and read it."""
    format = detect(text, hints)
    if format is None or format.parse is None:
        raise _no_format(text, hints)
    _check_no_spreadsheet_error(text, format)
    if format in (Format.ADJACENCY, Format.LITERAL, Format.NETWORKX) and hints.directed is None:
        hints = hints._replace(directed=said_direction(line for _, line in numbered(text)))
    data: HexFile | FloorPlan | GraphFile = (
        format.parse(normalize("NFC", text), hints) if format.family == "graph"
        else format.parse(text))
    if isinstance(data, FloorPlan) and format is Format.BITS and hints.format is None:
        _check_not_a_graph(data, text)
    return data


def _no_format(text: str, hints: Hints) -> MazeError:
    """Return the error for a file like no format, with its first bad line as a list of edges."""
    cause = ""
    try:
        tables.parse(text, hints)
    except Ambiguous as doubt:
        return Ambiguous(f"it is in no format that is sure. As edges, {doubt.doubt}", [
            (words, {"format": "edges", **options}) for words, options in doubt.choices])
    except MazeError as error:
        cause = f" As edges, {error}."
    return MazeError("it is not a hex maze, a wall drawing, a tile drawing or a graph."
                     f"{cause} To hear why it is not the one you meant, give "
                     f"--format {'|'.join(FORMATS)}")


def _check_no_spreadsheet_error(text: str, format: Format) -> None:
    """Refuse a value such as #REF! where it would pass for a comment, and hide part of a row."""
    for found in SPREADSHEET_ERROR.finditer(text):
        start = found.start()
        if format.family != "graph" or text[start - 1:start] in ("", "\n"):
            raise fault(text.count("\n", 0, start) + 1,
                        f"{found[0]} is a spreadsheet's error; mend that cell, and save it again")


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
