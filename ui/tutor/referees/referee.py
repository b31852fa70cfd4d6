"""What the referees of generators and of solvers share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn

from ..shared.plain_world import Cell
from ..shared.run_log import Act, RunInputs, ActKind, Finding, Observations
from ..shared.tasks import Requirements, Check
from ..shared.wording import brief


class Referee(ABC):
    """Judges one run.

    `their_lines` yields the student's lines that are running, innermost first, and `stop` ends
    the run on the spot.
    """

    basic: Check  # that its result is a path, or a perfect maze, at all

    def __init__(self, inputs: RunInputs, requirements: Requirements,
                 their_lines: Callable[[], Iterator[int]], stop: Callable[[], NoReturn]) -> None:
        self.inputs, self.world, self.name = inputs, inputs.world, inputs.world.name
        self.task, self.checks = requirements.task, requirements.checks(self.basic is Check.PATH)
        self.their_lines, self.stop = their_lines, stop
        self.acts: list[Act] = []
        self.observed = Observations()
        self.arguments = self.start()

    @abstractmethod
    def start(self) -> tuple[object, ...]:
        """Get ready, and return the arguments for the student's function."""

    @abstractmethod
    def yielded(self, value: object) -> None:
        """Judge one step of a function that yields."""

    @abstractmethod
    def finish(self, result: object) -> None:
        """Judge what it returned, and the run as a whole."""

    @property
    @abstractmethod
    def progress(self) -> int:
        """Return a count that grows for as long as the run gets anywhere."""

    @property
    def who(self) -> str:
        """Return the subject of a message: 'line 12', or 'it'."""
        return f"line {line}" if (line := next(self.their_lines())) else "it"

    def act(self, kind: ActKind, *cells: Cell) -> Act:
        """Return an act of the running line, at these cells."""
        vertices = [self.world.vertices[cell] for cell in cells] or [0]
        return kind, vertices[0], vertices[-1], next(self.their_lines())

    def finding(self, check: Check, message: str, cells: Sequence[Cell] = (),
                wall: bool = False) -> Finding:
        """Return a fault at this moment of the run, and at these cells."""
        kind = ActKind.FAIL_AT_WALL if wall else ActKind.FAIL_AT_CELLS if cells else ActKind.FAIL
        return Finding(check, message, self.act(kind, *cells), len(self.acts))

    def finding_at(self, index: int, check: Check, words: str) -> Finding:
        """Return a fault in an earlier act, which only the whole run could show."""
        kind, a, b, line = self.acts[index]
        kind = ActKind.FAIL_AT_WALL if kind is ActKind.OPEN else ActKind.FAIL_AT_CELLS
        return Finding(check, f"line {line} {words}", (kind, a, b, line), index)

    def note(self, finding: Finding) -> None:
        """Record a fault, and let the run go on."""
        self.observed.findings.append(finding)

    def reject(self, finding: Finding) -> NoReturn:
        """Record a fault, and end the run."""
        self.note(finding._replace(fatal=True))
        self.stop()

    def refuse(self, message: str, *cells: Cell, wall: bool = False) -> NoReturn:
        """End the run, because its result is no path, or no perfect maze."""
        self.reject(self.finding(self.basic, message, cells, wall))

    def cell(self, value: object, verb: str) -> Cell:
        """Return a student's value as a cell, or refuse it. `verb` says what was done with it."""
        world = self.world
        if (cell := world.cell(value)) in world.moves:
            return cell
        did = f"{self.who} {verb}"
        if not world.size:
            self.refuse(f"{did} {brief(value)}, which is not one of the graph's names")
        if cell is None:
            self.refuse(f"{did} {brief(value)}, which is not a cell; a cell is a tuple (x, y)")
        if cell not in world.vertices:
            self.refuse(f"{did} {brief(cell)}, which is outside the maze; x runs from 0 to "
                        f"{world.size[0] - 1} and y from 0 to {world.size[1] - 1}")
        self.refuse(f"{did} {self.name(cell)}, a solid cell of the pattern; "
                    "neighbours(cell) gives only the cells that may be used", cell)
