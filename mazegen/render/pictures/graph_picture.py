"""Turn a graph's scene into shapes, for a slide or for print."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial

from ...engine.marks import STROKE_MARKS, Mark, Stroke
from ...worlds.grid import Grid
from ...worlds.world import World
from ..graph_legend import EdgeSample, InSight, Sample, legend_entries, number_sample
from ..graph_scene import GraphScene, Pair
from ..palettes import RGB, blend, contrast, ink_on, rgb
from . import svg
from .graph_outlines import PLATE_RADIUS, RADIUS, Outlines
from .graph_page import LETTER, GraphPage, letters, name_of
from .shapes import XY, Line, Polyline, Shape, Paint, Text, arrow

_TEXT = 1.25  # in the page's units
_WIDTHS = {Stroke.TURNED_DOWN: 0.09, Stroke.UNUSED: 0.07, Stroke.PLAIN: 0.11, Stroke.TREE: 0.3,
           Stroke.TRAIL: 0.3, Stroke.NEXT: 0.2}
_HEAVY = 0.45
_SAMPLE = 2.3  # the width of one in the legend


class GraphPicture:
    """Draws scenes on one page. Its legend only grows, so that an animation's keeps still."""

    def __init__(self, page: GraphPage, palette: Sequence[int]) -> None:
        self._page, self._palette, self._legend = page, palette, dict[str, list[Sample]]()
        self._outlines = cache(partial(Outlines, page))

    def shapes(self, scene: GraphScene) -> Iterator[Shape]:
        """Yield the edges, then their weights, then the vertices and the legend."""
        page = self._page
        artist = _Artist(scene, page, self._palette, self._outlines)
        edges = sorted((scene.stroke(*pair), pair) for pair in page.plan.routes)
        for stroke, pair in edges:
            yield from artist.edge(stroke, pair)
        for stroke, pair in edges:
            yield from artist.weight(stroke, pair)
        for vertex in scene.world.vertices():
            yield from artist.vertex(vertex)
        if page.has_legend and scene.board:
            in_sight = InSight(set(map(scene.mark, scene.world.vertices())),
                               {stroke for stroke, _ in edges}, set())
            if scene.labels:
                in_sight.numbers.add("label")
            if any(map(scene.toll, scene.world.vertices())):
                in_sight.numbers.add("toll")
            for words, samples in legend_entries(scene, in_sight):
                known = self._legend.setdefault(words, [])
                known += [sample for sample in samples if sample not in known]
            yield from artist.legend(self._legend)


def graph_svg(scene: GraphScene, page: GraphPage, palette: Sequence[int]) -> str:
    title = f"A graph of {scene.world.area} vertices and {len(page.plan.routes)} edges"
    return (svg.start(*page.size, rgb(palette[Mark.FLOOR]), title)
            + svg.elements(GraphPicture(page, palette).shapes(scene)) + svg.END)


class _Artist:
    """Draws the parts of one scene."""

    def __init__(self, scene: GraphScene, page: GraphPage, palette: Sequence[int],
                 outlines: Callable[[World, bool], Outlines]) -> None:
        self._scene, self._page, self._palette, self._unit = scene, page, list(palette), page.unit
        self._palette[Mark.FAULT] = palette[Mark.REJECTED]  # a fault's own is only a faint tint
        self._paper, self._ink = rgb(palette[Mark.FLOOR]), rgb(ink_on(palette[Mark.FLOOR]))
        self._of_cells = isinstance(scene.world, Grid)
        self._has_plates = bool(scene.labels) and not self._of_cells  # a cell holds its own label
        self._outlines = outlines(scene.world, self._has_plates)

    def edge(self, stroke: Stroke, pair: Pair) -> list[Shape]:
        width = self._unit * _WIDTHS.get(stroke, _HEAVY)
        if stroke is Stroke.TREE and self._scene.route:  # so that the path stands out in grey too
            width /= 2
        colour = self._colour(stroke, self._scene.edge_colour(*pair))
        if stroke <= Stroke.PLAIN and self._is_negative(pair):
            colour = self._ink
        return _edge(self._outlines, pair, Paint(None, colour, width), self._scene.directed,
                     self._scene.turned, is_dashed=stroke is Stroke.TURNED_DOWN)

    def weight(self, stroke: Stroke, pair: Pair) -> Iterator[Shape]:
        route, text = self._page.plan.routes[pair], self._scene.weight(*pair)
        if text and (route.weight or self._of_cells):
            middle = self._outlines.weight(pair, len(text))
            half = self._unit * LETTER * 0.42 * (len(text) - 1)
            yield self._pill(middle - half, middle + half, 0.68, self._paper)
            is_faint = stroke < Stroke.PLAIN and not self._is_negative(pair)
            ink = self._grey(0.55) if is_faint else self._ink
            yield Text(Paint(ink, size=round(0.9 * _TEXT * self._unit)), _xy(middle), text)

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
            yield Text(Paint(self._paper if is_new else self._ink, size=round(0.85 * size)),
                       _xy(place), label or scene.labelling.unset)
        is_muddy = bool(scene.toll(vertex))
        yield self._pill(left, middle, RADIUS + 0.35 if is_muddy else RADIUS,
                         rgb(self._palette[Mark.MUD]) if is_muddy else self._ink)
        yield self._pill(left, middle, RADIUS - 0.1, rgb(fill))
        if text := name_of(scene.world, vertex) or scene.label(vertex):
            size = min(size, round(3.2 * self._unit / len(text))) if self._of_cells else size
            yield Text(Paint(rgb(ink_on(fill)), size=size), _xy((left + middle) / 2), text)

    def legend(self, entries: Mapping[str, Sequence[Sample]]) -> Iterator[Shape]:
        """Yield one row at the foot of the page, made smaller if it would not fit."""
        (width, height), unit = self._page.size, self._page.legend_unit
        lengths = [0.62 * letters(words) + 0.5 for words in entries]
        at = complex(2 * unit, height - 2.4 * unit)
        room = sum(lengths) + sum(_SAMPLE * len(samples) + 1.7 for samples in entries.values())
        unit = min(unit, (width - 2 * unit) / (room + 1))
        for (words, samples), length in zip(entries.items(), lengths):
            for sample in samples:
                yield from self._sample(sample, at + unit, unit)
                at += _SAMPLE * unit
            middle = _xy(at + unit * length / 2)
            yield Text(Paint(self._ink, size=round(1.25 * unit)), middle, words)
            at += unit * (length + 1.7)

    def _sample(self, sample: Sample, at: complex, unit: float) -> Iterator[Shape]:
        radius = 0.85 * unit / self._unit
        if isinstance(sample, EdgeSample):
            style = Paint(None, self._colour(*sample),
                          1.4 * unit * _WIDTHS.get(sample.stroke, _HEAVY))
            is_dashed = sample.stroke is Stroke.TURNED_DOWN
            for start, end in ((-0.8, -0.3), (0.3, 0.8)) if is_dashed else ((-0.7, 0.7),):
                yield Line(style, _xy(at + start * unit), _xy(at + end * unit))
        elif isinstance(sample, int):
            yield self._pill(at, at, radius, self._ink)
            yield self._pill(at, at, 0.9 * radius, rgb(self._palette[sample]))
        else:
            is_mud = sample == "toll"  # which is a thick ring
            yield self._pill(at, at, radius, rgb(self._palette[Mark.MUD]) if is_mud else self._ink)
            yield self._pill(at, at, (0.7 if is_mud else 0.9) * radius, self._grey(0.1))
            text = number_sample(self._scene, sample)
            yield Text(Paint(self._ink, size=round(min(1.1, 2.2 / len(text)) * unit)), _xy(at),
                       text)

    def _is_negative(self, pair: Pair) -> bool:
        return self._scene.world.has_negative and self._scene.world.weight(*pair) < 0

    def _colour(self, stroke: Stroke, own: int | None = None) -> RGB:
        if stroke <= Stroke.PLAIN:
            return self._grey(0.6 if stroke is Stroke.PLAIN else 0.4)
        colour = self._palette[own or (Mark.WALL if stroke is Stroke.TREE
                                       else STROKE_MARKS[stroke])]
        faint = contrast(colour, self._palette[Mark.FLOOR]) < 1.8  # a fill, too pale for a line
        return blend(rgb(colour), self._ink, 0.3) if faint else rgb(colour)

    def _grey(self, share: float) -> RGB:
        return blend(self._paper, self._ink, share)

    def _pill(self, start: complex, end: complex, radius: float, colour: RGB) -> Line:
        width = round(2 * radius * self._unit, 1)
        return Line(Paint(None, colour, width), _xy(start), _xy(end))


@lru_cache(maxsize=4_096)  # as most edges look the same from one frame to the next
def _edge(outlines: Outlines, pair: Pair, style: Paint, directed: bool, turned: bool,
          is_dashed: bool) -> list[Shape]:
    """Return an edge's line, and its arrowhead if it is `directed`."""
    points, shapes = outlines.line(pair), list[Shape]()
    if len(points) < 2:
        return []
    if directed:
        points = points[::-1] if turned else points
        tip, head = points[-1], 0.8 * outlines.page.unit + 1.4 * style.width
        while len(points) > 1 and abs(points[-1] - tip) <= 0.7 * head:
            points = points[:-1]
        shapes.append(arrow(style, _xy(points[-1]), _xy(tip), head)[1])
    if is_dashed:
        return [*shapes, *(Line(style, _xy(start), _xy(end))
                           for start, end in zip(points[::6], points[3::6]))]
    is_straight = not outlines.page.plan.routes[pair].curve.bend and pair[0] != pair[1]
    kept = *points[:-1:len(points) if is_straight else 4], points[-1]
    return [*shapes, Polyline(style, tuple(map(_xy, kept)))]


def _xy(point: complex) -> XY:
    return round(point.real, 1), round(point.imag, 1)
