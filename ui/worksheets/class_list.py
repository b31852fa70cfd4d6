"""Read a class list: a name a line, or a spreadsheet's CSV. Where it is not clear, ask."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mazegen import MazeError
from mazegen.errors import counted, printable, quoted
from mazegen.formats.files import read_text, shown, unix_lines

from .headings import ListColumn, confirmed, name_columns
from .students import MOST_SHEETS, tidy

MAX_FILE_BYTES, LONGEST_NAME, MOST_TITLE_ROWS, MOST_COLUMNS_SHOWN = 5_000_000, 200, 20, 12

_RECORD = re.compile(r'^ *"(?P<quoted>[^"]*(?:""[^"]*)*)"[,;\t ]*$|^.*', re.MULTILINE)
_SURNAME_FIRST = re.compile(r"[^\d@,;\t]+(, [^\d@,;\t]+){1,2}")
_NO_STUDENT = re.compile(r"""
    (```|~~~).* | [-=_*+:|.~\ ]* | .*: | ((class|course|student)\ ?)?(list|roster|register)
  | (points\ possible | (max|maximum)\ (points|marks|score) | end\ of\ (list|report)
     | (grand\ |class\ |overall\ |group\ )?(totals?|averages?|median) | moyenne | durchschnitt
     | gesamt | summe | promedio | итого | 合计 | 合計 | 平均) ((\ of)?\ (students|pupils))? [\W\d]*
  | (count|sum|mean|number\ of\ \w+) \W+ \d [\W\d]* | \d+\ (students|pupils|names|rows|records) \b.*
  | (exported|generated|printed|downloaded|updated) \b.* \d.*""", re.IGNORECASE | re.VERBOSE)
_GROUP = re.compile(r"(class|period|group|section|grade|year|form|room|term|page|classe|groupe|"
                    r"klasse|gruppe|clase|grupo)[ :#.-]+\d[^,;\t|]*", re.IGNORECASE)


class ClassList(NamedTuple):
    names: list[str]
    notices: list[str]  # of the lines that get no sheet
    summary: str  # how the file was read
    ids: list[str]  # for each name, such as "Student ID 1042", or empty


class _Listed(NamedTuple):
    line: int
    name: str
    is_sure: bool = False  # quotes, or the rest of its row, show that it is meant as a name
    id: str = ""


class _BadLine(Exception):
    """Holds a line's number, and what is wrong there."""


def read_names(path: str, chosen: Sequence[str] = (), encoding: str = "utf-8") -> ClassList:
    """Read the names in a file. `chosen` are the name columns' headings, if the user gave any."""
    file = shown(path)
    if path.lower().endswith((".xlsx", ".xlsm", ".xls", ".ods", ".numbers")):
        raise MazeError(f"{file} is a workbook; open it, save it as 'CSV UTF-8', and give that")
    text = unix_lines(read_text(path, MAX_FILE_BYTES, encoding))
    try:
        if "\ufffd" in text:
            raise _BadLine(text.count("\n", 0, text.index("\ufffd")) + 1,
                           f"this is not {printable(encoding.upper())}; save it as 'CSV UTF-8', or "
                           "name its encoding: Excel's is often --encoding cp1252")
        entries, headings = _entries(text, list(map(tidy, chosen)), path.lower().endswith(".csv"))
        students = _students(entries, bool(headings))
    except _BadLine as fault:
        raise MazeError("{}, line {}: {}".format(file, *fault.args)) from None
    names = [student.name for student in students]
    if not 1 <= len(names) <= MOST_SHEETS:
        raise MazeError(f"{file} holds {len(names):,} names; it must hold 1 to {MOST_SHEETS:,}")
    notices = [f"{file}, line {line}: {f'{quoted(name)} is not a name' if name else 'no name'}, "
               "so no sheet" for line, name, *_ in sorted({*entries} - {*students})]
    source = f"under {' and '.join(map(quoted, headings))}" if headings else "(one a line)"
    ends = (f"the first is {quoted(names[0])} and the last {quoted(names[-1])}" if names[1:]
            else f"it is {quoted(names[0])}")
    return ClassList(names, notices, f"{file}: {counted(len(names), 'name')} {source}; {ends}",
                     [student.id for student in students])


def _entries(text: str, chosen: list[str], is_csv: bool) -> tuple[list[_Listed], list[str]]:
    """Return what each row gives as a name, and the headings that it stands under."""
    headers = [(line, cells, delimiter) for delimiter in "\t;,|"
               for line, cells in islice(_rows(text, delimiter), MOST_TITLE_ROWS)
               if name_columns(list(map(ListColumn, cells)), chosen)]
    if not headers and chosen:
        raise _BadLine(1, f"there is no header with {' and '.join(map(quoted, chosen))}")
    if not headers:
        return list(_from_lines(text, 0, allows_commas=not is_csv)), []
    # The wrong delimiter splits a header into fewer cells.
    line, cells, delimiter = max(headers, key=lambda row: (sum(map(bool, row[1])), len(row[1])))
    if len(cells) == 1:
        return list(_from_lines(text, line, allows_commas=True)), cells
    return _from_table(text, line, cells, delimiter, chosen)


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Yield the line and the cells of each row that is not empty."""
    line, reader = 1, csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True,
                                 strict=strict)
    try:
        for row in reader:
            if any(cells := list(map(tidy, row))):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _BadLine(line, f"this row is not CSV ({printable(str(error))}); check its quotes"
                       ) from None


def _from_table(text: str, header_line: int, header: list[str], delimiter: str,
                chosen: list[str]) -> tuple[list[_Listed], list[str]]:
    rows = {line: cells for line, cells in _rows(text, delimiter, strict=True)
            if line > header_line and cells != header}
    columns = [ListColumn(heading, ["".join(cells[at:at + 1]) for cells in rows.values()])
               for at, heading in enumerate(header)]
    parts = name_columns(columns, chosen)
    parts = parts if len(parts) == len(chosen) else [] if chosen else confirmed(parts, columns)
    if not parts:
        samples = (f"{quoted(heading)} ({quoted(next(filter(None, cells), ''), 20)})"
                   for heading, cells in columns[:MOST_COLUMNS_SHOWN] if heading)
        raise _BadLine(header_line, f"which of these columns hold the name: {', '.join(samples)}? "
                       "Give --name-column HEADING for each, in order, and rename any that repeat")
    ids = next(([cell and f"{column.heading} {cell}" for cell in column.cells]
                for role in ("id", "number") for column in columns if column.role == role),
               [""] * len(rows))
    entries = []
    for (line, cells), id, *words in zip(rows.items(), ids, *(part.cells for part in parts)):
        name = " ".join(filter(None, words))
        if any(cells[len(header):]):
            raise _BadLine(line, f"this row has {len(cells)} columns, and the header {len(header)};"
                           f" put double quotes around any value that holds {quoted(delimiter)}")
        if len(name_columns(list(map(ListColumn, words)), chosen)) == len(parts):
            raise _BadLine(line, f"{quoted(name)} is a heading; keep one header, above the names")
        entries.append(_Listed(line, name, sum(map(bool, cells)) > 1, id))
    return entries, [part.heading for part in parts]


def _from_lines(text: str, header_line: int, allows_commas: bool) -> Iterator[_Listed]:
    """Yield the name on each line. If it `allows_commas`, 'Doe, Jane' is one name."""
    next_line = 1
    for record in _RECORD.finditer(text):
        line, next_line = next_line, next_line + 1 + record[0].count("\n")
        raw = re.sub(r"^(\d+[.)]|[-*•])\s+", "", record[0].strip().strip(",;\t "))
        if not tidy(raw).strip('" ') or raw.startswith("#") or line == header_line:
            continue
        inside = _RECORD.findall(raw)[0]
        name = tidy(inside.replace('""', '"') or raw)
        if not (_NO_STUDENT.fullmatch(name) or _GROUP.fullmatch(raw)):
            if line < header_line:
                raise _BadLine(line, f"{quoted(name)} may be a title or a name, as a heading "
                               f"follows on line {header_line}; remove one")
            cells = re.split(r"[,;\t|]", raw.strip("|"))
            if cells[1:] and not inside and not (allows_commas and _SURNAME_FIRST.fullmatch(raw)):
                samples = (quoted(cell.strip(), 20) for cell in cells[:MOST_COLUMNS_SHOWN])
                raise _BadLine(line, f"which of these columns hold the name: {', '.join(samples)}? "
                               "If they are headings, give --name-column HEADING for each, in "
                               "order; if not, add a header with 'Name'")
        yield _Listed(line, name, bool(inside))


def _students(entries: list[_Listed], has_header: bool) -> list[_Listed]:
    """Drop titles and totals, and refuse a first or last line that may be either or a name."""
    for line, name, *_ in entries:
        if len(name) > LONGEST_NAME:
            raise _BadLine(line, f"{quoted(name)} is over {LONGEST_NAME} characters long")
    kept = [entry for entry in entries if not _NO_STUDENT.fullmatch(entry.name)]
    people = [entry for entry in kept if not _GROUP.fullmatch(entry.name)]
    students = people if 2 * len(people) >= len(kept) else kept  # a list of groups keeps them
    if len(students) < 3:
        return students
    first, *middle, last = students
    numbered = {entry for entry in students if re.search(r"\d", entry.name)}
    odd = numbered if numbered.isdisjoint(middle) else set()
    is_set_apart = first.line + 1 < middle[0].line == last.line - len(middle)
    is_one_word = first.name.isalpha() and first.name != first.name.swapcase() and all(
        " " in entry.name for entry in students[1:])
    is_title = not has_header and (first in odd or is_set_apart or is_one_word)
    for entry, is_doubtful, kind in (first, is_title, "title"), (last, last in odd, "footer"):
        if is_doubtful and not entry.is_sure:
            raise _BadLine(entry.line, f"{quoted(entry.name)} may be a {kind} or a name; remove it "
                           "or, if it is a name, put it in double quotes or among the others")
    return students
