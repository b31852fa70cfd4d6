"""What goes to the child process that runs a student's code, what comes back, and the limits."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from mazegen.engine.dice import Seed

from .layout import Layout, Place
from .source import Source
from .tasks import BASICS, Assignment, Check
from .variables import Change

SECONDS = 5  # for one run, and one more for each thousand cells
SECONDS_IN_ALL = 20
MOST_CELLS = 10_000
MOST_STEPS = 100_000
MOST_BYTES = 2 << 30


class Case(NamedTuple):
    """The input of one run."""

    layout: Layout
    seed: Seed = 0  # of a generator's `rng`
    tests: Check | None = None  # whatever goes wrong here counts against this check alone
    own_weights: bool = False  # only a file that calls `weight` meets it

    @property
    def seconds(self) -> int:
        return SECONDS + len(self.layout.moves) // 1000

    @property
    def most_steps(self) -> int:
        return 1000 + 20 * len(self.layout.moves) ** 2


class Request(NamedTuple):
    source: Source
    assignment: Assignment
    cases: list[Case]
    seconds: float = SECONDS_IN_ALL
    traced: bool = False  # record each line, for the screen


class Deed(Enum):
    OPEN = auto()
    VISIT = auto()
    ASK = auto()  # for a cell's neighbours, for the first time: a visit, in code with no yield
    TRACE = auto()
    GIVE_UP = auto()  # rightly: the exit is sealed off
    FAIL = auto()
    FAIL_AT_CELLS = auto()
    FAIL_AT_WALL = auto()


Act = tuple[Deed, int, int, int]  # with two vertices and their line; plain, as there are thousands


class Call(NamedTuple):
    """A call that has not yet returned."""

    text: str  # as in 'dfs((1, 0))'
    line: int  # where it was made, or 0 if we made it


class LineRun(NamedTuple):
    """One line of theirs that has run, as what it changed."""

    number: int  # from 1; 0 says that no more lines were recorded
    acts_before: int
    calls_kept: int  # how much of the line before's stack is still there
    calls: tuple[Call, ...]  # and what lies on top of that
    changes: list[Change]
    printed: tuple[int, list[str]] | None  # if it printed: how many lines so far, and the last few


class Finding(NamedTuple):
    """Something that a run did wrong."""

    check: Check
    message: str
    act: Act = (Deed.FAIL, 0, 0, 0)  # how it shows
    after: int = 0  # this many acts
    path: tuple[Place, ...] = ()  # theirs, if it is to blame
    better: tuple[Place, ...] = ()
    chain: tuple[str, ...] = ()  # the calls that led to an exception, outermost first
    overtime: bool = False
    mended: bool = False  # its path was put right, so that the other checks could be made

    @property
    def fatal(self) -> bool:
        return self.check in BASICS and not self.mended

    @property
    def line(self) -> int:
        return self.act[3]


@dataclass
class Outcome:
    """What one run came to. The sentences are empty where its result was the best."""

    findings: list[Finding] = field(default_factory=list)
    longer: str = ""
    dearer: str = ""  # or a tree that is heavier
    visits: int = 0
    used: set[str] = field(default_factory=set)  # of 'rng', 'weight' and 'cost'
    plain: bool = True  # it did not yield
    asked_for_all: bool = False  # for the neighbours of every cell
    scattered: bool = False  # in an order that no search could take
    printed: list[str] = field(default_factory=list)


class Tape(NamedTuple):
    """One run. It has lines only if it was traced."""

    acts: list[Act]
    lines: list[LineRun]
    outcome: Outcome
