"""Run a student's file on every paper, and mark it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from mazegen.engine.jobs import Job

from ..config.settings import Settings
from .idle_calls import explained
from .layout import Layout, exceeds
from .papers import Paper, set_papers
from .student import Failure, Student
from .tape import Deed, Finding, Tape
from .tasks import BASICS, OF_VISITS, Check

UNREPEATABLE = ("two runs on the same maze and seed took different steps, so it cannot be "
                "replayed; look for an unseeded random.Random(), or use of the time")


class Trial(NamedTuple):
    paper: Paper
    tape: Tape


class Verdict(NamedTuple):
    checks: list[Check]  # those that count
    failures: dict[Check, Failure]  # each on the smallest maze, in the order of `Check`
    trials: list[Trial]

    @property
    def failed(self) -> Failure | None:
        """The one to tell of first."""
        return next((self.failures[check] for check in self.checks if check in self.failures), None)

    def blocker(self, check: Check) -> Check | None:
        """A failed check without which this one could not be made."""
        needs = (*BASICS, Check.VISITS) if check in OF_VISITS else BASICS
        return next((need for need in self.checks[:self.checks.index(check)]
                     if need in needs and need in self.failures
                     and not self.failures[need].finding.mended), None)

    def passes(self, check: Check) -> bool:
        return check not in self.failures and not self.blocker(check)


def examine(student: Student, own: Settings) -> Job[Verdict]:
    student.check_size(own)
    papers = []
    for paper in set_papers(student.solves, own, student.assignment):
        papers.append(paper)
        yield 0
    return (yield from sit(student, papers))


def sit(student: Student, papers: Sequence[Paper]) -> Job[Verdict]:
    """A whole class can share one set of papers. The student remembers what the screen needs."""
    trials = yield from _trials(student, papers)
    checks = student.assignment.checks(student.solves)
    searches = [trial for trial in trials if trial.paper.made]
    student.hides_order = _hides_order(searches)
    found = [*_failures(trials), *(_effort(searches) if Check.EFFORT in checks else ()),
             *(_costs(searches) if Check.COSTS in checks else ())]
    failures = {}
    for check in Check:
        cases = [failure for failure in found if _counts_against(failure) is check]
        if cases and not (student.hides_order and check in OF_VISITS):
            paper, tape, finding = min(cases, key=lambda case: (
                case.finding.mended, len(case.paper.case.layout.moves)))
            finding = _worded(check, explained(student.source, finding))
            failures[check] = Failure(paper, tape, finding)
    verdict = Verdict(checks, failures, [trial for trial in trials if not trial.paper.repeats])
    student.remember(verdict.failed, [paper for paper, _ in trials])
    return verdict


def _trials(student: Student, papers: Sequence[Paper]) -> Job[list[Trial]]:
    """A fatal fault ends the process. If it costs only one check, the others get a new one."""
    trials: list[Trial] = []
    while papers:
        tapes = yield from student.run([paper.case for paper in papers])
        trials += (Trial(paper, tape) for paper, tape in zip(papers, tapes) if tape)
        lost = _stake(papers[len(tapes) - 1])
        papers = [paper for paper in papers[len(tapes):] if lost and _stake(paper) is not lost]
    return trials


def _stake(paper: Paper) -> Check | None:
    """The one check that a fatal fault on this paper costs, if it does not cost them all."""
    return Check.MAZE if paper.given else paper.case.tests


def _failures(trials: Sequence[Trial]) -> Iterator[Failure]:
    for paper, tape in trials:
        yield from (Failure(paper, tape, finding) for finding in tape.outcome.findings)
    for first, again in pairwise(trials):
        if again.paper.repeats and again.tape.acts != first.tape.acts:
            index, act = next((index, act) for index, (act, earlier) in enumerate(
                zip_longest(again.tape.acts, first.tape.acts)) if act != earlier)
            yield Failure(*again, Finding(Check.REPEATABLE, UNREPEATABLE,
                                          (Deed.FAIL, 0, 0, act[3] if act else 0), index))


def _counts_against(failure: Failure) -> Check:
    paper, _, finding = failure
    if finding.check is Check.REPEATABLE:
        return finding.check
    return (_stake(paper) if finding.fatal else paper.case.tests) or finding.check


def _worded(check: Check, finding: Finding) -> Finding:
    if check is Check.SEALED:
        return finding._replace(message=f"with the exit sealed off, {finding.message}; "
                                        "return None when there is no path")
    return finding


def _hides_order(trials: Sequence[Trial]) -> bool:
    outcomes = [tape.outcome for _, tape in trials]
    return (any(outcome.scattered for outcome in outcomes)
            and all(outcome.plain and outcome.asked_for_all for outcome in outcomes
                    if outcome.visits))


def _costs(trials: Sequence[Trial]) -> Iterator[Failure]:
    if not any(tape.outcome.used & {"weight", "cost"} for _, tape in trials):
        finding = Finding(Check.COSTS, "it never asks for a weight or a cost")
        yield from (Failure(paper, tape, finding._replace(after=len(tape.acts)))
                    for paper, tape in trials if paper.repeats)


def _effort(trials: Sequence[Trial]) -> Iterator[Failure]:
    visits = sum(tape.outcome.visits for _, tape in trials)
    needed = sum(_dijkstra_must(paper.case.layout) for paper, _ in trials)
    for paper, tape in trials:
        if paper.repeats and visits >= needed:
            yield Failure(paper, tape, Finding(
                Check.EFFORT, f"it visited {visits:,} cells in all, where Dijkstra's algorithm "
                f"needs only {needed:,}; A* visits fewer, because it takes the cell whose cost so "
                "far plus maze.estimate(cell) is lowest, and stops at the goal",
                after=len(tape.acts)))


def _dijkstra_must(layout: Layout) -> int:
    """How many cells are cheaper to reach than the goal."""
    costs = layout.cheapest.distance
    return sum(exceeds(costs[layout.goal], cost) for cost in costs.values())
