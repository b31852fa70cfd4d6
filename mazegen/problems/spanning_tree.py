"""How can it all be joined? A generator takes edges until they span its world, with no cycle.

A generator gives its result as it goes: the edges are those of its steps that carve.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.algorithm import Problem, Record, WeightedEdge
from ..engine.result import Result
from ..errors import counted
from ..worlds.world import Cost, Trait, World

TOTAL_WEIGHT = "total weight"


class Tree(Result):
    """The `tree`, as `(a, b, weight)` for each edge in the order taken, and its total `weight`."""

    def __init__(self, world: World, taken: Sequence[WeightedEdge]) -> None:
        self.world, self.taken = world, taken
        self.parts = world.area - len(taken)  # over 1 in a forest

    @property
    def tree(self) -> list[tuple[Any, Any, float]]:
        key, number = self.world.key, self.world.number
        return [(key(a), key(b), number(weight)) for a, b, weight in self.taken]

    @property
    def weight(self) -> float:
        return self.world.number(self._total)

    def fields(self) -> dict[str, object]:
        return {"tree": self.tree, "weight": self.weight}

    def sentence(self) -> str:
        return (f"{counted(len(self.taken), 'edge')}, of total weight "
                f"{self.world.spell(self._total)}. {self.remark()}").rstrip()

    def summary(self) -> str:
        return ""

    def remark(self) -> str:
        return f"The graph has {self.parts:,} parts, so this is a forest." if self.parts > 1 else ""

    def figures(self) -> dict[str, float]:
        if self.parts > 1:
            return {TOTAL_WEIGHT: self.weight, "forest of": self.parts}
        return {TOTAL_WEIGHT: self.weight}

    @property
    def _total(self) -> Cost:
        return sum(weight for _, _, weight in self.taken)


class Carving(Result):
    """The figures of a maze's making. The maze itself is in the run's open walls."""

    def __init__(self, totals: Mapping[str, Any]) -> None:
        self._figures = {name: total() for name, total in totals.items()
                         if name in (TOTAL_WEIGHT, "loops")}

    def figures(self) -> dict[str, float]:
        return self._figures


def _conclude(record: Record) -> Result:
    watch, _, taken = record
    if watch.result.failure:  # as only a student's generator can
        return watch.result
    return Carving(watch.totals) if taken is None else Tree(watch.world, taken)


SPANNING_TREE = Problem("Any tree: maze generators, which ignore the weights",
                        Trait.SPANNABLE | Trait.TWO_WAY, takes_edges=True, conclude=_conclude)
MINIMUM_SPANNING_TREE = SPANNING_TREE._replace(question="The lightest tree")
