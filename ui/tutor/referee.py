"""What the referees of generators and of solvers share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NoReturn

from .layout import Place
from .tape import Act, Case, Deed, Finding, Outcome
from .tasks import Assignment, Check
from .wording import brief


class Referee(ABC):
    """`locate` gives the line of theirs that is running, and `stop` ends the run on the spot."""

    basic: Check  # that its result is a path, or a perfect maze, at all

    def __init__(self, case: Case, assignment: Assignment, locate: Callable[[], int],
                 stop: Callable[[], NoReturn]) -> None:
        self.case, self.layout, self.name = case, case.layout, case.layout.name
        self.task, self.checks = assignment.task, assignment.checks(self.basic is Check.PATH)
        self.locate, self.stop = locate, stop
        self.acts: list[Act] = []
        self.outcome = Outcome()

    @abstractmethod
    def start(self) -> tuple[object, ...]:
        """Get ready, and give their function's arguments."""

    @abstractmethod
    def yielded(self, value: object) -> None:
        """Judge one step of a function that yields."""

    @abstractmethod
    def finish(self, result: object) -> None:
        """Judge what it returned, and the run as a whole."""

    @property
    @abstractmethod
    def progress(self) -> int:
        """A count that grows for as long as the run gets anywhere."""

    @property
    def who(self) -> str:
        """To begin a sentence with."""
        return f"line {line}" if (line := self.locate()) else "it"

    def act(self, deed: Deed, *places: Place) -> Act:
        vertices = [self.layout.vertices[place] for place in places] or [0]
        return deed, vertices[0], vertices[-1], self.locate()

    def finding(self, check: Check, message: str, places: Sequence[Place] = (),
                wall: bool = False) -> Finding:
        """A fault at this moment of the run, and at these places."""
        deed = Deed.FAIL_AT_WALL if wall else Deed.FAIL_AT_CELLS if places else Deed.FAIL
        return Finding(check, message, self.act(deed, *places), len(self.acts))

    def finding_at(self, index: int, check: Check, words: str) -> Finding:
        """A fault in an earlier act, which only the whole run could show."""
        deed, a, b, line = self.acts[index]
        deed = Deed.FAIL_AT_WALL if deed is Deed.OPEN else Deed.FAIL_AT_CELLS
        return Finding(check, f"line {line} {words}", (deed, a, b, line), index)

    def note(self, finding: Finding) -> None:
        """The run goes on."""
        self.outcome.findings.append(finding)

    def reject(self, finding: Finding) -> NoReturn:
        self.note(finding)
        self.stop()

    def refuse(self, message: str, *places: Place, wall: bool = False) -> NoReturn:
        self.reject(self.finding(self.basic, message, places, wall))

    def cell(self, value: object, deed: str) -> Place:
        """The place that their value must be. `deed` is what their line did with it."""
        layout = self.layout
        if (place := layout.place(value)) in layout.moves:
            return place
        deed = f"{self.who} {deed}"
        if not layout.size:
            self.refuse(f"{deed} {brief(value)}, which is not one of the graph's names")
        if place is None:
            self.refuse(f"{deed} {brief(value)}, which is not a cell; a cell is a tuple (x, y)")
        if place not in layout.vertices:
            self.refuse(f"{deed} {brief(place)}, which is outside the maze; x runs from 0 to "
                        f"{layout.size[0] - 1} and y from 0 to {layout.size[1] - 1}")
        self.refuse(f"{deed} {self.name(place)}, a solid cell of the pattern; "
                    "neighbours(cell) gives only the cells that may be used", place)
