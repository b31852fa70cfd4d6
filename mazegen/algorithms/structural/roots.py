"""Where a search of a whole world begins, and begins again."""

from collections.abc import Iterator
from itertools import chain

from ...engine.algorithm import Inputs
from ...worlds.world import Trait, World


def roots(world: World, inputs: Inputs) -> Iterator[int]:
    """Yield the start, and then every vertex in order. The search skips those that it has seen."""
    return chain([inputs.start], world.vertices())


def rule_for_ties(world: World) -> list[str]:
    """Say in what order the roots and the neighbours are tried."""
    if Trait.GRAPH not in world.traits:
        return [world.say("Neighbours go {clockwise from north}.")]
    first = f"{world.name(world.entry)}, then " if world.entry else ""
    neighbours = world.say("{clockwise from north}")
    if not first and neighbours == "in name order":
        return ["All choices go in name order."]
    return [f"Roots: {first}by name. Neighbours: {neighbours}."]
