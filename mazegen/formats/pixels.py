"""Read a PNG as rows of solid and open tiles. Pillow is loaded only once there is one to read."""

import re
from io import BytesIO
from math import gcd
from typing import NamedTuple

from ..errors import MazeError

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_IS_DARK = bytes(level < 128 for level in range(256))
_IS_OPAQUE = bytes(level >= 128 for level in range(256))


class Picture(NamedTuple):
    rows: list[bytes]  # 1 for each solid pixel

    def tiles(self) -> list[bytes]:
        """The rows, with one byte for each of the largest squares that the picture is made of."""
        rows, side = self.rows, gcd(len(self.rows), len(self.rows[0]))
        if len(set(rows)) == len(set(rows[0])) == 1:  # there is no edge to measure a square by
            return rows
        for y, row in enumerate(rows):
            if side > 1 and (y == 0 or row != rows[y - 1]):
                side = gcd(side, y, *(x for run in re.finditer(b"\1+", row) for x in run.span()))
        return [row[::side] for row in rows[::side]]


def is_png(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def read(data: bytes, name: str, most_pixels: int) -> Picture:
    """Dark is solid, as it looks on white. A pale shape on a transparent ground is solid too."""
    try:
        from PIL import Image, PngImagePlugin
    except ImportError:
        raise MazeError(f"{name} is a PNG, which needs Pillow: pip install pillow") from None
    try:
        png = PngImagePlugin.PngImageFile(BytesIO(data))  # which reads only the header
        width, height = png.size
        if width * height > most_pixels:
            raise MazeError(f"{name} is {width:,}x{height:,} pixels; "
                            f"the limit is {most_pixels:,} in all")
        # Pillow would clip 16-bit greys to 8 bits, not scale them.
        image = (png.point(lambda level: level / 257) if png.mode[0] == "I" else png).convert("LA")
    except MazeError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise MazeError(f"{name} is a damaged PNG; save it again") from error
    paper, alpha = Image.new("L", image.size, "white"), image.getchannel("A")
    paper.paste(image.getchannel("L"), mask=alpha)
    solid = paper.tobytes().translate(_IS_DARK)
    if 1 not in solid and 0 in (opaque := alpha.tobytes().translate(_IS_OPAQUE)):
        solid = opaque
    return Picture([solid[start:start + width] for start in range(0, len(solid), width)])
