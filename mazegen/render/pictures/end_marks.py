"""Point out an entry or an exit whose cell is too small to hold its letter."""

from collections.abc import Iterator

from ...engine.marks import Mark
from .inks import Inks
from .shapes import Circle, Shape, Paint, Text, xy

LETTERS: dict[int, str] = {Mark.ENTRY: "S", Mark.EXIT: "E"}
MARGIN = 36  # pixels, to hold a badge

_RADIUS = 15


def pointer(mark: Mark, centre: complex, outward: complex | None, inks: Inks) -> Iterator[Shape]:
    """Yield a lettered badge beyond the border, which is `outward` of a cell's centre.

    A cell that is not on the border gets a ring, which hides no wall near it.
    """
    if outward is None:
        yield Circle(Paint(None, inks.colours[mark], 2), xy(centre), _RADIUS)
        return
    middle = xy(centre + outward + (_RADIUS + 1) * outward / abs(outward))
    yield Circle(inks.fills[mark], middle, _RADIUS)
    yield Text(inks.pens[mark]._replace(size=round(1.4 * _RADIUS)), middle, LETTERS[mark])
