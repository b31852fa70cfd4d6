"""A picture's colours: one for each mark and, in a flood, a gradient in place of the hues."""

from collections.abc import Sequence
from itertools import chain

from ...engine.marks import HUES, Mark
from ..palettes import BLACK, RGB, WHITE, blend, ink_on, rgb
from .shapes import Paint

_SHADES_A_HUE = 7  # with the marks, they just fit a GIF's 256 colours
SHADES = range(HUES.start, HUES.start + _SHADES_A_HUE * len(HUES))
DARK, LIGHT = Paint(rgb(BLACK)), Paint(rgb(WHITE))


class Inks:
    """The colour, the fill and the pen for each mark, and for each of `SHADES`."""

    def __init__(self, palette: Sequence[int], flooded: bool) -> None:
        self.colours, nearest = list(map(rgb, palette)), list(palette)
        if flooded:
            self.colours[HUES.start:] = _gradient(self.colours[HUES.start:HUES.stop], len(SHADES))
            nearest[HUES.start:] = (palette[hue] for hue in HUES for _ in range(_SHADES_A_HUE))
        self.fills = list(map(Paint, self.colours))
        self.pens = [Paint(rgb(ink_on(colour))) for colour in nearest]  # to write on each fill

    def of_stroke(self, mark: int) -> RGB:
        """Return the colour of a line. A fault's own is only a faint tint."""
        return self.colours[Mark.REJECTED if mark == Mark.FAULT else mark]

    @property
    def palette(self) -> bytes:
        """The colours, and then black and white, as Pillow takes them."""
        return bytes(chain(*self.colours, rgb(BLACK), rgb(WHITE))).ljust(768, b"\0")


def _gradient(stops: Sequence[RGB], count: int) -> list[RGB]:
    """Return `count` colours that blend each stop into the next, and the last into the first."""
    places = (divmod(shade * len(stops), count) for shade in range(count))
    return [blend(stops[stop], stops[(stop + 1) % len(stops)], part / count)
            for stop, part in places]
