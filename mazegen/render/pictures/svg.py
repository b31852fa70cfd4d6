"""Write shapes as SVG, with plain attributes and no CSS, which any program reads."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import groupby, islice, pairwise

from ...engine.jobs import Job
from ...errors import printable
from ..palettes import RGB
from .shapes import Box, Circle, Contour, Leg, Line, Polygon, Polyline, Shape, Paint, Text

END = "</svg>\n"

_SLICE = 300  # shapes
_FONT = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle" dy=".35em"'


def start(width: int, height: int, paper: RGB, title: str) -> str:
    """Return the start of a file. Its elements follow, and then `END`."""
    size = f'width="{width}" height="{height}"'
    return (f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">\n'
            f'<title>{_inert(title)}</title>\n<rect {size} fill="{_hex(paper)}"/>\n')


def elements(shapes: Iterable[Shape]) -> str:
    """Return shapes as elements. A series of one kind and one style shares a single path."""
    return "".join(f"{element}\n" for (_, style), series
                   in groupby(shapes, lambda shape: (type(shape), shape.style))
                   for element in _elements(_looks(style), series))


def write_elements(shapes: Iterator[Shape], write: Callable[[str], object]) -> Job[None]:
    """Write any number of shapes, a few at a time."""
    while batch := list(islice(shapes, _SLICE)):
        write(elements(batch))
        yield 1


def _elements(looks: str, series: Iterable[Shape]) -> Iterator[str]:
    moves, at_x, at_y = [], 0, 0
    for shape in series:
        match shape:
            case Box(_, left, top, width, height):  # relative moves keep a large maze short
                moves.append(f"m{left - at_x} {top - at_y}h{width}v{height}h-{width}z")
                at_x, at_y = left, top
            case Line(_, (x, y), (x2, y2)):
                moves.append(f"M{x:g} {y:g}" + (f"h{x2 - x:g}" if y == y2 else f"v{y2 - y:g}"
                                                if x == x2 else f"L{x2:g} {y2:g}"))
            case Polyline(_, points):
                moves.append("M" + "L".join(f"{x:g} {y:g}" for x, y in points))
            case Polygon(_, points):
                sides = "".join(f"l{x2 - x:g} {y2 - y:g}" for (x, y), (x2, y2) in pairwise(points))
                moves.append(f"M{points[0][0]:g} {points[0][1]:g}{sides}z")
            case Contour(_, legs):
                moves.append(f"M{_point(legs[0].start)}{''.join(map(_leg, legs))}")
            case Circle(_, (x, y), radius):
                yield f'<circle {looks} cx="{x:g}" cy="{y:g}" r="{radius:g}"/>'
            case Text(_, (x, y), text):
                yield f'<text {looks} x="{x:g}" y="{y:g}">{_inert(text)}</text>'
    if moves:
        yield f'<path {looks} d="{"".join(moves)}"/>'


def _leg(leg: Leg) -> str:
    if leg.centre is None:
        return f"L{_point(leg.end)}"
    radius = round(abs(leg.start - leg.centre), 2)
    return f"A{radius:g} {radius:g} 0 0 {int(leg.sweep > 0)} {_point(leg.end)}"


def _point(point: complex) -> str:
    return f"{round(point.real, 2):g} {round(point.imag, 2):g}"


def _looks(style: Paint) -> str:
    if style.name:
        return f'class="{style.name}"'
    looks = f'fill="{_hex(style.fill) if style.fill else "none"}"'
    if style.stroke:
        looks += (f' stroke="{_hex(style.stroke)}" stroke-width="{style.width:g}"'
                  ' stroke-linecap="round" stroke-linejoin="round"')
    return f'{looks} font-size="{style.size:g}" {_FONT}' if style.size else looks


def _inert(text: str) -> str:
    """Escape text, and spell out its control characters, which XML cannot hold."""
    return escape(printable(text))


def _hex(colour: RGB) -> str:
    return "#" + bytes(colour).hex()
