"""The order of a graph's vertices, by which ties go."""

import re
from collections.abc import Hashable, Iterable

_NUMBER = re.compile(r"[+-]?[0-9]{0,99}\.?[0-9]{1,99}")
_DIGITS = re.compile(r"([0-9][0-9]{0,98})")  # with its first digit apart, a run is found sooner


def in_name_order(names: Iterable[Hashable]) -> list[Hashable]:
    """Numbers first, by value; then words, whatever their case, with v2 before v10."""
    numbers, words = list[Hashable](), list[Hashable]()
    for name in names:
        text = str(name)
        (numbers if text < ":" and _NUMBER.fullmatch(text) else words).append(name)
    numbers.sort(key=str)
    return sorted(numbers, key=lambda name: float(str(name))) + sorted(words, key=_spelling)


def _spelling(name: Hashable) -> str:
    """As text that sorts rightly: each run of digits comes after its length."""
    parts = _DIGITS.split(str(name).casefold())
    for place in range(1, len(parts), 2):
        digits = parts[place].lstrip("0")
        parts[place] = f"0{chr(len(digits))}{digits}"
    return f"{''.join(parts)}\0{name}"
