"""Read a PNG as rows of solid and open tiles. Pillow is loaded only once there is one to read."""

import re
from io import BytesIO
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from ...errors import MazeError

if TYPE_CHECKING:
    from PIL.Image import Image

_FINEST_SHAPE = 2_000  # pixels each way
_IS_DARK = bytes(level < 128 for level in range(256))
_IS_COLOURED = bytes(level < 240 for level in range(256))
_IS_OPAQUE = bytes(level >= 128 for level in range(256))


class Picture(NamedTuple):
    rows: list[bytes]  # 1 for each solid pixel

    def tiles(self) -> list[bytes]:
        """Return the rows, with a byte for each of the largest squares that make up the picture."""
        rows, side = self.rows, gcd(len(self.rows), len(self.rows[0]))
        if len(set(rows)) == len(set(rows[0])) == 1:  # there is no edge to measure a square by
            return rows
        for y, row in enumerate(rows):
            if side > 1 and (y == 0 or row != rows[y - 1]):
                side = gcd(side, y, *(x for run in re.finditer(b"\1+", row) for x in run.span()))
        return [row[::side] for row in rows[::side]]


def read(data: bytes, name: str, most_pixels: int) -> Picture:
    """Return the pixels that look dark on white or, if none does, those that are opaque."""
    return _solid(_greys(data, name, most_pixels), _IS_DARK)


def read_shape(data: bytes, name: str, most_pixels: int) -> Picture:
    """Return the pixels of the shape that a picture shows, whatever its colour.

    On a transparent ground that is all but the white, and elsewhere the darker half of its shades.
    """
    image = _greys(data, name, most_pixels)
    image.thumbnail((_FINEST_SHAPE, _FINEST_SHAPE))
    if 0 in image.getchannel("A").tobytes():
        return _solid(image, _IS_COLOURED)
    shades = [level for level, count in enumerate(image.histogram()[:256]) if count]
    middle = (shades[0] + shades[-1]) / 2 if shades[-1] - shades[0] > 16 else 128
    return _solid(image, bytes(level < middle for level in range(256)))


def _greys(data: bytes, name: str, most_pixels: int) -> "Image":
    """Decode a PNG to shades of grey, with their opacity."""
    try:
        from PIL import PngImagePlugin
    except ImportError:
        raise MazeError(f"{name} is a PNG, which needs Pillow: pip install pillow") from None
    try:
        png = PngImagePlugin.PngImageFile(BytesIO(data))  # which reads only the header
        width, height = png.size
        if width * height > most_pixels:
            raise MazeError(f"{name} is {width:,}x{height:,} pixels; "
                            f"the limit is {most_pixels:,} in all")
        # Pillow would clip 16-bit greys to 8 bits, not scale them.
        return (png.point(lambda level: level / 257) if png.mode[0] == "I" else png).convert("LA")
    except MazeError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise MazeError(f"{name} is a damaged PNG; save it again") from error


def _solid(image: "Image", is_solid: bytes) -> Picture:
    """Lay a picture on white, and look up each shade. If none is solid, all that is opaque is."""
    from PIL.Image import new

    paper, alpha, width = new("L", image.size, "white"), image.getchannel("A"), image.width
    paper.paste(image.getchannel("L"), mask=alpha)
    solid = paper.tobytes().translate(is_solid)
    if 1 not in solid and 0 in (opaque := alpha.tobytes().translate(_IS_OPAQUE)):
        solid = opaque
    return Picture([solid[start:start + width] for start in range(0, len(solid), width)])
