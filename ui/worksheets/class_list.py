"""Read a class list: a name a line, or a spreadsheet's CSV.

Other columns may hold grades or addresses, so whatever might be one is refused, not printed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mazegen import MazeError
from mazegen.errors import counted, printable, quoted
from mazegen.formats.files import read_text, shown, unix_lines

from .class_table import Fault, Row, find_header, from_table
from .headings import name_columns
from .labels import Entry, is_label, labels, odd_one_out
from .students import MOST_SHEETS, tidy

MAX_FILE_BYTES = 5_000_000
LONGEST_NAME = 200

_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_SURNAME_FIRST = re.compile(r"[^\d@,;\t]+(, [^\d@,;\t]+){1,2}")


class ClassList(NamedTuple):
    names: list[str]
    notices: list[str]  # of the lines that get no sheet
    summary: str  # enough to see at a glance whether the file was read as it was meant


def read_names(path: str, chosen: Sequence[str] = (), encoding: str = "utf-8") -> ClassList:
    """`chosen` are the name columns' headings, if the user gave any."""
    text = unix_lines(read_text(path, MAX_FILE_BYTES, encoding))
    try:
        _check_decoded(text, encoding)
        entries, headings = _entries(text, list(map(tidy, chosen)), path.lower().endswith(".csv"))
        skipped = labels(entries) | {entry for entry in entries if not entry.text}
        names = _names([entry for entry in entries if entry not in skipped], bool(headings))
    except Fault as fault:
        raise MazeError("{}, line {}: {}".format(shown(path), *fault.args)) from None
    if not 1 <= len(names) <= MOST_SHEETS:
        raise MazeError(f"{shown(path)} holds {len(names):,} names; "
                        f"it must hold 1 to {MOST_SHEETS:,}")
    notices = [f"{shown(path)}, line {line}: "
               f"{f'{quoted(label)} is not a name' if label else 'no name'}, so no sheet"
               for line, label, _ in sorted(skipped)]
    source = f"under {_listed(headings)}" if headings else "(one a line)"
    ends = (f"the first is {quoted(names[0])} and the last {quoted(names[-1])}" if names[1:]
            else f"it is {quoted(names[0])}")
    return ClassList(names, notices,
                     f"{shown(path)}: {counted(len(names), 'name')} {source}; {ends}")


def _check_decoded(text: str, encoding: str) -> None:
    if "\ufffd" in text:
        raise Fault(text.count("\n", 0, text.index("\ufffd")) + 1,
                    f"this is not {printable(encoding.upper())}; save the file as UTF-8 (in a "
                    "spreadsheet, 'CSV UTF-8'), or name its encoding: Excel's in western Europe "
                    "and the Americas is --encoding cp1252")


def _entries(text: str, chosen: list[str], is_csv: bool) -> tuple[list[Entry], list[str]]:
    """With the headings that they stand under."""
    header = find_header(text, chosen)
    if not header:
        if chosen:
            raise Fault(1, f"there is no header with {_listed(chosen)}")
        return list(_from_lines(text, None, commas=not is_csv)), []
    entries = (from_table(text, header, chosen) if len(header.cells) > 1
               else _from_lines(text, header, commas=True))
    return list(entries), [header.cells[part[0]] for part in name_columns(header.cells, chosen)]


def _names(entries: list[Entry], headed: bool) -> list[str]:
    for line, name, _ in entries:
        if len(name) > LONGEST_NAME:
            raise Fault(line, f"{quoted(name)} is over {LONGEST_NAME} characters long")
    if odd := odd_one_out(entries, headed):
        raise Fault(odd.line, f"{quoted(odd.text)} may be a "
                    f"{'title' if odd is entries[0] else 'footer'} or a name; remove it or, if it "
                    "is a name, move it in among the others")
    return [entry.text for entry in entries]


def _listed(headings: Iterable[str]) -> str:
    return " and ".join(map(quoted, headings))


def _from_lines(text: str, header: Row | None, commas: bool) -> Iterator[Entry]:
    """With `commas`, a line such as 'Doe, Jane' is one name."""
    for line, raw in enumerate(text.split("\n"), 1):
        entry = _BULLET.sub("", raw.strip().strip(",;\t "))
        if not tidy(entry) or entry.startswith("#") or header and line == header.line:
            continue
        if is_label(entry):
            yield Entry(line, tidy(entry))
            continue
        if header and line < header.line:
            raise Fault(line, f"{quoted(entry)} may be a title or a name, as the heading "
                        f"{quoted(header.cells[0])} follows on line {header.line}; remove one")
        if inside := _QUOTED.fullmatch(entry):
            entry = inside[1].replace('""', '"')
        elif re.search(r"[,;\t|]", entry) and not (commas and _SURNAME_FIRST.fullmatch(entry)):
            raise Fault(line, f"{quoted(entry)} has several columns, and no header says which "
                        "hold the name; add one with 'Name', or 'First name' and 'Last name', "
                        "or give your own heading with --name-column")
        yield Entry(line, tidy(entry), vouched=bool(inside))
