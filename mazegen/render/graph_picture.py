"""A graph's scene as shapes, for a slide or for print."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from ..engine.jobs import Job, part
from ..engine.marks import Mark
from ..errors import MazeError
from ..worlds.world import World
from . import svg
from .graph_layout import laid_out
from .graph_plan import MOST_VERTICES, Plan, Sizes, fitted, label_room, weight_widths
from .graph_scene import STROKE_MARKS, GraphScene, Pair, Stroke
from .palettes import RGB, contrast, ink_on, rgb
from .routes import Route
from .shapes import XY, Line, Polyline, Shape, Style, Text, arrow

_SLIDE, _SMALLEST_UNIT = 1280, 8  # pixels
_LONGEST_NAME = 30
# In units, of which a column of the plan is 1 wide and a row is 2 tall.
_MARGIN, _RADIUS, _TEXT, _LETTER = 1.5, 1.15, 1.25, 0.72
_WIDTHS = {Stroke.SPURNED: 0.09, Stroke.PLAIN: 0.11, Stroke.TREE: 0.3, Stroke.TRAIL: 0.3,
           Stroke.NEXT: 0.2}
_HEAVY = 0.45


class GraphPage(NamedTuple):
    """Where everything goes. All the frames of a run share one."""

    plan: Plan
    unit: int  # pixels
    room: int  # the letters that a distance may take

    @property
    def size(self) -> tuple[int, int]:
        columns, rows = self.plan.size
        return (round(self.unit * (columns + 2 * _MARGIN)),
                round(self.unit * (2 * rows + 2 * _MARGIN)))

    def pixel(self, place: complex) -> complex:
        return self.unit * complex(place.real + 0.5 + _MARGIN, 2 * place.imag + 1 + _MARGIN)


def graph_page(world: World) -> Job[GraphPage]:
    """The shape of a slide, and larger only if its text would be too small."""
    if world.size > MOST_VERTICES:
        raise MazeError(f"a picture can show up to {MOST_VERTICES} vertices, and this graph has "
                        f"{world.size:,}")
    room = label_room(world)
    sizes = Sizes([ceil(_LETTER * (_letters(_name(world, vertex)) + room)) + 3
                   for vertex in world.vertices()], weight_widths(world))
    rows = max(13, ceil((sizes.need / 2.4) ** 0.5), max(sizes.vertices) * 2 // 3)
    columns = round(3.5 * rows)
    places = yield from part(laid_out(world), 0, 0.5)
    plan = yield from part(fitted(world, places, sizes, (columns, rows)), 0.5, 1)
    return GraphPage(plan, max(_SMALLEST_UNIT, round(_SLIDE / (columns + 2 * _MARGIN))), room)


def graph_shapes(scene: GraphScene, page: GraphPage, palette: Sequence[int]) -> Iterator[Shape]:
    """Edges, then their weights, then vertices."""
    artist = _Artist(scene, page, palette)
    edges = sorted((scene.stroke(*pair), pair) for pair in page.plan.routes)
    for stroke, pair in edges:
        yield from artist.edge(stroke, pair)
    for stroke, pair in edges:
        yield from artist.weight(stroke, pair)
    for vertex in scene.world.vertices():
        yield from artist.vertex(vertex)


def graph_svg(scene: GraphScene, page: GraphPage, palette: Sequence[int]) -> str:
    title = f"A graph of {scene.world.size} vertices and {len(page.plan.routes)} edges"
    return (svg.start(*page.size, rgb(palette[Mark.FLOOR]), title)
            + svg.elements(graph_shapes(scene, page, palette)) + svg.END)


class _Artist:
    def __init__(self, scene: GraphScene, page: GraphPage, palette: Sequence[int]) -> None:
        self._scene, self._page, self._palette, self._unit = scene, page, palette, page.unit
        self._paper, self._ink = rgb(palette[Mark.FLOOR]), rgb(ink_on(palette[Mark.FLOOR]))

    def edge(self, stroke: Stroke, pair: Pair) -> Iterator[Shape]:
        width = self._unit * _WIDTHS.get(stroke, _HEAVY)
        if stroke is Stroke.TREE and self._scene.route:  # so that the path stands out in grey too
            width /= 2
        curve = self._page.plan.routes[pair].curve
        points = [point for point in map(self._page.pixel, curve.points(8))
                  if not any(self._covers(end, point) for end in pair)]
        if len(points) < 2:
            return
        style, head = Style(None, self._colour(stroke, pair), width), 0.8 * self._unit + 1.4 * width
        if self._scene.directed:
            tip = points[-1]
            points = points[:1] + [point for point in points if abs(point - tip) > 0.7 * head]
            yield arrow(style, _xy(points[-1]), _xy(tip), head)[1]
        if stroke is Stroke.SPURNED:
            yield from (Line(style, _xy(start), _xy(end))
                        for start, end in zip(points[::6], points[3::6]))
        else:
            every = 4 if curve.bend else len(points)
            yield Polyline(style, [*map(_xy, points[:-1:every]), _xy(points[-1])])

    def weight(self, stroke: Stroke, pair: Pair) -> Iterator[Shape]:
        route, text = self._page.plan.routes[pair], self._scene.weight(*pair)
        if route.weight:
            middle = self._beside(route, complex(*route.weight) + (len(text) - 1) / 2)
            half = self._unit * _LETTER * 0.42 * (len(text) - 1)
            yield self._pill(middle - half, middle + half, 0.68, self._paper)
            ink = self._grey(0.55) if stroke is Stroke.SPURNED else self._ink
            yield Text(Style(ink, size=round(0.9 * _TEXT * self._unit)), _xy(middle), text)

    def vertex(self, vertex: int) -> Iterator[Shape]:
        scene, size = self._scene, round(_TEXT * self._unit)
        left, middle, right = self._spine(vertex)
        mark = scene.mark(vertex)
        fill = self._palette[Mark.FLOOR if mark == Mark.UNSEEN else mark]
        if scene.labels:
            is_new, label = vertex == scene.changed, scene.label(vertex)
            yield self._pill(middle, right, 0.85, self._ink)
            if not is_new:
                yield self._pill(middle, right, 0.78, self._grey(0.1))
            place = (middle + right) / 2 + self._unit * (_RADIUS + 0.65) / 2
            unknown = "" if scene.label_meaning == "h" else "∞"
            yield Text(Style(self._paper if is_new else self._ink, size=round(0.85 * size)),
                       _xy(place), label or unknown)
        yield self._pill(left, middle, _RADIUS, self._ink)
        yield self._pill(left, middle, _RADIUS - 0.1, rgb(fill))
        yield Text(Style(rgb(ink_on(fill)), size=size), _xy((left + middle) / 2),
                   _name(scene.world, vertex))

    def _spine(self, vertex: int) -> tuple[complex, complex, complex]:
        """The middles of a vertex's round ends: two for its name, and one for its distance."""
        centre = self._page.pixel(complex(*self._page.plan.spots[vertex]))
        name = self._unit * _LETTER * max(0, _letters(_name(self._scene.world, vertex)) - 2)
        label = self._unit * (0.85 * _LETTER * self._page.room + 0.9) * bool(self._scene.labels)
        left = centre - (name + label) / 2 if name else centre  # edges aim at a round name
        return left, left + name, left + name + label

    def _covers(self, vertex: int, point: complex) -> bool:
        def within(start: complex, end: complex, radius: float) -> bool:
            nearest = complex(max(start.real, min(point.real, end.real)), start.imag)
            return abs(point - nearest) < radius * self._unit

        left, middle, right = self._spine(vertex)
        return within(left, middle, _RADIUS) or within(middle, right, 0.85)

    def _beside(self, route: Route, place: complex) -> complex:
        """A weight's place, moved on to its edge if it is nearly there."""
        pixel = self._page.pixel(place)
        nearest = min(map(self._page.pixel, route.curve.points(3)), key=lambda at: abs(at - pixel))
        return nearest if abs(nearest - pixel) < 1.6 * self._unit else pixel

    def _colour(self, stroke: Stroke, pair: Pair) -> RGB:
        if stroke <= Stroke.PLAIN:
            return self._grey(0.6 if stroke is Stroke.PLAIN else 0.4)
        colour = self._palette[self._scene.edge_colour(*pair)
                               or (Mark.WALL if stroke is Stroke.TREE else STROKE_MARKS[stroke])]
        faint = contrast(colour, self._palette[Mark.FLOOR]) < 1.8  # a fill, too pale for a line
        return blend(rgb(colour), self._ink, 0.3 * faint)

    def _grey(self, share: float) -> RGB:
        return blend(self._paper, self._ink, share)

    def _pill(self, start: complex, end: complex, radius: float, colour: RGB) -> Line:
        return Line(Style(None, colour, round(2 * radius * self._unit, 1)), _xy(start), _xy(end))


def blend(one: RGB, other: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


def _name(world: World, vertex: int) -> str:
    name = world.name(vertex)
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME - 3] + "..."


def _letters(text: str) -> float:
    """About how wide a text is, in average letters."""
    return sum(1.75 if east_asian_width(char) in "WF" else 1.4 if char in "MWmw@"
               else 1.15 if char.isupper() else 1 for char in text)


def _xy(point: complex) -> XY:
    return round(point.real, 1), round(point.imag, 1)
