"""Mark many files at once, each in a process of its own."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from mazegen import MazeError
from mazegen.engine.jobs import Job

from ..config.settings import Settings
from .cases import check_size
from .exam import Verdict, sit
from .papers import Paper, set_papers
from .report import qualities, remarks
from .source import Unfit
from .student import Student
from .tasks import OF_THE_TASK, TASKS, Assignment, Check
from .wording import sentence

TASK_SHARE = 0.6  # of the score; so another algorithm, however sound, gets less than half


class Result(NamedTuple):
    check: Check
    passed: bool
    message: str = ""
    made: bool = True  # False if an earlier failure kept it from being made


class Marks(NamedTuple):
    """One file's row in the table."""

    file: str
    results: list[Result]
    message: str  # the first failure's; or else a remark, or what its results were like
    remarks: Sequence[str] = ()

    @property
    def passed(self) -> bool:
        return all(result.passed for result in self.results)

    @property
    def score(self) -> float:
        own = [result.passed for result in self.results if result.check in OF_THE_TASK]
        rest = fmean(result.passed for result in self.results if result.check not in OF_THE_TASK)
        return TASK_SHARE * fmean(own) + (1 - TASK_SHARE) * rest if own else rest


def mark_all(files: Sequence[str], own: Settings, assignment: Assignment) -> Job[list[Marks]]:
    """On every core. A file that hangs holds up only its own."""
    check_size(own.width * own.height, f"a {own.width}x{own.height} maze", "a file")
    papers = cache(lambda solves: list(set_papers(solves, own, assignment)))
    waiting, marks = deque(files), dict[str, Marks]()
    running: dict[str, Job[Marks]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < _cores():
                file = waiting.popleft()
                running[file] = _mark(file, assignment, papers)
            for file, job in list(running.items()):
                try:
                    next(job)
                except StopIteration as stop:
                    marks[file] = stop.value
                    del running[file]
            yield len(marks) / len(files)
    finally:
        for job in running.values():
            job.close()
    return [marks[file] for file in files]


def _cores() -> int:
    """Those that we may use, which in a container are far fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _mark(file: str, assignment: Assignment, papers: Callable[[bool], list[Paper]]) -> Job[Marks]:
    try:
        student = Student(file, assignment)
    except (Unfit, MazeError) as error:
        task, message = assignment.task, sentence(str(error))
        rest = assignment.checks(TASKS[task].function == "solve")[1:] if task else []
        return Marks(file, [Result(Check.RUNS, False, message),
                            *(_blocked(check, Check.RUNS) for check in rest)], message)
    verdict = yield from sit(student, papers(student.solves))
    said = list(remarks(student, verdict))
    message = (sentence(verdict.failed.finding.message) if verdict.failed
               else " ".join([*(f"Remark: {remark}" for remark in said),
                              *qualities(student, verdict)]))
    return Marks(file, list(_results(verdict)), message, said)


def _results(verdict: Verdict) -> Iterator[Result]:
    for check in verdict.checks:
        if failure := verdict.failures.get(check):
            yield Result(check, False,
                         f"{sentence(failure.finding.message)} The case is {failure.paper.title}.")
        else:
            blocker = verdict.blocker(check)
            yield _blocked(check, blocker) if blocker else Result(check, True)


def _blocked(check: Check, blocker: Check) -> Result:
    return Result(check, False, f"not checked, because the check '{blocker.value}' failed.", False)
