"""How much can flow from the start to the goal? As much as the smallest cut between them holds."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.algorithm import Problem
from ..engine.draft import Draft
from ..engine.result import Result, named_edges
from ..errors import counted
from ..worlds.tiles import Tiles
from ..worlds.world import Cost, Trait, World

Pair = tuple[int, int]

_MOST_NAMED = 6


class Flow(Result):
    """A maximum flow's `value`, the `flow` on each edge that has some, and a minimum `cut`."""

    def __init__(self, world: World, value: Cost, flow: Mapping[Pair, Cost],
                 cut: Sequence[Pair]) -> None:
        self.world, self._value, self._flow, self._cut = world, value, flow, cut

    @property
    def value(self) -> float:
        return self.world.number(self._value)

    @property
    def flow(self) -> list[tuple[Any, Any, float]]:
        """Each `(a, b, amount)` that goes from `a` to `b`. Parallel edges count as one."""
        world = self.world
        return [(world.key(a), world.key(b), world.number(amount))
                for (a, b), amount in sorted(self._flow.items())]

    @property
    def cut(self) -> list[tuple[Any, Any]]:
        """The edges of the minimum cut that is nearest the start, each from the start's side."""
        return [(self.world.key(a), self.world.key(b)) for a, b in self._cut]

    def fields(self) -> dict[str, object]:
        return {"value": self.value, "flow": self.flow, "cut": self.cut}

    def sentence(self) -> str:
        world, count = self.world, len(self._cut)
        if not count:
            return world.say("Nothing can flow: no way leads from the {entry} to the {exit}.")
        if Trait.GRAPH in world.traits:
            value = world.spell(self._value)
            return (f"The flow is {value}. No more can pass the cut "
                    f"{named_edges(world, self._cut, _MOST_NAMED)}, whose capacity is {value} too.")
        if isinstance(world, Tiles):  # where one solid tile may close several moves
            return (f"Routes that share no move: {count}. To seal the goal off, as many moves must "
                    "be closed.")
        if count == 1:
            return world.say("One route at a time, and 1 wall would seal the {exit} off.")
        return world.say(f"{count} routes share no passage, and it takes {count} walls to seal the "
                         "{exit} off.")

    def figures(self) -> dict[str, float]:
        return {"flow": self.value, "cut edges": len(self._cut)}

    def phrases(self) -> list[str]:
        if Trait.GRAPH in self.world.traits:
            return [f"flow {self.world.spell(self._value)}"]
        return [counted(len(self._cut), "route"), f"cut of {len(self._cut)}"]


def _from_source_to_sink(draft: Draft) -> Draft:
    """Point each edge away from the start, and toward the goal."""
    behind, ahead = draft.moves_from(0), draft.moves_from(draft.size - 1)
    return draft.pointing_up([behind[vertex] - ahead[vertex] for vertex in range(draft.size)])


MAXIMUM_FLOW = Problem("How much can flow?", Trait.GOAL | Trait.NON_NEGATIVE | Trait.CAPACITIES,
                       has_ends=True, example=_from_source_to_sink)
