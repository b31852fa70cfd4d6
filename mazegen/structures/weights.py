"""The random wall weights that Kruskal and weighted Prim share: 1, 2, 3, ..., each used once."""

from array import array
from collections.abc import Generator, MutableSequence, Sequence
from itertools import compress, count, islice

from ..engine.dice import Dice
from ..engine.steps import PAUSE_EVERY, Event, Shape, Step
from ..worlds.grid import Grid

TOTAL_WEIGHT = "total weight"

WEIGH = Step("give each wall a random weight",
             "Every wall gets a different weight, so exactly one tree is the lightest.",
             Shape.NOTHING)


def deal_weights(grid: Grid, dice: Dice) -> Generator[Event, None, Sequence[int]]:
    """Return the walls by weight: item 1 is the lightest, and item 0 is unused.

    Dealing out the weights is a shuffle (Fisher-Yates), so the result is already sorted.
    """
    numbers = dice.numbers()
    walls = compress(range(len(grid.inner)), grid.inner)
    by_weight = array("i", [0])
    while batch := list(islice(walls, PAUSE_EVERY)):
        heaviest = count(len(by_weight))
        by_weight.fromlist(batch)
        for wall, last, number in zip(batch, heaviest, numbers):
            weight = 1 + number % last
            by_weight[last] = by_weight[weight]
            by_weight[weight] = wall
        if len(batch) == PAUSE_EVERY:
            yield WEIGH, 0, 0
    return by_weight


def index_weights(grid: Grid, by_weight: Sequence[int]) -> Generator[Event, None, Sequence[int]]:
    """Return each wall's weight, by wall."""
    weight_of: MutableSequence[int] = array("i", bytes(4 * len(grid.inner)))
    for first in range(0, len(by_weight), PAUSE_EVERY):
        if first:
            yield WEIGH, 0, 0
        for weight, wall in enumerate(by_weight[first:first + PAUSE_EVERY], first):
            weight_of[wall] = weight
    return weight_of
