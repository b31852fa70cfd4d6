"""Rows of fields as a graph: ask each reader of such rows, and take the one reading that fits."""

from collections.abc import Callable, Sequence

from ..errors import Ambiguous, Choice, MazeError
from . import edge_list, matrix
from .fields import SAMPLE, Link, Row, content
from .graph_file import GraphFile
from .hints import Hints
from .preamble import has_two_counts

Reader = Callable[[Sequence[Row], Hints], GraphFile]

AS_EDGES: Choice = "a list of edges", {"format": "edges"}
AS_MATRIX: Choice = "an adjacency matrix", {"format": "matrix"}
AS_ADJACENCY: Choice = "adjacency lists", {"format": "adjacency"}


def parse(rows: Sequence[Row], hints: Hints, read_edges: Reader = edge_list.parse) -> GraphFile:
    """Read a matrix or a list of edges. If neither fits, raise the nearer one's fault."""
    cells = content(rows)
    if hints.format == "matrix":
        return matrix.parse(cells, hints)
    if hints.format == "edges" or has_two_counts(cells):
        return read_edges(rows, hints)
    square = _ask(matrix.parse, cells, hints)
    if isinstance(square, GraphFile) and (matrix.has_names_both_ways(cells) or (
            len(square.vertices) > 3 and not square.has_loop and not hints.weight_column)):
        return square
    listed = _ask(read_edges, rows, hints)
    if isinstance(square, GraphFile):
        return _matrix_or_edges(square, listed, hints)
    if _has_doubtful_weights(listed, hints) and _could_be_lists(cells):
        if isinstance(listed, Ambiguous):
            raise Ambiguous(listed.doubt, [*listed.choices, AS_ADJACENCY])
        raise Ambiguous("a row's third field can be a weight or a neighbour",
                        [AS_EDGES, AS_ADJACENCY])
    if isinstance(listed, GraphFile):
        if listed.has_loop and len(cells) == 3 and matrix.resembles(cells) and hints == Hints():
            raise Ambiguous(str(square), [AS_EDGES])
        return listed
    if isinstance(listed, Ambiguous) and len(cells) > 3 and _fits_as_told(cells, hints):
        raise Ambiguous(listed.doubt, [AS_MATRIX, *listed.choices])
    if _could_be_lists(cells) and not isinstance(listed, Ambiguous):
        raise Ambiguous(str(listed), [AS_ADJACENCY])
    raise square if matrix.resembles(cells[:SAMPLE]) else listed


def _ask(reader: Reader, rows: Sequence[Row], hints: Hints) -> GraphFile | MazeError:
    try:
        return reader(rows, hints)
    except MazeError as error:
        return error


def _has_doubtful_weights(listed: GraphFile | MazeError, hints: Hints) -> bool:
    """Tell whether the rows can be weighted edges, though no count or flag says that they are."""
    if hints.weight_column or hints.first_line:
        return False
    if isinstance(listed, GraphFile):
        return listed.weighted and not listed.keeps_repeats
    return isinstance(listed, Ambiguous)


def _fits_as_told(cells: Sequence[Row], hints: Hints) -> bool:
    """Tell whether `--format matrix` would open these rows, and no flag has ruled it out."""
    if hints.weight_column or hints.first_line:
        return False
    return isinstance(_ask(matrix.parse, cells, hints._replace(format="matrix")), GraphFile)


def _matrix_or_edges(square: GraphFile, listed: GraphFile | MazeError, hints: Hints) -> GraphFile:
    """Choose between a matrix that fits and the same rows as edges."""
    if isinstance(listed, GraphFile) and (hints.first_line or listed.weights_from
                                          and hints.weight_column):
        return listed
    if not isinstance(listed, (GraphFile, Ambiguous)):
        return square
    # The zeros on a small matrix's diagonal make self-loops or clashing weights of its rows.
    if not square.has_loop and (isinstance(listed, Ambiguous) or listed.has_loop):
        return square
    raise Ambiguous("its rows can be read in two ways", [AS_MATRIX, AS_EDGES])


def _could_be_lists(cells: Sequence[Row]) -> bool:
    """Tell whether rows of several lengths could each be a vertex and its neighbours."""
    heads = {row.fields[0] for row in cells}
    if len(heads) < len(cells):
        return False
    lines = [[field for field in row.fields if type(field) is not Link] for row in cells]
    names = {name for fields in lines for name in fields[:2]}
    return len(set(map(len, lines))) > 1 and all(
        names.issuperset(fields) and len(set(fields)) == len(fields) for fields in lines)
