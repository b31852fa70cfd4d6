"""Mark many files at once, each in a process of its own."""

import os
from collections import deque
from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from mazegen import MazeError
from mazegen.engine.jobs import Job

from ...config.settings import Settings
from ..mazes.cases import Case, all_cases
from ..mazes.inputs import check_size
from ..shared.run_log import Check
from ..shared.source import Unopenable, Unrunnable, read_source
from ..shared.wording import sentence
from ..tasks import OF_THE_TASK, Requirements
from .report import qualities, remarks
from .submissions import Submission
from .verdict import Verdict, judge

TASK_SHARE = 0.6  # of the score; so another algorithm, however sound, gets less than half


class Ruling(Enum):
    PASS = "pass"
    FAIL = "fail"
    REVIEW = "review"  # left to a person
    NOT_MADE = "n/a"  # because an earlier check failed


class CheckResult(NamedTuple):
    check: Check
    ruling: Ruling
    message: str = ""


class Grade(NamedTuple):
    """One file's row in the table."""

    submission: Submission
    results: list[CheckResult]
    message: str  # the first failure's or doubt's; or else a remark, or what its results were like
    remarks: Sequence[str] = ()
    is_stub: bool = False

    @property
    def ruling(self) -> Ruling:
        """Return the worst of its checks' rulings."""
        rulings = {result.ruling for result in self.results}
        return next((bad for bad in (Ruling.FAIL, Ruling.REVIEW) if bad in rulings), Ruling.PASS)

    @property
    def score(self) -> float:
        """Return the share that was shown to be earned."""
        return self._score_if([Ruling.PASS])

    @property
    def score_at_most(self) -> float:
        """Return the score that it gets if a person passes each check under review."""
        return self._score_if([Ruling.PASS, Ruling.REVIEW])

    def _score_if(self, earning: Collection[Ruling]) -> float:
        """Return the score, counting each check whose ruling is among `earning`."""
        if self.is_stub:
            return 0.0
        own = [ruling in earning for check, ruling, _ in self.results if check in OF_THE_TASK]
        rest = [ruling in earning for check, ruling, _ in self.results if check not in OF_THE_TASK]
        return TASK_SHARE * _share(own) + (1 - TASK_SHARE) * _share(rest) if own else _share(rest)


def _share(earned: Sequence[bool]) -> float:
    return sum(earned) / len(earned)


def mark_all(submissions: Sequence[Submission], own: Settings,
             asked: Requirements) -> Job[list[Grade]]:
    """Grade the submissions on every core, so that one that hangs holds up only its own."""
    check_size(own, "a file")
    cases = cache(lambda solves: all_cases(solves, own, asked))
    waiting, grades = deque(submissions), dict[Submission, Grade]()
    running: dict[Submission, Job[Grade]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < _cores():
                submission = waiting.popleft()
                running[submission] = _mark(submission, asked, cases)
            for submission, job in list(running.items()):
                try:
                    next(job)
                except StopIteration as stop:
                    grades[submission] = stop.value
                    del running[submission]
            yield len(grades) / len(submissions)
    finally:
        for job in running.values():
            job.close()
    return [grades[submission] for submission in submissions]


def _cores() -> int:
    """Count the cores that we may use, which in a container are fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _mark(submission: Submission, asked: Requirements,
          cases: Callable[[bool], list[Case]]) -> Job[Grade]:
    try:
        source = read_source(submission.path, asked.function)
    except MazeError as error:
        return _never_ran(submission, asked, Unopenable(str(error)))
    except Unrunnable as error:
        return _never_ran(submission, asked, error)
    verdict = yield from judge(source, asked, cases(source.solves))
    said = list(remarks(verdict))
    if verdict.counted:
        message = sentence((verdict.failed or verdict.counted[0]).finding.message)
    else:
        message = " ".join([*(f"Remark: {remark}" for remark in said), qualities(verdict)])
    return Grade(submission, [_result(verdict, check) for check in verdict.checks], message, said,
                 _is_stub(verdict))


def _never_ran(submission: Submission, asked: Requirements, error: Unrunnable) -> Grade:
    """Grade a file that could not be run, or that is left to a person as it could not be opened."""
    message, proven = sentence(str(error)), not isinstance(error, Unopenable)
    rest = asked.checks(asked.function == "solve")[1:] if asked.task else []
    runs = CheckResult(Check.RUNS, Ruling.FAIL if proven else Ruling.REVIEW, message)
    return Grade(submission, [runs, *(_blocked(check, Check.RUNS, proven) for check in rest)],
                 message)


def _is_stub(verdict: Verdict) -> bool:
    """Tell whether the file gave no valid answer at all, or never looked at the maze."""
    return bool(verdict.failed and verdict.failed.ended_the_tests) and (
        len(verdict.trials) == 1 or not any(log.used for _, log in verdict.trials))


def _result(verdict: Verdict, check: Check) -> CheckResult:
    """Rule on a check by its own fault, or by one that kept it from being made. Proof wins."""
    earlier = verdict.checks[:verdict.checks.index(check)]
    faults = [fault for fault in verdict.counted
              if fault.check is check or fault.check in earlier and fault.blocks(check)]
    if not faults:
        return CheckResult(check, Ruling.PASS)
    fault = max(faults, key=lambda fault: (fault.proven, fault.check is check))
    if fault.check is not check:
        return _blocked(check, fault.check, fault.proven)
    return CheckResult(check, Ruling.FAIL if fault.proven else Ruling.REVIEW,
                       f"{sentence(fault.finding.message)} The case is {fault.case.title}.")


def _blocked(check: Check, blocker: Check, proven: bool) -> CheckResult:
    """Return the result of a check that could not be made, because of a fault in `blocker`."""
    ruling, outcome = (Ruling.NOT_MADE, "failed") if proven else (Ruling.REVIEW, "needs review")
    return CheckResult(check, ruling,
                       f"not checked, because the check '{blocker.value}' {outcome}.")
