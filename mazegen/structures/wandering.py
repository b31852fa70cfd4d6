"""Where a generator starts, and which way it tries next.

On a blank square grid these come from dice, in bulk, and may lead to a solid cell. Elsewhere they
depend on the vertex, so the generator passes `here`, which tells where it is.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, permutations, repeat
from operator import itemgetter
from typing import Any

from ..engine.dice import Dice
from ..worlds.grid import Grid, flagged
from ..worlds.world import Trait, World

_BLANK_SQUARES = Trait.UNCARVED | Trait.SQUARE


def orders(world: World, dice: Dice, here: Callable[[], int]) -> Iterator[Iterable[int]]:
    """Yield the offsets to try: shuffled on a grid, or else in order from where it left off."""
    if _BLANK_SQUARES in world.traits:
        return dice.orders(world.directions)
    if Trait.UNCARVED in world.traits:
        return _shuffled(world.offsets, dice, here)
    untried = list(map(iter, world.offsets))
    return (untried[here()] for _ in repeat(None))


def random_offsets(world: World, dice: Dice, here: Callable[[], int]) -> Iterator[int]:
    """Yield the moves of a random walk, in which each neighbour is equally likely."""
    if _BLANK_SQUARES in world.traits:
        return dice.picks(world.directions)
    return _walk(list(map(tuple, world.offsets)), dice, here)


def _walk(offsets: Sequence[Sequence[int]], dice: Dice, here: Callable[[], int]) -> Iterator[int]:
    for number in dice.numbers():
        ways = offsets[here()]
        yield ways[number % len(ways)]


def _shuffled(offsets: Sequence[Collection[int]], dice: Dice,
              here: Callable[[], int]) -> Iterator[Iterable[int]]:
    shuffles = list(map(_shuffles, range(max(map(len, offsets)) + 1)))
    for number in dice.numbers():
        ways = offsets[here()]
        choices = shuffles[len(ways)]
        yield choices[number % len(choices)](ways)


@cache
def _shuffles(count: int) -> list[Callable[[Any], Iterable[int]]]:
    """List a function for each order in which so many items can be put."""
    return [itemgetter(*order) for order in permutations(range(count))] if count > 1 else [tuple]


def starts(start: int, unreached: bytearray) -> Iterator[int]:
    """Yield the start and then, in a world of several parts, the first vertex of each one left."""
    return chain([start], flagged(unreached))


def parts(world: World, first: int) -> Iterator[tuple[int, int]]:
    """Yield the start and the size of each connected part."""
    if Trait.UNCARVED in world.traits:
        yield first, world.area
        return
    unseen = world.free.copy()
    for start in starts(first, unseen):
        unseen[start], part = False, [start]
        for neighbour in chain.from_iterable(map(world.neighbours, part)):
            if unseen[neighbour]:
                unseen[neighbour] = False
                part.append(neighbour)
        yield start, len(part)


def roots(world: World, first: int) -> list[int]:
    """Pick a vertex in each part. On a grid, one away from the corners is quicker to walk into."""
    if isinstance(world, Grid) and Trait.UNCARVED in world.traits:
        root = world.free.find(1, world.cell(world.width // 2, world.height // 4))
        return [first if root < 0 else root]
    return [start for start, _ in parts(world, first)]
