"""A graph fitted to a grid of characters. Nothing in it depends on a run, so nothing moves."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from ..engine.jobs import Job, part
from ..worlds.grid import Point
from ..worlds.world import Trait, World
from .graph_layout import extent, stretched
from .graph_scene import Pair, brief
from .nudging import Nudger, left_of
from .routes import Curve, Route, routed

MOST_VERTICES = 500

# Past so many edges, or characters of them, none can be followed, so each is a straight line.
_MOST_ROUTES, _MOST_LENGTH = 2_000, 60_000
_SLACK = 1.4  # positions that are already characters are not stretched by less than this
_SMALL = 40  # vertices


class Sizes(NamedTuple):
    """The columns that each text takes."""

    vertices: Sequence[int]
    weights: Mapping[Pair, int]

    @property
    def need(self) -> int:
        """Roughly how many characters it takes to draw them all, with the gaps between."""
        edges = sum(nlargest(4 * len(self.vertices), self.weights.values()))
        lines = min(len(self.weights), 4 * len(self.vertices))
        return 4 * (sum(self.vertices) + len(self.vertices) + edges) + 6 * lines


class Plan(NamedTuple):
    size: Point
    spots: Sequence[Point]  # the middle of each vertex's label
    widths: Sequence[int]
    routes: Mapping[Pair, Route]

    def positions(self) -> list[Point]:
        """Positions that, given to the graph, draw each vertex just where it is now."""
        return [(x, 2 * y) for x, y in self.spots]

    def moved(self, vertex: int, dx: int, dy: int) -> "Plan":
        """With a vertex a step further, or as many as it takes to get past others. No routes."""
        spots, (x, y) = list(self.spots), self.spots[vertex]
        steps = range(1, max(self.size))
        free = self._free(((x + step * dx, y + step * dy) for step in steps), self.widths[vertex],
                          vertex)
        spots[vertex] = next(free, (x, y))
        return self._replace(spots=spots, routes={})

    def vacancy(self, width: int) -> Point:
        """A position for a new vertex, with as much room around it as there is."""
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
        """Is each label on the grid, and apart from the others?"""
        return all(any(self._free(iter([spot]), self.widths[vertex], vertex))
                   for vertex, spot in enumerate(self.spots))

    def _free(self, options: Iterator[Point], width: int, vertex: int | None) -> Iterator[Point]:
        for x, y in options:
            left = left_of(x, width)
            if 0 <= left <= self.size[0] - width and 0 <= y < self.size[1] and not any(
                    row == y and other != vertex
                    and -self.widths[other] <= left_of(column, self.widths[other]) - left <= width
                    for other, (column, row) in enumerate(self.spots)):
                yield x, y


def label_room(world: World) -> int:
    """The columns to keep for a distance: enough for a long path of heavy edges."""
    weights = world.edge_weights()
    heavy = nlargest(ceil(world.size ** 0.5), map(abs, weights))
    return max([2, *(len(brief(world.spell(cost))) for cost in (*accumulate(heavy), *{*weights}))])


def weight_widths(world: World) -> dict[Pair, int]:
    """0 for each edge, if they all weigh 1."""
    texts = {(a, b): brief(world.spell(world.weight(a, b)))
             for a, b in map(world.ends, world.edges())}
    weighted = set(texts.values()) != {"1"}
    return {pair: len(text) * weighted for pair, text in texts.items()}


def fitted(world: World, places: Sequence[complex], sizes: Sizes, size: Point) -> Job[Plan]:
    """`places` are from `laid_out`."""
    (widths, weights), directed = sizes, Trait.TWO_WAY not in world.traits
    plan = Plan(size, stretched(places, widths, size), widths, {})
    if exact := _as_they_stand(places, plan):
        plan = exact
    elif max(widths) > 1:
        needs = {} if _is_tangle(plan, weights) else {
            pair: width + 4 + directed for pair, width in weights.items()}
        is_map = all(map(world.position, world.vertices()))  # whose shape means something
        nudger = Nudger(plan.spots, widths, needs, size, pull=2.5 if is_map else 0.8)
        plan = plan._replace(spots=(yield from part(
            nudger.settle(sweeps=6 if world.size <= _SMALL else 3, reach=4), 0, 0.8)))
    return (yield from part(with_routes(plan, weights), 0.8, 1))


def with_routes(plan: Plan, weights: Mapping[Pair, int]) -> Job[Plan]:
    """For a plan whose vertices have their places."""
    size, spots, widths, _ = plan
    if _is_tangle(plan, weights) or max(widths) == 1:
        return plan._replace(routes={(a, b): Route(Curve(spots[a], spots[b])) for a, b in weights})
    return plan._replace(routes=(yield from routed(spots, widths, weights, size)))


def _is_tangle(plan: Plan, edges: Collection[Pair]) -> bool:
    return len(edges) > _MOST_ROUTES or sum(
        Curve(plan.spots[a], plan.spots[b]).length for a, b in edges) > _MOST_LENGTH


def _as_they_stand(places: Sequence[complex], filling: Plan) -> Plan | None:
    """If positions came from `Plan.positions`, for a grid of about this size."""
    if any(place.real % 1 or place.imag % 2 for place in places):
        return None
    span = extent(places)[1]
    full = extent([complex(*position) for position in filling.positions()])[1]
    if min(full.real / (span.real or 1), full.imag / (span.imag or 1)) > _SLACK or (
            full.real > _SLACK * span.real + 8 or full.imag > _SLACK * span.imag + 8):
        return None
    plan = filling._replace(spots=[(int(place.real), int(place.imag) // 2) for place in places])
    return plan if plan.is_clear() else None
