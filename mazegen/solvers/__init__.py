"""The table of solvers.

Ties go north, east, south, west, and then first in, first out, so that a run can be checked by
hand. Each solver ends by tracing its path back from the exit, or with a step that says why not.
"""

from ..engine.names import look_up
from ..engine.steps import Algorithm
from . import best_first, bidirectional, breadth_first, dead_end_filling, depth_first, wall_follower

SOLVERS: dict[str, Algorithm] = {algorithm.name: algorithm for algorithm in (
    breadth_first.ALGORITHM,
    depth_first.ALGORITHM,
    best_first.DIJKSTRA,
    best_first.ASTAR,
    best_first.GREEDY,
    bidirectional.ALGORITHM,
    wall_follower.ALGORITHM,
    dead_end_filling.ALGORITHM,
)}


def find_solver(name: str) -> Algorithm:
    return look_up(name, SOLVERS, "solver")
