"""Share out the panel's rows and columns, and cut names to fit them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from mazegen.worlds.world import Trait, World

from ..canvas import text_width
from ..short_names import short_name

Part = TypeVar("Part", bound=Hashable)


def allot(room: int, requests: Iterable[tuple[Part, int]]) -> Counter[Part]:
    """Return each part's size, granting the requests in turn while the room lasts."""
    sizes = Counter[Part]()
    for part, size in requests:
        more = max(0, min(size - sizes[part], room))
        sizes[part] += more
        room -= more
    return sizes


def evenly(wanted: Mapping[Part, int]) -> Iterator[tuple[Part, int]]:
    """Return requests for `allot` by which the smallest part always grows first."""
    return ((part, min(size, most)) for size in range(1, max(wanted.values(), default=0) + 1)
            for part, most in wanted.items())


def bare_name(world: World, vertex: int) -> str:
    """Return a vertex's name, or a cell's without its brackets."""
    name = world.name(vertex)
    return name if Trait.GRAPH in world.traits else name.strip("()")


@lru_cache(maxsize=1)
def longest_name(world: World) -> int:
    """Return the width of the longest bare name, so that a drawing can keep one form."""
    vertices = world.vertices() if Trait.GRAPH in world.traits else [world.free.rfind(1)]
    return max(text_width(bare_name(world, vertex)) for vertex in vertices)


def label(world: World, vertices: Sequence[int], width: int, bare: bool = False) -> str:
    """Return the name of a vertex or an edge, cut to `width` with both ends in sight."""
    if not bare and text_width(whole := "-".join(map(world.name, vertices))) <= width:
        return whole
    names = [bare_name(world, vertex) for vertex in vertices]
    widths = allot(width + 1 - len(names), evenly(dict(enumerate(map(text_width, names)))))
    return "-".join(short_name(world, vertex, widths[place])
                    for place, vertex in enumerate(vertices))
