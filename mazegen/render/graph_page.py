"""Where everything goes in a picture of a graph, or of a maze that is drawn as one."""

from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from ..engine.aside import aside
from ..engine.jobs import Job, part
from ..errors import MazeError
from ..worlds.grid import Grid, Point
from ..worlds.world import World
from .graph_layout import laid_out
from .graph_plan import MOST_VERTICES, Plan, Sizes, fitted, label_room, weight_widths
from .routes import Curve, Route

LETTER = 0.72  # units, of which a column of the plan is 1 wide and a row is 2 tall

_MARGIN = 1.5
_SLIDE, SMALLEST_UNIT = 1280, 8  # pixels
_LEGEND_UNITS = 90  # across the page
_LONGEST_NAME = 30
_MOST_CELLS = 2_500  # which need no layout, and less room than named vertices


class GraphPage(NamedTuple):
    """All the frames of a run share one."""

    plan: Plan
    unit: int  # pixels
    room: int  # the letters that a distance may take
    has_legend: bool

    @property
    def size(self) -> tuple[int, int]:
        columns, rows = self.plan.size
        return (max(round(self.unit * (columns + 2 * _MARGIN)), _SLIDE // 2 * self.has_legend),
                round(self.unit * (2 * rows + 2 * _MARGIN) + 4 * self.legend_unit))

    @property
    def legend_unit(self) -> float:
        return max(_SLIDE, self.unit * self.plan.size[0]) / _LEGEND_UNITS * self.has_legend

    def pixel(self, place: complex) -> complex:
        return self.unit * complex(place.real + 0.5 + _MARGIN, 2 * place.imag + 1 + _MARGIN)


def check_vertices(world: World) -> None:
    if isinstance(world, Grid):
        if (cells := world.width * world.height) > _MOST_CELLS:
            raise MazeError(f"a picture can show a maze of up to {_MOST_CELLS:,} cells as its "
                            f"graph, and this one has {cells:,}; G draws it as a maze again")
    elif world.size > MOST_VERTICES:
        raise MazeError(f"a picture can show up to {MOST_VERTICES} vertices, and this graph has "
                        f"{world.size:,}")


def graph_page(world: World, has_legend: bool = False, size: Point | None = None,
               room: int | None = None) -> Job[GraphPage]:
    """As wide as a slide, and larger only if its text would be too small.

    For paper, give the `size` of a graph's plan, and the `room` that its labels need.
    """
    check_vertices(world)
    if isinstance(world, Grid):
        room, plan = 0, _lattice(world)
    else:
        usual, weights = yield from part(
            aside(lambda: (label_room(world), weight_widths(world))), 0, 0)
        room = usual if room is None else room
        sizes = Sizes([ceil(LETTER * (letters(name_of(world, vertex)) + room)) + 3
                       for vertex in world.vertices()], weights)
        rows = max(13, ceil((sizes.need / 2.4) ** 0.5), max(sizes.vertices) * 2 // 3)
        places = yield from part(laid_out(world), 0, 0.5)
        size = size or (round(3.5 * rows), rows)
        plan = yield from part(fitted(world, places, sizes, size), 0.5, 1)
    longest = max(plan.size[0], 2 * plan.size[1])
    return GraphPage(plan, max(SMALLEST_UNIT, round(_SLIDE / (longest + 2 * _MARGIN))), room,
                     has_legend)


def _lattice(grid: Grid) -> Plan:
    """Each cell keeps its place, with just room for a weight between two."""
    spots = [(6 * x + 1, 3 * y) for x, y in grid.points(range(grid.size))]
    routes = {(a, b): Route(Curve(spots[a], spots[b])) for a, b in map(grid.ends, grid.edges())}
    return Plan((6 * grid.width - 3, 3 * grid.height - 2), spots, (), routes)


def name_of(world: World, vertex: int) -> str:
    """A cell goes without, since its place tells it."""
    name = "" if isinstance(world, Grid) else world.name(vertex)
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME - 3] + "..."


def letters(text: str) -> float:
    """About how wide a text is, in average letters."""
    return sum(1.75 if east_asian_width(char) in "WF" else 1.4 if char in "MWmw@"
               else 1.15 if char.isupper() else 1 for char in text)
