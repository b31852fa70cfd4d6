"""Is a generator fair? Make a tiny maze again and again, and count how often each one comes up."""

from collections import Counter
from functools import cache
from itertools import combinations

from ..engine.algorithm import Algorithm, Inputs
from ..engine.dice import Dice, Seed
from ..engine.run import Run, Script
from ..structures.sets import DisjointSets
from ..worlds.grid import Grid

SIDE = 3
GRID = Grid(SIDE, SIDE, (0, 0), (SIDE - 1, SIDE - 1))


@cache
def every_maze() -> dict[bytes, int]:
    """Number every perfect maze of the grid, by its open walls."""
    mazes: dict[bytes, int] = {}
    for walls in combinations(GRID.edges(), GRID.area - 1):
        sets, opened = DisjointSets(GRID.size), GRID.all_closed()
        for wall in walls:
            root, other = map(sets.find, GRID.ends(wall))
            if root == other:
                break
            sets.union(root, other)
            opened[wall] = 1
        else:
            mazes[bytes(opened)] = len(mazes)
    return mazes


class Tally:
    """One generator's mazes, each made when it is first asked for."""

    def __init__(self, generator: Algorithm, seed: Seed) -> None:
        self.name = generator.name
        inputs = Inputs(GRID.entry, GRID.exit, Dice(seed, "tally"))  # all its mazes share the dice
        self._script = Script(generator, GRID, lambda: Run(generator, GRID, inputs))
        self._made: list[int] = []  # by their numbers in `every_maze`

    def make(self, count: int) -> None:
        """Generate mazes until `count` have been made."""
        while len(self._made) < count:
            self._made.append(every_maze()[bytes(self._script.carved().opened)])

    def counts(self, made: int) -> list[int]:
        """Count how often each maze is among the first `made`."""
        self.make(made)
        found = Counter(self._made[:made])
        return [found[number] for number in every_maze().values()]
