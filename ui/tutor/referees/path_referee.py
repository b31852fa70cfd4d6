"""The referee of a solver: it must return a path from the start to the goal, if there is one."""

from collections import deque
from itertools import pairwise
from numbers import Real
from typing import NoReturn

from ..shared.plain_world import Cell, Cells
from ..shared.run_log import MOST_STEPS, ActKind, Check
from ..shared.wording import brief
from .arguments import StudentMaze
from .path_flaws import first_flaw, mended
from .referee import Referee


class PathReferee(Referee):
    """Logs a solver's visits and its path."""

    check = Check.PATH

    def start(self) -> tuple[object, ...]:
        self.shown: set[Cell] = set()  # by a yield
        self.questions = 0
        return StudentMaze(self.world, self.log.used, self.ask), self.world.start, self.world.goal

    def progress(self) -> int:
        return len(self.log.asked) + len(self.shown)

    def ask(self, cell: Cell) -> None:
        """Log a call of `maze.neighbours`."""
        self.questions += 1
        if self.questions > self.inputs.most_steps:
            self._reject_endless("asking for neighbours", self.inputs.most_steps)
        if cell not in self.log.asked:
            lines = self.log.asked[cell] = self.their_lines()
            if not self.log.yields:
                self.log.acts.append((ActKind.ASK, (cell,), lines[0]))

    def yielded(self, value: object) -> None:
        if len(self.log.acts) >= min(MOST_STEPS, self.inputs.most_steps):
            self._reject_endless("yielding", len(self.log.acts))
        self.shown.add(cell := self.cell(value, "yielded"))
        self.record(ActKind.VISIT, cell)

    def finish(self, result: object) -> None:
        if path := self._cells_of(self._without_cost(result)):
            self.log.path = self._valid(path)
            self._trace(self.log.path[::-1])  # from the exit, as every solver's path is traced
        elif better := self._shortest():
            self.reject(self.finding(
                Check.PATH, f"solve ended at {self.who} and returned no path, though there is one; "
                            "return it as a list of cells, from start to goal"
            )._replace(better=better))
        else:
            self.record(ActKind.GIVE_UP)

    def _reject_endless(self, doing: str, count: int) -> NoReturn:
        self.reject(self.finding(
            Check.RUNS, f"{self.who} was still {doing} after {count:,} steps; "
                        "does it go back to cells that it has already visited?"))

    def _without_cost(self, result: object) -> object:
        """Return the path out of `(path, cost)` or `(cost, path)`, or else the result itself."""
        if isinstance(result, (tuple, list)) and len(result) == 2:
            for path, cost in result, result[::-1]:
                if isinstance(path, (list, tuple, deque, type(None))) and (
                        isinstance(cost, Real) or cost is None and not path):
                    self.log.remarks.append("it returns a number with its path, which was "
                                            "accepted; solve need only return the path.")
                    return path
        return result

    def _cells_of(self, result: object) -> Cells:
        """Return the cells of a result that is a list of them, or None. Refuse anything else."""
        if result is not None and (not isinstance(result, (list, tuple, deque))
                                   or self.world.cell(result)):
            self.refuse(f"{self.who} returned {brief(result)}; the path must be a list of cells")
        return tuple(self.cell(item, "returned a path with") for item in result or ())

    def _valid(self, path: Cells) -> Cells:
        """Return a valid path. One that runs backwards or lacks an end fails, but is mended."""
        if not (flaw := first_flaw(self.world, path)):
            return path
        self._trace(path[:flaw.sound])
        whole = mended(self.world, path)
        finding = self.finding(
            Check.PATH, f"{self.who} returned a path that {flaw.words}", *flaw.cells, wall=flaw.wall
        )._replace(path=path, better=whole or self._shortest())
        if not whole:
            self.reject(finding)
        self.log.findings.append(finding)
        return whole

    def _shortest(self) -> Cells:
        return self.world.routes(by_cost=False).to(self.world.goal)

    def _trace(self, cells: Cells) -> None:
        """Log the acts that draw a path."""
        line = self.their_lines()[0]
        self.log.acts += ((ActKind.TRACE, move, line) for move in pairwise(cells[:1] + cells))
