"""The ways in which people write a list of edges: its separator, its links and its decimal mark."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from ..lines import Line, fault, is_mostly
from .fields import (COMMENT_STARTS, END_COMMENT, LINKS, NUMBER, QUOTED, SAMPLE, SPACED_EDGE,
                     THOUSANDS, FieldRow, content, is_number)

_DASHED_EDGE = re.compile(rf"\s*(\w+)[-–](\w+)(?:(?:\s*[:,]\s*|\s+)({NUMBER.pattern}))?\s*")
_NUMBERED_NAME = re.compile(r"\s*[^\W\d]+-[0-9]+[\s,]+[0-9]+\s*")  # `sw-1 101` may be two names
_NO_EDGE = re.compile(r"\s*|# .*|(?i:edges?\W+(?:weight|cost|length|distance)s?\W*)")


def are_dashed_edges(lines: Sequence[Line]) -> bool:
    """Tell whether every line is like `A-B 4` or `A-B`, perhaps under `Edge,Weight`."""
    if all(_NUMBERED_NAME.fullmatch(text) or _NO_EDGE.fullmatch(text) for _, text in lines):
        return False
    texts = (text for _, text in lines if not _NO_EDGE.fullmatch(text))
    first = list(islice(texts, 2))
    is_map = len(first) == 1 and not re.search("[0-9]", first[0])  # as `S-E` is
    return bool(first) and not is_map and all(map(_DASHED_EDGE.fullmatch, chain(first, texts)))


def respelled(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with `A-B 4` and `A -> B: 4` written as the reader of edges takes them."""
    if are_dashed_edges(lines):
        edges = ((number, text, _DASHED_EDGE.fullmatch(text)) for number, text in lines)
        return [(number, edge.expand(r"\1 -- \2 \3") if edge else text)
                for number, text, edge in edges if edge or text.startswith("# ")]
    return [_without_colon(line) if ":" in line[1] else line for line in lines]


def _without_colon(line: Line) -> Line:
    """Rewrite `A -> B: 4` or `A B: 4` as `A -> B 4` or `A B 4`. Leave any other line as it is."""
    ends, _, weight = line[1].partition(" #")[0].partition(":")
    if not is_number(weight.strip()) or ends.lstrip().startswith(COMMENT_STARTS):
        return line
    if ends.count(",") == 1 and weight[0] == " ":
        return line[0], f"{ends},{weight}"
    words = ends.replace(" - ", " ").split()
    if re.search(LINKS, ends) or len(words) == 2 and weight[0] == " ":
        return line[0], f"{ends} {weight}"
    return line


def separator(lines: Iterable[Line]) -> str:
    """Return what parts the fields of most of the first lines, or "" for spaces."""
    data = (line for _, line in lines if not line.lstrip().startswith((*COMMENT_STARTS, "[")))
    sample = [re.sub(END_COMMENT, "", re.sub(QUOTED, "q", line[:1000]))
              for line in islice(data, SAMPLE)
              if len(line.split(None, 1)) > 1 or re.search("[,;]", line)]
    if is_mostly([re.fullmatch(SPACED_EDGE, line) for line in sample]):
        return "\t" if _are_cells(sample) else ""
    for char in "\t;,":
        padding = " " if char == ";" else " ;"  # a line may end in `;`, as a statement does
        if is_mostly([char in line.strip(padding).rstrip() for line in sample]):
            return char
    return ""


def _are_cells(lines: Sequence[str]) -> bool:
    """Tell whether tabs part a table's cells, some perhaps empty, and do not just align edges."""
    if all(line.count("\t") == 2 for line in lines):
        return True
    shapes = {re.sub(r"[^\t]+", "cell", line) for line in lines[1:]}  # the first may be a title
    return len({shape.count("\t") for shape in shapes}) == 1 < len(shapes)


def check_decimal_marks(found: Sequence[FieldRow], between: str) -> None:
    """Refuse 1.200 where a comma may be the decimal mark, since it may be over a thousand."""
    doubtful = ((row, field) for row in content(found) for field in row.fields[1:]
                if "." in field and re.fullmatch(THOUSANDS, field.replace(".", ",")))
    if first := next(doubtful, None):
        marks = {mark for row in content(found) for field in row.fields for mark in ".,"
                 if mark in field and is_number(field)
                 and not re.fullmatch(THOUSANDS, field.replace(".", ","))}
        if "," in marks or between == ";" and not marks:
            row, field = first
            raise fault(row.number, f"{field} could be {field.replace('.', '')} or "
                        f"{field.replace('.', ',')}0; write one of those")
