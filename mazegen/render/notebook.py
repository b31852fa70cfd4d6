"""A maze as a notebook shows it."""

from ..engine.jobs import finish
from . import vector
from .layout import Layout
from .palettes import THEMES
from .pictures import MOST_CELLS
from .scene import Scene


def preview(scene: Scene) -> str | None:
    """SVG of a size that fits a page. None makes the notebook fall back on `repr`."""
    if scene.grid.width * scene.grid.height > MOST_CELLS[".svg"]:
        return None
    layout = Layout(scene.grid, longest_side=720, largest_pitch=24)
    parts: list[str] = []
    finish(vector.draw(scene, THEMES["light"].palette(), parts.append, layout))
    return "".join(parts)
