"""Are there two sides, with every edge between them? An odd cycle makes that impossible."""

from collections.abc import Sequence
from typing import Any

from ..engine.algorithm import Problem
from ..engine.draft import Draft
from ..engine.result import Result, named
from ..engine.steps import Shape, Step, Steps
from ..worlds.world import Trait, World

NO_SIDES = Step("      stop: an odd cycle", "{failure}", Shape.NOTHING, fails=True)


class TwoSides(Result):
    """Two `sides` such that every edge joins one to the other, or else an odd `cycle`."""

    cycle_name = "odd cycle"

    def __init__(self, world: World, sides: Sequence[Sequence[int]] = (),
                 cycle: Sequence[int] = ()) -> None:
        self.world, self._sides = world, sides
        if cycle:
            self.cycle_to_blame = [*cycle, cycle[0]]
            self.failure = (f"{named(world, self.cycle_to_blame, ' - ')} is a cycle of odd length, "
                            f"{len(cycle)}, so two colours cannot take turns round it.")

    @property
    def sides(self) -> list[list[Any]] | None:
        return [self.world.keys_of(side) for side in self._sides] or None

    @property
    def cycle(self) -> list[Any] | None:
        """List the cycle's vertices, each once. An edge joins the last to the first."""
        return self.world.keys_of(self.cycle_to_blame[:-1]) or None

    def fields(self) -> dict[str, object]:
        return {"sides": self.sides, "cycle": self.cycle}

    def sentence(self) -> str:
        if self.failure:
            return self.failure
        if Trait.GRAPH not in self.world.traits:
            return self.world.say("It is bipartite: every move changes colour, so each {loop} has "
                                  "an even length.")
        one, other = (named(self.world, side) for side in self._sides)
        return f"It is bipartite: no edge stays within {{{one}}}, or within {{{other}}}."

    def phrases(self) -> list[str]:
        return ["not bipartite" if self.failure else "bipartite"]

    def closing_steps(self) -> Steps:
        if self.failure:
            yield NO_SIDES, 0, 0


def _with_one_odd_edge_at_most(draft: Draft) -> Draft:
    """Drop the edges that stay within a side, but every other time keep one, as a surprise."""
    moves = draft.moves_from(0)
    within = [(a, b) for a, b in draft.edges if moves[a] == moves[b]]
    kept = within[-1:] if next(draft.numbers) % 2 else []
    across = [edge for edge in draft.edges if edge not in within]
    return draft._replace(edges=across + kept, weighted=False)


TWO_SIDES = Problem("Are there two sides?", Trait.TWO_WAY, example=_with_one_odd_edge_at_most)
