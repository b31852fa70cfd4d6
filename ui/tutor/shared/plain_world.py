"""One test's maze, map or graph as plain dicts, in a student's terms, with its right answers."""

from collections.abc import Hashable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise
from math import isclose
from operator import index
from typing import Any, NamedTuple

from mazegen.structures.sets import DisjointSets

from .wording import clipped

Cell = Hashable  # `(x, y)`, or a graph's name for a vertex
Cells = tuple[Cell, ...]  # a path, or the two sides of a wall


def exceeds(cost: float, other: float) -> bool:
    """Tell whether `cost` is higher by more than the rounding of a sum could explain."""
    return cost > other and not isclose(cost, other, rel_tol=1e-12, abs_tol=1e-9)


class Routes(NamedTuple):
    """The best ways from the start to each cell that it can reach."""

    distance: dict[Cell, float]
    parent: dict[Cell, Cell]

    def to(self, cell: Cell) -> Cells:
        """Return the best path to a cell, which is empty if it is out of reach."""
        path = [cell]
        while path[-1] in self.parent:
            path.append(self.parent[path[-1]])
        return tuple(reversed(path)) if cell in self.distance else ()


class PlainWorld(NamedTuple):
    """The cells and the moves between them. For a generator, a move is a wall that it may open."""

    moves: dict[Cell, dict[Cell, float]]  # each usable cell's neighbours, with the weights
    vertices: dict[Cell, int]  # the engine's number for each cell, solid ones too
    start: Cell
    goal: Cell
    size: tuple[int, int] | None = None  # a graph has none
    costs: Mapping[Cell, float] = {}  # of entering, where cells have one
    estimates: Mapping[Cell, float] = {}
    own_weights: bool = False  # its passages have weights that its mud does not show

    def cell(self, value: Any) -> Cell | None:
        """Return the cell that a student's value stands for, be it in the maze or not."""
        if self.size is None:
            return value if isinstance(value, (str, int)) else None
        try:
            x, y = value if isinstance(value, (tuple, list)) else ()
            return index(x), index(y)
        except (TypeError, ValueError):
            return None

    def name(self, cell: Cell) -> str:
        """Return a cell as a message shows it."""
        return str(cell).replace(" ", "") if self.size else clipped(str(cell))

    def cost(self, path: Sequence[Cell]) -> float:
        return sum(self.moves[a][b] for a, b in pairwise(path))

    def routes(self, by_cost: bool) -> Routes:
        """Find the cheapest ways, or those with the fewest moves, by Dijkstra's algorithm."""
        distances: dict[Cell, float] = {self.start: 0}
        parents, arrival = {}, count()
        heap = [(distances[self.start], next(arrival), self.start)]
        while heap:
            distance, _, cell = heappop(heap)
            if distance == distances[cell]:
                for near, weight in self.moves[cell].items():
                    further = distance + (weight if by_cost else 1)
                    if near not in distances or further < distances[near]:
                        distances[near], parents[near] = further, cell
                        heappush(heap, (further, next(arrival), near))
        return Routes(distances, parents)

    def lightest_tree(self) -> list[Cells]:
        """Find a lightest tree, or one for each part, by Kruskal's algorithm."""
        walls: list[Cells] = [(a, b) for a, near in self.moves.items() for b in near
                              if self.vertices[a] < self.vertices[b]]
        components = JoinedCells(self)
        return [wall for wall in sorted(walls, key=self.cost) if components.join(*wall)]


class JoinedCells:
    """Which cells are connected so far."""

    def __init__(self, world: PlainWorld) -> None:
        self._vertices = world.vertices
        self._sets = DisjointSets(max(world.vertices.values()) + 1)

    def of(self, cell: Cell) -> int:
        """Return a number that stands for the cell's component."""
        return self._sets.find(self._vertices[cell])

    def join(self, a: Cell, b: Cell) -> bool:
        """Connect two cells, and tell whether they were apart."""
        one, other = self.of(a), self.of(b)
        if one != other:
            self._sets.union(one, other)
        return one != other
