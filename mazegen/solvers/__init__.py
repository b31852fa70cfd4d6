"""The table of solvers.

On a grid, ties go clockwise from north and then first in, first out; on a graph, to the first
name. Each solver ends by tracing its path back from the exit, or with a step that says why not.
"""

from ..engine.names import look_up
from ..engine.steps import Algorithm
from ..errors import MazeError, quoted
from ..worlds.world import World
from . import (astar, bellman_ford, bidirectional, breadth_first, dead_end_filling, depth_first,
               dijkstra, greedy, wall_follower)
from .heuristics import Heuristic

SOLVERS: dict[str, Algorithm] = {algorithm.name: algorithm for algorithm in (
    breadth_first.ALGORITHM,
    depth_first.ALGORITHM,
    dijkstra.ALGORITHM,
    astar.ALGORITHM,
    greedy.ALGORITHM,
    bidirectional.ALGORITHM,
    wall_follower.ALGORITHM,
    dead_end_filling.ALGORITHM,
    bellman_ford.ALGORITHM,
)}


def find_solver(name: str) -> Algorithm:
    """A* and greedy search take options after colons, as in `astar:octile:1.5`."""
    plain, *options = name.split(":") if isinstance(name, str) else [name]
    solver = look_up(plain, SOLVERS, "solver")
    if not options:
        return solver
    heuristic = Heuristic.parse(options) if solver.name in ("astar", "greedy") else None
    if heuristic and solver is astar.ALGORITHM:
        return astar.guided_by(heuristic)
    if heuristic and heuristic == Heuristic(heuristic.metric):
        return greedy.guided_by(heuristic)
    raise MazeError(f"{quoted(name)} has an option that it cannot use; astar takes a heuristic, a "
                    "number and a tie rule, greedy only a heuristic, and the others none")


def is_solver(name: str) -> bool:
    """`dfs` is one, though it is also a name for the backtracker; and that is a generator."""
    try:
        return name != "backtracker" and bool(find_solver(str(name).partition(":")[0]))
    except MazeError:
        return False


def solvers_for(world: World) -> list[str]:
    return [name for name, solver in SOLVERS.items()
            if not solver.misfit(world, world.exit is not None)]


def sure_solver(world: World) -> Algorithm:
    """The quickest that is sure to find every least cost."""
    return bellman_ford.ALGORITHM if world.has_negative else dijkstra.ALGORITHM
