"""Rows of fields as a graph: ask each reader of such rows, and take the one reading that fits."""

from collections.abc import Callable, Sequence

from ...errors import Ambiguous, Choice, MazeError
from ..hints import Hints
from . import edge_list, matrix
from .fields import SAMPLE, FieldRow, Link, content
from .graph_file import GraphFile
from .preamble import has_two_counts

Reader = Callable[[Sequence[FieldRow], Hints], GraphFile]

AS_EDGES: Choice = "a list of edges", {"format": "edges"}
AS_MATRIX: Choice = "an adjacency matrix", {"format": "matrix"}
AS_ADJACENCY: Choice = "adjacency lists", {"format": "adjacency"}


def parse(rows: Sequence[FieldRow], hints: Hints,
          read_edges: Reader = edge_list.parse) -> GraphFile:
    """Read a matrix or a list of edges. If neither fits, raise the nearer one's fault."""
    cells = content(rows)
    if hints.format == "matrix":
        return matrix.parse(cells, hints)
    if hints.format == "edges" or has_two_counts(cells):
        return read_edges(rows, hints)
    as_matrix = _ask(matrix.parse, cells, hints)
    if isinstance(as_matrix, GraphFile) and (matrix.has_names_both_ways(cells) or (
            len(as_matrix.vertices) > 3 and not as_matrix.has_loop and not hints.weight_column)):
        return as_matrix
    as_edges = _ask(read_edges, rows, hints)
    if isinstance(as_matrix, GraphFile):
        return _matrix_or_edges(as_matrix, as_edges, hints)
    if _has_doubtful_weights(as_edges, hints) and _could_be_lists(cells):
        if isinstance(as_edges, Ambiguous):
            raise Ambiguous(as_edges.doubt, [*as_edges.choices, AS_ADJACENCY])
        raise Ambiguous("a row's third field can be a weight or a neighbour",
                        [AS_EDGES, AS_ADJACENCY])
    if isinstance(as_edges, GraphFile):
        if as_edges.has_loop and len(cells) == 3 and matrix.resembles(cells) and hints == Hints():
            raise Ambiguous(str(as_matrix), [AS_EDGES])
        return as_edges
    if isinstance(as_edges, Ambiguous) and len(cells) > 3 and _opens_as_matrix(cells, hints):
        raise Ambiguous(as_edges.doubt, [AS_MATRIX, *as_edges.choices])
    if _could_be_lists(cells) and not isinstance(as_edges, Ambiguous):
        raise Ambiguous(str(as_edges), [AS_ADJACENCY])
    raise as_matrix if matrix.resembles(cells[:SAMPLE]) else as_edges


def _ask(reader: Reader, rows: Sequence[FieldRow], hints: Hints) -> GraphFile | MazeError:
    """Return what a reader makes of the rows, or else its error."""
    try:
        return reader(rows, hints)
    except MazeError as error:
        return error


def _has_doubtful_weights(as_edges: GraphFile | MazeError, hints: Hints) -> bool:
    """Tell whether the rows can be weighted edges, though no count or flag says that they are."""
    if hints.weight_column or hints.first_line:
        return False
    if isinstance(as_edges, GraphFile):
        return as_edges.weighted and not as_edges.keeps_repeats
    return isinstance(as_edges, Ambiguous)


def _opens_as_matrix(cells: Sequence[FieldRow], hints: Hints) -> bool:
    """Tell whether `--format matrix` would open these rows, and no flag has ruled it out."""
    if hints.weight_column or hints.first_line:
        return False
    return isinstance(_ask(matrix.parse, cells, hints._replace(format="matrix")), GraphFile)


def _matrix_or_edges(as_matrix: GraphFile, as_edges: GraphFile | MazeError,
                     hints: Hints) -> GraphFile:
    """Choose between a matrix that fits and the same rows as edges."""
    if isinstance(as_edges, GraphFile) and (
            hints.first_line or (as_edges.weights_from and hints.weight_column)):
        return as_edges
    if not isinstance(as_edges, (GraphFile, Ambiguous)):
        return as_matrix
    # The zeros on a small matrix's diagonal make self-loops or clashing weights of its rows.
    if not as_matrix.has_loop and (isinstance(as_edges, Ambiguous) or as_edges.has_loop):
        return as_matrix
    raise Ambiguous("its rows can be read in two ways", [AS_MATRIX, AS_EDGES])


def _could_be_lists(cells: Sequence[FieldRow]) -> bool:
    """Tell whether rows of several lengths could each be a vertex and its neighbours."""
    heads = {row.fields[0] for row in cells}
    if len(heads) < len(cells):
        return False
    lines = [[field for field in row.fields if type(field) is not Link] for row in cells]
    names = {name for fields in lines for name in fields[:2]}
    return len(set(map(len, lines))) > 1 and all(
        names.issuperset(fields) and len(set(fields)) == len(fields) for fields in lines)
