"""Colour themes, as indices into the 256 colours of xterm, for the screen and for pictures."""

from collections.abc import Mapping, Sequence
from colorsys import rgb_to_hls
from functools import cache
from typing import NamedTuple

from ..engine.marks import HUES, SETS, Mark

RGB = tuple[int, int, int]

BLACK, WHITE = 16, 231

_LEVELS = (0, 95, 135, 175, 215, 255)
_RAINBOW = (196, 202, 208, 214, 220, 226, 190, 154, 118, 82, 46, 47, 48, 49, 50,
            51, 45, 39, 33, 27, 21, 57, 93, 129, 165, 201, 200, 199, 198, 197)
# Blue to yellow and back: its lightness alone tells the distance.
_DUSK = (19, 20, 26, 27, 33, 39, 75, 117, 153, 152, 187, 230, 229, 228, 227,
         226, 220, 214, 208, 202, 166, 167, 132, 133, 97, 98, 62, 56, 55, 19)
_GREYS = (*range(241, 256), *range(255, 240, -1))
_BASIC_NAMES = "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"
# Each name, with the angle on the colour wheel at which it ends.
_HUE_NAMES = {"red": 15, "orange": 45, "yellow": 68, "green": 160, "cyan": 190, "blue": 250,
              "purple": 290, "magenta": 315, "pink": 350}


class Theme(NamedTuple):
    paper: int
    text: int
    dim: int
    accent: int
    walls: Sequence[int]  # the choices that `c` steps through
    patterns: Sequence[int]
    fills: Mapping[Mark, int]
    hues: Sequence[int]
    sets: Sequence[int]
    flood_wall: int  # quiet enough to let the flood's colours speak
    glow: int = 153  # the walls around the current cell, where it is a single pixel

    def palette(self, wall: int = 0, pattern: int = 0, flooded: bool = False) -> tuple[int, ...]:
        """Return the colour of each mark and hue. Any number picks a wall and a pattern colour."""
        wall %= len(self.walls)
        patterns = [colour for colour in self.patterns if colour != self.walls[wall]]
        pattern %= len(patterns)
        colours: dict[int, int] = {
            Mark.WALL: self.flood_wall if flooded and not wall else self.walls[wall],
            Mark.PATTERN: self.dim if flooded and not pattern else patterns[pattern],
            Mark.GLOW: self.glow, Mark.CROSSED: self.fills[Mark.TRAIL],
            **dict(zip(HUES, self.hues)), **dict(zip(SETS, self.sets))}
        colours.update(self.fills.items())
        if flooded:  # every colour is taken
            colours[Mark.PATH] = colours[Mark.PATH_MUD] = self.text
        return tuple(colours.get(mark, self.paper) for mark in range(SETS.stop))


def fills(*colours: int) -> dict[Mark, int]:
    """Pair each of these marks with a colour, in this order."""
    return dict(zip((
        Mark.UNSEEN, Mark.VISITED, Mark.OTHER_SIDE, Mark.FILLED, Mark.FRONTIER, Mark.TRAIL,
        Mark.LIT, Mark.PATH, Mark.MUD, Mark.VISITED_MUD, Mark.PATH_MUD,
        Mark.ENTRY, Mark.EXIT, Mark.CURRENT, Mark.NEXT, Mark.REJECTED, Mark.FAULT,
    ), colours, strict=True))


THEMES = {
    "dark": Theme(
        paper=BLACK, text=255, dim=246, accent=221, hues=_RAINBOW, flood_wall=238,
        walls=(117, 255, 120, 223, 183, 217), patterns=(205, 51, 218, 148, 201),
        sets=(25, 28, 90, 94, 30, 55, 88, 58, 60, 125),
        fills=fills(236, 25, 89, 241, 36, 92, 58, 214, 94, 137, 166,
                    40, 160, 231, 228, 202, 88)),
    "light": Theme(
        paper=WHITE, text=BLACK, dim=240, accent=19, hues=_RAINBOW, flood_wall=236,
        walls=(18, BLACK, 22, 88, 54, 23), patterns=(162, 31, 240, 64, 93),
        sets=(117, 157, 219, 223, 159, 183, 217, 186, 147, 151),
        fills=fills(251, 153, 225, 249, 79, 183, 229, 214, 180, 144, 166,
                    28, 160, 233, 226, 202, 217)),
    "contrast": Theme(
        paper=BLACK, text=WHITE, dim=250, accent=226, hues=_DUSK, flood_wall=236,
        walls=(WHITE, 117, 229, 250), patterns=(175, 36, 244, 208),
        sets=(19, 94, 26, 240, 130, 55, 31, 58, 96, 23),
        fills=fills(236, 20, 96, 242, 39, 62, 58, 220, 94, 101, 208,
                    36, 202, 231, 123, 129, 124)),
    # Black on white, for print. The screen draws `mono` with no colours at all.
    "mono": Theme(
        paper=WHITE, text=BLACK, dim=BLACK, accent=BLACK, hues=_GREYS, flood_wall=BLACK,
        walls=(BLACK,), patterns=(240,), sets=range(246, 256),
        fills=fills(253, 254, 252, 247, 250, 249, 255, 246, 251, 248, 243,
                    240, 235, BLACK, 242, 239, 248)),
}

# Where walls are as thick as corridors, they must be the quiet colour, and the marks the strong.
SOLID_THEMES = {
    "dark": THEMES["dark"]._replace(
        walls=(240, 22, 54, 88, 60, 24), glow=248,
        sets=(39, 72, 134, 173, 44, 99, 143, 110, 178, 138),
        fills=fills(236, 38, 174, 246, 85, 141, 144, 220, 130, 130, 214,
                    40, 196, 231, 229, 202, 161)),
    "light": THEMES["light"]._replace(
        walls=(249, 110, 114, 146, 181, 186), patterns=(205, 30, 148, 201), glow=60,
        sets=(32, 29, 127, 166, 37, 62, 100, 67, 172, 96),
        fills=fills(254, 38, 168, 242, 35, 135, 220, 20, 130, 130, 55,
                    28, 160, 233, 226, 202, 88)),
    "contrast": THEMES["contrast"]._replace(
        walls=(241, 24, 60, 23), patterns=(218, 214, 157), glow=250,
        sets=(39, 179, 75, 250, 208, 141, 44, 143, 175, 72),
        fills=fills(236, 33, 174, 248, 117, 135, 144, 226, 130, 130, 220,
                    36, 202, 231, 51, 201, 160)),
    "mono": THEMES["mono"],
}


def rgb(colour: int) -> RGB:
    """Return the value of a colour from 16 up. Those below differ between terminals."""
    if colour >= 232:
        return (8 + 10 * (colour - 232),) * 3
    red, rest = divmod(colour - 16, 36)
    return _LEVELS[red], _LEVELS[rest // 6], _LEVELS[rest % 6]


def colour_name(colour: int) -> str:
    """Name a colour in everyday words, such as "light blue"."""
    if colour < len(_BASIC_NAMES):
        return _BASIC_NAMES[colour]
    hue, lightness, saturation = rgb_to_hls(*(level / 255 for level in rgb(colour)))
    if lightness < 0.1 or lightness > 0.92:
        return "black" if lightness < 0.1 else "white"
    name = next((name for name, end in _HUE_NAMES.items() if 360 * hue < end), "red")
    if not saturation:
        name = "grey"
    elif saturation < 0.25:
        return f"greyish {name}"
    return f"dark {name}" if lightness < 0.3 else f"light {name}" if lightness > 0.7 else name


def blend(one: RGB, other: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


@cache
def contrast(one: int, other: int) -> float:
    """Return the ratio of two colours' lightness: from 1 up to 21, for black and white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def ink_on(fill: int) -> int:
    """Return black or white, whichever shows better on a fill."""
    return max(BLACK, WHITE, key=lambda ink: contrast(ink, fill))


def _luminance(colour: int) -> float:
    red, green, blue = (float((level / 255) ** 2.2) for level in rgb(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
