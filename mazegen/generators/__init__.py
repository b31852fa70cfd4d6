"""The table of generators. Menus, help, statistics, tests and benchmarks all read it."""

from ..engine.names import look_up
from ..engine.steps import Algorithm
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


def find_generator(name: str) -> Algorithm:
    return look_up(name, GENERATORS, "generator")
