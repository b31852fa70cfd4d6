"""The lines of a graph's text as fields, whatever parts them, and the numbers in those."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..worlds.numbers import SMALLEST, checked
from .lines import Line, fault

SECTIONS = "[edges]", "[vertices]", "[graph]"
SAMPLE = 60  # lines, which is enough to tell a format by
INTEGER = re.compile("0|-?[1-9][0-9]{0,99}")

_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,40}[.,]?[0-9]{0,40}|\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
LINKS = "<->|-->|->|<-|--|→"
_LINK = re.compile(rf"({LINKS})")
_TOKEN = re.compile(rf'({_QUOTED})|(#.*)|({LINKS})|((?:(?!{LINKS})[^\s"])+)|"')
_NOT_PLAIN = re.compile(rf'["#]|{LINKS}')
_SPACED_EDGE = re.compile(rf"\s*[^\s,;]+\s+(?:(?:{LINKS})\s+)?[^\s,;]+\s+{_NUMBER.pattern}\s*")
_COMMENT = re.compile(r"\s#\s.*")
_COMMENT_STARTS = "#", "% ", "%%", "//", "```"
_RULE = re.compile(r"(?=.*([-=_*~—])\1\1)[-=_*~—+| ]+[,;\t]*")
_DASHED_EDGE = re.compile(rf"\s*(\w+)[-–](\w+)(?:(?:\s*[:,]\s*|\s+)({_NUMBER.pattern}))?\s*")
_NOT_A_NAME = re.compile(r".*[:,;]|[-=<>|~–—]+|[-0-9.]+(?:\s+[-0-9.]+)+", re.DOTALL)


class Link(str):
    """An arrow or a line between two names, as against a quoted name that looks like one."""


class Row(NamedTuple):
    number: int
    fields: list[str]
    width: int = 0  # with the empty fields at its end, which `fields` leaves out
    comment: str = ""  # the whole line, if it is one or a rule; its fields may still be a heading
    is_quoted: bool = False  # then `"[graph]"` and `"A:"` are names

    @property
    def is_comment(self) -> bool:
        return bool(self.comment)

    @property
    def text(self) -> str:
        return " ".join(self.fields)


def section(row: Row) -> str:
    """Return the section that a row starts, such as `[edges]`, or "" if it starts none."""
    if len(row.fields) > 1 or row.is_comment or row.is_quoted:
        return ""
    return name if (name := row.fields[0].lower()) in SECTIONS else ""


def are_dashed_edges(lines: Sequence[Line]) -> bool:
    """Tell whether every line is like `A-B 4` or `A-B`."""
    texts = (text for _, text in lines if text.strip() and not text.startswith("# "))
    first = list(islice(texts, 2))
    is_map = len(first) == 1 and not re.search("[0-9]", first[0])  # as `S-E` is
    return bool(first) and not is_map and all(map(_DASHED_EDGE.fullmatch, chain(first, texts)))


def respelled(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with `A-B 4` and `A -> B: 4` written as the reader of edges takes them."""
    if are_dashed_edges(lines):
        edges = ((number, text, _DASHED_EDGE.fullmatch(text)) for number, text in lines)
        return [(number, edge.expand(r"\1 -- \2 \3") if edge else text)
                for number, text, edge in edges]
    return [_without_colon(line) if ":" in line[1] else line for line in lines]


def _without_colon(line: Line) -> Line:
    """Rewrite `A -> B: 4` or `A B: 4` as `A -> B 4` or `A B 4`. Leave any other line as it is."""
    ends, _, weight = line[1].partition(" #")[0].partition(":")
    if not is_number(weight.strip()) or ends.lstrip().startswith(_COMMENT_STARTS):
        return line
    if ends.count(",") == 1 and weight[0] == " ":
        return line[0], f"{ends},{weight}"
    words = ends.replace(" - ", " ").split()
    if _LINK.search(ends) or len(words) == 2 and weight[0] == " ":
        return line[0], f"{ends} {weight}"
    return line


def check_name(name: str) -> None:
    """Refuse an unquoted name that is a piece of some other notation, as `(0` and `A:` are."""
    if name.isalnum():
        return
    if _NOT_A_NAME.fullmatch(name) or any(name.count(a) != name.count(b)
                                          for a, b in ("()", "[]", "{}")):
        raise MazeError(f"{quoted(name)} does not look like a name; if it is one, put it in quotes")


def separator(lines: Iterable[Line]) -> str:
    """Return what parts the fields of most of the first lines, or "" for spaces."""
    content = (line for _, line in lines
               if not line.lstrip().startswith((*_COMMENT_STARTS, "[")))
    sample = [_COMMENT.sub("", re.sub(_QUOTED, "q", line[:1000]))
              for line in islice(content, SAMPLE) if len(line.split(None, 1)) > 1
              or re.search("[,;]", line)]
    if 2 * sum(bool(_SPACED_EDGE.fullmatch(line)) for line in sample) > len(sample):
        return "\t" if all(line.count("\t") == 2 for line in sample) else ""
    return next((char for char in "\t;," if 2 * sum(
        char in line.strip(" ;" if char != ";" else " ").rstrip() for line in sample) > len(sample)
    ), "")


def rows(lines: Iterable[Line], between: str, is_signed: bool = False) -> Iterator[Row]:
    """Yield the fields of each line that holds anything. In a signed file, only # is a comment."""
    for number, line in lines:
        line = line.strip(" ")
        if line.startswith("#") or not is_signed and _is_comment(line, between):
            words = line[:1000].strip('#%/" \t,;').rpartition(":")[2].strip()
            titles = re.split(r" ?[,;\t] ?" if between else r"[\s,;]+", words)
            yield Row(number, titles, len(titles), comment=line)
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
            yield Row(number, fields, width, is_quoted='"' in line)


def _is_comment(line: str, between: str) -> bool:
    if line[:1].isalnum():
        return False
    if _RULE.fullmatch(line):
        return True
    if line.startswith("% "):  # `% x 4` is an edge from a vertex named %
        return not _SPACED_EDGE.fullmatch(line) or is_number(line.split()[1])
    return line.startswith(_COMMENT_STARTS) or bool(between) and line.startswith('"# ')


def content(found: Iterable[Row]) -> list[Row]:
    return [row for row in found if not row.comment]


def is_number(field: str) -> bool:
    return _NUMBER.fullmatch(field) is not None


def are_numbers(fields: Sequence[str]) -> bool:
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
    if "," in field and _THOUSANDS.fullmatch(field):
        raise MazeError(f"the {what} {field} could be {field.replace(',', '')} or "
                        f"{field.replace(',', '.')}0; write one of those")
    value = checked(as_float(field))
    return int(value) if value.is_integer() else value


def coordinate(field: str, what: str) -> float:
    """Return a position's x or y. One as small as cos(pi/2) is 0."""
    return 0 if is_number(field) and abs(as_float(field)) < SMALLEST else number(field, what)


def check_points(found: Sequence[Row], between: str) -> None:
    """Refuse 1.200 where a comma may be the decimal mark, since it may be over a thousand."""
    doubtful = ((row, field) for row in content(found) for field in row.fields[1:]
                if "." in field and _THOUSANDS.fullmatch(field.replace(".", ",")))
    if first := next(doubtful, None):
        marks = {mark for row in content(found) for field in row.fields for mark in ".,"
                 if mark in field and is_number(field)
                 and not _THOUSANDS.fullmatch(field.replace(".", ","))}
        if "," in marks or between == ";" and not marks:
            row, field = first
            raise fault(row.number, f"{field} could be {field.replace('.', '')} or "
                        f"{field.replace('.', ',')}0; write one of those")


def _spaced(line: str) -> list[str]:
    if not _NOT_PLAIN.search(line):
        return line.split()
    fields = []
    for token in _TOKEN.finditer(line):
        _, comment, link, word = token.groups()
        if comment:
            break
        fields.append(Link(link) if link else word or _unescaped(token[0]))
    return fields


def _parted(line: str, between: str) -> list[str]:
    if '"' in line:
        fields = _unquoted(line, between)
    else:
        fields = (_COMMENT.sub("", line) if "#" in line else line).split(between)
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
