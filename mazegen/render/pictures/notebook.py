"""Draw a maze, a map or a graph for a notebook."""

from ...engine.jobs import finish
from ..moments import AnyScene
from ..palettes import THEMES
from ..scene import Scene
from . import grid_vector
from .graph_page import SMALLEST_UNIT, graph_page
from .graph_picture import graph_svg
from .map_shapes import suited
from .picture_files import MOST_CELLS

_SIZE = 720, 24
_MOST_VERTICES, _MOST_TILED = 60, 40_000  # more would keep the notebook waiting


def preview(scene: AnyScene) -> str | None:
    """Return SVG that fits a page, or None for a world so large that `repr` must do."""
    palette = THEMES["light"].palette()
    if not isinstance(scene, Scene):
        if scene.world.size > _MOST_VERTICES:
            return None
        page = finish(graph_page(scene.world))
        return graph_svg(scene, page._replace(unit=max(SMALLEST_UNIT, page.unit // 2)), palette)
    grid = scene.grid
    if grid.size > _MOST_TILED if grid.tiling else grid.width * grid.height > MOST_CELLS[".svg"]:
        return None
    parts: list[str] = []
    finish(grid_vector.draw(scene, suited(palette, grid), parts.append, _SIZE))
    return "".join(parts)
