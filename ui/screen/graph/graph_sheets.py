"""A sheet is a whole graph at one scale, of which a view shows a part. Each is made only once."""

from collections.abc import Iterator, Set
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from mazegen.engine.jobs import Job, part
from mazegen.engine.tasks import Task
from mazegen.render.graph_scene import Pair
from mazegen.render.layout.curves import Curve
from mazegen.render.layout.nudging import left_of
from mazegen.render.layout.placement import laid_out
from mazegen.render.layout.plan import Plan, Sizes, TextRoom, fitted, weight_widths, with_routes
from mazegen.render.layout.routes import Route
from mazegen.worlds.grid import Grid, Point
from mazegen.worlds.world import Trait, World

from ..canvas import text_width
from ..short_names import short_name

if TYPE_CHECKING:
    from mazegen.worlds.tilings import Tiling

    from ..tiled.scales import TiledScale

_NAME_LIMITS = 20, 12, 9, 6
_MOST_TO_SQUEEZE = 24  # vertices, for which the whole graph matters more than whole names
_SQUEEZES = 1.1, 1.6  # how much less room such a graph makes do with: for its names, or at all
_GROWTH = 1.45  # from one scale to the next
_SMALLEST = 20, 8
_PITCHES = (4, 2), (6, 2), (6, 3), (8, 4), (12, 4), (14, 6)  # a cell's columns and rows


class Lettering(NamedTuple):
    """What is written on a graph."""

    name: int  # the most columns for one; with 0, a vertex is a dot
    label: int = 0  # the columns for a distance
    weights: bool = False
    margins: int = 2  # the columns round a name


class Pin(NamedTuple):
    """Where an editor has each vertex stand on a sheet of some size."""

    size: Point
    spots: list[Point]


pins = WeakKeyDictionary[World, Pin]()


class GraphSheet:
    """A graph's plan for one size, which is worked out when it is first wanted."""

    def __init__(self, graph: "SheetMaker", size: Point, lettering: Lettering) -> None:
        self.size, self.lettering, self._graph = size, lettering, graph
        self.task = Task(self._fit())

    @property
    def plan(self) -> Plan:
        return self.task.finish()

    @cached_property
    def is_dense(self) -> bool:
        """Tell whether its edges, all drawn, would be enough to cover it."""
        ink = sum(route.curve.length for route in self.plan.routes.values())
        return ink > self.size[0] * self.size[1]

    def spot(self, vertex: int) -> Point:
        return self.plan.spots[vertex]

    def name(self, vertex: int, spare: int = 0) -> str:
        """Return a vertex's name as it is drawn, with any columns that its label can `spare`."""
        limit = self.lettering.name
        return short_name(self._graph.world, vertex, limit + spare if limit else 0)

    def width(self, vertex: int) -> int:
        return self.plan.widths[vertex]

    def vertices(self, xs: range, ys: range) -> Iterator[int]:
        return (vertex for vertex, (_, y) in enumerate(self.plan.spots) if y in ys)

    def routes(self, xs: range, ys: range,
               only: Set[Pair] | None = None) -> Iterator[tuple[Pair, Route]]:
        """Yield the edges that may be in view, or `only` those between some pairs of vertices."""
        routes = self.plan.routes
        for pair in routes if only is None else sorted(
                routes.keys() & {way for a, b in only for way in ((a, b), (b, a))}):
            (x, y), (far_x, far_y), bend, _ = (route := routes[pair]).curve
            if _meets(y, far_y, abs(bend) + 2, ys) and _meets(x, far_x, 2 * abs(bend) + 8, xs):
                yield pair, route

    def _fit(self) -> Job[Plan]:
        graph = self._graph
        if (pin := pins.get(graph.world)) and pin.size == self.size:
            return (yield from self._pinned(pin))
        if pin and not all(map(graph.world.position, graph.world.vertices())):
            places = [complex(x, 2 * y) for x, y in pin.spots]  # a new layout would be unlike it
        else:
            places = yield from part(_layout(graph.world).rest(), 0, 0.5)
        return (yield from part(
            fitted(graph.world, places, graph.sizes(self.lettering), self.size), 0.5, 1))

    def _pinned(self, pin: Pin) -> Job[Plan]:
        """Put each vertex where an editor has it. One that has grown moves in from the edge."""
        sizes = self._graph.sizes(self.lettering)
        widths, directed = sizes.vertices, Trait.TWO_WAY not in self._graph.world.traits
        spots = [(max(0, min(left_of(x, width), self.size[0] - width)) - left_of(0, width), y)
                 for (x, y), width in zip(pin.spots, widths)]
        plan = Plan(self.size, spots, widths, {})
        return (yield from with_routes(plan, sizes, directed))


class MazeSheet:
    """A maze's cells at their own places. Only those in view are looked at."""

    task = None

    def __init__(self, grid: Grid, pitch: Point) -> None:
        self._grid, self._pitch = grid, pitch
        columns, rows = pitch
        self.lettering = Lettering(0, max(3, min(5, columns - 3)), weights=columns > 4)
        self.size = (grid.width - 1) * columns + self.lettering.label, (grid.height - 1) * rows + 1

    def spot(self, vertex: int) -> Point:
        x, y = self._grid.point(vertex)
        return x * self._pitch[0] + self.lettering.label // 2, y * self._pitch[1]

    def name(self, vertex: int, spare: int = 0) -> str:
        return ""

    def width(self, vertex: int) -> int:
        return self.lettering.label

    def vertices(self, xs: range, ys: range) -> Iterator[int]:
        grid, (columns, rows) = self._grid, self._pitch
        return (cell for y in range(grid.height)[max(0, ys.start // rows - 1):ys.stop // rows + 2]
                for cell in grid.row(y)[max(0, xs.start // columns - 1):xs.stop // columns + 2]
                if grid.free[cell])

    def routes(self, xs: range, ys: range) -> Iterator[tuple[Pair, Route]]:
        for a in self.vertices(xs, ys):
            for b in self._grid.neighbours(a):
                if a < b:
                    curve = Curve(self.spot(a), self.spot(b))
                    middle = curve.middle()
                    yield (a, b), Route(curve, weight=(int(middle.real), int(middle.imag)))


class TiledSheet(MazeSheet):
    """The cells of a maze that are not squares, each at its centre."""

    def __init__(self, grid: Grid, tiling: "Tiling", scale: "TiledScale") -> None:
        self._grid, self._tiling, self._scale = grid, tiling, scale
        self.lettering = Lettering(0, 3, weights=scale.columns > 6)
        self.size = scale.size(tiling)
        self._near = lru_cache(maxsize=2)(self._cells_near)

    def spot(self, vertex: int) -> Point:
        column, row = self._scale.project(self._tiling.centre(vertex))
        return int(column), round(row - 0.51)

    def vertices(self, xs: range, ys: range) -> Iterator[int]:
        return iter(self._near(xs, ys))

    def _cells_near(self, xs: range, ys: range) -> list[int]:
        """List the free cells in a window, and their neighbours."""
        tiling, spot = self._tiling, self._scale.spot
        cells = {cell for y in ys for x in xs
                 if (cell := tiling.cell_at(*spot(x + 0.5, y + 0.5))) is not None}
        return sorted(filter(self._grid.free.__getitem__,
                             cells.union(*map(tiling.neighbours, cells))))


Sheet = GraphSheet | MazeSheet


class SheetMaker:
    """Measures a graph's texts, and chooses what each of its sheets has room for."""

    def __init__(self, world: World, room: TextRoom) -> None:
        self.world, self._label_room = world, room.label
        self._weights = weight_widths(world, room.weight)
        self.sizes = cache(self._sizes)

    def ladder(self, width: int, height: int) -> tuple[list[Sheet], int]:
        """Return larger and larger sheets, from the whole graph on, and the first with all text."""
        sheets: list[Sheet] = []
        readable: list[int] = []
        while len(readable) < 3:
            size = (round(width * _GROWTH ** len(sheets)), round(height * _GROWTH ** len(sheets)))
            lettering = next(self._letterings(size, squeezed=not readable))
            if lettering.weights:
                readable.append(len(sheets))
            sheets.append(GraphSheet(self, size, lettering))
        return sheets, readable[0]

    def _letterings(self, size: Point, squeezed: bool) -> Iterator[Lettering]:
        """Yield those that fit a size, the fullest first. A small graph can be `squeezed`."""
        def fits(lettering: Lettering, squeeze: float = 1) -> bool:
            sizes = self.sizes(lettering)
            return sizes.need <= squeeze * size[0] * size[1] and 2 * max(sizes.vertices) <= size[0]

        room, squeezed = self._label_room, squeezed and self.world.size <= _MOST_TO_SQUEEZE
        if squeezed:
            full = (Lettering(limit, room, True) for limit in (*_NAME_LIMITS, 3))
            yield from (lettering for lettering in full if fits(lettering, _SQUEEZES[0]))
            if fits(tight := Lettering(3, room, True, margins=1), _SQUEEZES[1]):
                yield tight
        yield from filter(fits, (Lettering(limit, room, True) for limit in _NAME_LIMITS[:2]))
        yield from filter(fits, (Lettering(3, room), Lettering(3)))
        yield Lettering(0)

    def _sizes(self, lettering: Lettering) -> Sizes:
        limit, label, has_weights, margins = lettering
        widths = [text_width(short_name(self.world, vertex, limit)) + margins + label
                  if limit else 1 for vertex in self.world.vertices()]
        return Sizes(widths, self._weights if has_weights else dict.fromkeys(self._weights, 0),
                     boxed=True)


_sheet_maker = lru_cache(maxsize=4)(SheetMaker)


@lru_cache(maxsize=4)
def _layout(world: World) -> Task[list[complex]]:
    return Task(laid_out(world))


@lru_cache(maxsize=12)
def ladder(world: World, room: TextRoom, width: int, height: int) -> tuple[list[Sheet], int]:
    """Return a sheet for every scale, and the place among them of the one to start with."""
    if not isinstance(world, Grid):
        return _sheet_maker(world, room).ladder(max(width, _SMALLEST[0]), max(height, _SMALLEST[1]))
    sheets: list[Sheet] = (
        [TiledSheet(world, world.tiling, scale) for scale in _tiled_scales(world.tiling)]
        if world.tiling else [MazeSheet(world, pitch) for pitch in _PITCHES])
    return sheets, max((place for place, sheet in enumerate(sheets)
                        if sheet.size[0] <= width and sheet.size[1] <= height), default=0)


def _tiled_scales(tiling: "Tiling") -> list["TiledScale"]:
    """Return the scales of a text drawing, each also stretched to make room for labels."""
    from ..tiled.scales import text_scales  # late, to keep a graph's start quick

    return sorted((scale._replace(columns=stretch * scale.columns)
                   for scale in text_scales(tiling) for stretch in (1, 2)),
                  key=lambda scale: (scale.rows, scale.columns))


def _meets(one: int, other: int, margin: float, window: range) -> bool:
    """Tell whether the stretch between two coordinates, with a margin, reaches into a window."""
    return min(one, other) - margin < window.stop and max(one, other) + margin >= window.start
