"""Cut a graph's names to a width, so that as far as can be they still differ."""

import re
from collections import defaultdict
from collections.abc import Sequence

from .canvas import abridged, cut, text_width


def short_names(names: Sequence[str], width: int) -> list[str]:
    short = [_start(name, width) for name in names]
    alike = defaultdict(list)
    for place, name in enumerate(short):
        alike[name].append(place)
    for places in alike.values():
        for shorten in (_both_ends, _initials) if places[1:] else ():
            others = {place: shorten(names[place], width) for place in places
                      if text_width(names[place]) > width}
            if all(others.values()) and len({*others.values()} - {*short}) == len(others):
                short = [others.get(place, name) for place, name in enumerate(short)]
                break
    return short


def _start(name: str, width: int) -> str:
    return cut(name, width) if width < 4 else abridged(name, width)


def _both_ends(name: str, width: int) -> str:
    head = (width - 1) // 2
    return f"{cut(name, head)}…{cut(name[::-1], width - 1 - head)[::-1]}"


def _initials(name: str, width: int) -> str:
    return cut("".join(re.findall(r"\b\w", name)), width)
