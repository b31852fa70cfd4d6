"""Each kind of result, with the names for which a type checker knows that `run` returns it."""

from typing import Literal

from ..engine.result import Result
from .components import Components
from .depth_first_forest import DepthFirstForest
from .flow import Flow
from .ordering import Ordering
from .path import Search
from .spanning_tree import Tree
from .two_sides import TwoSides
from .weak_points import WeakPoints

__all__ = ["Components", "DepthFirstForest", "Flow", "Ordering", "Result", "Search", "Tree",
           "TwoSides", "WeakPoints"]

SearchName = Literal[
    "auto", "bfs", "dfs", "dijkstra", "dijkstra:decrease-key", "astar", "greedy", "bidirectional",
    "wall-follower", "dead-end-filling", "bellman-ford", "iterative-deepening"]
TreeName = Literal[
    "kruskal", "prim", "prim:eager", "prim-weighted", "backtracker", "hunt-and-kill", "wilson",
    "aldous-broder", "growing-tree"]
OrderingName = Literal["kahn", "topological-sort"]
