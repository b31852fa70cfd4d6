"""A student's file on the screen: its latest verdict, and its recording on any maze."""

import re
from typing import Any

from mazegen.engine.jobs import Job
from mazegen.searchable import Searchable

from ..config.settings import Settings
from .debugger.replay import Recording, recording
from .marking.idle_calls import explained
from .marking.verdict import CaseFault, Verdict, findings, judge
from .mazes.cases import Case, all_cases, case_of
from .mazes.inputs import check_size
from .running.process import run_request
from .shared.run_log import SECONDS_IN_ALL, Check, Finding, Request, RunLog
from .shared.source import read_source
from .tasks import OF_VISITS, Requirements

SECONDS_TO_SHOW_A_HANG = 1


class Student:
    """A student's file. Making one raises Unrunnable if the file holds nothing to run."""

    def __init__(self, path: str, asked: Requirements = Requirements()) -> None:
        self.path, self.asked, self.flags = path, asked, asked.flags
        self.source = read_source(path, asked.function)
        self.name, self.solves = self.source.name, self.source.solves
        self._verdict = Verdict(self.source, asked, {}, [])
        self._failed_on: Case | None = None  # it outlives its fix, so that the fix can be shown

    def reread(self) -> bool:
        """Read the file afresh, and say whether it has changed. If that raises, nothing has."""
        source = read_source(self.path, self.source.function)
        if changed := source != self.source:
            self.source, self._verdict = source, Verdict(source, self.asked, {}, [])
        return changed

    def check_size(self, size: Settings) -> None:
        check_size(size, self.name)

    def examine(self, own: Settings) -> Job[Verdict]:
        """Judge the file on all the test cases. `own` describes the user's own maze."""
        self.check_size(own)
        cases = all_cases(self.solves, own, self.asked)
        verdict = self._verdict = yield from judge(self.source, self.asked, cases)
        if verdict.failed:
            self._failed_on = verdict.failed.case
        elif self._failed_on not in [case for case, _ in verdict.trials]:
            self._failed_on = None
        return verdict

    def record(self, settings: Settings, maze: Searchable[Any] | None,
               racing: bool = False) -> Job[Recording]:
        """Record a run for the screen: on `maze`, or for a generator on the grid of `settings`.

        Each line is a step, except in a race, where that would be unfair.
        """
        check_size(maze or settings, self.name)
        case, known = case_of(self.solves, settings, maze), self._failed_on
        if known and (known.maze == maze if maze else known.inputs == case.inputs):
            case = known  # which may have weights of its own
        if (failed := self._verdict.failed) and failed.case is case:
            log, finding = yield from self._trace_again(failed)
        else:
            log = yield from self._trace(case, SECONDS_IN_ALL)
            finding = self._first_mistake(case, log)
        return recording(self.source, case.world, log, finding, by_line=not racing)

    def _first_mistake(self, case: Case, log: RunLog) -> Finding | None:
        """Return a run's first proven fault. An order that needs review is never called one."""
        unclear = any(fault.check in OF_VISITS and not fault.proven
                      for fault in self._verdict.counted)
        proven = [finding for finding in findings(self.source, self.asked, case, log)
                  if finding.proven and not (unclear and finding.check in OF_VISITS)]
        return next((explained(self.source, finding) for check in Check for finding in proven
                     if finding.check is check), None)

    def _trace_again(self, fault: CaseFault) -> Job[tuple[RunLog, Finding | None]]:
        """Trace the run that failed. If it goes another way now, return it without its lines."""
        case, marked, finding = fault
        if finding.overtime:
            log = yield from self._trace(case, SECONDS_TO_SHOW_A_HANG)
            return log, finding._replace(after=len(log.acts))
        log = yield from self._trace(case, SECONDS_IN_ALL)
        return log if _outcome(log) == _outcome(marked) else marked, finding

    def _trace(self, case: Case, seconds: float) -> Job[RunLog]:
        log, = yield from run_request(Request(self.source, [case.inputs], seconds, traced=True))
        return log


def _outcome(log: RunLog) -> object:
    """Return a run's acts and faults, less the lines: a traced recursion gives out at another."""
    return log.acts, [re.sub(r"^line \d+", "", finding.message) for finding in log.findings]
