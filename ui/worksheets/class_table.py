"""Read the names out of a class list that has a header and columns."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mazegen.errors import printable, quoted

from .headings import may_hold_the_rest, name_columns
from .labels import Entry
from .students import tidy

MOST_TITLE_ROWS = 20
MOST_RIVALS = 5


class Row(NamedTuple):
    line: int
    cells: list[str]
    delimiter: str


class Fault(Exception):
    """A line's number, and what is wrong there."""


def find_header(text: str, chosen: list[str]) -> Row | None:
    """Of the top rows that name a name column, the fullest: that also tells the delimiter."""
    rows = (row for delimiter in "\t;,|" for row in islice(_rows(text, delimiter), MOST_TITLE_ROWS)
            if name_columns(row.cells, chosen))
    return max(rows, key=lambda row: (sum(map(bool, row.cells)), len(row.cells)), default=None)


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[Row]:
    """The rows that are not empty."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True,
                        strict=strict)
    line = 1
    try:
        for row in reader:
            if any(cells := list(map(tidy, row))):
                yield Row(line, cells, delimiter)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Fault(line, _cause(str(error), line, reader.line_num)) from None


def _cause(error: str, first_line: int, last_line: int) -> str:
    """A csv.Error has only its words to tell it by."""
    if "field limit" in error and last_line == first_line:
        return f"a value in this row is over {csv.field_size_limit():,} characters long"
    if "expected after" in error and last_line == first_line:
        return 'text follows a closing quote in this row; inside quotes, write a quote as ""'
    if "expected after" in error:
        return (f"a quote opens in this row, and text follows where it closes on line {last_line}; "
                "check its quotes")
    if "end of data" in error or "field limit" in error:
        return "a value in this row is not closed; check its quotes"
    return f"this row is not CSV: {printable(error)}"


def from_table(text: str, header: Row, chosen: list[str]) -> Iterator[Entry]:
    parts, width = name_columns(header.cells, chosen), len(header.cells)
    for first, *others in parts:
        if others:
            raise Fault(header.line, f"{quoted(header.cells[first])} and "
                        f"{quoted(header.cells[others[0]])} could both be the name; "
                        "rename one, or choose with --name-column")
    rows = [row for row in _rows(text, header.delimiter, strict=True)
            if row.line > header.line and row.cells != header.cells]
    for line, cells, _ in rows:
        if any(cells[width:]):
            raise Fault(line, f"this row has {len(cells)} columns, and the header {width}; put "
                        f"double quotes around any value that holds {quoted(header.delimiter)}")
        words = [cells[column] for column, in parts if column < len(cells)]
        name = " ".join(filter(None, words))
        if len(name_columns(words, chosen)) == len(parts):
            raise Fault(line, f"{quoted(name)} is a heading, not a name, so line {header.line} "
                        "may not be the header; keep one header, above all the students")
        yield Entry(line, name, vouched=sum(map(bool, cells)) > 1)
    if len(parts) == 1 and not chosen:
        _check_whole(header, rows, parts[0][0])


def _check_whole(header: Row, rows: list[Row], known: int) -> None:
    """Refuse a lone name column if another may hold the other half of each name."""
    columns: list[list[str]] = [[] for _ in header.cells]
    for row in rows:
        for column, cell in zip(columns, row.cells):
            column.append(cell)
    heading, names = header.cells[known], columns[known]
    rivals = (other for other, cells in zip(header.cells, columns)
              if cells is not names and may_hold_the_rest(heading, names, other, cells))
    if named := list(islice(rivals, MOST_RIVALS)):
        raise Fault(header.line, f"{quoted(heading)} may be only part of the name, with the rest "
                    f"under {' or '.join(map(quoted, named))}; give --name-column HEADING for "
                    "each column to print, in order")
