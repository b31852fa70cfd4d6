"""The options in a name such as `astar:octile:1.5:oldest`, and what they mean in a world."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ...engine.run import script_for
from ...errors import MazeError, quoted
from ...problems.path import as_search
from ...worlds.metrics import METRICS
from ...worlds.world import Cost, Estimate, World
from .dijkstra import ALGORITHM as DIJKSTRA

TIES = {"oldest": "the oldest", "nearest": "the lowest h", "name": "the first name"}
MAX_FACTOR = 1000


class Heuristic(NamedTuple):
    """A choice of h, and of a tie rule. What is left empty is up to the world."""

    metric: str = ""
    factor: float = 1  # h is multiplied by it
    ties: str = ""
    function: Callable[[Any, Any], float] | None = None  # a user's h, given a place and the goal

    @classmethod
    def parse(cls, options: Iterable[str]) -> "Heuristic":
        given: dict[str, object] = {}
        for option in (option.strip().lower() for option in options):
            is_factor = re.fullmatch(r"[0-9]{0,4}\.?[0-9]{1,4}", option)
            if is_factor and float(option) > MAX_FACTOR:
                raise MazeError(f"h can be multiplied by {MAX_FACTOR:,} at most, not {option}")
            field = ("factor" if is_factor else "metric" if option in METRICS
                     else "ties" if option in ("oldest", "nearest") else "")
            if not field or field in given:
                raise MazeError(f"{quoted(option)} is not an option here; give at most one of "
                                f"{', '.join(METRICS)}, one number to multiply it by, and one of "
                                "oldest, nearest")
            given[field] = float(option) if is_factor else option
        return cls(**given)  # type: ignore[arg-type]

    def after(self, name: str) -> str:
        """Write a solver's name with these options after it."""
        factor = "" if self.factor == 1 else f"{self.factor:g}"
        return ":".join(filter(None, [name, self.metric, factor, self.ties]))

    def given(self, function: Callable[[Any, Any], float]) -> "Heuristic":
        """Return these options with a user's function as h."""
        if not callable(function):
            raise MazeError(f"the heuristic is {quoted(function)}; it must be a function of a "
                            "place and the goal")
        if self.metric:
            raise MazeError(f"give a function or {self.metric} as the heuristic, and not both")
        return self._replace(function=function)

    def estimate(self, world: World, goal: int | None) -> Estimate:
        h, name, admissible = plain = (_by_function(self.function, world, goal) if self.function
                                       else world.estimate(goal, self.metric))
        if (factor := self.factor) == 1 or name.startswith("0"):
            return plain
        return Estimate(lambda vertex: factor * h(vertex), f"{factor:g} x {name}",
                        admissible and factor < 1)

    def rules(self, world: World) -> list[str]:
        """Say which h and which tie rule are in force, and warn if h can be too high."""
        name = self.estimate(world, world.exit).name
        rules = [f"h: {name}. Ties go to {TIES[self.ties or world.usual_ties]}."]
        if self.overestimates(world):
            rules.append("h can overestimate, so the path may not be the cheapest.")
        return rules

    @lru_cache(maxsize=4)
    def overestimates(self, world: World) -> bool:
        """Tell whether h is ever above the true cost to the goal, searching if need be."""
        h, _, admissible = self.estimate(world, world.exit)
        if admissible is not None or world.exit is None or world.has_negative:
            return admissible is False
        back = script_for(DIJKSTRA, world.reversed, world.exit, None, every_edge=False).answer()
        cost_left = as_search(back).distance_to
        return any(world.number(h(vertex)) > cost_left(vertex) for vertex in world.vertices())


def _by_function(function: Callable[[Any, Any], float], world: World, goal: int | None) -> Estimate:
    """Make an estimate, in the world's own units, that calls a user's function once a vertex."""
    @cache
    def h(vertex: int) -> Cost:
        guess = function(world.key(vertex), target)
        if not hasattr(guess, "__float__") or not guess >= 0:
            raise MazeError(f"the heuristic gave {quoted(guess)} for {world.name(vertex)}; it must "
                            "give a number, 0 or more")
        return float(guess) * units_in_one

    if goal is None:
        raise MazeError("a heuristic needs a goal")
    target, units_in_one = world.key(goal), round(1 / world.number(1))
    return Estimate(h, "as given", None)
