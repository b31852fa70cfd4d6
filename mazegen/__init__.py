"""Generate, solve, read and write mazes, maps and graphs. See docs/library.md."""

from .errors import MazeError
from .generator import MazeGenerator
from .graph import Graph
from .loading import load
from .maze import Maze
from .tile_map import TileMap
from .worlds.walls import Wall

__all__ = ["Graph", "Maze", "MazeError", "MazeGenerator", "TileMap", "Wall", "load"]
__version__ = "1.0.0"
