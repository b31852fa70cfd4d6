"""Decide whether the first row of a list of edges is a heading, counts or an edge, or else ask."""

import re
from collections import Counter
from collections.abc import Sequence

from ...errors import Ambiguous, quoted
from ..hints import FIRST_LINE_WORDS, first_line_as
from ..lines import fault, two_readings
from . import counts
from .columns import NEEDS_ENDS, are_whole_words, heading, role
from .fields import FieldRow, are_numbers, is_number, names_in, recurs
from .graph_file import GraphFile


def kind(rows: Sequence[FieldRow], graph: GraphFile, is_under_title: bool) -> str:
    """Return one of the choices of `--first-line`, and give notice if it is not plain to see."""
    first, asked = rows[0], graph.hints.first_line
    if asked and not (asked == "heading" and is_under_title):
        return asked
    found = (counts.readings(rows) if rows[1:] and counts.numbers_in(first)
             else _readings(rows, is_csv=graph.hints.ending in (".csv", ".tsv")))
    if asked:  # the heading that the user means may be the title
        return "edge" if found == ["edge"] else asked
    if found == ["tree", "counts"]:
        raise Ambiguous(f"line {first.number}, {quoted(first.text)}, is followed by a tree, and "
                        "then by queries or more edges",
                        [first_line_as("tree", "queries"), first_line_as("counts", "more edges")])
    if found[1:]:
        raise two_readings(first.number, first.text, *map(first_line_as, found))
    if len(first.fields) == 2 and (remark := _remark(found[0], rows)):
        graph.note_line(first.number, first.text, remark)
    return found[0]


def heads_people(rows: Sequence[FieldRow]) -> bool:
    """Tell whether the first row is a class list's heading, such as `Surname,First name`."""
    if not rows or heading(rows[0].fields):
        return False
    words = rows[0].fields[:2]
    return "person" in map(role, words) and not recurs(rows[0], rows, words)


def _readings(rows: Sequence[FieldRow], is_csv: bool) -> list[str]:
    """List what a first row with words in it can be."""
    first, *rest = rows
    is_heading = bool(heading(first.fields))
    if not is_heading and len(first.fields) > 3 and rest and not recurs(first, rows) and (
            not is_number(first.without_link()[0][2])):  # a title, or names that need quotes
        return ["heading", "edge"]
    if len(first.fields) != 2 or not rest:
        return ["heading" if is_heading and len(first.fields) > 2 else "edge"]
    (a, b), is_new = first.fields, not recurs(first, rows)
    if is_heading and is_new:
        is_of_series = _stem(a) == _stem(b) == _stem(rest[0].fields[0])  # `v1 v2` above `v3 v4`
        return ["heading", "edge"] if is_of_series else ["heading"]
    if is_new and len(b) > 1 and role(b) in ("weight", "measure") and any(
            len(row.fields) == 2 and is_number(row.fields[1]) for row in rest):
        raise fault(first.number, NEEDS_ENDS)  # as under `Route,Miles`
    if is_heading and are_whole_words(first.fields):  # `source target`, and a vertex `source`
        return ["heading", "edge"]
    leads_to_name = are_whole_words([b]) and recurs(first, rows, [b]) and not role(a)
    may_be_title = len(a) > 2 and not (is_number(a) or recurs(first, rows, [a]) or leads_to_name)
    if may_be_title and (all(len(row.fields) > 2 for row in rest) or are_numbers(names_in(rest))):
        return ["heading", "edge"]
    return ["heading", "edge"] if is_new and _stands_apart(first, rest, is_csv) else ["edge"]


def _stands_apart(first: FieldRow, rest: Sequence[FieldRow], is_csv: bool) -> bool:
    """Tell whether two words that come nowhere else are unlike the edges below them."""
    a, b = first.fields
    if is_number(a):
        return False
    if any(len(word) > 2 and role(word) for word in (a, b)):
        return True
    if re.fullmatch(r"[\w ]+", first.text) and not any(
            _shape(row.ends[0]) == _shape(a) or _shape(row.ends[-1]) == _shape(b) for row in rest):
        return True
    if all(is_number(row.ends[-1]) != is_number(b) for row in rest):
        return True
    if len(a) <= 2 or not b.isalpha():
        return False
    uses = Counter(name for row in rest for name in set(row.ends))
    is_only_lone_edge = all(any(uses[name] > 1 for name in row.ends) for row in rest)
    cases = (tuple(map(str.islower, row.ends)) for row in rest)
    return is_only_lone_edge and (is_csv or (a.islower(), b.islower()) not in cases)


def _remark(kind: str, rows: Sequence[FieldRow]) -> str:
    """Say how a first row of two fields is taken, or return "" if no one could doubt it."""
    first = rows[0]
    if kind != "edge":
        return FIRST_LINE_WORDS[kind] if kind == "heading" or len(rows[1].fields) == 2 else ""
    if counts.may_be_miscounted(rows):
        return f"an edge, since as a count of edges it should say {len(rows) - 1:,}"
    if rows[1:] and all(re.fullmatch(r"\D{2,}", word) for word in first.fields) and not recurs(
            first, rows):
        return "an edge, and not as a heading"
    return ""


def _shape(name: str) -> str:
    """Return how a name is built: `0` for a number, `A0` for `CS101`, `word` for `Leeds`."""
    if is_number(name):
        return "0"
    if re.fullmatch(r"\D{2,}", name):
        return "word"
    return re.sub(r"\D+", "A" if name[:1].isupper() else "a", re.sub(r"\d+", "0", name))


def _stem(name: str) -> tuple[str, bool]:
    """Return what a name shares with its series: `v` for `v12`, and `City ` for `City A`."""
    stem = name.rstrip("0123456789")
    return (name[:-1] if stem == name else stem), name[-1:].isupper()
