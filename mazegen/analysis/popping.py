"""Cycle popping, which is why Wilson's algorithm is unbiased (Propp and Wilson, 1998).

Every cell but the root holds an endless stack of random arrows. While the top arrows form a loop,
pop it. What is left is a spanning tree, and the same one in whatever order the loops were popped.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..engine.dice import Dice, Seed
from ..worlds.grid import Grid

MOST_CELLS = 36  # each moment is kept, and looked at whole

Loop = tuple[int, ...]  # its cells in the order of their arrows, from the first in reading order


class Stacks:
    """Each cell's stack of arrows, from dice of its own. An arrow is the neighbour it points to."""

    def __init__(self, grid: Grid, seed: Seed) -> None:
        self.grid, self.root = grid, grid.cell(grid.width - 1, grid.height - 1)
        self.cells = [cell for cell in grid.vertices() if cell != self.root]
        self._dice = {cell: Dice(seed, f"arrows {cell}").picks(grid.neighbours(cell))
                      for cell in self.cells}
        self._drawn: dict[int, list[int]] = {cell: [] for cell in self.cells}

    def arrow(self, cell: int, depth: int) -> int:
        drawn = self._drawn[cell]
        while len(drawn) <= depth:
            drawn.append(next(self._dice[cell]))
        return drawn[depth]


class Tops(NamedTuple):
    """What is to be seen between two pops."""

    depths: Mapping[int, int]  # by cell: how many arrows it has lost
    arrows: Mapping[int, int]
    loops: Sequence[Loop]
    chosen: Loop  # the next to be popped; empty once the arrows are a tree


def popping(stacks: Stacks, choose: Callable[[Sequence[Loop]], Loop]) -> Iterator[Tops]:
    """Pop the loops that `choose` picks until none is left, yielding the arrows before each pop."""
    depths = dict.fromkeys(stacks.cells, 0)
    while True:
        arrows = {cell: stacks.arrow(cell, depth) for cell, depth in depths.items()}
        loops = loops_in(arrows)
        chosen = choose(loops) if loops else ()
        yield Tops(depths, arrows, loops, chosen)
        if not loops:
            return
        depths = {cell: depth + 1 if cell in chosen else depth for cell, depth in depths.items()}


def loops_in(arrows: Mapping[int, int]) -> list[Loop]:
    """List the loops that the arrows form. No two share a cell, as each has one arrow on top."""
    walks = (followed(arrows, cell) for cell in arrows)
    return [walk for walk in walks if arrows.get(walk[-1]) == walk[0] == min(walk)]


def followed(arrows: Mapping[int, int], cell: int) -> tuple[int, ...]:
    """Follow the arrows from a cell, up to the root or until a cell would come again."""
    walk = [cell]
    while walk[-1] in arrows and arrows[walk[-1]] not in walk:
        walk.append(arrows[walk[-1]])
    return tuple(walk)
