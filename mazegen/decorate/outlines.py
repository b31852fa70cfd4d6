"""Outlines for a maze to fill: built-in ones by name, PNGs and text pictures."""

import os
from collections.abc import Callable
from functools import cache, lru_cache
from math import atan2, cos, hypot, sin, tau
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..formats.files import StrPath, decode, is_png, read_bytes, shown
from ..formats.grid import pixels
from .patterns import MAX_PATTERN_BYTES, ink_box, text_rows

MAX_MASK_BYTES = 64_000_000
MAX_MASK_PIXELS = 64_000_000

_FINENESS = 80  # a built-in outline's pixels for each unit


def _heart(x: float, y: float) -> bool:
    """Tell whether a point is in a square on its corner, or in the discs on its upper sides."""
    return abs(x) + abs(y) < 0.8 or hypot(abs(x) - 0.4, y + 0.4) < 0.566


def _star(x: float, y: float) -> bool:
    turn = abs((atan2(x, -y) + tau / 10) % (tau / 5) - tau / 10)  # from the nearest point
    return hypot(x, y) * (cos(turn) + 1.9 * sin(turn)) < 1


# Each tells whether it covers a point, with x and y from -1 to 1, and y going down.
OUTLINES: dict[str, Callable[[float, float], bool]] = {
    "heart": _heart,
    "star": _star,
    "diamond": lambda x, y: abs(x) + abs(y) < 1,
    "ring": lambda x, y: 0.4 < hypot(x, y) < 1,
    "moon": lambda x, y: hypot(x, y) < 1 and hypot(x - 0.65, y + 0.2) > 0.75,
}


class Outline(NamedTuple):
    """A picture, cut down to its dark pixels."""

    name: str
    rows: list[bytes]  # 1 for each dark pixel

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def radius(self) -> float:
        """Return how far from its middle the farthest dark pixel is."""
        width, height = self.size
        return max(hypot(max(width / 2 - row.find(1), row.rfind(1) + 1 - width / 2),
                         y + 0.5 - height / 2) for y, row in enumerate(self.rows) if 1 in row)


def read(mask: StrPath) -> Outline:
    """Return the outline in a file or, if there is no such file, the built-in one of that name."""
    name = shown(mask)
    if name.lower() in OUTLINES and not os.path.isfile(mask):
        return _built_in(name.lower())
    if not os.path.lexists(mask):
        raise MazeError(f"{quoted(name, 200)} is no file, and no built-in outline; "
                        f"those are {', '.join(OUTLINES)}")
    return _from_data(read_bytes(mask, MAX_MASK_BYTES), name)


@cache
def _built_in(name: str) -> Outline:
    samples = [(pixel + 0.5) / _FINENESS for pixel in range(-_FINENESS, _FINENESS)]
    return _cropped(name, [bytes(OUTLINES[name](x, y) for x in samples) for y in samples])


@lru_cache(maxsize=1)  # each new maze asks for it again
def _from_data(data: bytes, name: str) -> Outline:
    if is_png(data):
        return _cropped(name, pixels.read_shape(data, name, MAX_MASK_PIXELS).rows,
                        "draw it in a dark colour")
    if len(data) > MAX_PATTERN_BYTES or b"\0\0" in data:
        raise MazeError(f"the mask {name} is neither a PNG nor a text picture of up to 1 MB")
    return _cropped(name, text_rows(decode(data, name)), "draw it with # or X")


def _cropped(name: str, rows: list[bytes], advice: str = "") -> Outline:
    """Cut a picture down to its ink, or raise MazeError with the advice if it has none."""
    if not (box := ink_box(rows)):
        raise MazeError(f"the mask {name} has no shape for a maze to fill; {advice}")
    left, top, width, height = box
    if width * (height - 1) > MAX_MASK_PIXELS:
        raise MazeError(f"the mask {name} is too large; the limit is {MAX_MASK_PIXELS:,} in all")
    return Outline(name, [row[left:left + width].ljust(width, b"\0")
                          for row in rows[top:top + height]])
