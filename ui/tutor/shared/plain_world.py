"""One test's maze, map or graph as plain dicts, in a student's terms, with its right answers."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from math import isclose
from typing import Any, NamedTuple

from mazegen.structures.sets import DisjointSets

from .wording import brief

Cell = Hashable  # `(x, y)`, or a graph's name for a vertex
CellPair = tuple[Cell, Cell]


def exceeds(cost: float, other: float) -> bool:
    """Tell whether `cost` is higher by more than the rounding of a sum could explain."""
    return cost > other and not isclose(cost, other, rel_tol=1e-12, abs_tol=1e-9)


class Routes(NamedTuple):
    """The best ways from the start to each cell that it can reach."""

    distance: dict[Cell, float]
    parent: dict[Cell, Cell]

    def to(self, cell: Cell) -> list[Cell]:
        """Return the best path to a cell, or an empty list if it is out of reach."""
        path = [cell]
        while path[-1] in self.parent:
            path.append(self.parent[path[-1]])
        return path[::-1] if cell in self.distance else []


@dataclass
class PlainWorld:
    """The cells and the moves between them. For a generator, a move is a wall that it may open."""

    moves: dict[Cell, dict[Cell, float]]  # each usable cell's neighbours, with the weights
    vertices: dict[Cell, int]  # the engine's number for each cell, solid ones too
    start: Cell
    goal: Cell
    size: tuple[int, int] | None = None  # a graph has none
    costs: dict[Cell, float] = field(default_factory=dict)  # of entering, where cells have one
    estimates: dict[Cell, float] = field(default_factory=dict)

    def cell(self, value: Any) -> Cell | None:
        """Return the cell that a student's value stands for, be it in the maze or not."""
        if self.size is None:
            return value if isinstance(value, (str, int)) else None
        if isinstance(value, (tuple, list)) and len(value) == 2:
            x, y = value
            if hasattr(x, "__index__") and hasattr(y, "__index__"):
                return int(x), int(y)
        return None

    def name(self, cell: Cell) -> str:
        """Return a cell as a message shows it."""
        return brief(cell).replace(" ", "") if self.size else brief(cell).strip("'")

    def cost(self, path: Sequence[Cell]) -> float:
        return sum(self.moves[a][b] for a, b in pairwise(path))

    def turned_round(self) -> "PlainWorld":
        """Return the world from the goal to the start, with every move reversed."""
        moves: dict[Cell, dict[Cell, float]] = {cell: {} for cell in self.moves}
        for a, near in self.moves.items():
            for b, weight in near.items():
                moves[b][a] = weight
        return PlainWorld(moves, self.vertices, self.goal, self.start)

    @cached_property
    def shortest(self) -> Routes:
        return self._search(lambda weight: 1)

    @cached_property
    def cheapest(self) -> Routes:
        return self._search(lambda weight: weight)

    @cached_property
    def lightest(self) -> list[CellPair]:
        """Return a lightest tree, or one for each part, by Kruskal's rule."""
        walls = [(a, b) for a, near in self.moves.items() for b in near
                 if self.vertices[a] < self.vertices[b]]
        components = JoinedCells(self)
        return [wall for wall in sorted(walls, key=self.cost) if components.join(*wall)]

    def _search(self, price: Callable[[float], float]) -> Routes:
        """Run Dijkstra's algorithm, paying `price(weight)` for each move."""
        routes, arrival = Routes({self.start: 0}, {}), count()
        heap: list[tuple[float, int, Cell]] = [(0, next(arrival), self.start)]
        while heap:
            distance, _, cell = heappop(heap)
            if distance == routes.distance[cell]:
                for near, weight in self.moves[cell].items():
                    further = distance + price(weight)
                    if near not in routes.distance or further < routes.distance[near]:
                        routes.distance[near], routes.parent[near] = further, cell
                        heappush(heap, (further, next(arrival), near))
        return routes


class JoinedCells:
    """Which cells are connected so far."""

    def __init__(self, world: PlainWorld) -> None:
        self._vertices = world.vertices
        self._sets = DisjointSets(max(world.vertices.values()) + 1)

    def of(self, cell: Cell) -> int:
        """Return a number that stands for the cell's component."""
        return self._sets.find(self._vertices[cell])

    def size(self, cell: Cell) -> int:
        return self._sets.size[self.of(cell)]

    def join(self, a: Cell, b: Cell) -> bool:
        """Connect two cells, and tell whether they were apart."""
        if apart := self.of(a) != self.of(b):
            self._sets.union(self.of(a), self.of(b))
        return apart
