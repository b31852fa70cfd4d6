"""Draw a graph's scene through a view: its edges, then its weights, then its vertices."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, product
from operator import itemgetter

from mazegen.engine.marks import Mark, Stroke
from mazegen.render.graph_legend import InSight, for_whole_run, legend_entries
from mazegen.render.graph_scene import GraphScene, Pair
from mazegen.render.layout.curves import Curve
from mazegen.render.layout.nudging import left_of
from mazegen.render.layout.plan import text_room
from mazegen.render.layout.routes import Route
from mazegen.worlds.grid import Point

from ..canvas import Canvas, Line, Span, Style, line_width, text_width
from ..look import SPOTS, Look
from ..panel.room import longest_name
from ..scroll_bars import draw_scroll_bars
from .graph_camera import GraphView
from .graph_lines import BRAILLE, Medium, Thickness, arrowhead, drawn_in, overlaid
from .graph_look import (Pen, centred, chip, for_negative, framed, pen, plate, sample_span, sign,
                         with_plate)
from .graph_sheets import MazeSheet

_MOST_INK = 12_000  # characters of edges in view; more are a grey wash, and slow to draw
_SHORT_EDGE = 7  # characters; a longer one can spare the dots beside its weight
_LIKE_DIGITS = frozenset("-._⡀⢀⠄⠠⠤⣀⡠⢄")  # next to a number, a minus sign or a decimal point
_UPRIGHTS = frozenset("│┌┐└┘┃┏┓┗┛|+")  # which no minus sign can merge into

Edge = tuple[Stroke, Pair, Route]


def draw_graph(canvas: Canvas, look: Look, view: GraphView, scene: GraphScene,
               titled: bool = False) -> list[Line]:
    """Draw a scene, and return its legend. If it is `titled`, the title explains its labels."""
    if not (view.area.width and view.area.height):
        return []
    if view.progress is not None:
        text = f"Laying out the graph: {view.progress:.0%}"
        canvas.write(view.area.centred(len(text), 1), [[(text, look.dim)]])
        return []
    if not isinstance(view.sheet, MazeSheet):  # ASCII may suit a maze, but a graph needs lines
        canvas.plain = not look.has_symbols
    plain = canvas.plain
    edges, note = _edges_to_draw(view, scene)
    drawing = _Drawing(look, plain, view, scene, edges)
    for row, y in enumerate(view.ys, view.area.top):
        for x, span in drawing.row(y):
            canvas.put(view.area.left + x, row, [span])
    draw_scroll_bars(canvas, look, view)
    if titled:
        drawing.in_sight.numbers.discard("label")
    legend: list[Line] = [[(note, look.accent)]] if note else []
    for words, samples in legend_entries(scene, for_whole_run(scene, drawing.in_sight)):
        spans = dict.fromkeys(sample_span(look, plain, scene, sample) for sample in samples)
        legend.append([*spans, (f" {words}", look.dim)])
    return legend


def _edges_to_draw(view: GraphView, scene: GraphScene) -> tuple[list[Edge], str]:
    """Return the edges in view, lowest first, and a note if they are too dense to draw them all."""
    def stroked(routes: Iterable[tuple[Pair, Route]]) -> list[Edge]:
        return sorted(((scene.stroke(*pair), pair, route) for pair, route in routes),
                      key=itemgetter(0))

    sheet = view.sheet
    if isinstance(sheet, MazeSheet):  # what a finished generator has left out is a wall
        return [edge for edge in stroked(sheet.routes(view.xs, view.ys))
                if edge[0] >= Stroke.PLAIN or not scene.done], ""
    if not sheet.is_dense:
        routes = list(sheet.routes(view.xs, view.ys))
        if sum(route.curve.length for _, route in routes) <= _MOST_INK:
            return stroked(routes), ""
    near = {*scene.chosen, *(vertex for vertex, mark in scene.spots.items()
                             if mark is Mark.CURRENT)} or {scene.world.entry}
    links = scene.links_in_use().union(product(near, scene.world.vertices()))
    edges = [edge for edge in stroked(sheet.routes(view.xs, view.ys, links))
             if edge[0] > Stroke.PLAIN or near.intersection(edge[1])]
    if scene.board or scene.route or len(near) > 1:
        return edges, "dense: only edges in use show"
    return edges, f"dense: only the edges of {sheet.name(near.pop()) or 'one vertex'} show"


def _spoils(char: str, weight: str, length: int) -> bool:
    """Tell whether a bit of line must give way beside a weight, on an edge of some length."""
    if weight.startswith("-"):
        return char not in _UPRIGHTS
    return char in _LIKE_DIGITS or length > _SHORT_EDGE and char >= chr(BRAILLE)


class _Drawing:
    """A character and a style for each place on the sheet. Later ones cover earlier."""

    def __init__(self, look: Look, plain: bool, view: GraphView, scene: GraphScene,
                 edges: list[Edge]) -> None:
        self._look, self._plain, self._view, self._scene = look, plain, view, scene
        self._sheet, self._in_maze = view.sheet, isinstance(view.sheet, MazeSheet)
        self._medium = (Medium.ASCII if plain else Medium.MAZE if self._in_maze
                        else Medium.ANY if view.sheet.lettering.name else Medium.DOTS)
        self._label_room = view.sheet.lettering.label if scene.labels else 0
        if not self._in_maze:  # in a race, the sheet has room for the longest labels of any lane
            self._label_room = min(self._label_room, text_room(scene).label)
        self._cells: dict[Point, Span] = {}
        self._written: set[Point] = set()  # those that hold text
        self.in_sight = InSight(set(), {stroke for stroke, _, _ in edges}, set())
        penned = [(self._pen(stroke, pair), pair, route) for stroke, pair, route in edges]
        alike = defaultdict(list)
        for with_pen, _, route in penned:
            alike[with_pen.style, with_pen.thickness, with_pen.glyph].append(route.curve)
        for looks, curves in alike.items():
            self._lines(curves, *looks)
        for with_pen, pair, route in penned:
            if scene.directed and route.cells:
                if scene.turned and pair[0] != pair[1]:
                    self._arrowhead(with_pen, pair[0], route._replace(cells=route.cells[::-1]))
                else:
                    self._arrowhead(with_pen, pair[1], route)
        for with_pen, pair, route in penned:
            self._weight(with_pen, pair, route)
        for vertex in view.sheet.vertices(view.xs, view.ys):
            line, (x, y) = self._vertex(vertex), view.sheet.spot(vertex)
            self._write(left_of(x, line_width(line)), y, line)
        for cells, tag in scene.tags.items():
            self._tag(cells, tag, {pair: route for _, pair, route in edges})

    def row(self, y: int) -> Iterator[tuple[int, Span]]:
        """Yield a row's spans, each with its column, as terminals differ on a name's width."""
        blank = " ", self._look.text
        cells = [self._cells.get((x, y), blank) for x in self._view.xs]
        for x, (char, style) in enumerate(cells):  # half of a wide character cannot be drawn
            wide, follows = char > "\u10ff" and text_width(char) == 2, cells[x + 1:x + 2]
            if (wide and (not follows or follows[0][0])
                    or not char and (not x or text_width(cells[x - 1][0]) < 2)):
                cells[x] = " ", style
        x = 0
        for style, run in groupby(cells, itemgetter(1)):
            chars = [char for char, _ in run]
            yield x, ("".join(chars), style)
            x += len(chars)

    def _pen(self, stroke: Stroke, pair: Pair) -> Pen:
        look, scene = self._look, self._scene
        found = pen(look, self._plain, scene, stroke, scene.edge_colour(*pair))
        if scene.world.has_negative and scene.world.weight(*pair) < 0:
            return for_negative(look, found)
        if stroke is Stroke.PLAIN and not self._sheet.lettering.name:  # or it would hide the dots
            return found._replace(style=look.dim)
        return found

    def _lines(self, curves: Iterable[Curve], style: Style, thickness: Thickness,
               glyph: str) -> None:
        """Draw edges that look alike. Where they meet, they share a character."""
        view, drawn = self._view, dict[Point, str]()
        for curve in curves:
            line = drawn_in(view.xs, view.ys, curve, self._medium, thickness, glyph)
            met = {cell: overlaid(drawn[cell], line[cell]) for cell in line.keys() & drawn.keys()}
            drawn |= line
            drawn |= met
        self._cells.update((cell, (char, style)) for cell, char in drawn.items())

    def _arrowhead(self, pen: Pen, vertex: int, route: Route) -> None:
        (x, y), width, cell = self._sheet.spot(vertex), self._sheet.width(vertex), route.cells[-1]
        left = left_of(x, width)
        head = arrowhead(route.curve, cell, range(left, left + width), y, self._plain)
        self._write(*cell, [(head, pen.head)])

    def _weight(self, pen: Pen, pair: Pair, route: Route) -> None:
        """Write an edge's text, and rub out any line beside it that would make it hard to read."""
        if route.weight and self._sheet.lettering.weights and (text := self._scene.weight(*pair)):
            x, y = route.weight
            x = left_of(x, len(text)) if self._in_maze else x
            self._write(x, y, [(self._signed(text), pen.weight)])
            for beside in {(x - 1, y), (x + len(text), y)} - self._written:
                if _spoils(self._cells.get(beside, " ")[0], text, len(route.cells)):
                    self._cells.pop(beside, None)
            self.in_sight.numbers.add("weight")

    def _signed(self, number: str) -> str:
        return number if self._plain else number.replace("-", "\N{MINUS SIGN}")

    def _vertex(self, vertex: int) -> Line:
        """Return a vertex's name and its label. The name has all the room that labels leave."""
        look, scene, sheet = self._look, self._scene, self._sheet
        room = self._label_room
        mark = Mark.CURRENT if scene.chosen == (vertex,) else scene.mark(vertex)
        label, toll = scene.label(vertex) if room else "", scene.toll(vertex)
        self.in_sight.marks.add(mark)
        if room:
            self.in_sight.numbers.add("label")
        if toll:
            self.in_sight.numbers.add("toll")
        if not sheet.lettering.name:
            return self._unnamed(mark, label if len(label) <= room else "", toll)
        if scene.carved and mark == Mark.VISITED:  # or it would melt into the tree's solid edges
            mark = Mark.FLOOR
        name, width = sheet.name(vertex, sheet.lettering.label - room), sheet.width(vertex) - room
        named = ((centred(f"[{name}]", width), chip(look, mark)) if scene.chosen == (vertex,)
                 else framed(look, mark, name, width, longest_name(scene.world) <= 2))
        if not room:
            return [named]
        style = plate(look, vertex == scene.changed)
        if label:
            label = self._signed(label)
        else:
            label = "-" if self._plain and scene.labelling.unset else scene.labelling.unset
            style = style._replace(fg=look.dim.fg, bold=False)
        labelled = label.rjust(room) if look.colours > 8 else label.ljust(room), style
        return [named, labelled] if self._plain else with_plate(named, labelled)

    def _unnamed(self, mark: int, label: str, toll: str) -> Line:
        """Return a dot or, in a maze, a small label. Mud keeps its own colour."""
        look, room = self._look, self._sheet.lettering.label
        glyph, mud = sign(look, mark).strip(" ."), chip(look, Mark.MUD)
        if toll and not label and mark not in SPOTS:
            return [(f"{toll:^3}", mud)]
        if label or room and mark in SPOTS:
            text = glyph + label if len(glyph + label + toll) <= room else label
            if toll and len(text) < room:
                return [(f"{text:>2}", chip(look, mark)), ("~", mud)]
            return [(f"{text or look.glyph(mark):^3}", chip(look, mark))]
        if mark <= Mark.FLOOR:
            return [("o" if self._plain else "●", look.dim if self._scene.board else look.text)]
        style = look.text._replace(fg=chip(look, mark).bg) if look.colours else look.strong
        return [(glyph or ("O" if self._plain else "●"), style)]

    def _tag(self, cells: tuple[int, ...], tag: str, routes: dict[Pair, Route]) -> None:
        """Write a tag beside the text that it is about, so as not to hide it."""
        text, width = f"[{tag}]", self._sheet.size[0]
        x, y = self._sheet.spot(cells[0])
        if route := routes.get((cells[0], cells[-1])) or routes.get((cells[-1], cells[0])):
            middle = route.curve.middle()
            x, y = route.weight or (round(middle.real), round(middle.imag))
        if not self._in_maze:
            y += -1 if y else 1
        self._write(max(0, min(left_of(x, len(text)), width - len(text))), y,
                    [(text, self._look.selected)])

    def _write(self, x: int, y: int, line: Line) -> None:
        """Write text. If the view cuts it short, mark that, lest it pass for another name."""
        xs, start = self._view.xs, x
        for text, style in line:
            for char in text:
                width = text_width(char)
                if width:
                    self._written.add((x, y))
                    self._cells[x, y] = char, style
                    self._cells.update({(x + 1, y): ("", style)} if width == 2 else {})
                elif (x - 1, y) in self._cells:  # an accent
                    self._cells[x - 1, y] = self._cells[x - 1, y][0] + char, style
                x += width
        for inside, outside in (xs.start, xs.start - 1), (xs.stop - 1, xs.stop):
            lost = range(start, inside) if outside < inside else range(outside, x)
            if start <= inside < x and any(self._cells[at, y][0].strip() for at in lost):
                self._cells[inside, y] = "…", self._cells[inside, y][1]
