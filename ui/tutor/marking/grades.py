"""Mark many files at once, each in a process of its own."""

import os
from collections import deque
from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import cache
from statistics import fmean
from typing import NamedTuple

from mazegen import MazeError
from mazegen.engine.jobs import Job

from ...config.settings import Settings
from ..mazes.cases import Case, all_cases
from ..mazes.inputs import check_size
from ..shared.source import Unopenable, Unrunnable
from ..shared.tasks import OF_THE_TASK, TASKS, Check, Requirements
from ..shared.wording import sentence
from ..student import Student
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
        return TASK_SHARE * fmean(own) + (1 - TASK_SHARE) * fmean(rest) if own else fmean(rest)


def mark_all(submissions: Sequence[Submission], own: Settings,
             requirements: Requirements) -> Job[list[Grade]]:
    """Grade the submissions on every core, so that one that hangs holds up only its own."""
    check_size(own.width * own.height, f"a {own.width}x{own.height} maze", "a file")
    cases = cache(lambda solves: list(all_cases(solves, own, requirements)))
    waiting, grades = deque(submissions), dict[Submission, Grade]()
    running: dict[Submission, Job[Grade]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < _cores():
                submission = waiting.popleft()
                running[submission] = _mark(submission, requirements, cases)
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


def _mark(submission: Submission, requirements: Requirements,
          cases: Callable[[bool], list[Case]]) -> Job[Grade]:
    try:
        student = Student(submission.path, requirements)
    except MazeError as error:
        return _never_ran(submission, requirements, Unopenable(str(error)))
    except Unrunnable as error:
        return _never_ran(submission, requirements, error)
    verdict = yield from judge(student, cases(student.solves))
    said = list(remarks(student, verdict))
    if fault := verdict.failed or verdict.doubted:
        message = sentence(fault.finding.message)
    else:
        message = " ".join([*(f"Remark: {remark}" for remark in said), qualities(student, verdict)])
    return Grade(submission, [_result(verdict, check) for check in verdict.checks], message, said,
                 verdict.is_stub)


def _never_ran(submission: Submission, requirements: Requirements, error: Unrunnable) -> Grade:
    """Grade a file that could not be run, or that is left to a person as it could not be opened."""
    task, message = requirements.task, sentence(str(error))
    ruling = Ruling.REVIEW if isinstance(error, Unopenable) else Ruling.FAIL
    rest = requirements.checks(TASKS[task].function == "solve")[1:] if task else []
    return Grade(submission, [CheckResult(Check.RUNS, ruling, message),
                              *(_blocked(check, Check.RUNS, ruling) for check in rest)], message)


def _result(verdict: Verdict, check: Check) -> CheckResult:
    for ruling, faults in (Ruling.FAIL, verdict.failures), (Ruling.REVIEW, verdict.doubts):
        if fault := faults.get(check):
            return CheckResult(check, ruling,
                               f"{sentence(fault.finding.message)} The case is {fault.case.title}.")
        if blocker := verdict.blocker(check, faults):
            return _blocked(check, blocker, ruling)
    return CheckResult(check, Ruling.PASS)


def _blocked(check: Check, blocker: Check, ruling: Ruling) -> CheckResult:
    """Return the result of a check that could not be made, because `blocker` got this ruling."""
    because = f"not checked, because the check '{blocker.value}'"
    if ruling is Ruling.FAIL:
        return CheckResult(check, Ruling.NOT_MADE, f"{because} failed.")
    return CheckResult(check, Ruling.REVIEW, f"{because} needs review.")
