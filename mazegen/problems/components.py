"""Which vertices can all reach one another? Each largest such group is a strong component."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ..engine.algorithm import Problem
from ..engine.result import Result, named
from ..worlds.world import Trait, World
from .one_way_streets import one_way_streets

_MOST_LISTED = 12


class Components(Result):
    """The strongly connected `components`. An arc between two leads to the later one."""

    def __init__(self, world: World, components: Sequence[Sequence[int]]) -> None:
        self.world, self._components = world, components

    @cached_property
    def components(self) -> list[list[Any]]:
        """List each component's vertices, in name order."""
        return [self.world.keys_of(sorted(members)) for members in self._components]

    def fields(self) -> dict[str, object]:
        return {"components": self.components}

    def sentence(self) -> str:
        count = len(self._components)
        if count == 1:
            return "There is 1 strong component: every vertex can reach every other."
        listed = ", ".join(f"{{{named(self.world, sorted(members))}}}"
                           for members in self._components[:_MOST_LISTED])
        rest = f", and {count - _MOST_LISTED:,} more" if count > _MOST_LISTED else ""
        return f"There are {count:,} strong components: {listed}{rest}."

    def figures(self) -> dict[str, float]:
        return {"components": len(self._components)}


COMPONENTS = Problem("Which vertices can reach each other?", Trait.ONE_WAY, example=one_way_streets)
