"""Run a student's file on every test case, and find the fault, if any, against each check."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazegen.engine.jobs import Job

from ..mazes.cases import Case
from ..running.process import run_request
from ..shared.plain_world import exceeds
from ..shared.run_log import Check, Finding, Request, RunLog
from ..shared.source import SourceFile
from ..tasks import OF_VISITS, Requirements
from .idle_calls import explained
from .search_rules import asked_for_all, search_findings
from .tree_rules import tree_findings
from .visits import up_to_goal

UNREPEATABLE = ("two runs with the same seed made different mazes; look for an unseeded "
                "random.Random(), use of the time, or a set of objects")

Trial = tuple[Case, RunLog]


class CaseFault(NamedTuple):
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

    def blocks(self, later: Check) -> bool:
        """Tell whether it keeps a later check from being made."""
        return self.ended_the_tests or self.check is Check.VISITS and later in OF_VISITS


class Verdict(NamedTuple):
    """What the tests have shown of one file."""

    source: SourceFile
    asked: Requirements
    faults: dict[Check, CaseFault]  # the gravest against each check, be it one that counts or not
    trials: list[Trial]

    @property
    def checks(self) -> list[Check]:
        return self.asked.checks(self.source.solves)

    @property
    def counted(self) -> list[CaseFault]:
        """List the faults that cost a mark or need review, in the order of their checks."""
        return [self.faults[check] for check in self.checks if check in self.faults]

    @property
    def failed(self) -> CaseFault | None:
        """Return the proven fault to tell of first."""
        return next((fault for fault in self.counted if fault.proven), None)


def judge(source: SourceFile, asked: Requirements, cases: Sequence[Case]) -> Job[Verdict]:
    """Judge a file on test cases, which a whole class can share."""
    trials = yield from _run_trials(source, cases)
    found: list[CaseFault] = []
    for case, log in trials:
        found += (CaseFault(case, log, finding) for finding in findings(source, asked, case, log))
        yield 1
    if source.warning:
        found.append(CaseFault(*trials[0], Finding(Check.RUNS, source.warning, proven=False)))
    checks = asked.checks(source.solves)
    usual = [(case, log) for case, log in trials if not case.check]
    for (_, first), (case, again) in pairwise(usual):
        if case.repeats:  # what no one run can show is told on this case
            found += (CaseFault(case, again, finding._replace(after=len(again.acts)))
                      for finding in _findings_of_all_runs(usual, checks, first, again))
    if source.solves and (cause := _why_order_is_unclear(usual, found)):
        found = [_doubted(fault, cause) if fault.check in OF_VISITS else fault for fault in found]
    return Verdict(source, asked, _gravest(source, found),
                   [(case, log) for case, log in trials if not case.repeats])


def findings(source: SourceFile, asked: Requirements, case: Case, log: RunLog) -> Iterator[Finding]:
    """Yield what one run did wrong: by its referee, and then by what was asked of it."""
    yield from log.findings
    if log.path:
        yield from search_findings(case, log, asked)
    elif asked.task and not source.solves and not log.was_stopped:
        yield from tree_findings(case, log, asked.task)


def _run_trials(source: SourceFile, cases: Sequence[Case]) -> Job[list[Trial]]:
    """Run the cases. After a fatal fault that costs only one check, go on in a new process."""
    trials: list[Trial] = []
    used: set[str] = set()
    while cases:
        logs = yield from run_request(Request(source, [case.inputs for case in cases]))
        for case, log in zip(cases, logs):
            if case.needs <= used or log.was_stopped:
                trials.append((case, log))
                used |= log.used
        lost = cases[len(logs) - 1].check
        cases = [case for case in cases[len(logs):] if lost and case.check is not lost]
    return trials


def _gravest(source: SourceFile, found: Sequence[CaseFault]) -> dict[Check, CaseFault]:
    """Choose for each check its gravest fault on the smallest maze, and put that in full words."""
    failed = {fault.check for fault in found if fault.proven}
    chosen: dict[Check, CaseFault] = {}
    for fault in sorted(found, key=lambda fault: (
            not fault.proven, not fault.ended_the_tests, len(fault.case.world.moves))):
        # A slip that has already failed its own check casts no doubt on the others.
        echo = not (fault.proven or fault.finding.fatal) and fault.finding.check in failed
        if fault.check not in chosen and not echo:
            finding = explained(source, fault.finding)
            message = fault.case.wording.format(message=finding.message,
                                                fault=finding.without_advice)
            chosen[fault.check] = fault._replace(finding=finding._replace(message=message))
    return chosen


def _why_order_is_unclear(usual: Sequence[Trial], found: Sequence[CaseFault]) -> str:
    """Say why a solver's calls of `neighbours` may not be its visits, or return ''."""
    runs = [(case, log) for case, log in usual if log.path]
    if any(log.yields for _, log in runs):
        return ""
    if all(asked_for_all(case, log) for case, log in runs):
        return "it asks for every cell's neighbours, as in building an adjacency dict"
    if any(len(set(log.asked.values())) > 1 for _, log in runs):
        return "it asks for neighbours in more than one place, as in a debug print"
    if any(fault.check is Check.VISITS for fault in found):
        return "it does not ask for neighbours as a search from the start would"
    return ""


def _doubted(fault: CaseFault, cause: str) -> CaseFault:
    """Turn a fault in the order of the visits into one that a person must judge."""
    return fault._replace(finding=fault.finding._replace(proven=False, message=(
        f"{cause}, so its calls may not show its order. By those calls, "
        f"{fault.finding.without_advice}. Read the code, or have it yield each cell as it visits it"
    )))


def _findings_of_all_runs(trials: Sequence[Trial], checks: Sequence[Check], first: RunLog,
                          again: RunLog) -> Iterator[Finding]:
    """Yield what the runs show only together. `first` and `again` are runs on the same case."""
    if Check.PERFECT in checks and _maze_of(first) != _maze_of(again):
        yield Finding(Check.REPEATABLE, UNREPEATABLE, proven=False)
    if Check.COSTS in checks and not any(log.used_costs for _, log in trials):
        yield Finding(Check.COSTS, "it never asks for a weight or a cost")
    if Check.EFFORT in checks:
        visits = sum(len({*up_to_goal(case, log.visits())} - {case.world.goal})
                     for case, log in trials if log.path)
        needed = sum(_cheaper_than_goal(case) for case, _ in trials)
        if visits >= needed:
            yield Finding(
                Check.EFFORT, f"it visited {visits:,} cells in all, where Dijkstra's algorithm "
                f"needs only {needed:,}; A* visits fewer, because it takes the cell whose cost so "
                "far plus maze.estimate(cell) is lowest, and stops at the goal")


def _maze_of(log: RunLog) -> set[frozenset[object]]:
    return set(map(frozenset, log.walls()))


def _cheaper_than_goal(case: Case) -> int:
    """Count the cells that are cheaper to reach than the goal."""
    costs = case.cheapest.distance
    return sum(exceeds(costs[case.world.goal], cost) for cost in costs.values())
