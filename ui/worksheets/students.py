"""Who gets a sheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

MOST_SHEETS = 1000


class Pupil(NamedTuple):
    name: str  # empty on a numbered sheet
    occurrence: int  # 2 for the second of that name


def enrol(names: Iterable[str]) -> Iterator[Pupil]:
    seen = Counter[str]()
    for name in names:
        seen[name] += 1
        yield Pupil(name, seen[name])


def tidy(text: str) -> str:
    """One printable line, the same however its spaces and accents were typed."""
    visible = re.sub(r"[\0-\b\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]", "", text)
    return unicodedata.normalize("NFC", " ".join(visible.split()))
