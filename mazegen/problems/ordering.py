"""In what order? A topological order has every arc going forward. A cycle makes that impossible."""

from collections.abc import Sequence
from typing import Any

from ..engine.algorithm import Problem
from ..engine.draft import Draft
from ..engine.result import Result, named
from ..engine.steps import Shape, Step, Steps
from ..worlds.world import Trait, World

NO_ORDER = Step("a cycle means there is no order", "{failure}", Shape.NOTHING, fails=True)


class Ordering(Result):
    """A topological `order` of the vertices, or else a `cycle` that forbids one."""

    def __init__(self, world: World, order: Sequence[int] = (), cycle: Sequence[int] = ()) -> None:
        self.world, self._order = world, order
        if cycle:
            self.cycle_to_blame = [*cycle, cycle[0]]
            self.failure = (f"{named(world, self.cycle_to_blame, ' -> ')} is a cycle, so there is "
                            f"no order: {world.name(cycle[0])} would have to come before itself.")

    @property
    def order(self) -> list[Any] | None:
        return self.world.keys_of(self._order) or None

    @property
    def cycle(self) -> list[Any] | None:
        """Its vertices, each once. An arc leads from the last back to the first."""
        return self.world.keys_of(self.cycle_to_blame[:-1]) or None

    def fields(self) -> dict[str, object]:
        return {"order": self.order, "cycle": self.cycle}

    def sentence(self) -> str:
        return self.failure or (
            f"{named(self.world, self._order)}: in this order, every arc goes forward.")

    def phrases(self) -> list[str]:
        return ["no order" if self.failure else "in order"]

    def closing_steps(self) -> Steps:
        if self.failure:
            yield NO_ORDER, 0, 0


def _without_a_cycle(draft: Draft) -> Draft:
    return draft.pointing_up(draft.shuffled_vertices())._replace(weighted=False)


ORDERING = Problem("In what order?", Trait.ONE_WAY, example=_without_a_cycle)
