"""Cut the names of vertices to a width, so that as far as can be they still differ."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from mazegen.worlds.world import Trait, World

from .canvas import abridged, cut, text_width

_MOST_COMPARED = 500  # names; comparing more would keep the screen waiting


def short_name(world: World, vertex: int, width: int) -> str:
    """Return a vertex's name in at most `width` columns. A cell's has no brackets."""
    if Trait.GRAPH not in world.traits:
        return abridged(world.name(vertex).strip("()"), width)
    if world.size > _MOST_COMPARED:
        return _start(world.name(vertex), width)
    return _names_of(world, width)[vertex]


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Cut each name to its start. Those that would be alike keep both ends, or their initials."""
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


@lru_cache(maxsize=64)
def _names_of(world: World, width: int) -> list[str]:
    return short_names(list(map(world.name, world.vertices())), width)


def _start(name: str, width: int) -> str:
    return cut(name, width) if width < 4 else abridged(name, width)


def _both_ends(name: str, width: int) -> str:
    head = (width - 1) // 2
    return f"{cut(name, head)}…{cut(name[::-1], width - 1 - head)[::-1]}"


def _initials(name: str, width: int) -> str:
    return cut("".join(re.findall(r"\b\w", name)), width)
