"""One test's maze, map or graph as plain dicts, in a student's terms, with its right answers."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from math import isclose
from typing import Any, NamedTuple

from mazegen.structures.sets import DisjointSets

from .wording import brief

Place = Hashable  # `(x, y)`, or a graph's name for a vertex
Wall = tuple[Place, Place]


def exceeds(cost: float, other: float) -> bool:
    """By more than the rounding of a sum could explain."""
    return cost > other and not isclose(cost, other, rel_tol=1e-12, abs_tol=1e-9)


class Routes(NamedTuple):
    """The best ways from the start to each place that it can reach."""

    distance: dict[Place, float]
    parent: dict[Place, Place]

    def to(self, place: Place) -> list[Place]:
        path = [place]
        while path[-1] in self.parent:
            path.append(self.parent[path[-1]])
        return path[::-1] if place in self.distance else []


@dataclass
class Layout:
    """For a generator, the moves are the walls that it may open."""

    moves: dict[Place, dict[Place, float]]  # each usable place's neighbours, with the weights
    vertices: dict[Place, int]  # the engine's number for each place, solid ones too
    start: Place
    goal: Place
    size: tuple[int, int] | None = None  # a graph has none
    costs: dict[Place, float] = field(default_factory=dict)  # of entering, where places have one
    estimates: dict[Place, float] = field(default_factory=dict)

    def place(self, value: Any) -> Place | None:
        """What a student's value stands for, be it in the maze or not."""
        if self.size is None:
            return value if isinstance(value, (str, int)) else None
        if isinstance(value, (tuple, list)) and len(value) == 2:
            x, y = value
            if hasattr(x, "__index__") and hasattr(y, "__index__"):
                return int(x), int(y)
        return None

    def name(self, place: Place) -> str:
        return brief(place).replace(" ", "") if self.size else brief(place).strip("'")

    def cost(self, path: Sequence[Place]) -> float:
        return sum(self.moves[a][b] for a, b in pairwise(path))

    def turned_round(self) -> "Layout":
        """From the goal to the start, against every arrow."""
        moves: dict[Place, dict[Place, float]] = {place: {} for place in self.moves}
        for a, near in self.moves.items():
            for b, weight in near.items():
                moves[b][a] = weight
        return Layout(moves, self.vertices, self.goal, self.start)

    @cached_property
    def shortest(self) -> Routes:
        return self._search(lambda weight: 1)

    @cached_property
    def cheapest(self) -> Routes:
        return self._search(lambda weight: weight)

    @cached_property
    def lightest(self) -> list[Wall]:
        """A lightest tree, or one for each part, by Kruskal's rule."""
        walls = sorted(self._walls(), key=lambda wall: self.moves[wall[0]][wall[1]])
        pieces = Pieces(self)
        return [wall for wall in walls if pieces.join(*wall)]

    def _walls(self) -> Iterator[Wall]:
        return ((a, b) for a, near in self.moves.items() for b in near
                if self.vertices[a] < self.vertices[b])

    def _search(self, price: Callable[[float], float]) -> Routes:
        routes, arrival = Routes({self.start: 0}, {}), count()
        heap: list[tuple[float, int, Place]] = [(0, next(arrival), self.start)]
        while heap:
            distance, _, place = heappop(heap)
            if distance == routes.distance[place]:
                for near, weight in self.moves[place].items():
                    further = distance + price(weight)
                    if near not in routes.distance or further < routes.distance[near]:
                        routes.distance[near], routes.parent[near] = further, place
                        heappush(heap, (further, next(arrival), near))
        return routes


class Pieces:
    """Which places are connected so far."""

    def __init__(self, layout: Layout) -> None:
        self._vertices = layout.vertices
        self._sets = DisjointSets(max(layout.vertices.values()) + 1)

    def of(self, place: Place) -> int:
        return self._sets.find(self._vertices[place])

    def size(self, place: Place) -> int:
        return self._sets.size[self.of(place)]

    def join(self, a: Place, b: Place) -> bool:
        """False if they were connected already."""
        if apart := self.of(a) != self.of(b):
            self._sets.union(self.of(a), self.of(b))
        return apart
