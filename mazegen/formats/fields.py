"""The lines of a graph's text as fields, whatever parts them, and the numbers in those."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..worlds.numbers import checked
from .lines import Line, fault

SAMPLE = 60  # lines, which is enough to tell a format by
INTEGER = re.compile("0|-?[1-9][0-9]{0,99}")

_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,40}[.,]?[0-9]{0,40}|\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_LINKS = "<->|-->|->|<-|--|→"
_LINK = re.compile(rf"({_LINKS})")
_TOKEN = re.compile(rf'({_QUOTED})|(#.*)|({_LINKS})|((?:(?!{_LINKS})[^\s"])+)|"')
_NOT_PLAIN = re.compile(rf'["#]|{_LINKS}')
_SPACED_EDGE = re.compile(rf"\s*[^\s,;]+\s+(?:(?:{_LINKS})\s+)?[^\s,;]+\s+{_NUMBER.pattern}\s*")
_COMMENT = re.compile(r"\s#\s.*")


class Link(str):
    """An arrow or a line between two names, as against a quoted name that looks like one."""


class Row(NamedTuple):
    number: int
    fields: list[str]
    width: int = 0  # with the empty fields at its end, which `fields` leaves out
    is_comment: bool = False  # then it can only be a heading
    is_quoted: bool = False  # in a list parted by spaces, where `""` and `"[graph]"` are names


def separator(lines: Iterable[Line]) -> str:
    """What parts the fields of most of the first lines. Empty for spaces."""
    content = (line for _, line in lines if not line.lstrip().startswith(("#", "[")))
    sample = [_COMMENT.sub("", re.sub(_QUOTED, "q", line[:1000]))
              for line in islice(content, SAMPLE) if len(line.split(None, 1)) > 1
              or re.search("[,;]", line)]
    if 2 * sum(bool(_SPACED_EDGE.fullmatch(line)) for line in sample) > len(sample):
        return "\t" * all(line.count("\t") == 2 for line in sample)
    return next((char for char in "\t;," if 2 * sum(
        char in line.strip(" ;" if char != ";" else " ").rstrip() for line in sample) > len(sample)
    ), "")


def rows(lines: Iterable[Line], between: str) -> Iterator[Row]:
    """Each line that holds anything."""
    for number, line in lines:
        line = line.strip(" ")
        if line.startswith(("#", '"# ')) and (between or line[0] == "#"):
            words = line[:1000].strip('#" \t,;').rpartition(":")[2].strip()
            yield Row(number, re.split(r" ?[,;\t] ?" if between else r"[\s,;]+", words),
                      is_comment=True)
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
            yield Row(number, fields, width, is_quoted=not between and '"' in line)


def content(found: Iterable[Row]) -> list[Row]:
    return [row for row in found if not row.is_comment]


def is_number(field: str) -> bool:
    return bool(_NUMBER.fullmatch(field))


def are_numbers(fields: Sequence[str]) -> bool:
    return all(map(is_number, fields))


def as_float(field: str) -> float:
    """Of one that `is_number`, with none of the refusals of `number`."""
    return float(field.replace(",", ".").replace("−", "-"))


def number(field: str, what: str = "weight") -> float:
    """A decimal comma will do, where it cannot be taken to part thousands."""
    if not is_number(field):
        raise MazeError(f"the {what} {quoted(field)} is not a number")
    if "," in field and _THOUSANDS.fullmatch(field):
        raise MazeError(f"the {what} {field} could be {field.replace(',', '')} or "
                        f"{field.replace(',', '.')}0; write one of those")
    value = checked(as_float(field))
    return int(value) if value.is_integer() else value


def check_points(found: Sequence[Row], between: str) -> None:
    """Where a comma may be the decimal mark, 1.200 may be over a thousand."""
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
