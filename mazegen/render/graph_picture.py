"""A graph's scene as shapes, for a slide or for print."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from ..engine.marks import Mark
from ..worlds.grid import Grid
from ..worlds.world import World
from . import svg
from .graph_key import Sample, explained
from .graph_outlines import PLATE_RADIUS, RADIUS, Outlines
from .graph_page import LETTER, GraphPage, letters, name_of
from .graph_scene import STROKE_MARKS, GraphScene, Pair, Stroke
from .palettes import RGB, blend, contrast, ink_on, rgb
from .shapes import XY, Line, Polyline, Shape, Style, Text, arrow

_TEXT = 1.25  # in the page's units
_WIDTHS = {Stroke.SPURNED: 0.09, Stroke.UNUSED: 0.07, Stroke.PLAIN: 0.11, Stroke.TREE: 0.3,
           Stroke.TRAIL: 0.3, Stroke.NEXT: 0.2}
_HEAVY = 0.45


class GraphPicture:
    """Draws scenes on one page. Its legend only grows, so that a film's keeps still."""

    def __init__(self, page: GraphPage, palette: Sequence[int]) -> None:
        self._page, self._palette, self._legend = page, palette, dict[str, Sample]()
        self._outlines = cache(partial(Outlines, page))

    def shapes(self, scene: GraphScene) -> Iterator[Shape]:
        """Edges, then their weights, then vertices."""
        page = self._page
        artist = _Artist(scene, page, self._palette, self._outlines)
        edges = sorted((scene.stroke(*pair), pair) for pair in page.plan.routes)
        for stroke, pair in edges:
            yield from artist.edge(stroke, pair)
        for stroke, pair in edges:
            yield from artist.weight(stroke, pair)
        for vertex in scene.world.vertices():
            yield from artist.vertex(vertex)
        if page.has_legend:
            for word, sample in explained(scene, page.plan.routes):
                self._legend.setdefault(word, sample)
            yield from artist.legend(self._legend)


def graph_svg(scene: GraphScene, page: GraphPage, palette: Sequence[int]) -> str:
    title = f"A graph of {scene.world.area} vertices and {len(page.plan.routes)} edges"
    return (svg.start(*page.size, rgb(palette[Mark.FLOOR]), title)
            + svg.elements(GraphPicture(page, palette).shapes(scene)) + svg.END)


class _Artist:
    def __init__(self, scene: GraphScene, page: GraphPage, palette: Sequence[int],
                 outlines: Callable[[World, bool], Outlines]) -> None:
        self._scene, self._page, self._palette, self._unit = scene, page, list(palette), page.unit
        self._palette[Mark.FAULT] = palette[Mark.REJECTED]  # a fault's own is only a faint tint
        self._paper, self._ink = rgb(palette[Mark.FLOOR]), rgb(ink_on(palette[Mark.FLOOR]))
        self._of_cells = isinstance(scene.world, Grid)
        self._has_plates = bool(scene.labels) and not self._of_cells  # a cell holds its own label
        self._outlines = outlines(scene.world, self._has_plates)

    def edge(self, stroke: Stroke, pair: Pair) -> Iterator[Shape]:
        width = self._unit * _WIDTHS.get(stroke, _HEAVY)
        if stroke is Stroke.TREE and self._scene.route:  # so that the path stands out in grey too
            width /= 2
        curve = self._page.plan.routes[pair].curve
        points = self._outlines.line(pair)
        if len(points) < 2:
            return
        colour = self._colour(stroke, self._scene.edge_colour(*pair))
        style, head = Style(None, colour, width), 0.8 * self._unit + 1.4 * width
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
        if text and (route.weight or self._of_cells):
            middle = self._outlines.weight(pair, len(text))
            half = self._unit * LETTER * 0.42 * (len(text) - 1)
            yield self._pill(middle - half, middle + half, 0.68, self._paper)
            ink = self._grey(0.55) if stroke < Stroke.PLAIN else self._ink
            yield Text(Style(ink, size=round(0.9 * _TEXT * self._unit)), _xy(middle), text)

    def vertex(self, vertex: int) -> Iterator[Shape]:
        scene, size = self._scene, round(_TEXT * self._unit)
        left, middle, right = self._outlines.spine(vertex)
        mark = scene.mark(vertex)
        fill = self._palette[Mark.FLOOR if mark == Mark.UNSEEN else mark]
        if self._has_plates:
            is_new, label = vertex == scene.changed, scene.label(vertex)
            yield self._pill(middle, right, PLATE_RADIUS, self._ink)
            if not is_new:
                yield self._pill(middle, right, 0.78, self._grey(0.1))
            place = (middle + right) / 2 + self._unit * (RADIUS + 0.65) / 2
            unknown = "" if scene.label_meaning == "h" else "∞"
            yield Text(Style(self._paper if is_new else self._ink, size=round(0.85 * size)),
                       _xy(place), label or unknown)
        is_muddy = bool(scene.toll(vertex))
        yield self._pill(left, middle, RADIUS + 0.35 * is_muddy,
                         rgb(self._palette[Mark.MUD]) if is_muddy else self._ink)
        yield self._pill(left, middle, RADIUS - 0.1, rgb(fill))
        if text := name_of(scene.world, vertex) or scene.label(vertex):
            size = min(size, round(3.2 * self._unit / len(text))) if self._of_cells else size
            yield Text(Style(rgb(ink_on(fill)), size=size), _xy((left + middle) / 2), text)

    def legend(self, entries: Mapping[str, Sample]) -> Iterator[Shape]:
        """One row at the foot of the page, made smaller if it would not fit."""
        (width, height), unit = self._page.size, self._page.legend_unit
        lengths = [0.62 * letters(word) + 0.5 for word in entries]
        at = complex(2 * unit, height - 2.4 * unit)
        unit = min(unit, (width - 2 * unit) / (sum(lengths) + 4 * len(lengths) + 1))
        for (word, sample), length in zip(entries.items(), lengths):
            yield from self._sample(sample, at + unit, unit)
            yield Text(Style(self._ink, size=round(1.25 * unit)),
                       _xy(at + unit * (2.3 + length / 2)), word)
            at += unit * (length + 4)

    def _sample(self, sample: Sample, at: complex, unit: float) -> Iterator[Shape]:
        if isinstance(sample, Stroke):
            sets = self._sets() if sample is Stroke.TREE else []
            parts = ((-1, -0.3), (0.3, 1)) if sample is Stroke.SPURNED or sets[1:] else ((-1, 0.8),)
            for (start, end), own in zip(parts, [*sets, None, None]):
                style = Style(None, self._colour(sample, own),
                              1.4 * unit * _WIDTHS.get(sample, _HEAVY))
                yield Line(style, _xy(at + start * unit), _xy(at + end * unit))
            return
        radius = 0.85 * unit / self._unit
        if sample == Mark.MUD:  # a ring
            yield self._pill(at, at, radius, rgb(self._palette[Mark.MUD]))
            yield self._pill(at, at, 0.65 * radius, self._paper)
            return
        yield self._pill(at, at, radius, self._ink)
        if isinstance(sample, str):
            yield self._pill(at, at, 0.9 * radius, self._grey(0.1))
            yield Text(Style(self._ink, size=round(1.1 * unit)), _xy(at), sample)
        else:
            yield self._pill(at, at, 0.9 * radius, rgb(self._palette[sample]))

    def _sets(self) -> list[int]:
        """Those whose colours the edges of a forest have."""
        return sorted({own for pair in self._page.plan.routes
                       if (own := self._scene.edge_colour(*pair))})

    def _colour(self, stroke: Stroke, own: int | None = None) -> RGB:
        if stroke <= Stroke.PLAIN:
            return self._grey(0.6 if stroke is Stroke.PLAIN else 0.4)
        colour = self._palette[own or (Mark.WALL if stroke is Stroke.TREE
                                       else STROKE_MARKS[stroke])]
        faint = contrast(colour, self._palette[Mark.FLOOR]) < 1.8  # a fill, too pale for a line
        return blend(rgb(colour), self._ink, 0.3 * faint)

    def _grey(self, share: float) -> RGB:
        return blend(self._paper, self._ink, share)

    def _pill(self, start: complex, end: complex, radius: float, colour: RGB) -> Line:
        return Line(Style(None, colour, round(2 * radius * self._unit, 1)), _xy(start), _xy(end))


def _xy(point: complex) -> XY:
    return round(point.real, 1), round(point.imag, 1)
