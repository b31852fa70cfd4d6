"""The options in a name such as `astar:octile:1.5:oldest`, and what they mean in a world."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...engine.run import script_for
from ...errors import MazeError, quoted
from ...problems.path import as_search
from ...worlds.metrics import METRICS
from ...worlds.world import Estimate, World
from .dijkstra import ALGORITHM as DIJKSTRA

TIES = {"oldest": "the oldest", "nearest": "the lowest h", "name": "the first name"}
MAX_FACTOR = 1000


class Heuristic(NamedTuple):
    """A choice of h, and of a tie rule. What is left empty is up to the world."""

    metric: str = ""
    factor: float = 1  # h is multiplied by it
    ties: str = ""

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

    def estimate(self, world: World, goal: int | None) -> Estimate:
        h, name, admissible = plain = world.estimate(goal, self.metric)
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
