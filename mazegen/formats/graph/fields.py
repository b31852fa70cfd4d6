"""The lines of a graph's text as fields, whatever parts them, and the numbers in those."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...errors import MazeError, quoted
from ...worlds.network import MAX_EDGES, MAX_VERTICES, check_limits
from ...worlds.numbers import SMALLEST, checked
from ..lines import Line, fault, numbered

SECTIONS = "[edges]", "[vertices]", "[graph]"
SAMPLE = 60  # lines, which is enough to tell a format by
LINKS = "<->|-->|->|<-|--|→"
COMMENT_STARTS = "#", "% ", "%%", "//", "```"
INTEGER = re.compile("0|-?[1-9][0-9]{0,99}")
NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,40}[.,]?[0-9]{0,40}|\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,3})?")

# Patterns that our own files seldom meet are left for `re` to compile on first use.
THOUSANDS = r"[-+]?[1-9][0-9]{0,2},[0-9]{3}"
QUOTED = r'"(?:[^"\\]|\\.)*"'
SPACED_EDGE = rf"\s*[^\s,;]+\s+(?:(?:{LINKS})\s+)?[^\s,;]+\s+{NUMBER.pattern}\s*"
END_COMMENT = r"\s#\s.*"
_RULE = r"(?=.*([-=_*~—])\1\1)[-=_*~—+| ]+[,;\t]*"
_NOT_A_NAME = r"(?s).*[:,;]|[-=<>|~–—]+|[-0-9.]+(?:\s+[-0-9.]+)+"
_TOKEN = rf'({QUOTED})|(#.*)|({LINKS})|((?:(?!{LINKS})[^\s"])+)|"'

_LOOSE_LINKS = {"-": "--", "–": "--", "—": "--", "=>": "->"}  # only with a space on each side
_LINK = re.compile(rf"({LINKS})")
_NOT_PLAIN = re.compile(rf'["#]|{LINKS}')
_MOST_LINES = MAX_EDGES + 2 * MAX_VERTICES


class Link(str):
    """An arrow or a line between two names, as against a quoted name that looks like one."""


class FieldRow(NamedTuple):
    """A line of text, split into its fields."""

    number: int
    fields: list[str]
    width: int = 0  # with the empty fields at its end, which `fields` leaves out
    comment: str = ""  # the whole line, if it is one or a rule; its fields may still be a heading
    is_quoted: bool = False  # then `"[graph]"` and `"A:"` are names

    @property
    def text(self) -> str:
        return " ".join(self.fields)

    @property
    def ends(self) -> list[str]:
        """The names of its vertices, if the row is an edge."""
        return self.fields if len(self.fields) == 2 else self.without_link()[0][:2]

    def without_link(self) -> tuple[list[str], str]:
        """Return the other fields, and the arrow or the line between the two names."""
        fields = self.fields
        if len(fields) > 1 and type(fields[1]) is Link:
            return [fields[0], *fields[2:]], fields[1]
        if len(fields) > 2 and fields[1] in _LOOSE_LINKS and not self.is_quoted:
            return [fields[0], *fields[2:]], _LOOSE_LINKS[fields[1]]
        return fields, ""


def section(row: FieldRow) -> str:
    """Return the section that a row starts, such as `[edges]`, or "" if it starts none."""
    if len(row.fields) > 1 or row.comment or row.is_quoted:
        return ""
    return name if (name := row.fields[0].lower()) in SECTIONS else ""


def check_name(name: str) -> None:
    """Refuse an unquoted name that is a piece of some other notation, as `(0` and `A:` are."""
    if name.isalnum():
        return
    is_unbalanced = any(name.count(a) != name.count(b) for a, b in ("()", "[]", "{}"))
    if is_unbalanced or re.fullmatch(_NOT_A_NAME, name):
        raise MazeError(f"{quoted(name)} does not look like a name; if it is one, put it in quotes")


def lines_of(text: str) -> list[Line]:
    """Return the lines that are not empty, and refuse more than the largest graph would have."""
    lines = list(islice(numbered(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        check_limits(0, len(lines))
    return lines


def split_rows(lines: Iterable[Line], between: str, is_signed: bool = False) -> Iterator[FieldRow]:
    """Yield the fields of each line that holds anything. In a signed file, only # is a comment."""
    for number, line in lines:
        line = line.strip(" ")
        if line.startswith("#") or not is_signed and _is_comment(line, between):
            words = line[:1000].strip('#%/" \t,;').rpartition(":")[2].strip()
            titles = re.split(r'[ "]*[,;\t][ "]*' if between else r"[\s,;]+", words)
            yield FieldRow(number, titles, len(titles), comment=line)
            continue
        try:
            fields = _parted(line, between) if between else _spaced(line)
        except ValueError:
            raise fault(number, "a quoted name is not closed, or has a stray \\ in it") from None
        if "\ufffd" in line and any("\ufffd" in field for field in fields):
            raise fault(number, "it is not UTF-8; save the file as UTF-8 text, or as CSV UTF-8")
        width = len(fields)
        while between and fields and not fields[-1]:
            fields.pop()
        if fields:
            yield FieldRow(number, fields, width, is_quoted='"' in line)


def _is_comment(line: str, between: str) -> bool:
    if line[:1].isalnum():
        return False
    if re.fullmatch(_RULE, line):
        return True
    if line.startswith("% "):  # `% x 4` is an edge from a vertex named %
        return not re.fullmatch(SPACED_EDGE, line) or is_number(line.split()[1])
    return line.startswith(COMMENT_STARTS) or bool(between) and line.startswith('"# ')


def content(found: Iterable[FieldRow]) -> list[FieldRow]:
    """Return the rows that are not comments."""
    return [row for row in found if not row.comment]


def column(lines: Sequence[Sequence[str]], index: int) -> list[str]:
    """Return one field of each line, with "" for a line that is too short."""
    return [fields[index] if index < len(fields) else "" for fields in lines]


def names_in(edges: Iterable[FieldRow]) -> set[str]:
    return {name for row in edges for name in row.ends}


def recurs(row: FieldRow, rows: Iterable[FieldRow], words: Sequence[str] = ()) -> bool:
    """Tell whether a different row has one of this row's fields, or of its `words`, as a vertex."""
    wanted = set(words or (row.fields if len(row.fields) < 5 else row.fields[:2]))
    return any(not wanted.isdisjoint(other.fields) and not wanted.isdisjoint(other.ends)
               and other.fields[:3] != row.fields[:3] for other in rows)


def is_number(field: str) -> bool:
    return NUMBER.fullmatch(field) is not None


def are_numbers(fields: Iterable[str]) -> bool:
    return all(map(is_number, fields))


def as_float(field: str) -> float:
    """Return the value of a field that `is_number`, with none of the refusals of `number`."""
    return float(field.replace(",", ".").replace("−", "-"))


def number(field: str, what: str = "weight") -> float:
    """Return a field's value. A decimal comma will do, where it cannot part thousands."""
    if len(field) < 15 and field.isascii() and field.isdigit():  # most are, and this is quick
        return int(field)
    if not is_number(field):
        raise MazeError(f"the {what} {quoted(field)} is not a number")
    if "," in field and re.fullmatch(THOUSANDS, field):
        raise MazeError(f"the {what} {field} could be {field.replace(',', '')} or "
                        f"{field.replace(',', '.')}0; write one of those")
    value = checked(as_float(field))
    return int(value) if value.is_integer() else value


def coordinate(field: str, what: str) -> float:
    """Return a position's x or y. One as small as cos(pi/2) is 0."""
    return 0 if is_number(field) and abs(as_float(field)) < SMALLEST else number(field, what)


def _spaced(line: str) -> list[str]:
    if not _NOT_PLAIN.search(line):
        return line.split()
    fields = []
    for token in re.finditer(_TOKEN, line):
        _, comment, link, word = token.groups()
        if comment:
            break
        fields.append(Link(link) if link else word or _unescaped(token[0]))
    return fields


def _parted(line: str, between: str) -> list[str]:
    if '"' in line:
        fields = _unquoted(line, between)
    else:
        fields = (re.sub(END_COMMENT, "", line) if "#" in line else line).split(between)
        if len(parts := _LINK.split(fields[0], 1)) > 1:
            fields[:1] = filter(str.strip, parts)
    fields = list(map(str.strip, fields))
    if len(fields) > 2 and _LINK.fullmatch(fields[1]):
        fields[1] = Link(fields[1])
    return fields


# Few files have quotes, so these two load their libraries late.
def _unescaped(name: str) -> str:
    import json

    return str(json.loads(name, strict=False))


def _unquoted(line: str, between: str) -> list[str]:
    import csv

    if not line.count('"') % 2:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=between, skipinitialspace=True))
    raise ValueError(line)
