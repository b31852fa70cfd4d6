"""What goes to the child process that runs a student's code, what comes back, and the limits."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from mazegen.engine.dice import Seed

from .plain_world import Cell, Cells, PlainWorld
from .source import SourceFile
from .wording import who

if TYPE_CHECKING:  # a child that does not trace starts sooner without it
    from .line_log import LineRun

SECONDS = 5  # for one run, and one more for each thousand cells
SECONDS_IN_ALL = 20
MOST_CELLS = 10_000
MOST_STEPS = 100_000
MOST_BYTES = 2 << 30


class RunInputs(NamedTuple):
    """What a student's function is given in one run, and how it is called."""

    world: PlainWorld
    seed: Seed = 0  # of a generator's `rng`, and of the global `random`
    first_world: PlainWorld | None = None  # for a first call, with no fresh load after it
    step_limit: int = 0  # in place of the usual one

    @property
    def seconds(self) -> int:
        return SECONDS + len(self.world.moves) // 1000

    @property
    def most_steps(self) -> int:
        return self.step_limit or 1000 + 20 * len(self.world.moves) ** 2


class Request(NamedTuple):
    """The runs that one child process is to make."""

    source: SourceFile
    runs: list[RunInputs]
    seconds: float = SECONDS_IN_ALL
    traced: bool = False  # record each line, for the screen


class Check(Enum):
    """One thing that is checked. Failures are told in this order, likeliest cause first."""

    RUNS = "runs"
    PATH = "path"
    PERFECT = "perfect"
    VISITS = "visits"
    SHORTEST = "shortest"
    CHEAPEST = "cheapest"
    LIGHTEST = "lightest"
    COSTS = "costs"
    ORDER = "order"
    EFFORT = "effort"
    SEALED = "sealed"
    MAZE = "maze"
    PATTERN = "pattern"
    REPEATABLE = "repeatable"


class ActKind(Enum):
    OPEN = auto()
    VISIT = auto()
    ASK = auto()  # for a cell's neighbours, for the first time: a visit, in code with no yield
    TRACE = auto()
    GIVE_UP = auto()  # rightly: the exit is sealed off


# Something that a run did, where, and at which line. A plain tuple, as there are thousands.
Act = tuple[ActKind, Cells, int]


class WrongTurn(NamedTuple):
    """The decision that led to a path that is not the best."""

    visit: int  # the index of the last visit before it, among the acts
    a: Cell
    b: Cell  # the cell that was mishandled: from `a`, or else by being taken too soon
    words: str


class Finding(NamedTuple):
    """Something that a run did wrong, or may have."""

    check: Check
    message: str
    after: int = 0  # this many acts
    line: int = 0
    cells: Cells = ()  # where it shows
    wall: bool = False  # it shows at the wall between those cells
    path: Cells = ()  # the student's, if it is to blame
    better: Cells = ()
    wrong_turn: WrongTurn | None = None
    chain: tuple[str, ...] = ()  # the calls that led to an exception, outermost first
    overtime: bool = False
    fatal: bool = False  # it ended the run, and the process
    proven: bool = True  # or else a person must judge it

    @property
    def without_advice(self) -> str:
        """Return the message as far as its first semicolon."""
        return self.message.partition("; ")[0]


class RunLog:
    """The record of one run. A referee fills it in, and the rules of a task are applied to it."""

    def __init__(self) -> None:
        self.acts: list[Act] = []
        self.lines: list[LineRun] = []  # only if it was traced
        self.findings: list[Finding] = []  # against `runs`, `path` or `perfect`
        self.remarks: list[str] = []  # which cost no mark
        self.printed: list[str] = []
        self.used: set[str] = set()  # the methods that it called, and 'rng'
        self.yields = False
        self.path: Cells = ()  # a solver's, if it is valid or could be mended
        self.asked: dict[Cell, tuple[int, ...]] = {}  # for neighbours, with the lines that did
        self.opens_as_it_goes = False  # a generator weighed a new wall after it had opened one

    @property
    def was_stopped(self) -> bool:
        return any(finding.fatal for finding in self.findings)

    @property
    def used_costs(self) -> bool:
        return "weight" in self.used or "cost" in self.used

    @property
    def last_line(self) -> int:
        return self.acts[-1][2]

    def visits(self) -> dict[Cell, int]:
        """Return the cells that a solver visited, in order, with the index of each one's act."""
        visit, first = ActKind.VISIT if self.yields else ActKind.ASK, dict[Cell, int]()
        for index, (kind, cells, _) in enumerate(self.acts):
            if kind is visit:
                first.setdefault(cells[0], index)
        return first

    def walls(self) -> list[Cells]:
        """Return the walls that a generator opened, in order."""
        return [cells for _, cells, _ in self.acts]

    def finding_at(self, index: int, check: Check, words: str) -> Finding:
        """Return a fault in one of the acts, in words that follow 'line 12'."""
        kind, cells, line = self.acts[index]
        return Finding(check, f"{who(line)} {words}", index, line, cells, kind is ActKind.OPEN)

    def finding_at_end(self, check: Check, message: str) -> Finding:
        """Return a fault in the result, or in the run as a whole."""
        return Finding(check, message, len(self.acts), self.last_line)
