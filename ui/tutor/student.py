"""A student's file, ready to be recorded on any maze."""

import os
import re
from typing import Any, NamedTuple

from mazegen import Maze
from mazegen.engine.jobs import Job
from mazegen.formats.files import shown
from mazegen.searchable import Searchable

from ..config.settings import Settings
from .cases import check_size, to_solve, to_span
from .idle_calls import explained
from .papers import Paper
from .process import run_cases
from .replay import Recording, recording
from .source import read_source
from .tape import SECONDS_IN_ALL, Case, Finding, Request, Tape
from .tasks import OF_VISITS, TASKS, Assignment, Check

SECONDS_TO_SHOW_A_HANG = 1


class Failure(NamedTuple):
    paper: Paper
    tape: Tape
    finding: Finding


class Student:
    """Raises Unfit if the file holds nothing to run."""

    def __init__(self, path: str, assignment: Assignment = Assignment()) -> None:
        self.path, self.name, self.assignment = path, shown(os.path.basename(path)), assignment
        self.source = read_source(path, TASKS[assignment.task].function if assignment.task else "")
        self.solves = self.source.solves
        self.hides_order = False  # the check found that it asks for all neighbours up front
        self.failure: Failure | None = None  # which the screen shows, if it asks for that maze
        self._paper: Paper | None = None  # of the latest failure, even once that is put right

    @property
    def flags(self) -> list[str]:
        """What `try` needs besides the path and the settings, to judge it the same way again."""
        return self.assignment.flags

    def reread(self) -> bool:
        """Read the file afresh, and say whether it has changed. If that raises, nothing has."""
        source = read_source(self.path, self.source.function)
        if changed := source != self.source:
            self.source, self.hides_order, self.failure = source, False, None
        return changed

    def remember(self, failure: Failure | None, met: list[Paper]) -> None:
        """A maze keeps the weights that the file failed on, so that a fix is seen to work."""
        self.failure = failure
        if failure:
            self._paper = failure.paper
        elif self._paper and self._paper.case not in (paper.case for paper in met):
            self._paper = None

    def check_size(self, size: Settings | Maze) -> None:
        check_size(size.width * size.height, f"a {size.width}x{size.height} maze", self.name)

    def run(self, cases: list[Case]) -> Job[list[Tape | None]]:
        return run_cases(Request(self.source, self.assignment, cases, SECONDS_IN_ALL))

    def record(self, settings: Settings, maze: Searchable[Any] | None,
               racing: bool = False) -> Job[Recording]:
        """A solver gets `maze`. A generator gets the grid and seed of `settings`, or a graph.

        Each line is a step, except in a race, where that would be unfair.
        """
        if maze is None or isinstance(maze, Maze):
            self.check_size(maze or settings)
        else:
            check_size(maze.world.area, "this", self.name)
        case = to_solve(maze) if maze and self.solves else to_span(settings, maze)
        known = self._paper
        if known and (known.maze == maze if maze else _same_grid(known.case, case)):
            case = known.case
        if self.failure and self.failure.paper.case is case:
            tape, finding = yield from self._trace_again(self.failure)
        else:
            tape = yield from self._trace(case, SECONDS_IN_ALL)
            finding = self._first_finding(tape)
        return recording(self.name, self.source, case, tape, finding, by_line=not racing)

    def _first_finding(self, tape: Tape) -> Finding | None:
        excused = OF_VISITS if self.hides_order else ()
        return next((explained(self.source, finding) for check in Check if check not in excused
                     for finding in tape.outcome.findings if finding.check is check), None)

    def _trace_again(self, failure: Failure) -> Job[tuple[Tape, Finding | None]]:
        """If it goes another way this time, the run that failed is shown, without its lines."""
        paper, marked, finding = failure
        tape = yield from self._trace(
            paper.case, SECONDS_TO_SHOW_A_HANG if finding.overtime else SECONDS_IN_ALL)
        if finding.overtime:
            finding = finding._replace(after=len(tape.acts))
        elif (tape.acts, _faults(tape)) != (marked.acts, _faults(marked)):
            tape = marked
        return tape, finding

    def _trace(self, case: Case, seconds: float) -> Job[Tape]:
        tape, = yield from run_cases(Request(self.source, self.assignment, [case], seconds, True))
        assert tape
        return tape


def _faults(tape: Tape) -> list[str]:
    """An endless recursion may give out at another line when it is traced."""
    return [re.sub(r"^line \d+", "", finding.message) for finding in tape.outcome.findings]


def _same_grid(one: Case, other: Case) -> bool:
    return (one.seed, one.layout.moves) == (other.seed, other.layout.moves)
