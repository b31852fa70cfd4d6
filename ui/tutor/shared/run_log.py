"""What goes to the child process that runs a student's code, what comes back, and the limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from mazegen.engine.dice import Seed
from mazegen.engine.watch import Item

from .plain_world import Cell, PlainWorld
from .source import SourceFile
from .tasks import Check, Requirements

SECONDS = 5  # for one run, and one more for each thousand cells
SECONDS_IN_ALL = 20
MOST_CELLS = 10_000
MOST_STEPS = 100_000
MOST_BYTES = 2 << 30


class RunInputs(NamedTuple):
    """What a student's function is given in one run, and how it is called."""

    world: PlainWorld
    seed: Seed = 0  # of a generator's `rng`, and of the global `random`
    needs: frozenset[str] = frozenset()  # a file that never calls these methods skips the run
    judges_order: bool = True
    first_world: PlainWorld | None = None  # for a first call, with no fresh load after it
    step_limit: int = 0  # in place of the usual one

    @property
    def own_weights(self) -> bool:
        """Tell whether the passages have weights that the maze's mud does not show."""
        return "weight" in self.needs

    @property
    def seconds(self) -> int:
        return SECONDS + len(self.world.moves) // 1000

    @property
    def most_steps(self) -> int:
        return self.step_limit or 1000 + 20 * len(self.world.moves) ** 2


class Request(NamedTuple):
    """The runs that one child process is to make."""

    source: SourceFile
    requirements: Requirements
    runs: list[RunInputs]
    seconds: float = SECONDS_IN_ALL
    traced: bool = False  # record each line, for the screen
    used: frozenset[str] = frozenset()  # the methods that the file called in earlier processes


class ActKind(Enum):
    OPEN = auto()
    VISIT = auto()
    ASK = auto()  # for a cell's neighbours, for the first time: a visit, in code with no yield
    TRACE = auto()
    GIVE_UP = auto()  # rightly: the exit is sealed off
    FAIL = auto()
    FAIL_AT_CELLS = auto()
    FAIL_AT_WALL = auto()


# Something that a run did, with two vertices and the line. A plain tuple, as there are thousands.
Act = tuple[ActKind, int, int, int]


class ValueKind(Enum):
    CELL = "cell"
    VALUE = "value"  # a number, or anything else that is shown as text
    LIST = "list"  # or a deque
    SET = "set"
    DICT = "dict"


class Variable(NamedTuple):
    """One of a student's variables, as the debugger shows it."""

    kind: ValueKind
    size: int
    items: tuple[Item, ...]  # one, for a cell or a value; a dict's are in `Change.entries`
    fresh: tuple[int, ...] = ()  # which of the items its latest change brought


class Change(NamedTuple):
    """What one line did to a variable. In a dict's three mappings, None takes an entry away."""

    name: str  # as in 'dist' or 'self.queue'
    variable: Variable | None  # None once it is out of reach
    entries: Mapping[int, Item | None] = {}  # by the hash of the key
    numbers: Mapping[int, float | None] = {}  # to write in the cells
    links: Mapping[int, int | None] = {}  # to draw as arrows


class Call(NamedTuple):
    """A call that has not yet returned."""

    text: str  # as in 'dfs((1, 0))'
    line: int  # where it was made, or 0 if we made it


class LineRun(NamedTuple):
    """One of a student's lines that has run, and what it changed."""

    number: int  # from 1; 0 says that no more lines were recorded
    acts_before: int
    calls_kept: int  # how much of the line before's stack is still there
    calls: tuple[Call, ...]  # and what lies on top of that
    changes: list[Change]
    printed: tuple[int, list[str]] | None  # if it printed: how many lines so far, and the last few


class WrongTurn(NamedTuple):
    """The decision that led to a path that is not the best."""

    visit: int  # the index of the last visit before it, among the acts
    a: int
    b: int  # the vertex that was mishandled: from `a`, or else by being taken too soon
    words: str


class Finding(NamedTuple):
    """Something that a run did wrong, or may have."""

    check: Check
    message: str
    act: Act = (ActKind.FAIL, 0, 0, 0)  # how it shows
    after: int = 0  # this many acts
    path: tuple[Cell, ...] = ()  # the student's, if it is to blame
    better: tuple[Cell, ...] = ()
    wrong_turn: WrongTurn | None = None
    chain: tuple[str, ...] = ()  # the calls that led to an exception, outermost first
    overtime: bool = False
    fatal: bool = False  # it ended the run, and the process
    proven: bool = True  # or else a person must judge it

    @property
    def fault(self) -> str:
        """Return the message without the advice that follows it."""
        return self.message.partition("; ")[0]

    @property
    def line(self) -> int:
        return self.act[3]


@dataclass
class Observations:
    """What the referee saw in one run."""

    findings: list[Finding] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # which cost no mark
    longer: str = ""  # how its path differs from the shortest, if it does
    dearer: str = ""  # the same, for the cheapest path or the lightest tree
    visits: int = 0
    used: set[str] = field(default_factory=set)  # the methods that it called, and 'rng'
    plain: bool = True  # it did not yield
    asked_for_all: bool = False  # for the neighbours of every cell in reach
    asking_lines: int = 0  # how many places in the code were first to ask about some cell
    printed: list[str] = field(default_factory=list)


class RunLog(NamedTuple):
    """The record of one run. It has lines only if it was traced."""

    acts: list[Act]
    lines: list[LineRun]
    observed: Observations
