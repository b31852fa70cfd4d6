"""Draw a graph's scene through a view: its edges, then its weights, then its vertices."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby
from operator import itemgetter

from mazegen.engine.marks import Mark
from mazegen.render.graph_scene import GraphScene, Pair, Stroke
from mazegen.render.nudging import left_of
from mazegen.render.routes import Route
from mazegen.worlds.grid import Point

from .canvas import Canvas, Line, Span, line_width, text_width
from .graph_camera import GraphView
from .graph_legend import Drawn, legend
from .graph_lines import arrowhead, braille, overlaid, ruled, solid, strokes
from .graph_look import SOLID, Pen, chip, framed, pen, plate, sign, with_plate
from .graph_sheets import MazeSheet
from .look import SPOTS, Look
from .panel_room import longest_name
from .scroll_bars import draw_scroll_bars
from .symbols import has_symbols

_MOST_INK = 12_000  # characters of edges in view at once; more would only be a grey wash
_LIKE_DIGITS = frozenset("-._⡀⢀⠄⠠⠤⣀⡠⢄")  # next to a number, a minus sign or a decimal point


def draw_graph(canvas: Canvas, look: Look, view: GraphView, scene: GraphScene,
               titled: bool = False) -> list[Line]:
    """Return the items of its legend. If it is `titled`, that tells what its labels mean."""
    if not (view.area.width and view.area.height):
        return []
    if view.progress is not None:
        text = f"Laying out the graph: {view.progress:.0%}"
        canvas.write(view.area.centred(len(text), 1), [[(text, look.dim)]])
        return []
    plain = canvas.plain if isinstance(view.sheet, MazeSheet) else not has_symbols(look)
    drawing = _Drawing(look, plain, view, scene)
    for row, y in enumerate(view.ys, view.area.top):
        for x, span in drawing.row(y):
            canvas.put(view.area.left + x, row, [span])
    draw_scroll_bars(canvas, look, view.area, view.xs, view.ys, view.sheet.size)
    if titled:
        drawing.drawn.numbers.discard("label")
    note: Line = [(f"dense: {drawing.thinned}", look.accent)]
    return [note] * bool(drawing.thinned) + legend(look, plain, scene, drawing.drawn)


class _Drawing:
    """A character and a style for each place on the sheet. Later ones cover earlier."""

    def __init__(self, look: Look, plain: bool, view: GraphView, scene: GraphScene) -> None:
        self._look, self._plain, self._view, self._scene = look, plain, view, scene
        self._sheet, self._in_maze = view.sheet, isinstance(view.sheet, MazeSheet)
        self._cells: dict[Point, Span] = {}
        self._written: set[Point] = set()  # those that hold text
        self.drawn = Drawn(set(), set(), set())
        self.thinned = ""  # which edges it draws, if it leaves some out
        edges = sorted(((scene.stroke(*pair), pair, route)
                        for pair, route in view.sheet.routes(view.xs, view.ys)), key=itemgetter(0))
        if self._in_maze and scene.done:  # what a generator has left out is a wall
            edges = [edge for edge in edges if edge[0] >= Stroke.PLAIN]
        elif view.sheet.is_dense or not self._in_maze and any(
                ink > _MOST_INK for ink in accumulate(route.curve.length for *_, route in edges)):
            near = {*scene.chosen, *(vertex for vertex, mark in scene.spots.items()
                                     if mark is Mark.CURRENT)} or {scene.world.entry}
            edges = [edge for edge in edges if edge[0] > Stroke.PLAIN or near.intersection(edge[1])]
            at_rest = not scene.board and not scene.route and len(near) == 1
            self.thinned = (f"only the edges of {view.sheet.name(*near) or 'one vertex'} show"
                            if at_rest else "only edges in use show")
        pens = [self._pen(stroke, pair) for stroke, pair, _ in edges]
        for with_pen, (_, _, route) in zip(pens, edges):
            self._line(with_pen, route)
        for with_pen, (_, pair, route) in zip(pens, edges):
            self._weight(with_pen, pair, route)
        for vertex in view.sheet.vertices(view.xs, view.ys):
            line, (x, y) = self._vertex(vertex), view.sheet.spot(vertex)
            self._write(left_of(x, line_width(line)), y, line)
        if scene.directed:
            traffic = Counter(cell for _, _, route in edges for cell in route.cells)
            for with_pen, (_, pair, route) in zip(pens, edges):
                self._arrow(with_pen, pair, route, traffic)
        for cells, tag in scene.tags.items():
            self._tag(cells, tag, {pair: route for _, pair, route in edges})

    def row(self, y: int) -> Iterator[tuple[int, Span]]:
        """Each span has its own column, in case a terminal takes a name to be of another width."""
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
        self.drawn.strokes.add(stroke)
        found = pen(self._look, self._plain, self._scene, stroke, self._scene.edge_colour(*pair))
        crowded = stroke is Stroke.PLAIN and not self._sheet.lettering.name
        return found._replace(style=self._look.dim) if crowded else found

    def _line(self, pen: Pen, route: Route) -> None:
        (x, y), (far_x, far_y), _ = curve = route.curve
        if self._plain:
            line = strokes(curve, pen.glyph)
        elif self._in_maze and (x == far_x or y == far_y):
            line = ruled(curve, pen.thickness)
        elif pen.thickness == SOLID and self._sheet.lettering.name:
            line = solid(curve)
        else:
            line = braille(curve, min(pen.thickness, 3) if self._sheet.lettering.name
                           else min(pen.thickness, 2))
        for cell, char in line.items():
            under, style = self._cells.get(cell, (" ", None))
            self._cells[cell] = overlaid(under, char) if style == pen.style else char, pen.style

    def _arrow(self, pen: Pen, pair: Pair, route: Route, traffic: Counter[Point]) -> None:
        """With its weight, or else half way: at a vertex, the heads of several arcs would crowd."""
        head, cells, places = arrowhead(route.curve, self._plain), route.cells, []
        if route.weight and self._sheet.lettering.weights:
            (x, y), text = route.weight, self._scene.weight(*pair)
            sides = [(x + len(text), x + len(text) + 1)]
            if not text.startswith("-"):  # or the sign would pass for the arrow's shaft
                sides.insert(head not in "<◄", (x - 1, x - 2))
            places = [(side, y) for side, beyond in sides
                      if (beyond, y) not in self._written and 0 <= side < self._sheet.size[0]]
        places += [cells[index] for index in sorted(range(len(cells)), key=lambda index: (
            traffic[cells[index]], abs(index - 0.6 * len(cells))))]
        if place := next((place for place in places if place not in self._written), None):
            self._write(*place, [(head, pen.weight)])

    def _weight(self, pen: Pen, pair: Pair, route: Route) -> None:
        if route.weight and self._sheet.lettering.weights and (text := self._scene.weight(*pair)):
            x, y = route.weight
            x = left_of(x, len(text)) if self._in_maze else x
            self._write(x, y, [(text, pen.weight)])
            for beside in (x - 1, y), (x + len(text), y):
                if beside not in self._written and self._cells.get(beside, " ")[0] in _LIKE_DIGITS:
                    del self._cells[beside]
            self.drawn.numbers.add("weight")

    def _vertex(self, vertex: int) -> Line:
        look, scene, (names, room, _) = self._look, self._scene, self._sheet.lettering
        mark = Mark.CURRENT if scene.chosen == (vertex,) else scene.mark(vertex)
        label, toll = scene.label(vertex) if room else "", scene.toll(vertex)
        self.drawn.marks.add(mark)
        self.drawn.numbers.update(["label"] * bool(room and scene.labels), ["toll"] * bool(toll))
        if not names:
            return self._unnamed(mark, label if len(label) <= room else "", toll)
        name = self._sheet.name(vertex)
        if scene.carved and mark == Mark.VISITED:  # or it would melt into the tree's solid edges
            mark = Mark.FLOOR
        line = [(f"[{name}]", chip(look, mark)) if scene.chosen == (vertex,)
                else framed(look, mark, name, longest_name(scene.world) <= 2)]
        if room and scene.labels:
            unknown = "-" if self._plain or scene.label_meaning == "h" else "∞"
            style = plate(look, vertex == scene.changed)
            line.append(((label or unknown).rjust(room) if look.colours > 8
                         else (label or unknown).ljust(room),
                         style if label else style._replace(fg=look.dim.fg, bold=False)))
            return line if self._plain else with_plate(*line)
        return line

    def _unnamed(self, mark: int, label: str, toll: str) -> Line:
        """A dot or, in a maze, a small label. Mud keeps its own colour."""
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
        """Beside the text that it is about, so as not to hide it."""
        text, width = f"[{tag}]", self._sheet.size[0]
        x, y = self._sheet.spot(cells[0])
        if route := routes.get((cells[0], cells[-1])) or routes.get((cells[-1], cells[0])):
            middle = route.curve.at(0.5)
            x, y = route.weight or (round(middle.real), round(middle.imag))
        if not self._in_maze:
            y += -1 if y else 1
        self._write(max(0, min(left_of(x, len(text)), width - len(text))), y,
                    [(text, self._look.selected)])

    def _write(self, x: int, y: int, line: Line) -> None:
        """What the edge of the view cuts short says so, lest it pass for another name or number."""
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
