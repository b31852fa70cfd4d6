"""Draw a scene on a tiling as SVG, with true arcs."""

from collections.abc import Callable, Iterator

from ...engine.in_thread import in_thread
from ...engine.jobs import Job, part
from ...engine.marks import Mark
from ...worlds.grid import Cells
from ..scene import Scene
from . import svg
from .inks import Inks
from .shapes import Contour, Paint
from .tiled_layers import details, ground, walls
from .tiled_page import TiledPage


def draw(scene: Scene, inks: Inks, page: TiledPage, write: Callable[[str], object]) -> Job[None]:
    """Write the SVG piece by piece."""
    grid, opened = scene.grid, scene.opened
    under = yield from part(in_thread(lambda: ground(scene, page)), 0, 0)
    has_loops = opened.count(1) >= grid.area  # without one, a wall meets every post
    layers = {
        "floors": _floors(under, page, inks),
        "walls": walls(opened, range(grid.size), grid.vertices() if has_loops else (), page, inks),
        "marks": details(scene, page, inks, under)}
    write(svg.start(page.width, page.height, inks.colours[Mark.FLOOR],
                    f"A maze of {grid.area:,} cells on a {grid.kind} grid"))
    for number, (name, shapes) in enumerate(layers.items()):
        write(f'<g id="{name}">\n')
        yield from part(svg.write_elements(shapes, write), number / 3, number / 3)
        write("</g>\n")
    write(svg.END)


def _floors(under: Cells, page: TiledPage, inks: Inks) -> Iterator[Contour]:
    """Yield the cells that are not bare paper, by colour. A fine stroke hides the seams."""
    styles = [Paint(colour, colour) for colour in inks.colours]
    for cell in sorted(range(len(under)), key=under.__getitem__):
        if inks.colours[under[cell]] != inks.colours[Mark.FLOOR]:
            yield Contour(styles[under[cell]], page.outline(cell))
