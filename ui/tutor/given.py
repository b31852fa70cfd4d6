"""The `grid` and the `maze` that a student's function is given. Their cells are `(x, y)`."""

from collections.abc import Sequence
from functools import cached_property

from mazegen import Maze
from mazegen.engine.dice import Dice, Seed
from mazegen.structures.weights import deal_weights
from mazegen.worlds.grid import Grid, Point
from mazegen.worlds.walls import ways

from .wording import brief


def as_point(value: object) -> Point | None:
    if isinstance(value, (tuple, list)) and len(value) == 2:
        x, y = value
        if hasattr(x, "__index__") and hasattr(y, "__index__"):
            return int(x), int(y)
    return None


def usable_cells(grid: Grid) -> dict[Point, int]:
    """A loaded maze may have walled in an endpoint, which is no less a cell for that."""
    return {grid.point(cell): cell for cell in sorted({*grid.cells(), grid.entry, grid.exit})}


class _Cells:
    def __init__(self, grid: Grid) -> None:
        self._grid, self._usable = grid, usable_cells(grid)
        self.width, self.height = grid.width, grid.height
        self.cells = list(self._usable)  # theirs to shuffle or empty: nothing here reads it

    def _cell(self, value: object) -> int:
        point = as_point(value)
        if point not in self._usable:
            raise ValueError(f"{brief(value)} is not one of the maze's cells")
        return self._usable[point]


class StudentGrid(_Cells):
    def __init__(self, grid: Grid, seed: Seed) -> None:
        super().__init__(grid)
        self._seed = seed

    def neighbours(self, cell: Point) -> list[Point]:
        """North, east, south and west, without the border and the pattern."""
        grid, here = self._grid, self._cell(cell)
        return [grid.point(here + way) for way in grid.directions if grid.free[here + way]]

    def weight(self, a: Point, b: Point) -> int:
        """The weight that the built-in Kruskal gives this wall."""
        first, second = self._cell(a), self._cell(b)
        if second - first not in self._grid.directions:
            raise ValueError(f"{a} and {b} are not neighbours, so they have no wall to weigh")
        return self._weights[first + second]

    @cached_property
    def _weights(self) -> dict[int, int]:
        dealing = deal_weights(self._grid, Dice(self._seed, "walls"))
        try:
            while True:
                next(dealing)
        except StopIteration as stop:
            by_weight: Sequence[int] = stop.value
            return {wall: weight for weight, wall in enumerate(by_weight)}


class StudentMaze(_Cells):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze.grid)
        self._terrain, self._ways = maze.terrain, ways(maze.grid)

    def neighbours(self, cell: Point) -> list[Point]:
        """North, east, south and west, where the wall is open."""
        terrain, here = self._terrain, self._cell(cell)
        return [self._grid.point(here + way) for way in self._ways[terrain.bits[here]]]

    def cost(self, cell: Point) -> int:
        return self._terrain.cost[self._cell(cell)]
