"""The rules for what a student's function yields and returns. Nothing is ever repaired.

Each method is told `who` acted, such as 'line 12', to begin its sentence with.
"""

from collections.abc import Iterator
from itertools import pairwise

from mazegen import Maze
from mazegen.engine.dice import stream
from mazegen.errors import counted
from mazegen.solvers import SOLVERS
from mazegen.structures.sets import DisjointSets
from mazegen.worlds.walls import ways

from .given import StudentGrid, StudentMaze, as_point, usable_cells
from .tape import Case, Deed, Move
from .wording import brief


class Mistake(Exception):
    def __init__(self, text: str, *cells: int, wall: bool = False) -> None:
        super().__init__(text)
        deed = Deed.FAIL_AT_WALL if wall else Deed.FAIL_AT_CELLS
        self.move: Move = (deed, cells[0], cells[-1]) if cells else (Deed.FAIL, 0, 0)


class Referee:
    yields: str
    arguments: tuple[object, ...]
    remark = ""

    def __init__(self, case: Case) -> None:
        self.grid, self.usable = case.grid, usable_cells(case.grid)

    def cell(self, value: object, deed: str) -> int:
        point = as_point(value)
        if point is None:
            raise Mistake(f"{deed} {brief(value)}, which is not a cell; a cell is a tuple (x, y)")
        if not self.grid.holds(*point):
            raise Mistake(f"{deed} {brief(point)}, which is outside the maze; x runs from 0 to "
                          f"{self.grid.width - 1} and y from 0 to {self.grid.height - 1}")
        cell = self.grid.cell(*point)
        if point not in self.usable:
            raise Mistake(f"{deed} {self.grid.name(cell)}, a solid cell of the pattern; "
                          "neighbours(cell) gives only the cells that may be used", cell)
        return cell


class GeneratorReferee(Referee):
    yields = "(cell, neighbour) for each wall to remove"

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.arguments = StudentGrid(case.grid, case.seed), stream(case.seed, "student")
        self.sets, self.opened = DisjointSets(case.grid.size), set[int]()

    def step(self, value: object, who: str) -> Move:
        if not isinstance(value, (tuple, list)) or len(value) != 2 or as_point(value):
            raise Mistake(f"{who} yielded {brief(value)}; it must yield two cells, {self.yields}")
        a, b = (self.cell(end, f"{who} opened a wall of") for end in value)
        pair, find = f"{self.grid.name(a)} and {self.grid.name(b)}", self.sets.find
        if b - a not in self.grid.directions:
            raise Mistake(f"{who} yielded {pair}, which are not neighbours, "
                          "so they have no wall to open", a, b)
        if a + b in self.opened:
            raise Mistake(f"{who} opened the wall between {pair} a second time", a, b, wall=True)
        if find(a) == find(b):
            raise Mistake(f"{who} opened a wall between two cells that were already connected, "
                          f"{pair}, which makes a loop", a, b, wall=True)
        self.sets.union(find(a), find(b))
        self.opened.add(a + b)
        return Deed.OPEN, a, b

    def finish(self, result: object, who: str) -> Iterator[Move]:
        grid, find = self.grid, self.sets.find
        reached = {cell for wall in self.opened for cell in grid.sides(wall)} or {grid.entry}
        if missed := [cell for cell in grid.cells() if cell not in reached]:
            were = "was never reached:" if len(missed) == 1 else "were never reached, such as"
            raise Mistake(f"{counted(len(missed), 'cell')} {were} {grid.name(missed[0])}",
                          missed[0])
        if apart := [cell for cell in grid.cells() if find(cell) != find(grid.entry)]:
            raise Mistake(f"the maze ended in {grid.area - len(self.opened)} separate parts: no "
                          f"way leads from {grid.name(grid.entry)} to {grid.name(apart[0])}",
                          grid.entry, apart[0])
        return iter(())


class SolverReferee(Referee):
    yields = "each cell that it visits"

    def __init__(self, case: Case, maze: Maze, shortest: bool) -> None:
        super().__init__(case)
        self.maze, self.shortest = maze, shortest
        self.arguments = StudentMaze(maze), maze.entry, maze.exit

    def step(self, value: object, who: str) -> Move:
        cell = self.cell(value, f"{who} yielded")
        return Deed.VISIT, cell, cell

    def finish(self, result: object, who: str) -> Iterator[Move]:
        path = self._cells_of(result, who)
        if not path:
            yield Deed.GIVE_UP, 0, 0
            return
        deed = f"{who} returned a path that"
        if fault := self._first_fault(path, deed):
            sound, mistake = fault
            yield from _traced(path[:sound])
            raise mistake
        yield from _traced(path[::-1])  # from the exit, as every solver's path is traced
        if excess := self._excess(path):
            self.remark = f"{deed} is valid, but {excess}"
            if self.shortest:
                raise Mistake(self.remark)

    def _cells_of(self, result: object, who: str) -> list[int]:
        if result is not None and not isinstance(result, list):
            raise Mistake(f"{who} returned {brief(result)}; the path must be a list of cells")
        if not result and self.maze.shortest_path:
            raise Mistake(f"solve ended at {who} and returned no path, though there is one; "
                          "return it as a list of cells, from start to goal")
        return [self.cell(item, f"{who} returned a path with") for item in result or ()]

    def _first_fault(self, path: list[int], deed: str) -> tuple[int, Mistake] | None:
        """How many cells are sound, and what is wrong after them."""
        grid, bits = self.grid, self.maze.terrain.bits
        start, goal, name, seen = grid.entry, grid.exit, grid.name, {grid.entry}
        open_ways = ways(grid)
        if (path[0], path[-1]) == (goal, start):
            return 0, Mistake(f"{deed} runs backwards, from goal to start; reverse it", goal)
        if path[0] != start:
            return 0, Mistake(f"{deed} begins at {name(path[0])}, not at the start, "
                              f"{name(start)}", path[0])
        for sound, (a, b) in enumerate(pairwise(path), 1):
            if b in seen:
                return sound, Mistake(f"{deed} holds {name(b)} twice", b)
            if b - a not in grid.directions:
                return sound, Mistake(f"{deed} jumps from {name(a)} to {name(b)}, "
                                      "which are not neighbours", a, b)
            if b - a not in open_ways[bits[a]]:
                return sound, Mistake(f"{deed} goes through the wall between {name(a)} and "
                                      f"{name(b)}", a, b, wall=True)
            seen.add(b)
        if path[-1] != goal:
            return len(path), Mistake(f"{deed} ends at {name(path[-1])}, not at the goal, "
                                      f"{name(goal)}", path[-1])
        return None

    def _excess(self, path: list[int]) -> str:
        """In mud, both the fewest steps and the lowest cost count as shortest."""
        maze, fewest = self.maze, len(self.maze.shortest_path) - 1
        if len(path) - 1 == fewest:
            return ""
        steps = f"takes {len(path) - 1} steps where the shortest takes {fewest}"
        if not maze.mud:
            return steps
        cost, least = map(maze.path_cost, (path, maze.script(SOLVERS["dijkstra"]).path()))
        return f"{steps}, and costs {cost} where the cheapest costs {least}" if cost > least else ""


def _traced(cells: list[int]) -> Iterator[Move]:
    return ((Deed.TRACE, a, b) for a, b in pairwise(cells[:1] + cells))
