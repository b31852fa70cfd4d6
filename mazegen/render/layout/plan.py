"""Fit a graph to a grid of characters. Its plan holds for a whole run, so nothing moves."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from ...engine.algorithm import Labels
from ...engine.jobs import Job, part
from ...worlds.grid import Point
from ...worlds.world import Trait, World
from ..graph_scene import GraphScene, Pair, resting_graph
from .curves import Curve
from .fitting import MOST_STRETCH, crowded, extent, scaled, stretch_of, touching
from .nudging import Nudger, Order, left_of
from .routes import Route, Router

MOST_VERTICES = 500
STRETCHES = 1, 1.2, 1.45, 1.8, MOST_STRETCH

# Past so many edges, or characters of them, none can be followed, so each is a straight line.
_MOST_ROUTES, _MOST_LENGTH = 2_000, 60_000
_SLACK = 1.4  # positions that are already characters are not stretched by less than this
_SMALL = 40  # vertices
_MOST_DEPTH = 5.5  # in edges, of a graph that can run down a screen of 24 rows
_ROOMY_ROWS = 4  # from one end of an edge to the other


class TextRoom(NamedTuple):
    """The columns that a run's texts need."""

    label: int  # at each vertex
    weight: int = 0  # on each edge, besides its weight


class Sizes(NamedTuple):
    """The columns that each text takes."""

    vertices: Sequence[int]
    weights: Mapping[Pair, int]
    boxed: bool = False  # vertices are drawn as boxes of just these widths, and not round

    @property
    def need(self) -> int:
        """Return roughly how many characters it takes to draw them all, with the gaps between."""
        edges = sum(nlargest(4 * len(self.vertices), self.weights.values()))
        lines = min(len(self.weights), 4 * len(self.vertices))
        return 4 * (sum(self.vertices) + len(self.vertices) + edges) + 6 * lines


class Plan(NamedTuple):
    """Where each vertex and each edge of a graph is, on a grid of characters."""

    size: Point
    spots: Sequence[Point]  # the middle of each vertex's label
    widths: Sequence[int]
    routes: Mapping[Pair, Route]
    stretch: float = 1  # of a graph's own positions, which are in proportion at 1

    def positions(self) -> list[Point]:
        """Return positions that, given to the graph, draw each vertex just where it is now."""
        return [(x, 2 * y) for x, y in self.spots]

    def moved(self, vertex: int, dx: int, dy: int) -> "Plan":
        """Return a plan with no routes, and a vertex moved by one step, or past any others."""
        spots, (x, y) = list(self.spots), self.spots[vertex]
        steps = range(1, max(self.size))
        free = self._free(((x + step * dx, y + step * dy) for step in steps), self.widths[vertex],
                          vertex)
        spots[vertex] = next(free, (x, y))
        return self._replace(spots=spots, routes={})

    def vacancy(self, width: int) -> Point:
        """Return a position for a new vertex, with as much room around it as there is."""
        def room(spot: Point) -> float:
            x, y = spot
            return min(*(abs(complex((x - far_x) / 2, y - far_y)) for far_x, far_y in busy),
                       x + 1, self.size[0] - x, 2 * y + 1, 2 * (self.size[1] - y) - 1)

        busy = [*self.spots, *(route.weight for route in self.routes.values() if route.weight)]
        options = ((self.size[0] * across // 16, self.size[1] * down // 12)
                   for across in range(16) for down in range(12))
        x, y = max(self._free(options, width, None), key=room, default=(0, 0))
        return x, 2 * y

    def is_clear(self) -> bool:
        """Tell whether each vertex is on the grid, and apart from the others."""
        return (not any(touching(self.spots, self.widths))
                and all(map(self._holds, self.spots, self.widths)))

    def _holds(self, spot: Point, width: int) -> bool:
        """Tell whether a label at some spot is wholly on the grid."""
        (x, y), (columns, rows) = spot, self.size
        return 0 <= left_of(x, width) <= columns - width and 0 <= y < rows

    def _free(self, options: Iterator[Point], width: int, vertex: int | None) -> Iterator[Point]:
        """Yield the spots at which a vertex would be on the grid and touch no other."""
        def touches(x: int, y: int, other: int) -> bool:
            (other_x, other_y), other_width = self.spots[other], self.widths[other]
            return y == other_y and (
                -other_width <= left_of(other_x, other_width) - left_of(x, width) <= width)

        others = [other for other in range(len(self.spots)) if other != vertex]
        for spot in options:
            if self._holds(spot, width) and not any(touches(*spot, other) for other in others):
                yield spot


def text_room(scene: GraphScene) -> TextRoom:
    """Return the room for a scene's texts. Even at rest it has room for a distance."""
    if Trait.GRAPH not in scene.world.traits:  # a cell holds its own label
        return TextRoom(0)
    return _room_for(scene.world, scene.labelling, scene.edge_labelling)


@lru_cache(maxsize=16)
def _room_for(world: World, at_vertices: Labels, on_edges: Labels | None) -> TextRoom:
    label = at_vertices.room(world, label_room(world))
    if on_edges is None:
        return TextRoom(label)
    widths = [len(world.spell_edge(*world.ends(edge))) for edge in world.edges()] or [0]
    return TextRoom(label, max(1, on_edges.room(world, max(widths)) - min(widths)))


def label_room(world: World) -> int:
    """Return the columns to keep for a distance: enough for a long path of heavy edges."""
    weights = world.edge_weights()
    heavy = nlargest(ceil(world.size ** 0.5), map(abs, weights))
    return max([2, *(len(world.brief(cost)) for cost in (*accumulate(heavy), *{*weights}))])


def weight_widths(world: World, extra: int = 0) -> dict[Pair, int]:
    """Return the columns for each edge's text, or 0 if every text would be a bare "1"."""
    scene = resting_graph(world)
    texts = {pair: scene.weight(*pair) for pair in map(world.ends, world.edges())}
    if not extra and set(texts.values()) == {"1"}:
        return dict.fromkeys(texts, 0)
    return {pair: len(text) + extra for pair, text in texts.items()}


def fitted(world: World, places: Sequence[complex], sizes: Sizes, size: Point,
           stretches: Sequence[float] = STRETCHES) -> Job[Plan]:
    """Make a plan from the places that `laid_out` gave.

    A graph's own positions get the least of the `stretches` that reads about as well as any, and
    then only vertices that are still crowded move.
    """
    (widths, weights, _), directed = sizes, Trait.TWO_WAY not in world.traits
    is_map = all(map(world.position, world.vertices()))  # whose shape means something
    runs_down = directed and sizes.boxed and _is_better_downward(world, places)
    if runs_down:
        places = [complex(place.imag, place.real) for place in places]
    margin = margin_rows(weights)
    plan = Plan(size, scaled(places, widths, size, margin=margin), widths, {})
    if exact := _as_they_stand(places, plan):
        return (yield from with_routes(exact, sizes, directed))
    # The columns that each edge must show of itself.
    needs = {} if _is_tangle(plan, weights) else {
        (a, b): width + (5 if directed else 4) for (a, b), width in weights.items() if a != b}
    movers: Collection[int] = range(world.size)
    if is_map:
        options = [scaled(places, widths, size, stretch, margin) for stretch in stretches]
        spots, movers = _least_stretched(options, widths, needs)
        plan = plan._replace(spots=spots, stretch=stretch_of(places, spots))
    if movers and max(widths) > 1:
        ordered: Iterable[Order] = ()
        if world.size <= _SMALL and is_map:
            ordered = _bearings(places, needs)
        elif world.size <= _SMALL and directed:
            ordered = _flow(places, needs, axis=1 if runs_down else 0)
        nudger = Nudger(plan.spots, widths, needs, size, pull=2.5 if is_map else 0.8,
                        ordered=ordered, wide_ends=sizes.boxed)
        sweeps, reach = (6, 4) if world.size <= _SMALL else (3, 3)
        plan = plan._replace(spots=(yield from part(nudger.settle(sweeps, reach, movers), 0, 0.8)))
    return (yield from part(with_routes(plan, sizes, directed), 0.8, 1))


def with_routes(plan: Plan, sizes: Sizes, directed: bool) -> Job[Plan]:
    """Add the edges to a plan whose vertices have their spots."""
    spots, weights = plan.spots, sizes.weights
    if _is_tangle(plan, weights) or max(plan.widths) == 1:
        return plan._replace(routes={(a, b): Route(Curve(spots[a], spots[b])) for a, b in weights})
    router = Router(spots, plan.widths, weights, plan.size, directed, wide_ends=sizes.boxed)
    return plan._replace(routes=(yield from router.route()))


def margin_rows(edges: Collection[Pair]) -> int:
    """Return the rows to leave above and below a graph. A self-loop needs two."""
    return 2 if any(a == b for a, b in edges) else 1


def _least_stretched(options: Sequence[list[Point]], widths: Sequence[int],
                     needs: Mapping[Pair, int]) -> tuple[list[Point], Collection[int]]:
    """Return the first of a map's scalings that reads about as well as any, and who must move."""
    a_few = len(widths) // 8
    crowds = [len(crowded(spots, widths, needs, _ROOMY_ROWS)) for spots in options]
    spots = next(spots for spots, crowd in zip(options, crowds) if crowd <= min(crowds) + a_few)
    if len(list(touching(spots, widths))) > a_few:  # so its shape is lost anyway
        return options[-1], range(len(widths))
    return spots, {vertex for pair in crowded(spots, widths, needs) for vertex in pair}


def _is_better_downward(world: World, places: Sequence[complex]) -> bool:
    """Tell whether arcs should run down a screen: long names leave no room for them to run right.

    It does not depend on the screen's size, so that opening the panel never turns a graph.
    """
    names = [world.name(vertex) for vertex in world.vertices()]
    return (not any(map(world.position, world.vertices()))
            and sum(map(len, names)) > 3 * len(names) and extent(places)[1].real <= _MOST_DEPTH)


def _flow(places: Sequence[complex], arcs: Collection[Pair], axis: int) -> Iterator[Order]:
    """Yield the arcs that run forward along an axis, and have no arc that comes back."""
    along = [place.imag if axis else place.real for place in places]
    return ((a, b, axis) for a, b in arcs if along[a] < along[b] and (b, a) not in arcs)


def _bearings(places: Sequence[complex], edges: Collection[Pair]) -> Iterator[Order]:
    """Yield which end of each edge is clearly to the left, and which is clearly above."""
    for a, b in edges:
        way = places[b] - places[a]
        for axis, along in enumerate((way.real, way.imag)):
            if abs(along) > abs(way) / 3:
                yield (a, b, axis) if along > 0 else (b, a, axis)


def _is_tangle(plan: Plan, edges: Collection[Pair]) -> bool:
    """Tell whether the edges are too many, or too long in all, to be worth routing."""
    return len(edges) > _MOST_ROUTES or sum(
        Curve(plan.spots[a], plan.spots[b]).length for a, b in edges) > _MOST_LENGTH


def _as_they_stand(places: Sequence[complex], filling: Plan) -> Plan | None:
    """Return the plan that gave these `Plan.positions`, if it is about as large as `filling`."""
    if any(place.real % 1 or place.imag % 2 for place in places):
        return None
    span = extent(places)[1]
    full = extent([complex(*position) for position in filling.positions()])[1]
    room_to_grow = min(full.real / (span.real or 1), full.imag / (span.imag or 1))
    is_thin = full.real > _SLACK * span.real + 8 or full.imag > _SLACK * span.imag + 8
    if room_to_grow > _SLACK or is_thin:
        return None
    plan = filling._replace(spots=[(int(place.real), int(place.imag) // 2) for place in places])
    return plan if plan.is_clear() else None
