"""Work out where everything goes in a picture of a graph, or of a maze that is drawn as one."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from ...engine.in_thread import in_thread
from ...engine.jobs import Job, part
from ...errors import MazeError
from ...worlds.grid import Grid, Point
from ...worlds.world import World
from ..layout.curves import Curve
from ..layout.fitting import crowded, scaled, touching
from ..layout.placement import laid_out
from ..layout.plan import (MOST_VERTICES, STRETCHES, Plan, Sizes, TextRoom, fitted, label_room,
                           margin_rows, weight_widths)
from ..layout.routes import Route

LETTER = 0.72  # units, of which a column of the plan is 1 wide and a row is 2 tall

_MARGIN = 1.5
_SLIDE, SMALLEST_UNIT = 1280, 8  # pixels
_LEGEND_UNITS = 90  # across the page
_LONGEST_NAME = 30
_GROWTHS = 1, 1.15, 1.3, 1.5, 1.75, 2  # of a page, to make room between given positions
_MOST_CELLS = 2_500  # which need no layout, and less room than named vertices


class GraphPage(NamedTuple):
    """A plan and its scale in pixels, which all the frames of a run share."""

    plan: Plan
    unit: int  # pixels
    room: int  # the letters that a distance may take
    has_legend: bool

    @property
    def size(self) -> tuple[int, int]:
        columns, rows = self.plan.size
        width = round(self.unit * (columns + 2 * _MARGIN))
        return (max(width, _SLIDE // 2) if self.has_legend else width,
                round(self.unit * (2 * rows + 2 * _MARGIN) + 4 * self.legend_unit))

    @property
    def legend_unit(self) -> float:
        return max(_SLIDE, self.unit * self.plan.size[0]) / _LEGEND_UNITS if self.has_legend else 0

    def pixel(self, place: complex) -> complex:
        return self.unit * complex(place.real + 0.5 + _MARGIN, 2 * place.imag + 1 + _MARGIN)


def check_vertices(world: World) -> None:
    """Refuse a world that is too large for a picture of its graph."""
    if isinstance(world, Grid):
        cells = world.size if world.tiling else world.width * world.height
        if cells > _MOST_CELLS:
            raise MazeError(f"a picture can show a maze of up to {_MOST_CELLS:,} cells as its "
                            f"graph, and this one has {cells:,}; G draws it as a maze again")
    elif world.size > MOST_VERTICES:
        raise MazeError(f"a picture can show up to {MOST_VERTICES} vertices, and this graph has "
                        f"{world.size:,}")


def graph_page(world: World, has_legend: bool = False, size: Point | None = None,
               room: int | TextRoom | None = None, in_proportion: bool = True) -> Job[GraphPage]:
    """Lay out a picture as wide as a slide, and larger only if its text would be too small.

    `room` is what a run's texts need, or just the letters of a label. For paper, give the `size`
    of the plan, which a graph's own positions fill if they need not stay `in_proportion`.
    """
    check_vertices(world)
    if isinstance(world, Grid):
        label, plan = 0, _lattice(world)
    else:
        if room is None:
            room = yield from part(in_thread(lambda: label_room(world)), 0, 0)
        label, extra = room if isinstance(room, TextRoom) else TextRoom(room)
        weights = yield from part(in_thread(lambda: weight_widths(world, extra)), 0, 0)
        sizes = Sizes([ceil(LETTER * (letters(name_of(world, vertex)) + label)) + 3
                       for vertex in world.vertices()], weights)
        places = yield from part(laid_out(world), 0, 0.5)
        stretches = STRETCHES[-1:] if not in_proportion else STRETCHES if size else [1]
        plan = yield from part(
            fitted(world, places, sizes, size or _plan_size(world, places, sizes), stretches),
            0.5, 1)
    longest = max(plan.size[0], 2 * plan.size[1])
    return GraphPage(plan, max(SMALLEST_UNIT, round(_SLIDE / (longest + 2 * _MARGIN))), label,
                     has_legend)


def _plan_size(world: World, places: Sequence[complex], sizes: Sizes) -> Point:
    """Return a slide's shape, or else that of the graph's own positions, with room between them."""
    rows = max(13, ceil((sizes.need / 2.4) ** 0.5), max(sizes.vertices) * 2 // 3)
    columns = round(3.5 * rows)
    if not all(map(world.position, world.vertices())):
        return columns, rows
    options = []
    needs = {(a, b): width + 4 for (a, b), width in islice(sizes.weights.items(), 4 * world.size)
             if a != b}
    for growth in _GROWTHS:
        width = round(columns * growth)
        spots = scaled(places, sizes.vertices, (width, width * 2 // 5), most_stretch=1)
        height = max(y for _, y in spots) - min(y for _, y in spots) + 1
        crowd = len(crowded(spots, sizes.vertices, needs))
        height += 2 * margin_rows(sizes.weights)
        if any(touching(spots, sizes.vertices)):  # they will need rows to move into
            height = max(height, rows)
        options.append((max(crowd, world.size // 4), (width, height)))
    return min(options)[1]


def _lattice(grid: Grid) -> Plan:
    """Return a plan in which each cell keeps its place, with room for a weight between two."""
    if grid.tiling:
        spots = [(round(8 * x), round(4 * y)) for x, y in map(grid.centre, range(grid.size))]
        size = ceil(8 * grid.extent[0]) + 1, ceil(4 * grid.extent[1]) + 1
    else:
        spots = [(6 * x + 1, 3 * y) for x, y in grid.points(range(grid.size))]
        size = 6 * grid.width - 3, 3 * grid.height - 2
    routes = {(a, b): Route(Curve(spots[a], spots[b])) for a, b in map(grid.ends, grid.edges())}
    return Plan(size, spots, (), routes)


def name_of(world: World, vertex: int) -> str:
    """Return the name to draw at a vertex. A cell has none, since its place tells it."""
    name = "" if isinstance(world, Grid) else world.name(vertex)
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME - 3] + "..."


def letters(text: str) -> float:
    """Return about how wide a text is, in average letters."""
    return sum(1.75 if east_asian_width(char) in "WF" else 1.4 if char in "MWmw@"
               else 1.15 if char.isupper() else 1 for char in text)
