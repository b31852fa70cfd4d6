"""Paint a scene as a Pillow image, whose palette is xterm's."""

from collections.abc import Sequence

from PIL import Image

from ..engine.jobs import Job
from ..engine.marks import Mark
from .layers import details, ground
from .layout import Layout
from .palettes import BLACK, rgb
from .scene import Scene

_XTERM = bytes(level for colour in range(256) for level in rgb(max(colour, BLACK)))
_SLICE = 500  # boxes


def paint(scene: Scene, palette: Sequence[int], layout: Layout | None = None) -> Job[Image.Image]:
    layout = layout or Layout(scene.grid)
    image = Image.new("P", (layout.width, layout.height), palette[Mark.FLOOR])
    image.putpalette(_XTERM)
    colours = bytes(palette).ljust(256)
    for top, rows in ground(scene, layout):
        band = Image.frombytes("P", (len(rows[0]), len(rows)), b"".join(rows).translate(colours))
        image.paste(_stretched(band, layout), (layout.margin, layout.edge(top)))
        yield top / (2 * scene.grid.height)
    for count, (colour, left, top, width, height) in enumerate(details(scene, layout, palette)):
        image.paste(colour, (left, top, left + width, top + height))
        if count % _SLICE == 0:
            yield 1
    return image


def _stretched(band: Image.Image, layout: Layout) -> Image.Image:
    """Repeat each row as often as it is thick; then turn the band over and do so again."""
    for _ in "xy":
        band = band.transpose(Image.Transpose.TRANSPOSE)
        pixels, width, thickness = band.tobytes(), band.width, (layout.wall, layout.cell)
        pixels = b"".join([pixels[y * width:(y + 1) * width] * thickness[y % 2]
                           for y in range(band.height)])
        band = Image.frombytes("P", (width, len(pixels) // width), pixels)
    return band
