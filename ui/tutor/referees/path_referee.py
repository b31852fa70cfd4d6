"""The rules for a solver: its path and, if a task is stated, its visits."""

from collections import deque
from itertools import pairwise
from numbers import Real
from typing import NoReturn

from mazegen.errors import counted

from ..shared.plain_world import Cell, Routes, exceeds
from ..shared.run_log import MOST_STEPS, ActKind
from ..shared.tasks import TASKS, Check
from ..shared.wording import brief, figure
from . import visits
from .arguments import StudentMaze
from .detours import explain_detour
from .path_flaws import first_flaw, mended
from .referee import Referee


class PathReferee(Referee):
    """Judges one run of a solver."""

    basic = Check.PATH

    def start(self) -> tuple[object, ...]:
        self.asked: dict[Cell, int] = {}  # in order, each with the index of its first act
        self.shown: dict[Cell, int] = {}  # the same, for what it yielded
        self.asking_lines: set[tuple[int, ...]] = set()
        self.questions = 0
        self.scattered = False  # its visits came in an order that no search could take
        world = self.world
        return StudentMaze(world, self.observed.used, self.ask), world.start, world.goal

    @property
    def progress(self) -> int:
        return len(self.asked) + len(self.shown)

    def ask(self, cell: Cell) -> None:
        """Record a call of `maze.neighbours`."""
        self.questions += 1
        if self.questions > self.inputs.most_steps:
            self._reject_endless("asking for neighbours", self.inputs.most_steps)
        if cell not in self.asked:
            self.asked[cell] = len(self.acts)
            if self.observed.plain:
                self.asking_lines.add(tuple(self.their_lines()))
                self.acts.append(self.act(ActKind.ASK, cell))

    def yielded(self, value: object) -> None:
        if len(self.acts) >= min(MOST_STEPS, self.inputs.most_steps):
            self._reject_endless("yielding", len(self.acts))
        cell = self.cell(value, "yielded")
        self.shown.setdefault(cell, len(self.acts))
        self.acts.append(self.act(ActKind.VISIT, cell))

    def finish(self, result: object) -> None:
        path = self._cells_of(self._without_cost(result))
        if not path:
            self.acts.append(self.act(ActKind.GIVE_UP))
            return
        path = self._sound(path)
        self._trace(path[::-1])  # from the exit, as every solver's path is traced
        visited = self.asked if self.observed.plain else self.shown
        if self.task and self.inputs.judges_order:
            self._check_visits(path, visited)
        self._measure(path, visited)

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
                    self.observed.remarks.append("it returns a number with its path, which was "
                                                 "accepted; solve need only return the path.")
                    return path
        return result

    def _cells_of(self, result: object) -> list[Cell]:
        """Return the result as a list of cells, which is empty only if there is no path."""
        best = self.world.shortest.to(self.world.goal)
        if result is not None and (not isinstance(result, (list, tuple, deque))
                                   or self.world.cell(result)):
            self.refuse(f"{self.who} returned {brief(result)}; the path must be a list of cells")
        if not result and best:
            self.reject(self.finding(
                Check.PATH, f"solve ended at {self.who} and returned no path, though there is one; "
                            "return it as a list of cells, from start to goal"
            )._replace(better=tuple(best)))
        return [self.cell(item, "returned a path with") for item in result or ()]

    def _sound(self, path: list[Cell]) -> list[Cell]:
        """Return a valid path. One that runs backwards or lacks an end fails, but is mended."""
        world = self.world
        if not (flaw := first_flaw(world, path)):
            return path
        self._trace(path[:flaw.sound])
        finding = self.finding(
            Check.PATH, f"{self.who} returned a path that {flaw.words}", flaw.cells, flaw.wall
        )._replace(path=tuple(path), better=tuple(world.shortest.to(world.goal)))
        if not (whole := mended(world, path)):
            self.reject(finding)
        self.note(finding._replace(better=tuple(whole)))
        return whole

    def _measure(self, path: list[Cell], visited: dict[Cell, int]) -> None:
        """Compare a path with the shortest and the cheapest."""
        world, observed = self.world, self.observed
        moves, fewest = len(path) - 1, world.shortest.distance[world.goal]
        cost, least = world.cost(path), world.cheapest.distance[world.goal]
        if moves > fewest:
            observed.longer = f"takes {counted(moves, 'move')} where the shortest takes {fewest}"
        if exceeds(cost, least):
            observed.dearer = f"costs {figure(cost)} where the cheapest costs {figure(least)}"

        def note(check: Check, words: str, best: Routes) -> None:
            wrong_turn = None
            if self.task and check in TASKS[self.task].checks and not self.scattered:
                cause, wrong_turn = explain_detour(world, self.task, path, visited, observed.used)
                words += f"; {cause}"
            self.note(self.finding(check, f"{self.who} returned a path that {words}")._replace(
                path=tuple(path), better=tuple(best.to(world.goal)), wrong_turn=wrong_turn))

        if Check.CHEAPEST in self.checks and observed.dearer:
            note(Check.CHEAPEST, observed.dearer, world.cheapest)
        # For --shortest alone, a path that goes round the mud is as good as a short one.
        if Check.SHORTEST in self.checks and observed.longer and (
                observed.dearer or self.task == "bfs"):
            note(Check.SHORTEST, observed.longer, world.shortest)

    def _check_visits(self, path: list[Cell], visited: dict[Cell, int]) -> None:
        """Check that the visits could have found the path, and came in the task's order."""
        world, observed = self.world, self.observed
        observed.asked_for_all = world.shortest.distance.keys() <= {*self.asked, world.goal}
        observed.asking_lines = len(self.asking_lines)
        order = visits.up_to_goal(world, visited)
        observed.visits = len(set(order) - {world.goal})
        # The search may end before it has yielded the last cell that it asked about.
        seen = {*visited, *list(self.asked)[-1:], world.start, world.goal}
        unseen = next((cell for cell in path if cell not in seen), None)
        unshown = next((cell for cell in self.asked if cell not in seen), None)
        when = [visited[cell] for cell in path[:-1] if cell in visited]
        if fault := visits.first_unconnected(world, order):
            self.scattered = True
            self.note(self.finding_at(visited[fault.cell], Check.VISITS, fault.words))
        elif unseen is not None:
            self.note(self.finding(Check.VISITS, f"its path goes through {self.name(unseen)}, "
                                   "which it never visited; yield each cell as it is visited"))
        elif unshown is not None and not observed.asked_for_all:  # perhaps in a debug print
            self.note(self.finding(
                Check.VISITS, f"it asked for the neighbours of {self.name(unshown)}, which it "
                "never yielded, so its yields may not show its order")._replace(proven=False))
        elif fault := visits.first_out_of_order(world, self.task, order):
            self.note(self.finding_at(visited[fault.cell], Check.ORDER, fault.words))
        elif observed.plain and observed.asked_for_all and when != sorted(when):
            check = Check.ORDER if Check.ORDER in self.checks else Check.EFFORT
            self.note(self.finding(check, "its path does not follow its visits")._replace(
                proven=False))

    def _trace(self, cells: list[Cell]) -> None:
        """Record the acts that draw a path."""
        self.acts += (self.act(ActKind.TRACE, a, b) for a, b in pairwise(cells[:1] + cells))
