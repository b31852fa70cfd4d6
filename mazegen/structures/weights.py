"""The weights that Kruskal and Prim go by: a graph's own or, on a blank grid, 1, 2, 3, ... dealt
out at random, each used once."""

from array import array
from collections.abc import Callable, Sequence
from itertools import compress, count
from typing import NamedTuple

from ..engine.dice import Dice
from ..engine.steps import PAUSE_EVERY, Shape, Step, StepsTo
from ..engine.watch import Watch
from ..worlds.grid import Grid
from ..worlds.lookups import picked
from ..worlds.network import Network
from ..worlds.world import Cost, Trait, World

WEIGH = Step("give each wall a random weight",
             "Every wall gets a different weight, so exactly one tree is the lightest.",
             Shape.NOTHING, needs=Trait.UNCARVED)


class Ranking(NamedTuple):
    """Edges as integers, which a heap compares far faster than tuples."""

    rank: Callable[[int, int], int]
    edge: Callable[[int], tuple[Cost, int, int]]  # a rank's weight, and its ends in either order


def sorted_edges(world: World, dice: Dice,
                 watch: Watch) -> StepsTo[tuple[Sequence[int], Sequence[Cost]]]:
    """Return the edges, lightest first, and their weights. Ties are in the order of their ends."""
    if isinstance(world, Grid) and Trait.UNCARVED in world.traits:
        by_weight = yield from deal_weights(world, dice)
        watch.weights = by_weight.index
        yield WEIGH, 0, 0
        return by_weight[1:], range(1, len(by_weight))
    weight_of = world.edge_weights()
    edges = sorted(world.edges(), key=weight_of.__getitem__)
    return edges, picked(weight_of, edges)


def ranking(world: World, dice: Dice, watch: Watch) -> StepsTo[Ranking]:
    """Rank the edges by weight. On a blank grid, deal distinct weights, which are the ranks."""
    def edge(dealt: int) -> tuple[Cost, int, int]:
        a, b = ends(wall_of[dealt])
        return dealt, a, b

    if not (isinstance(world, Grid) and Trait.UNCARVED in world.traits):
        return _own_ranking(world)
    wall_of, ends = (yield from deal_weights(world, dice)), world.ends
    weight_of = _zeros(len(world.inner))
    watch.weights = weight_of.__getitem__
    for first in range(0, len(wall_of), PAUSE_EVERY):
        for dealt, wall in enumerate(wall_of[first:first + PAUSE_EVERY], first):
            weight_of[wall] = dealt
        yield WEIGH, 0, 0
    if world.tiling:
        return Ranking(lambda a, b: weight_of[world.edge(a, b)], edge)
    return Ranking(lambda a, b: weight_of[a + b], edge)


def _own_ranking(world: World) -> Ranking:
    """Rank edges by weight, then by the vertex that they lead to, then by the one they leave."""
    def edge(rank: int) -> tuple[Cost, int, int]:
        return weights[rank >> both], rank & mask, rank >> bits & mask

    assert isinstance(world, Network)
    bits, weight_at = world.size.bit_length(), world.offsets
    both, mask = 2 * bits, (1 << bits) - 1
    weights = sorted(set(world.edge_weights()))
    level = dict(zip(weights, count(0, 1 << both)))
    return Ranking(lambda a, b: level[weight_at[a][b - a]] + ((b << bits) + a), edge)


def deal_weights(grid: Grid, dice: Dice) -> StepsTo[Sequence[int]]:
    """Return the walls by weight: item 1 is the lightest, and item 0 is unused.

    Dealing out the weights is a shuffle (Fisher-Yates), so the result is already sorted.
    """
    numbers = dice.numbers()
    walls = compress(range(len(grid.inner)), grid.inner)
    by_weight = _zeros(1 + grid.inner.count(1))
    for first in range(1, len(by_weight), PAUSE_EVERY):
        for last, wall, number in zip(range(first, first + PAUSE_EVERY), walls, numbers):
            weight = 1 + number % last
            by_weight[last] = by_weight[weight]
            by_weight[weight] = wall
        if first + PAUSE_EVERY <= len(by_weight):
            yield WEIGH, 0, 0
    return by_weight


def _zeros(size: int) -> "array[int]":
    """Return an array of zeros. It is unsigned, which halves the time of a store."""
    return array("I", [0]) * size
