"""Read a class list: a name a line, or a spreadsheet's CSV.

Other columns may hold grades or addresses, so whatever might be one is refused, not printed.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mazegen import MazeError
from mazegen.errors import quoted
from mazegen.formats.files import read_text, shown

from .headings import name_columns
from .students import MOST_SHEETS, tidy

MAX_FILE_BYTES = 5_000_000
LONGEST_NAME = 200
MOST_TITLE_ROWS = 20

_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_SURNAME_FIRST = re.compile(r"[^\d@,;\t]+(, [^\d@,;\t]+){1,2}")

Names = Iterator[tuple[int, str]]  # each with its line


class Row(NamedTuple):
    line: int
    cells: list[str]
    delimiter: str


class Fault(Exception):
    """A line's number, and what is wrong there."""


def read_names(path: str, chosen: Sequence[str] = ()) -> tuple[list[str], list[str]]:
    """The names, and any notices. `chosen` are the name columns' headings, if the user gave any."""
    text = re.sub(r"\r\n?", "\n", read_text(path, MAX_FILE_BYTES))
    names, notices = [], []
    try:
        for line, name in _entries(text, list(map(tidy, chosen)), path.lower().endswith(".csv")):
            if len(name) > LONGEST_NAME:
                raise Fault(line, f"{quoted(name)} is over {LONGEST_NAME} characters long")
            if name:
                names.append(name)
            else:
                notices.append(f"{shown(path)}, line {line}: no name, so no sheet")
    except Fault as fault:
        raise MazeError("{}, line {}: {}".format(shown(path), *fault.args)) from None
    if not 1 <= len(names) <= MOST_SHEETS:
        raise MazeError(f"{shown(path)} holds {len(names):,} names; "
                        f"it must hold 1 to {MOST_SHEETS:,}")
    return names, notices


def _entries(text: str, chosen: list[str], is_csv: bool) -> Names:
    if "\ufffd" in text:
        raise Fault(text.count("\n", 0, text.index("\ufffd")) + 1,
                    "this is not UTF-8; save the file as UTF-8 (in a spreadsheet, 'CSV UTF-8')")
    header = _header(text, chosen)
    if chosen and not header:
        raise Fault(1, f"there is no header with {' and '.join(map(quoted, chosen))}")
    if header and len(header.cells) > 1:
        return _from_table(text, header, chosen)
    return _from_lines(text, header, commas=bool(header) or not is_csv)


def _header(text: str, chosen: list[str]) -> Row | None:
    """Of the top rows that name a name column, the fullest: that also tells the delimiter."""
    rows = (row for delimiter in "\t;," for row in islice(_rows(text, delimiter), MOST_TITLE_ROWS)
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
    except csv.Error:
        raise Fault(line, "a value in this row is not closed; check its quotes") from None


def _from_table(text: str, header: Row, chosen: list[str]) -> Names:
    parts, width = name_columns(header.cells, chosen), len(header.cells)
    for first, *others in parts:
        if others:
            raise Fault(header.line, f"{quoted(header.cells[first])} and "
                        f"{quoted(header.cells[others[0]])} could both be the name; "
                        "rename one, or choose with --name-column")
    for line, cells, _ in _rows(text, header.delimiter, strict=True):
        if line <= header.line or cells == header.cells:
            continue
        if any(cells[width:]):
            raise Fault(line, f"this row has {len(cells)} columns, and the header {width}; put "
                        f"double quotes around any value that holds {quoted(header.delimiter)}")
        words = [cells[column] for column, in parts if column < len(cells)]
        name = " ".join(filter(None, words))
        if len(name_columns(words, chosen)) == len(parts):
            raise Fault(line, f"{quoted(name)} is a heading, not a name, so line {header.line} "
                        "may not be the header; keep one header, above all the students")
        yield line, name


def _from_lines(text: str, header: Row | None, commas: bool) -> Names:
    """With `commas`, a line such as 'Doe, Jane' is one name."""
    for line, raw in enumerate(text.split("\n"), 1):
        entry = _BULLET.sub("", raw.strip().strip(",;\t "))
        if not tidy(entry) or entry.startswith("#") or header and line == header.line:
            continue
        if header and line < header.line:
            raise Fault(line, f"{quoted(entry)} may be a title or a name, as the heading "
                        f"{quoted(header.cells[0])} follows on line {header.line}; remove one")
        if inside := _QUOTED.fullmatch(entry):
            entry = inside[1].replace('""', '"')
        elif re.search(r"[,;\t]", entry) and not (commas and _SURNAME_FIRST.fullmatch(entry)):
            raise Fault(line, f"{quoted(entry)} has several columns, and no header says which "
                        "hold the name; add one with 'Name', or 'First name' and 'Last name', "
                        "or give your own heading with --name-column")
        yield line, tidy(entry)
