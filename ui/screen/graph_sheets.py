"""A whole graph at one scale, of which a view shows a part. Each is worked out only once."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from mazegen.engine.jobs import Job, part
from mazegen.engine.tasks import Task
from mazegen.render.graph_layout import laid_out
from mazegen.render.graph_plan import Plan, Sizes, fitted, label_room, weight_widths, with_routes
from mazegen.render.graph_scene import Pair
from mazegen.render.nudging import left_of
from mazegen.render.routes import Curve, Route
from mazegen.worlds.grid import Grid, Point
from mazegen.worlds.world import World

from .canvas import text_width
from .short_names import short_names

_NAME_LIMITS = 20, 12, 9, 6
_GROWTH = 1.45  # from one scale to the next
_SMALLEST = 20, 8
_PITCHES = (4, 2), (6, 2), (6, 3), (8, 4), (12, 4), (14, 6)  # a cell's columns and rows


class Lettering(NamedTuple):
    """What is written on a graph."""

    name: int  # the most columns for one; with 0, a vertex is a dot
    label: int = 0  # the columns for a distance
    weights: bool = False


class Pin(NamedTuple):
    """Where an editor has each vertex stand on a sheet of some size."""

    size: Point
    spots: list[Point]


pins = WeakKeyDictionary[World, Pin]()


class GraphSheet:
    def __init__(self, graph: "Measured", size: Point, lettering: Lettering) -> None:
        self.size, self.lettering, self._graph = size, lettering, graph
        self.task = Task(self._fit())

    @property
    def plan(self) -> Plan:
        return self.task.finish()

    @cached_property
    def is_dense(self) -> bool:
        """Would its edges, all drawn, be enough to cover it?"""
        ink = sum(route.curve.length for route in self.plan.routes.values())
        return ink > self.size[0] * self.size[1]

    def spot(self, vertex: int) -> Point:
        return self.plan.spots[vertex]

    def name(self, vertex: int) -> str:
        return self._graph.name(vertex, self.lettering.name)

    def width(self, vertex: int) -> int:
        return self.plan.widths[vertex]

    def vertices(self, xs: range, ys: range) -> Iterator[int]:
        return (vertex for vertex, (_, y) in enumerate(self.plan.spots) if y in ys)

    def routes(self, xs: range, ys: range) -> Iterator[tuple[Pair, Route]]:
        for pair, route in self.plan.routes.items():
            (x, y), (far_x, far_y), bend = route.curve
            if _meets(y, far_y, abs(bend) + 1, ys) and _meets(x, far_x, 2 * abs(bend) + 8, xs):
                yield pair, route

    def _fit(self) -> Job[Plan]:
        graph = self._graph
        if (pin := pins.get(graph.world)) and pin.size == self.size:
            return (yield from self._pinned(pin))
        places = yield from part(graph.places.rest(), 0, 0.5)
        return (yield from part(
            fitted(graph.world, places, graph.sizes(self.lettering), self.size), 0.5, 1))

    def _pinned(self, pin: Pin) -> Job[Plan]:
        """A label that has grown moves in from the edge."""
        widths, weights = self._graph.sizes(self.lettering)
        spots = [(max(0, min(left_of(x, width), self.size[0] - width)) - left_of(0, width), y)
                 for (x, y), width in zip(pin.spots, widths)]
        plan = Plan(self.size, spots, widths, {})
        return (yield from with_routes(plan, weights))


class MazeSheet:
    """A maze's cells at their own places. Only those in view are looked at."""

    task, is_dense = None, False

    def __init__(self, grid: Grid, pitch: Point) -> None:
        self._grid, self._pitch = grid, pitch
        columns, rows = pitch
        self.lettering = Lettering(0, min(5, columns - 1 - 2 * (columns > 4)), weights=columns > 4)
        self.size = (grid.width - 1) * columns + self.lettering.label, (grid.height - 1) * rows + 1

    def spot(self, vertex: int) -> Point:
        x, y = self._grid.point(vertex)
        return x * self._pitch[0] + self.lettering.label // 2, y * self._pitch[1]

    def name(self, vertex: int) -> str:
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
                    middle = curve.at(0.5)
                    yield (a, b), Route(curve, weight=(int(middle.real), int(middle.imag)))


Sheet = GraphSheet | MazeSheet


class Measured:
    """What the sheets of one graph share."""

    def __init__(self, world: World) -> None:
        self.world, self.places = world, Task(laid_out(world))
        self._weights, self._room = weight_widths(world), label_room(world)
        self.sizes = cache(self._sizes)
        self._short_names = cache(partial(short_names, list(map(world.name, world.vertices()))))

    def name(self, vertex: int, limit: int) -> str:
        return self._short_names(limit)[vertex]

    def ladder(self, width: int, height: int) -> tuple[list[Sheet], int]:
        """The whole graph, with what text there is room for, then larger and larger sheets."""
        full = [Lettering(limit, self._room, True) for limit in _NAME_LIMITS]
        sheets: list[Sheet] = []
        readable: list[int] = []
        while len(readable) < 3:
            size = (round(width * _GROWTH ** len(sheets)), round(height * _GROWTH ** len(sheets)))
            options = full[:2] if readable or self.world.size > 24 else full
            options = [*options, Lettering(3, self._room), Lettering(3)]
            lettering = next((one for one in options if self._fits(one, size)), Lettering(0))
            readable += [len(sheets)] * lettering.weights
            sheets.append(GraphSheet(self, size, lettering))
        return sheets, readable[0]

    def _fits(self, lettering: Lettering, size: Point) -> bool:
        sizes = self.sizes(lettering)
        return sizes.need <= size[0] * size[1] and 2 * max(sizes.vertices) <= size[0]

    def _sizes(self, lettering: Lettering) -> Sizes:
        widths = [text_width(self.name(vertex, lettering.name)) + 2 + lettering.label
                  if lettering.name else 1 for vertex in self.world.vertices()]
        return Sizes(widths, self._weights if lettering.weights
                     else dict.fromkeys(self._weights, 0))


_measured = lru_cache(maxsize=4)(Measured)


@lru_cache(maxsize=12)
def ladder(world: World, width: int, height: int) -> tuple[list[Sheet], int]:
    """Every scale, and the place among them of the one to start with."""
    if not isinstance(world, Grid):
        return _measured(world).ladder(max(width, _SMALLEST[0]), max(height, _SMALLEST[1]))
    sheets: list[Sheet] = [MazeSheet(world, pitch) for pitch in _PITCHES]
    return sheets, max((place for place, sheet in enumerate(sheets)
                        if sheet.size[0] <= width and sheet.size[1] <= height), default=0)


def _meets(one: int, other: int, margin: float, window: range) -> bool:
    return min(one, other) - margin < window.stop and max(one, other) + margin >= window.start
