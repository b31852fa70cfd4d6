"""The rules for a solver: its path and, if a task is stated, its visits."""

from collections import deque
from itertools import pairwise
from typing import NoReturn

from mazegen.errors import counted

from . import visits
from .arguments import StudentMaze
from .detours import cause_of_detour
from .flaws import first_flaw, mended
from .layout import Place, Routes, exceeds
from .referee import Referee
from .tape import MOST_STEPS, Deed
from .tasks import TASKS, Check
from .wording import brief, figure


class PathReferee(Referee):
    basic = Check.PATH

    def start(self) -> tuple[object, ...]:
        self.asked: dict[Place, int] = {}  # in order, each with the index of its first act
        self.shown: dict[Place, int] = {}  # the same, for what it yielded
        self.questions = 0
        layout = self.layout
        return StudentMaze(layout, self.outcome.used, self.ask), layout.start, layout.goal

    @property
    def progress(self) -> int:
        return len(self.asked) + len(self.shown)

    def ask(self, place: Place) -> None:
        self.questions += 1
        if self.questions > self.case.most_steps:
            self._reject_endless("asking for neighbours", self.case.most_steps)
        if place not in self.asked:
            self.asked[place] = len(self.acts)
            if self.outcome.plain:
                self.acts.append(self.act(Deed.ASK, place))

    def yielded(self, value: object) -> None:
        if len(self.acts) >= min(MOST_STEPS, self.case.most_steps):
            self._reject_endless("yielding", len(self.acts))
        place = self.cell(value, "yielded")
        self.shown.setdefault(place, len(self.acts))
        self.acts.append(self.act(Deed.VISIT, place))

    def finish(self, result: object) -> None:
        path = self._cells_of(result)
        if not path:
            self.acts.append(self.act(Deed.GIVE_UP))
            return
        path = self._sound(path)
        self._trace(path[::-1])  # from the exit, as every solver's path is traced
        visited = self.asked if self.outcome.plain else self.shown
        if self.task:
            self._check_visits(path, visited)
        self._measure(path, list(visited))

    def _reject_endless(self, deed: str, count: int) -> NoReturn:
        self.reject(self.finding(
            Check.RUNS, f"{self.who} was still {deed} after {count:,} steps; "
                        "does it go back to cells that it has already visited?"))

    def _cells_of(self, result: object) -> list[Place]:
        best = self.layout.shortest.to(self.layout.goal)
        if result is not None and (not isinstance(result, (list, tuple, deque))
                                   or self.layout.place(result)):
            self.refuse(f"{self.who} returned {brief(result)}; the path must be a list of cells")
        if not result and best:
            self.reject(self.finding(
                Check.PATH, f"solve ended at {self.who} and returned no path, though there is one; "
                            "return it as a list of cells, from start to goal"
            )._replace(better=tuple(best)))
        return [self.cell(item, "returned a path with") for item in result or ()]

    def _sound(self, path: list[Place]) -> list[Place]:
        """One that only runs backwards or lacks an end fails, and is mended for later checks."""
        layout = self.layout
        if not (flaw := first_flaw(layout, path)):
            return path
        self._trace(path[:flaw.sound])
        finding = self.finding(
            Check.PATH, f"{self.who} returned a path that {flaw.words}", flaw.places, flaw.wall
        )._replace(path=tuple(path), better=tuple(layout.shortest.to(layout.goal)))
        if not (whole := mended(layout, path)):
            self.reject(finding)
        self.note(finding._replace(mended=True, better=tuple(whole)))
        return whole

    def _measure(self, path: list[Place], visited: list[Place]) -> None:
        layout, outcome = self.layout, self.outcome
        moves, fewest = len(path) - 1, layout.shortest.distance[layout.goal]
        cost, least = layout.cost(path), layout.cheapest.distance[layout.goal]
        if moves > fewest:
            outcome.longer = f"takes {counted(moves, 'move')} where the shortest takes {fewest}"
        if exceeds(cost, least):
            outcome.dearer = f"costs {figure(cost)} where the cheapest costs {figure(least)}"

        def note(check: Check, words: str, best: Routes) -> None:
            if self.task and check in TASKS[self.task].checks and not outcome.scattered:
                words += f"; {cause_of_detour(layout, self.task, path, visited, outcome.used)}"
            self.note(self.finding(check, f"{self.who} returned a path that {words}")
                      ._replace(path=tuple(path), better=tuple(best.to(layout.goal))))

        if Check.CHEAPEST in self.checks and outcome.dearer:
            note(Check.CHEAPEST, outcome.dearer, layout.cheapest)
        # For --shortest alone, a path that goes round the mud is as good as a short one.
        if Check.SHORTEST in self.checks and outcome.longer and (
                outcome.dearer or self.task == "bfs"):
            note(Check.SHORTEST, outcome.longer, layout.shortest)

    def _check_visits(self, path: list[Place], visited: dict[Place, int]) -> None:
        layout, outcome = self.layout, self.outcome
        outcome.asked_for_all = len({*self.asked, layout.goal}) == len(layout.moves)
        order = visits.up_to_goal(layout, visited)
        outcome.visits = len(set(order) - {layout.goal})
        asked = [] if outcome.plain or outcome.asked_for_all else list(self.asked)
        last = list(self.asked)[-1:]  # the search may end before it has yielded this one
        if fault := visits.out_of_the_blue(layout, order):
            outcome.scattered = True
            self.note(self.finding_at(visited[fault.place], Check.VISITS, fault.words))
        elif words := visits.left_out(layout, {*visited, *last}, path, asked):
            self.note(self.finding(Check.VISITS, words + (
                "; a cell is visited when maze.neighbours(cell) is first called for it"
                if outcome.plain else "; yield each cell as it is visited")))
        elif fault := visits.out_of_order(layout, self.task, order):
            self.note(self.finding_at(visited[fault.place], Check.ORDER, fault.words))

    def _trace(self, cells: list[Place]) -> None:
        self.acts += (self.act(Deed.TRACE, a, b) for a, b in pairwise(cells[:1] + cells))
