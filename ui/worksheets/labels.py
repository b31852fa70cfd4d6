"""Tell the lines of a class list that are no student: titles, totals and rules."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_LABEL = re.compile(r"""
    (```|~~~).* | [-=_*+:|.~\ ]+ | .*:
  | ((class|course|student)\ ?)?(list|roster|register)
  | (points\ possible | (max|maximum)\ (points|marks|score) | end\ of\ (list|report)
     | (grand\ |class\ |overall\ |group\ )?(totals?|averages?|median) | moyenne | durchschnitt
     | gesamt | summe | promedio | итого | 合计 | 合計 | 平均) ((\ of)?\ (students|pupils))? [\W\d]*
  | (count|sum|mean|number\ of\ \w+) \W+ \d [\W\d]*
  | \d+\ (students|pupils|names|rows|records) \b.*
  | (exported|generated|printed|downloaded|updated) \b.* \d.*
""", re.IGNORECASE | re.VERBOSE)
_GROUP = re.compile(r"(class|period|group|section|grade|year|form|room|term|page|classe|groupe|"
                    r"klasse|gruppe|clase|grupo)[ :#.-]+\d[^,;\t|]*", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


class Entry(NamedTuple):
    line: int
    text: str
    vouched: bool = False  # quotes, or the rest of its row, show that it is meant as a name


def is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text) or _GROUP.fullmatch(text))


def labels(entries: Sequence[Entry]) -> set[Entry]:
    """Those that are surely no student. A list that is mostly of groups gives each a sheet."""
    groups = {entry for entry in entries if _GROUP.fullmatch(entry.text)}
    found = {entry for entry in entries if _LABEL.fullmatch(entry.text)}
    return found if 2 * len(groups) > len(entries) - len(found) else found | groups


def odd_one_out(entries: Sequence[Entry], headed: bool) -> Entry | None:
    """A first or last entry so unlike all those beside it that it may be a title or a footer."""
    if len(entries) < 3:
        return None
    first, *middle, last = entries
    rest = [*middle, last]
    numbered = any(_DIGIT.search(entry.text) for entry in middle)
    set_apart = rest[0].line > first.line + 1 and last.line - rest[0].line == len(middle)
    one_word = (first.text.isalpha() and first.text != first.text.swapcase()  # not as in Chinese
                and all(" " in entry.text for entry in rest))
    if not headed and not first.vouched and (
            set_apart or one_word or _DIGIT.search(first.text) and not numbered):
        return first
    return last if _DIGIT.search(last.text) and not numbered and not last.vouched else None
