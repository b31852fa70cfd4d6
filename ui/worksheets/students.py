"""The students who get a sheet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

MOST_SHEETS = 1000


class Pupil(NamedTuple):
    name: str  # empty on a numbered sheet
    occurrence: int  # 2 for the second of that name
    id: str = ""  # printed to tell namesakes apart; it has no part in dealing


def enrol(names: Sequence[str], ids: Sequence[str]) -> Iterator[Pupil]:
    """Yield a pupil for each name. Only namesakes keep their IDs, and only if those differ."""
    total, with_id, seen = Counter(names), Counter(zip(names, ids)), Counter[str]()
    for name, id in zip(names, ids):
        seen[name] += 1
        tells_apart = total[name] > 1 and with_id[name, id] == 1
        yield Pupil(name, seen[name], id if tells_apart else "")


def tidy(text: str) -> str:
    """Return one printable line, the same however its spaces and accents were typed."""
    visible = re.sub(r"[\0-\b\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]", "", text)
    return unicodedata.normalize("NFC", " ".join(visible.split()))
