"""The table of generators. Menus, help, statistics, tests and benchmarks all read it."""

from ..engine.names import look_up
from ..engine.steps import Algorithm
from ..worlds.world import Trait, World
from . import (aldous_broder, backtracker, binary_tree, division, eller, growing_tree,
               hunt_and_kill, kruskal, prim, prim_weighted, sidewinder, wilson)

GENERATORS: dict[str, Algorithm] = {algorithm.name: algorithm for algorithm in (
    backtracker.ALGORITHM,
    prim.ALGORITHM,
    prim_weighted.ALGORITHM,
    kruskal.ALGORITHM,
    hunt_and_kill.ALGORITHM,
    wilson.ALGORITHM,
    aldous_broder.ALGORITHM,
    growing_tree.ALGORITHM,
    eller.ALGORITHM,
    sidewinder.ALGORITHM,
    binary_tree.ALGORITHM,
    division.ALGORITHM,
)}


def find_generator(name: str, world: World | None = None) -> Algorithm:
    """Where the edges have weights of their own, `prim` is the textbook's, which goes by them."""
    generator = look_up(name, GENERATORS, "generator")
    is_weighted = world and Trait.BLANK not in world.traits
    return prim_weighted.ALGORITHM if is_weighted and generator is prim.ALGORITHM else generator


def generators_for(world: World) -> list[str]:
    return [name for name, generator in GENERATORS.items()
            if find_generator(name, world) is generator and not generator.misfit(world)]
