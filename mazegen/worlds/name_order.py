"""The order of a graph's vertices, by which ties go."""

import re
from collections.abc import Hashable, Iterable, Sequence
from itertools import repeat

from .lookups import picked

_NUMBER = re.compile(r"[+-]?[0-9]{0,99}\.?[0-9]{1,99}")
_DIGITS = re.compile(r"([0-9][0-9]{0,98})")  # with its first digit apart, a run is found sooner
_BETWEEN = "\N{LATIN CAPITAL LETTER THORN}"  # no folded name has this capital


def in_name_order(names: Iterable[Hashable]) -> list[Hashable]:
    """Sort names: numbers first, by value; then words, whatever their case, with v2 before v10."""
    numbers, words = list[Hashable](), list[Hashable]()
    for name in names:
        text = str(name)
        (numbers if text < ":" and _NUMBER.fullmatch(text) else words).append(name)
    numbers.sort(key=str)
    numbers.sort(key=lambda name: float(str(name)))
    return [*numbers, *picked(words, sorted(range(len(words)), key=_spellings(words).__getitem__))]


def _spellings(names: Sequence[Hashable]) -> list[str]:
    """Spell names so that they sort rightly: each run of digits is padded to the longest."""
    texts = list(map(str, names))
    parts = _DIGITS.split(_BETWEEN.join(map(str.casefold, texts)))
    runs = parts[1::2]
    parts[1::2] = map(str.zfill, runs, repeat(max(map(len, runs), default=0)))
    return list(map("\0".join, zip("".join(parts).split(_BETWEEN), texts)))
