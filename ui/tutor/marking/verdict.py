"""Run a student's file on every test case, and decide each check: pass, fail or review."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazegen.engine.jobs import Job

from ...config.settings import Settings
from ..mazes.cases import Case, all_cases
from ..referees.idle_calls import explained
from ..running.process import run_request
from ..shared.plain_world import PlainWorld, exceeds
from ..shared.run_log import Finding, Request, RunLog
from ..shared.tasks import OF_VISITS, Check
from ..student import Failure, Student

UNREPEATABLE = ("two runs with the same seed made different mazes; look for an unseeded "
                "random.Random(), use of the time, or a set of objects")


class Trial(NamedTuple):
    """A test case, and how the file did on it."""

    case: Case
    log: RunLog


class Verdict(NamedTuple):
    """What the tests have shown of one file. Each fault is on the smallest maze that shows it."""

    checks: list[Check]  # those that count
    failures: dict[Check, Failure]  # which are proven
    doubts: dict[Check, Failure]  # which a person must judge
    trials: list[Trial]

    @property
    def failed(self) -> Failure | None:
        """Return the failure to tell of first."""
        return next((self.failures[check] for check in self.checks if check in self.failures), None)

    @property
    def doubted(self) -> Failure | None:
        """Return the doubt to tell of first."""
        return next((self.doubts[check] for check in self.checks if check in self.doubts), None)

    @property
    def is_stub(self) -> bool:
        """Tell whether the file gave no valid answer at all, or never looked at the maze."""
        return bool(self.failed and self.failed.ended_the_tests) and (
            len(self.trials) == 1 or not any(log.observed.used for _, log in self.trials))

    def blocker(self, check: Check, faults: dict[Check, Failure]) -> Check | None:
        """Return an earlier check, among `faults`, without which this one could not be made."""
        return next((earlier for earlier in self.checks[:self.checks.index(check)]
                     if earlier in faults and (faults[earlier].ended_the_tests
                                               or earlier is Check.VISITS and check in OF_VISITS)),
                    None)


def examine(student: Student, own: Settings) -> Job[Verdict]:
    """Make the test cases for one file, and judge it on them."""
    student.check_size(own)
    cases = []
    for case in all_cases(student.solves, own, student.requirements):
        cases.append(case)
        yield 0
    return (yield from judge(student, cases))


def judge(student: Student, cases: Sequence[Case]) -> Job[Verdict]:
    """Judge a file on test cases, which a whole class can share."""
    trials = yield from _run_trials(student, cases)
    checks = student.requirements.checks(student.solves)
    usual = [trial for trial in trials if trial.case.from_settings]
    found = [Failure(case, log, finding) for case, log in trials
             for finding in log.observed.findings]
    if student.source.warning:
        found.append(Failure(*trials[0], Finding(Check.RUNS, student.source.warning, proven=False)))
    if not student.solves:
        found += _repeat_failures(trials)
    if Check.EFFORT in checks:
        found += _effort_failures(usual)
    if Check.COSTS in checks:
        found += _cost_failures(usual)
    if student.solves and (cause := _why_order_is_unclear(usual, found)):
        found = [_order_doubted(failure, cause) for failure in found]
    failures = _smallest(student, [failure for failure in found if failure.proven])
    # A slip that has already failed its own check casts no doubt on the others.
    doubts = _smallest(student, [
        failure for failure in found if not failure.proven and failure.check not in failures
        and (failure.finding.fatal or failure.finding.check not in failures)])
    verdict = Verdict(checks, failures, doubts,
                      [trial for trial in trials if not trial.case.repeats])
    student.remember(verdict.failed, [case for case, _ in trials],
                     order_unclear=any(check in doubts for check in OF_VISITS))
    return verdict


def _run_trials(student: Student, cases: Sequence[Case]) -> Job[list[Trial]]:
    """Run the cases. After a fatal fault that costs only one check, go on in a new process."""
    trials: list[Trial] = []
    while cases:
        used = frozenset(name for _, log in trials for name in log.observed.used)
        logs = yield from run_request(Request(student.source, student.requirements,
                                              [case.inputs for case in cases], used=used))
        trials += (Trial(case, log) for case, log in zip(cases, logs) if log)
        lost = cases[len(logs) - 1].check
        cases = [case for case in cases[len(logs):] if lost and case.check is not lost]
    return trials


def _smallest(student: Student, found: Sequence[Failure]) -> dict[Check, Failure]:
    """Choose for each check its gravest fault on the smallest maze, and put that in full words."""
    chosen: dict[Check, Failure] = {}
    for failure in sorted(found, key=lambda failure: (
            not failure.ended_the_tests, len(failure.case.inputs.world.moves))):
        if failure.check not in chosen:
            finding = explained(student.source, failure.finding)
            chosen[failure.check] = failure._replace(finding=finding._replace(
                message=failure.case.wording.format(message=finding.message, fault=finding.fault)))
    return chosen


def _why_order_is_unclear(usual: Sequence[Trial], found: Sequence[Failure]) -> str:
    """Say why a solver's calls of `neighbours` may not be its visits, or return ''."""
    runs = [log.observed for _, log in usual if log.observed.visits]
    if not runs or not all(run.plain for run in runs):
        return ""
    if all(run.asked_for_all for run in runs):
        return "it asks for every cell's neighbours, as in building an adjacency dict"
    if any(run.asking_lines > 1 for run in runs):
        return "it asks for neighbours in more than one place, as in a debug print"
    if any(failure.check is Check.VISITS for failure in found):
        return "it does not ask for neighbours as a search from the start would"
    return ""


def _order_doubted(failure: Failure, cause: str) -> Failure:
    """Turn a fault in the order of the visits into a doubt, and leave any other as it is."""
    if failure.check not in OF_VISITS:
        return failure
    return failure._replace(finding=failure.finding._replace(proven=False, message=(
        f"{cause}, so its calls may not show its order. By those calls, {failure.finding.fault}. "
        "Read the code, or have it yield each cell as it visits it")))


def _repeat_failures(trials: Sequence[Trial]) -> Iterator[Failure]:
    """Yield a doubt if a generator made two mazes from one seed. Its order may differ."""
    def walls(log: RunLog) -> set[frozenset[int]]:
        return {frozenset((a, b)) for _, a, b, _ in log.acts}

    for first, again in pairwise(trials):
        if again.case.repeats and again.case.promised and walls(again.log) != walls(first.log):
            yield Failure(*again, Finding(Check.REPEATABLE, UNREPEATABLE, proven=False))


def _cost_failures(trials: Sequence[Trial]) -> Iterator[Failure]:
    """Yield a failure if the file never asked what anything costs."""
    if not any(log.observed.used & {"weight", "cost"} for _, log in trials):
        yield from _of_all_runs(trials, Check.COSTS, "it never asks for a weight or a cost")


def _effort_failures(trials: Sequence[Trial]) -> Iterator[Failure]:
    """Yield a failure if the file visited as many cells as Dijkstra's algorithm must."""
    visits = sum(log.observed.visits for _, log in trials)
    needed = sum(_cheaper_than_goal(case.inputs.world) for case, _ in trials)
    if visits >= needed:
        yield from _of_all_runs(
            trials, Check.EFFORT, f"it visited {visits:,} cells in all, where Dijkstra's algorithm "
            f"needs only {needed:,}; A* visits fewer, because it takes the cell whose cost so far "
            "plus maze.estimate(cell) is lowest, and stops at the goal")


def _of_all_runs(trials: Sequence[Trial], check: Check, message: str) -> Iterator[Failure]:
    """Yield a fault of all the runs together, shown on the largest of the small mazes."""
    return (Failure(case, log, Finding(check, message, after=len(log.acts)))
            for case, log in trials if case.repeats)


def _cheaper_than_goal(world: PlainWorld) -> int:
    """Count the cells that are cheaper to reach than the goal."""
    costs = world.cheapest.distance
    return sum(exceeds(costs[world.goal], cost) for cost in costs.values())
