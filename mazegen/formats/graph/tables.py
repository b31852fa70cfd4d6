"""Rows of fields as a graph: ask each reader of such rows, and take the one reading that fits."""

from collections.abc import Callable, Sequence

from ...errors import Ambiguous, Choice, MazeError
from ..hints import Hints
from . import counts, dialects, edge_list, matrix
from .fields import SAMPLE, FieldRow, Link, content, lines_of, split_rows
from .graph_file import GraphFile

Reader = Callable[[Sequence[FieldRow], Hints], GraphFile]

AS_EDGES: Choice = "a list of edges", {"format": "edges"}
AS_MATRIX: Choice = "an adjacency matrix", {"format": "matrix"}
AS_ADJACENCY: Choice = "adjacency lists", {"format": "adjacency"}


def parse(text: str, hints: Hints) -> GraphFile:
    """Split a text into rows of fields, and read those."""
    lines = dialects.respelled(lines_of(text))
    between = dialects.separator(lines)
    rows = list(split_rows(lines, between))
    del lines  # a million of them take 150 MB
    if between == ";" or "," in text:
        dialects.check_decimal_marks(rows, between)
    return read(matrix.with_bits_parted(rows) if hints.format in ("graph", "matrix") else rows,
                hints, edge_list.parse)


def read(rows: Sequence[FieldRow], hints: Hints, read_edges: Reader) -> GraphFile:
    """Read a matrix or a list of edges. If neither fits, raise the nearer one's fault."""
    cells = content(rows)
    if hints.format == "matrix":
        return matrix.parse(cells, hints)
    has_flag_for_edges = hints.first_line or hints.weight_column and not hints.ignores_weights
    if hints.format == "edges" or has_flag_for_edges or counts.has_two_lines(cells):
        return read_edges(rows, hints)
    as_matrix = _ask(matrix.parse, cells, hints)
    if isinstance(as_matrix, GraphFile) and _is_sure_matrix(cells, as_matrix):
        return as_matrix
    as_edges = _ask(read_edges, rows, hints)
    if isinstance(as_matrix, GraphFile):
        if _rivals_matrix(as_edges, as_matrix):
            raise Ambiguous("its rows can be read in two ways", [AS_MATRIX, AS_EDGES])
        return as_matrix
    lists = [AS_ADJACENCY] if _could_be_lists(cells) else []
    if not hints.format and _has_numbered_columns(cells):
        raise Ambiguous("these rows may be a matrix with numbers for names; if so, give its rows "
                        "those names too", [AS_EDGES])
    if isinstance(as_edges, GraphFile):
        if lists and as_edges.weighted and not as_edges.keeps_repeats:
            raise Ambiguous("a third field can be a weight or a neighbour", [AS_EDGES, *lists])
        if as_edges.has_loop and len(cells) == 3 and matrix.resembles(cells) and not hints.format:
            raise Ambiguous(str(as_matrix), [AS_EDGES])  # it may be a matrix with a slip in it
        return as_edges
    doubt, choices = str(as_edges), []
    if isinstance(as_edges, Ambiguous):
        doubt, choices = as_edges.doubt, as_edges.choices
    if lists:
        raise Ambiguous(doubt, [*choices, *lists])
    if choices and isinstance(as_matrix, Ambiguous) and len(cells) > 3:
        raise Ambiguous(doubt, [*as_matrix.choices, *choices])
    raise as_matrix if matrix.resembles(cells[:SAMPLE]) else as_edges


def _ask(reader: Reader, rows: Sequence[FieldRow], hints: Hints) -> GraphFile | MazeError:
    """Return what a reader makes of the rows, or else its error."""
    try:
        return reader(rows, hints)
    except MazeError as error:
        return error


def _is_sure_matrix(cells: Sequence[FieldRow], as_matrix: GraphFile) -> bool:
    """Tell whether its names, its size or its diagonal rule out a list of edges."""
    parts = matrix.parts_of(cells)
    return parts.has_names_both_ways or not as_matrix.has_loop and (
        len(as_matrix.vertices) > 3 or len(set(parts.diagonal)) == 1)


def _rivals_matrix(as_edges: GraphFile | MazeError, as_matrix: GraphFile) -> bool:
    """Tell whether the rows of a small matrix make as much sense as edges.

    The zeros on its diagonal may make self-loops or clashing weights of them, which do not.
    """
    if isinstance(as_edges, GraphFile):
        return as_matrix.has_loop or not as_edges.has_loop
    return isinstance(as_edges, Ambiguous) and as_matrix.has_loop


def _has_numbered_columns(cells: Sequence[FieldRow]) -> bool:
    """Tell whether four rows of three numbers look like a matrix under its columns' names."""
    _, top, side, body = matrix.parts_of(cells[:SAMPLE])
    return not (top or side) and [row.width for row in body] == [3] * 4 and (
        matrix.resembles(body[1:]))


def _could_be_lists(cells: Sequence[FieldRow]) -> bool:
    """Tell whether rows of several lengths could each be a vertex and its neighbours."""
    if len({row.fields[0] for row in cells}) < len(cells):
        return False
    lines = [[field for field in row.fields if type(field) is not Link] for row in cells]
    names = {name for fields in lines for name in fields[:2]}
    return len(set(map(len, lines))) > 1 and all(
        names.issuperset(fields) and len(set(fields)) == len(fields) for fields in lines)
