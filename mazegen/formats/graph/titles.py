"""Text that cannot be data: the titles above a list of edges, and the footer below it."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from .columns import are_whole_words, heading, heads_edges
from .fields import SAMPLE, FieldRow, Link, are_numbers, is_number, names_in, recurs, section

MOST_TITLES = 10

_END_MARK = re.compile(r"END|EOF|(0|-1) \1(?: \1)?")
_DIRECTION = re.compile(
    r"\W*(?:this is )?(?:an? )?(?:(?:un)?weighted,? )?(?:(un)?directed|digraph|asym)"
    r"(?:,? (?:un)?weighted| acyclic)?(?: (?:multi)?graph\b[^?]*|[: =]+(?:true|yes))?\W*", re.I)


def said_direction(lines: Iterable[str]) -> bool | None:
    """Return True if an early line is like `# Directed graph`, and False for `undirected`."""
    for line in islice(lines, MOST_TITLES):
        if found := _DIRECTION.fullmatch(line[:200]):
            return not found[1]
    return None


def parted(rows: Sequence[FieldRow]) -> tuple[Sequence[FieldRow], ...]:
    """Return the titles, the data and the footer. At least one row is left as data."""
    start, end = _rows_above_heading(rows), len(rows)
    while start < min(MOST_TITLES, end - 1) and _is_title(rows[start:]):
        start += 1
    while end > max(len(rows) - MOST_TITLES, start + 1) and _is_footer(rows[start:end]):
        end -= 1
    return rows[:start], rows[start:end], rows[end:]


def _rows_above_heading(rows: Sequence[FieldRow]) -> int:
    """Count the rows above the first heading. Return 0 if it, or one of them, may be an edge."""
    for index, row in enumerate(rows[:MOST_TITLES]):
        fields = row.fields
        if _heads_table(rows[index:index + 2]):
            is_sure = len(fields) > 2 or are_whole_words(fields) and not recurs(row, rows[index:])
            return index if is_sure else 0
        is_edge = (recurs(row, rows, fields[:1]) if len(fields) < 3
                   else is_number(fields[2]) and not is_prose(fields[:1] + fields[3:]))
        if is_edge or section(row) or row.without_link()[1] or are_numbers(row.text.split()):
            break
    return 0


def _is_title(rows: Sequence[FieldRow]) -> bool:
    """Tell whether the first of some rows is a title."""
    row, fields = rows[0], rows[0].fields
    if said_direction([row.text]) is not None:
        return not recurs(row, rows)
    is_linked = Link in map(type, fields) or all(each.without_link()[1] for each in rows[:2])
    if is_linked or section(row) or is_number(fields[0]) or _heads_table(rows[:2]):
        return False
    if len(fields) == 1:  # `4 2` is a judge's counts, even above CSV
        return not (re.fullmatch("[0-9]+ +[0-9]+", row.text) or recurs(row, rows))
    words = [field for field in fields if not is_number(field)]
    is_sentence = is_prose(fields) or fields[0].endswith(":")
    if recurs(row, rows, words[:2] if is_sentence else words):
        return False
    if len(fields) == 2:  # two words may be an edge, unless a heading follows them
        is_numbered = is_number(fields[1]) and _has_word(words)  # as `Graph 1` is
        return bool(rows[2:]) and (is_sentence or is_numbered) and _heads_table(rows[1:3])
    if not (re.match(r"[\W_].*[0-9]|[0-9]", fields[2]) or is_number(fields[-1])):
        return True
    # `A B $4` and `New York Los Angeles 4` are spoilt edges. `Roads of 1990 in Kent` is not, and
    # nor is `graph for lab 2` above vertices that are letters or numbers.
    is_like_names = all(map(str.istitle, fields[:-1])) or _has_word(names_in(rows[1:SAMPLE]))
    return len(fields) > 3 and (is_sentence or _has_word(words) and not is_like_names)


def _has_word(names: Iterable[str]) -> bool:
    return any(re.search(r"[^\W\d]{3}", name) for name in names)


def _heads_table(rows: Sequence[FieldRow]) -> bool:
    """Tell whether the first row is a heading, and has room for the last one under it."""
    roles = heading(rows[0].fields)
    if roles and heads_edges(roles):
        return max(roles["from"], roles["to"]) < rows[-1].width <= rows[0].width + 1
    return bool(roles)


def _is_footer(rows: Sequence[FieldRow]) -> bool:
    """Tell whether the last of some rows is `END`, `0 0` or a sentence, and names no vertex."""
    row, words = rows[-1], rows[-1].text.split()
    if _END_MARK.fullmatch(row.text):
        return not recurs(row, rows)
    is_one_cell = len(row.fields) == 1 and len(words) > 2
    is_too_wide = len(row.fields) == len(words) > 3 >= len(rows[0].fields)
    if not (is_one_cell or is_too_wide) or re.search("[,;=]|->|--", row.text):
        return False
    return (is_prose(words) and not is_number(words[-1]) and not any(map(section, rows))
            and not recurs(row, rows, words))


def is_prose(words: Sequence[str]) -> bool:
    """Tell whether words read as a sentence: a capital first, and then some in lower case."""
    return words[0][:1].isupper() and any(word.islower() for word in words[1:])
