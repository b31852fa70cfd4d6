"""Paint a graph's scenes as Pillow images."""

from collections.abc import Sequence

from PIL import Image

from ...engine.in_thread import in_thread
from ...engine.jobs import Job
from ...engine.marks import Mark
from ..graph_scene import GraphScene
from ..palettes import BLACK, RGB, WHITE, blend, rgb
from .bitmap import in_palette
from .graph_page import GraphPage
from .graph_picture import GraphPicture
from .repainting import Repainter


class GraphPainter:
    """Paints scenes on one page. From one frame to the next, it paints only what has changed."""

    def __init__(self, page: GraphPage, palette: Sequence[int]) -> None:
        self._picture = GraphPicture(page, palette)
        self._repainter = Repainter(page.size, rgb(palette[Mark.FLOOR]))
        self._inks = _inks(palette)

    def paint(self, scene: GraphScene, once: bool = False) -> Job[Image.Image]:
        """Paint a scene: in full colour with `once`, or else in one palette, as for a GIF."""
        shapes = yield from in_thread(lambda: list(self._picture.shapes(scene)))
        image = yield from self._repainter.paint(shapes)
        return image.copy() if once else (yield from in_palette(image, self._inks))


def _inks(palette: Sequence[int]) -> list[RGB]:
    """Return a palette's colours, with greys and tints for their smooth edges."""
    dark, light = rgb(BLACK), rgb(WHITE)
    colours = list(dict.fromkeys(map(rgb, palette)))
    soft = [blend(colour, other, share)
            for share in (0.3, 0.6) for colour in colours for other in (dark, light)]
    greys = [blend(dark, light, step / 20) for step in range(21)]
    return colours + greys + soft
