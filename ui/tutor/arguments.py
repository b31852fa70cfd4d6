"""The `grid` and the `maze` that a student's function is given."""

from collections.abc import Callable

from .layout import Layout, Place
from .wording import brief


class _Cells:
    def __init__(self, layout: Layout, used: set[str]) -> None:
        self._layout, self._used = layout, used
        self.cells = list(layout.moves)  # theirs to shuffle or empty: nothing here reads it
        if layout.size:
            self.width, self.height = layout.size

    def neighbours(self, cell: Place) -> list[Place]:
        return list(self._layout.moves[self._place(cell)])

    def neighbors(self, cell: Place) -> list[Place]:
        return self.neighbours(cell)

    def weight(self, a: Place, b: Place) -> float:
        self._used.add("weight")
        near, other = self._layout.moves[self._place(a)], self._place(b)
        if other not in near:
            raise ValueError(f"{brief(b)} is not among the neighbours of {brief(a)}, "
                             "so there is nothing to weigh")
        return near[other]

    def _place(self, value: object) -> Place:
        place = self._layout.place(value)
        if place not in self._layout.moves:
            raise ValueError(f"{brief(value)} is not one of the maze's cells")
        return place


class StudentGrid(_Cells):
    def __init__(self, layout: Layout, used: set[str],
                 opened: Callable[[object, object], None]) -> None:
        super().__init__(layout, used)
        self._opened = opened

    def open(self, a: Place, b: Place) -> None:
        self._opened(a, b)


class StudentMaze(_Cells):
    def __init__(self, layout: Layout, used: set[str], asked: Callable[[Place], None]) -> None:
        super().__init__(layout, used)
        self._asked = asked

    def neighbours(self, cell: Place) -> list[Place]:
        place = self._place(cell)
        self._asked(place)
        return list(self._layout.moves[place])

    def cost(self, cell: Place) -> float:
        self._used.add("cost")
        if not self._layout.costs:
            raise ValueError("a graph's costs are on its edges; use maze.weight(a, b)")
        return self._layout.costs[self._place(cell)]

    def estimate(self, cell: Place) -> float:
        return self._layout.estimates[self._place(cell)]
