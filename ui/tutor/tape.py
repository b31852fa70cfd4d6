"""What goes to the child process that runs a student's code, what comes back, and the limits."""

from enum import Enum, auto
from typing import NamedTuple

from mazegen import Maze
from mazegen.engine.dice import Seed
from mazegen.engine.watch import Item
from mazegen.worlds.grid import Grid

SECONDS = 5  # for one run, and one more for each thousand cells
MOST_CELLS = 10_000
MOST_STEPS = 100_000
STEPS_WITH_LOCALS = 30_000
MOST_BYTES = 2 << 30
PRINTED = "printed output"  # no variable can have this name
GAP = Item((), "...")


class Case(NamedTuple):
    """A generator's grid and seed, or a solver's maze."""

    grid: Grid
    seed: Seed = 0
    maze: Maze | None = None
    seconds: float = SECONDS

    @property
    def identity(self) -> object:
        return self.maze or (self.grid.width, bytes(self.grid.free), self.seed)

    @property
    def most_steps(self) -> int:
        return min(MOST_STEPS, 1000 + 20 * self.grid.area ** 2)


class Deed(Enum):
    OPEN = auto()
    VISIT = auto()
    TRACE = auto()
    GIVE_UP = auto()  # rightly: the exit is sealed off
    FAIL = auto()
    FAIL_AT_CELLS = auto()
    FAIL_AT_WALL = auto()


Move = tuple[Deed, int, int]


class Glimpse(NamedTuple):
    """A few items of one variable."""

    name: str
    size: int
    items: list[Item]


class Moment(NamedTuple):
    """A step, and the student's program just after it."""

    move: Move
    line: int  # from 1, or 0 if none of theirs is to blame
    glimpses: list[Glimpse]


class Ending(NamedTuple):
    mistake: str = ""
    remark: str = ""


class Tape(NamedTuple):
    """One run. If it went wrong, its last moment is the mistake."""

    moments: list[Moment]
    mistake: str
    remark: str
