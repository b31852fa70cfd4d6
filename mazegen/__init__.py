"""Generate, solve, read and write mazes. See docs/library.md."""

from .errors import MazeError
from .generator import MazeGenerator
from .maze import Maze
from .worlds.walls import Wall

__all__ = ["Maze", "MazeError", "MazeGenerator", "Wall"]
__version__ = "1.0.0"
