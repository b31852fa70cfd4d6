"""Generate, solve, read and write mazes, maps and graphs. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import Ambiguous, MazeError

if TYPE_CHECKING:
    from .generator import MazeGenerator
    from .graph import Graph
    from .loading import load
    from .maze import Maze
    from .problems.results import (Components, DepthFirstForest, Flow, Ordering, Result, Search,
                                   Tree, TwoSides, WeakPoints)
    from .tile_map import TileMap
    from .worlds.walls import Wall
else:  # these load on first use, so that a program pays only for the parts that it needs
    def __getattr__(name):
        if name in __all__:
            homes = {"Graph": ".graph", "Maze": ".maze", "MazeGenerator": ".generator",
                     "TileMap": ".tile_map", "Wall": ".worlds.walls", "load": ".loading"}
            return getattr(import_module(homes.get(name, ".problems.results"), __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})

__all__ = ["Ambiguous", "Graph", "Maze", "MazeError", "MazeGenerator", "TileMap", "Wall", "load",
           "Components", "DepthFirstForest", "Flow", "Ordering", "Result", "Search", "Tree",
           "TwoSides", "WeakPoints"]
__version__ = "1.2.0"
