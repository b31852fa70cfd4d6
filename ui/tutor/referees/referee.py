"""What the referees of generators and of solvers share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NoReturn

from ..shared.plain_world import Cell
from ..shared.run_log import ActKind, Check, Finding, RunInputs, RunLog
from ..shared.wording import brief, who


class Referee(ABC):
    """Keeps the log of one run, and ends the run if its result cannot be valid.

    `their_lines` gives the student's lines that are running, innermost first, and `stop` ends
    the run on the spot.
    """

    check: Check  # that its result is a path, or a perfect maze, at all

    def __init__(self, inputs: RunInputs, their_lines: Callable[[], tuple[int, ...]],
                 stop: Callable[[], NoReturn]) -> None:
        self.inputs, self.world, self.name = inputs, inputs.world, inputs.world.name
        self.their_lines, self.stop, self.log = their_lines, stop, RunLog()
        self.arguments = self.start()

    @abstractmethod
    def start(self) -> tuple[object, ...]:
        """Get ready, and return the arguments for the student's function."""

    @abstractmethod
    def yielded(self, value: object) -> None:
        """Take one step of a function that yields."""

    @abstractmethod
    def finish(self, result: object) -> None:
        """Take what the function returned."""

    def progress(self) -> int:
        """Return a count that grows for as long as the run gets anywhere."""
        return len(self.log.acts)

    @property
    def who(self) -> str:
        """Return the running line as the subject of a message."""
        return who(self.their_lines()[0])

    def record(self, kind: ActKind, *cells: Cell) -> None:
        """Log an act of the running line, at these cells."""
        self.log.acts.append((kind, cells, self.their_lines()[0]))

    def finding(self, check: Check, message: str, *cells: Cell, wall: bool = False) -> Finding:
        """Return a fault at this moment of the run, and at these cells."""
        return Finding(check, message, len(self.log.acts), self.their_lines()[0], cells, wall)

    def reject(self, finding: Finding) -> NoReturn:
        """Log a fault, and end the run."""
        self.log.findings.append(finding._replace(fatal=True))
        self.stop()

    def refuse(self, message: str, *cells: Cell, wall: bool = False) -> NoReturn:
        """End the run, because its result is no path, or no perfect maze."""
        self.reject(self.finding(self.check, message, *cells, wall=wall))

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
