"""A graph as an adjacency matrix, with names along the top, down the side, both or neither."""

import re
from collections.abc import Sequence, Set
from math import inf
from typing import NamedTuple

from ...errors import Ambiguous, MazeError, counted, quoted
from ..hints import Hints
from ..lines import fault
from .columns import heading
from .fields import INTEGER, FieldRow, are_numbers, as_float, is_number
from .graph_file import GraphFile
from .titles import is_prose

_INFINITE = {"inf", "+inf", "infinity", "∞"}
_BLANKS = {"", "-", "none", "null", *_INFINITE}
_STAND_IN = re.compile(r"9{3,}|10{4,}|1[eE]\+?[0-9]+|2147483647|9223372036854775807")
_MOST_LINES_ABOVE = 20


class MatrixParts(NamedTuple):
    """A matrix's rows, parted into its titles, its names and its cells."""

    titles: Sequence[FieldRow]  # the lines above it
    top: list[str]  # the names of the columns, if they have any
    side: list[str]  # the names of the rows, if they have any
    body: Sequence[FieldRow]

    @property
    def first_column(self) -> int:
        """Where each row's cells start, after any name."""
        return 1 if self.side else 0

    @property
    def cells(self) -> list[list[str]]:
        return [row.fields[self.first_column:] for row in self.body]

    @property
    def has_names(self) -> bool:
        return bool(self.top or self.side and not any(map(_is_cell, self.side)))

    @property
    def has_names_both_ways(self) -> bool:
        return bool(self.top and self.side)

    @property
    def diagonal(self) -> list[str]:
        return [row[index] for index, row in enumerate(self.cells) if index < len(row)]

    @property
    def has_empty_diagonal(self) -> bool:
        return all(map(_is_nothing, self.diagonal))


def resembles(rows: Sequence[FieldRow]) -> bool:
    """Tell whether most rows are cells. Three columns of them must also have an empty diagonal."""
    _, top, side, body = parts = parts_of(rows)
    cells = parts.cells
    size = len(top) or max(map(len, cells), default=0)
    if _worded_at_the_end(rows) and not any(heading(row.fields) for row in rows[:10]):
        return True
    fitting = [given for given, row in zip(cells, body)
               if row.width > 1 and all(map(_is_cell, given))]
    if size < 2 or len(cells) < 2 or 2 * len(fitting) <= len(cells):
        return False
    if not any(is_number(cell) for row in fitting for cell in row):
        return False
    if top and side:
        return size > 3 or 2 * len([name for name in side if name in top]) >= len(side)
    if parts.first_column + size > 3:
        return parts.has_empty_diagonal or (size == len(cells) and not heading(top))
    return size == len(cells) and parts.has_empty_diagonal


def with_bits_parted(rows: Sequence[FieldRow]) -> Sequence[FieldRow]:
    """Return a square of rows like `0110` with a field for each bit, and any others as they are."""
    bits = [row for row in rows if not row.comment and row.text != str(len(rows) - 1)]
    if not bits or any(len(row.text) != len(bits) or row.text.strip("01") for row in bits):
        return rows
    return [FieldRow(row.number, list(row.text), len(bits)) for row in bits]


def parse(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    if len(rows) > (widest := max((row.width for row in rows), default=0)) + _MOST_LINES_ABOVE:
        raise MazeError(f"a matrix must be square, but there are {len(rows):,} rows of up to "
                        f"{widest:,} fields")
    if worded := _worded_at_the_end(rows):
        raise fault(worded[0].number, f"{quoted(worded[0].fields[-1])} follows the weights; a "
                    "matrix has its names in the first column, and no other text, so move or "
                    "remove that column")
    titles, top, side, body = parts = parts_of(rows)
    side = side or top or list(map(str, range(len(body))))
    names = top or side
    if len(body) != len(names) or not body:
        raise MazeError(f"the matrix has {counted(len(names), 'column')} but "
                        f"{counted(len(body), 'row')}; it must be square")
    _check_rows(parts, side, names)
    graph = GraphFile(hints)
    _take_titles(titles, names, graph)
    for name in names:
        graph.add_vertex(name)
    _add_edges(graph, parts, side, names)
    if graph.has_loop and hints.format != "matrix":
        _check_loops(parts)
    one_way = graph.direct_unless_symmetric()
    if not (top or parts.side):
        graph.notices.append("the numbers are read as a matrix, with its vertices named from 0")
    elif parts.has_names_both_ways and are_numbers(top):
        graph.notices.append("the numbers in the first row and the first column are read as names")
    if one_way and hints.directed is None:
        graph.notices.append("the matrix is not symmetric, as between %s and %s, so the graph is "
                             "directed" % tuple(map(quoted, one_way)))
    return graph


def _check_rows(parts: MatrixParts, side: Sequence[str], names: Sequence[str]) -> None:
    waiting = set(names)
    for name, row in zip(side, parts.body):
        if not name or name not in waiting:
            raise fault(row.number, f"{quoted(name)} must name one row and one column")
        if not len(row.fields) <= parts.first_column + len(names) <= row.width:
            raise fault(row.number, f"a row needs {len(names):,} weights, and this one has "
                        f"{row.width - parts.first_column:,}")
        waiting.remove(name)


def _take_titles(titles: Sequence[FieldRow], names: Sequence[str], graph: GraphFile) -> None:
    """Check a count above the matrix, and give notice of a title."""
    for row in titles:
        if are_numbers(row.fields) and set(row.fields) != {str(len(names))}:
            raise fault(row.number, f"{quoted(row.text)} is not the size of the matrix, which is "
                        f"{len(names):,}")
    if title := next((row for row in titles if not are_numbers(row.fields)), None):
        graph.note_line(title.number, title.text)


def _add_edges(graph: GraphFile, parts: MatrixParts, side: Sequence[str],
               names: Sequence[str]) -> None:
    column_of = {name: column for column, name in enumerate(names)}
    off_diagonal, diagonal = set[str](), set[str]()
    rows = [cells + [""] * (len(names) - len(cells)) for cells in parts.cells]
    for name, cells in zip(side, rows):
        column = column_of[name]
        off_diagonal.update(cells[:column], cells[column + 1:])
        diagonal.add(cells[column])
    no_edge = _no_edge(off_diagonal)
    no_loop = {cell for cell in diagonal if _is_nothing(cell)}
    if "-1" in off_diagonal - no_edge and "0" in diagonal:
        no_loop.discard("-1")
    if not no_edge:
        _check_stand_in(diagonal, off_diagonal)
    for name, row, cells in zip(side, parts.body, rows):
        for other, cell in zip(names, cells):
            if cell not in (no_loop if other == name else no_edge):
                graph.add_edge(row.number, name, other, cell, arc=True)


def _no_edge(cells: Set[str]) -> set[str]:
    """Return the cells off the diagonal that mean no edge.

    Beside infinity 0 is a weight, and -1 is one beside any other such cell or negative number.
    """
    nothing = {cell for cell in cells if cell.lower() in _BLANKS}
    values = {cell: as_float(cell) for cell in cells if is_number(cell)}
    if _INFINITE.isdisjoint(map(str.lower, nothing)):
        nothing |= {cell for cell, value in values.items() if value == 0}
    negative = {cell: value for cell, value in values.items() if value < 0}
    return set(negative) if not nothing and set(negative.values()) == {-1} else nothing


def _check_stand_in(diagonal: Set[str], off_diagonal: Set[str]) -> None:
    """Refuse a full matrix in which a number such as 999 stands for infinity."""
    if not off_diagonal or not are_numbers(off_diagonal):
        return
    *others, largest = sorted(off_diagonal, key=as_float)
    is_far_above = as_float(largest) > 10 * max(map(as_float, others), default=inf)
    if diagonal == {largest} and as_float(largest) >= 99 or (
            is_far_above and _STAND_IN.fullmatch(largest)):
        raise MazeError(f"{largest} seems to stand for no edge; write inf in its place")


def _check_loops(parts: MatrixParts) -> None:
    """Refuse a weight on the diagonal, unless names show that this is a matrix."""
    _, top, side, body = parts
    if top and side and not are_numbers(top):
        return
    heads_edges = heading(top) or len(top) == 3 and not side and max(map(len, top)) > 1
    if len(body) < 3 or not (top or side) or heads_edges:
        raise Ambiguous(f"line {body[0].number}: these rows have numbers on the diagonal",
                        [("a matrix with self-loops", {"format": "matrix"})])


def _worded_at_the_end(rows: Sequence[FieldRow]) -> list[FieldRow]:
    """Return the rows that end in a word, if it would be a matrix but for that last column."""
    worded = [row for row in rows if len(row.fields) >= max(4, len(rows))
              and not _is_cell(row.fields[-1]) and all(map(_is_cell, row.fields[1:-1]))
              and any(map(is_number, row.fields))]
    return worded if 2 * len(worded) >= len(rows) > 2 else []


def parts_of(rows: Sequence[FieldRow]) -> MatrixParts:
    """Find the titles, and whether there are names along the top and down the side."""
    widest = max((len(row.fields) for row in rows), default=0)
    start = next((index for index, row in enumerate(rows)
                  if not (_is_title(row, widest) or _is_sentence(row, rows))), len(rows))
    titles, rows = rows[:start], rows[start:]
    if len(rows) < 2:
        return MatrixParts(titles, [], [], rows)
    top, body = rows[0].fields, rows[1:]
    side = [row.fields[0] for row in body]
    if top == side and all(row.width == rows[0].width + 1 for row in body):
        return MatrixParts(titles, top, side, body)
    if not any(map(_is_cell, top[1:])) or top[1:] == side and _are_numbered(rows):
        if top[1:] != side and all(map(_is_cell, side)):
            return MatrixParts(titles, top, [], body)
        has_corner = not top[0] or len(top) >= max(row.width for row in body) or (
            len(top) > len(body) and top[0] not in side)
        spelled = {name.casefold(): name for name in set(side) - set(top)}
        names = [spelled.get(name.casefold(), name) for name in (top[1:] if has_corner else top)]
        return MatrixParts(titles, names, side, body)
    return MatrixParts(titles, [], [] if _is_cell(top[0]) else [top[0], *side], rows)


def _are_numbered(rows: Sequence[FieldRow]) -> bool:
    """Tell whether the numbers that are both along the top and down the side are names.

    They may be weights, since a symmetric matrix's first row is also its first column.
    """
    corner, *numbers = rows[0].fields
    if is_number(corner):
        return False
    if any("".join(row.fields[index:index + 1]) != corner for index, row in enumerate(rows)):
        return True  # the corner is unlike the diagonal, and so is no part of it
    are_rising = all(map(INTEGER.fullmatch, numbers)) and numbers == sorted(set(numbers), key=int)
    return are_rising and corner.lower() not in _INFINITE


def _is_sentence(row: FieldRow, rows: Sequence[FieldRow]) -> bool:
    """Tell whether a row is words such as `Road distances`, which name none of the rows."""
    return (is_prose(row.fields) and not any(map(_is_cell, row.fields))
            and set(row.fields[1:]).isdisjoint(other.fields[0] for other in rows))


def _is_title(row: FieldRow, widest: int) -> bool:
    """Tell whether a row is too narrow for the matrix, and is a count or words."""
    fields = row.fields
    is_size = row.width == 2 < widest and fields == [str(widest)] * 2
    return row.width == 1 or is_size or len(fields) == 1 and not _is_cell(fields[0]) or (
        len(fields) < widest - 1 and not all(map(_is_cell, fields[1:])))


def _is_cell(field: str) -> bool:
    return is_number(field) or field.lower() in _BLANKS


def _is_nothing(cell: str) -> bool:
    """Tell whether a cell on the diagonal means that there is no self-loop."""
    return cell.lower() in _BLANKS or is_number(cell) and as_float(cell) in (0, -1)
