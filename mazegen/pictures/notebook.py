"""A maze as a notebook shows it."""

from ..jobs import finish
from ..maze import Maze
from ..palettes import THEMES
from ..scene import maze_scene
from . import MOST_CELLS, svg
from .layout import Layout


def preview(maze: Maze) -> str | None:
    """SVG of a size that fits a page. None makes the notebook fall back on `repr`."""
    if maze.width * maze.height > MOST_CELLS[".svg"]:
        return None
    layout = Layout(maze.grid, longest_side=720, largest_pitch=24)
    return finish(svg.draw(maze_scene(maze), THEMES["light"].palette(), layout))
