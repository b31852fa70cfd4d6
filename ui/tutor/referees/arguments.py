"""The `grid` and the `maze` that a student's function is given."""

from collections.abc import Callable

from ..shared.plain_world import Cell, PlainWorld
from ..shared.wording import brief


class _Cells:
    """What a grid and a maze share. The name of each method that is called is added to `used`."""

    def __init__(self, world: PlainWorld, used: set[str]) -> None:
        self._world, self._used = world, used
        self.cells = list(world.moves)  # theirs to shuffle or empty: nothing here reads it
        if world.size:
            self.width, self.height = world.size

    def neighbours(self, cell: Cell) -> list[Cell]:
        """List the cells one move away."""
        self._used.add("neighbours")
        return list(self._world.moves[self._cell(cell)])

    def neighbors(self, cell: Cell) -> list[Cell]:
        return self.neighbours(cell)

    def weight(self, a: Cell, b: Cell) -> float:
        self._used.add("weight")
        near, other = self._world.moves[self._cell(a)], self._cell(b)
        if other not in near:
            raise ValueError(f"{brief(b)} is not among the neighbours of {brief(a)}, "
                             "so there is nothing to weigh")
        return near[other]

    def _cell(self, value: object) -> Cell:
        """Return a student's value as a cell, or raise ValueError if it is none of the maze's."""
        cell = self._world.cell(value)
        if cell not in self._world.moves:
            raise ValueError(f"{brief(value)} is not one of the maze's cells")
        return cell


class StudentGrid(_Cells):
    """A generator's `grid`, which tells the referee of each wall that is weighed or opened."""

    def __init__(self, world: PlainWorld, used: set[str], opened: Callable[[object, object], None],
                 weighed: Callable[[Cell, Cell], None]) -> None:
        super().__init__(world, used)
        self._opened, self._weighed = opened, weighed

    def weight(self, a: Cell, b: Cell) -> float:
        weight = super().weight(a, b)
        self._weighed(self._cell(a), self._cell(b))
        return weight

    def open(self, a: Cell, b: Cell) -> None:
        self._opened(a, b)


class StudentMaze(_Cells):
    """A solver's `maze`, which tells the referee of each cell whose neighbours are asked for."""

    def __init__(self, world: PlainWorld, used: set[str], asked: Callable[[Cell], None]) -> None:
        super().__init__(world, used)
        self._asked = asked

    def neighbours(self, cell: Cell) -> list[Cell]:
        """List the cells one move away, and tell the referee, who may count that as a visit."""
        self._used.add("neighbours")
        self._asked(cell := self._cell(cell))
        return list(self._world.moves[cell])

    def cost(self, cell: Cell) -> float:
        self._used.add("cost")
        if not self._world.costs:
            raise ValueError("a graph's costs are on its edges; use maze.weight(a, b)")
        return self._world.costs[self._cell(cell)]

    def estimate(self, cell: Cell) -> float:
        self._used.add("estimate")
        return self._world.estimates[self._cell(cell)]
