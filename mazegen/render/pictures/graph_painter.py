"""Paint a graph's scenes as Pillow images."""

from collections.abc import Sequence
from itertools import chain

from PIL import Image

from ...engine.aside import aside
from ...engine.jobs import Job
from ...engine.marks import Mark
from ..graph_scene import GraphScene
from ..palettes import BLACK, WHITE, blend, rgb
from .graph_page import GraphPage
from .graph_picture import GraphPicture
from .repainting import Repainter

_MOST_INKS = 255  # a GIF keeps one more for "no change"


class GraphPainter:
    """Paints scenes on one page. From one frame to the next, it paints only what has changed."""

    def __init__(self, page: GraphPage, palette: Sequence[int]) -> None:
        self._picture = GraphPicture(page, palette)
        self._repainter = Repainter(page.size, rgb(palette[Mark.FLOOR]))
        self._inks = _inks(palette)

    def paint(self, scene: GraphScene, once: bool = False) -> Job[Image.Image]:
        """Paint a scene: in full colour with `once`, or else in one palette, as for a GIF."""
        shapes = yield from aside(lambda: list(self._picture.shapes(scene)))
        image = yield from self._repainter.paint(shapes)
        if once:
            return image.copy()
        inks = Image.new("P", (1, 1))
        inks.putpalette(self._inks)
        frame = yield from aside(lambda: image.quantize(palette=inks, dither=Image.Dither.NONE))
        frame.putpalette(self._inks.ljust(768, b"\0"))
        return frame


def _inks(palette: Sequence[int]) -> bytes:
    """Return a palette's colours, with greys and tints for their smooth edges."""
    dark, light = rgb(BLACK), rgb(WHITE)
    colours = list(dict.fromkeys(map(rgb, palette)))
    soft = [blend(colour, other, share)
            for share in (0.3, 0.6) for colour in colours for other in (dark, light)]
    greys = [blend(dark, light, step / 20) for step in range(21)]
    return bytes(chain(*list(dict.fromkeys(colours + greys + soft))[:_MOST_INKS]))
