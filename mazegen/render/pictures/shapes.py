"""The shapes that every picture is made of. `svg` writes them, and `bitmap` paints them."""

from cmath import phase, rect
from collections.abc import Sequence
from typing import NamedTuple

from ..palettes import RGB

XY = tuple[float, float]  # y grows downwards


class Paint(NamedTuple):
    fill: RGB | None = None  # also the colour of text
    stroke: RGB | None = None
    width: float = 1  # of the stroke, whose ends and corners are round
    size: float = 0  # of text
    name: str = ""  # a class, for a page whose style sheet gives the looks instead


class Box(NamedTuple):
    """A filled rectangle on whole pixels."""

    style: Paint
    left: int
    top: int
    width: int
    height: int


class Line(NamedTuple):
    style: Paint
    start: XY
    end: XY


class Polyline(NamedTuple):
    style: Paint
    points: Sequence[XY]


class Polygon(NamedTuple):
    style: Paint
    points: Sequence[XY]


class Leg(NamedTuple):
    """A straight line, or with a `centre` an arc of less than half a turn."""

    start: complex
    end: complex
    centre: complex | None = None

    @property
    def sweep(self) -> float:
        """The arc's angle in radians, which is positive if it runs clockwise."""
        if self.centre is None:
            return 0
        return phase((self.end - self.centre) / (self.start - self.centre))

    def at(self, share: float) -> complex:
        """Return the point that is a share of the way along."""
        if self.centre is None:
            return self.start + (self.end - self.start) * share
        return self.centre + (self.start - self.centre) * rect(1, self.sweep * share)


class Contour(NamedTuple):
    """Legs, end to end. It is filled if its style has a fill."""

    style: Paint
    legs: Sequence[Leg]


class Circle(NamedTuple):
    style: Paint
    centre: XY
    radius: float


class Text(NamedTuple):
    style: Paint
    centre: XY
    text: str


Shape = Box | Line | Polyline | Polygon | Contour | Circle | Text


def xy(point: complex) -> XY:
    return round(point.real, 2), round(point.imag, 2)


def arrow(style: Paint, start: XY, tip: XY, head: float) -> tuple[Line, Polygon]:
    """Return a line and its solid head, which is `head` long and ends exactly at the tip."""
    point = complex(*tip)
    back = complex(*start) - point
    back *= head / (abs(back) or 1)
    neck, left, right = ((place.real, place.imag) for place in (
        point + back * turn for turn in (0.8, 1 + 0.4j, 1 - 0.4j)))
    return Line(style, start, neck), Polygon(Paint(style.stroke), (tip, left, neck, right))
