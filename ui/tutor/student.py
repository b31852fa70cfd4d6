"""A student's file, ready to be recorded on any maze."""

import os
import re
from typing import Any, NamedTuple

from mazegen import Maze
from mazegen.engine.jobs import Job
from mazegen.formats.files import shown
from mazegen.searchable import Searchable

from ..config.settings import Settings
from .debugger.replay import Recording, recording
from .mazes.cases import Case
from .mazes.inputs import check_size, check_squares, to_solve, to_span
from .referees.idle_calls import explained
from .running.process import run_request
from .shared.run_log import SECONDS_IN_ALL, RunInputs, Finding, Request, RunLog
from .shared.source import read_source
from .shared.tasks import OF_VISITS, TASKS, Requirements, Check

SECONDS_TO_SHOW_A_HANG = 1


class Failure(NamedTuple):
    """A finding, with the test case and the run that it came from."""

    case: Case
    log: RunLog
    finding: Finding

    @property
    def check(self) -> Check:
        """Return the check that it counts against."""
        case, finding = self.case, self.finding
        takes_all = not case.promised or case.check is Check.PATTERN
        if case.check and (finding.fatal or takes_all and finding.proven):
            return case.check
        return finding.check

    @property
    def proven(self) -> bool:
        return self.finding.proven and self.case.promised

    @property
    def ended_the_tests(self) -> bool:
        return self.finding.fatal and not self.case.check


class Student:
    """A student's file. Making one raises Unrunnable if the file holds nothing to run."""

    def __init__(self, path: str, requirements: Requirements = Requirements()) -> None:
        self.path, self.name = path, shown(os.path.basename(path))
        self.requirements, task = requirements, requirements.task
        self.source = read_source(path, TASKS[task].function if task else "")
        self.solves = self.source.solves
        self._order_unclear = False  # so the screen must not call its order a mistake
        self.failure: Failure | None = None  # which the screen shows, if it asks for that maze
        self._case: Case | None = None  # of the latest failure, even once that is put right

    @property
    def flags(self) -> list[str]:
        """Return what `try` needs besides the path and settings, to judge it the same way again."""
        return self.requirements.flags

    def reread(self) -> bool:
        """Read the file afresh, and say whether it has changed. If that raises, nothing has."""
        source = read_source(self.path, self.source.function)
        if changed := source != self.source:
            self.source, self._order_unclear, self.failure = source, False, None
        return changed

    def remember(self, failure: Failure | None, met: list[Case], order_unclear: bool) -> None:
        """Keep what the screen needs of a verdict. A failed case outlives its fix, to show it."""
        self.failure, self._order_unclear = failure, order_unclear
        if failure:
            self._case = failure.case
        elif self._case and self._case.inputs not in (case.inputs for case in met):
            self._case = None

    def check_size(self, size: Settings | Maze) -> None:
        check_squares(size.grid, "this maze")
        check_size(size.width * size.height, f"a {size.width}x{size.height} maze", self.name)

    def record(self, settings: Settings, maze: Searchable[Any] | None,
               racing: bool = False) -> Job[Recording]:
        """Record a run for the screen: on `maze`, or for a generator on the grid of `settings`.

        Each line is a step, except in a race, where that would be unfair.
        """
        if maze is None or isinstance(maze, Maze):
            self.check_size(maze or settings)
        else:
            check_size(maze.world.area, "this", self.name)
        inputs = to_solve(maze) if maze and self.solves else to_span(settings, maze)
        known = self._case
        if known and (known.maze == maze if maze else _same_grid(known.inputs, inputs)):
            inputs = known.inputs
        if self.failure and self.failure.case.inputs is inputs:
            log, finding = yield from self._trace_again(self.failure)
        else:
            log = yield from self._trace(inputs, SECONDS_IN_ALL)
            finding = self._first_finding(log)
        return recording(self.name, self.source, inputs, log, finding, by_line=not racing)

    def _first_finding(self, log: RunLog) -> Finding | None:
        excused = OF_VISITS if self._order_unclear else ()
        return next((explained(self.source, finding) for check in Check if check not in excused
                     for finding in log.observed.findings
                     if finding.check is check and finding.proven), None)

    def _trace_again(self, failure: Failure) -> Job[tuple[RunLog, Finding | None]]:
        """Trace the run that failed. If it goes another way now, return it without its lines."""
        case, marked, finding = failure
        log = yield from self._trace(
            case.inputs, SECONDS_TO_SHOW_A_HANG if finding.overtime else SECONDS_IN_ALL)
        if finding.overtime:
            finding = finding._replace(after=len(log.acts))
        elif (log.acts, _faults(log)) != (marked.acts, _faults(marked)):
            log = marked
        return log, finding

    def _trace(self, inputs: RunInputs, seconds: float) -> Job[RunLog]:
        log, = yield from run_request(
            Request(self.source, self.requirements, [inputs], seconds, traced=True))
        assert log
        return log


def _faults(log: RunLog) -> list[str]:
    """Return a run's messages less their lines, as a traced recursion may give out at another."""
    return [re.sub(r"^line \d+", "", finding.message) for finding in log.observed.findings]


def _same_grid(one: RunInputs, other: RunInputs) -> bool:
    return (one.seed, one.world.moves) == (other.seed, other.world.moves)
