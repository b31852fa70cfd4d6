"""The protocol that every algorithm speaks.

An algorithm is a Python generator. It changes its own state, then yields `(step, a, b)`: what
it did, the cell it came from and the cell it acted on. It never touches the walls itself, so the
same code makes the maze, the animation and the lesson.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from .marks import Mark

PAUSE_EVERY = 1024  # long preparations yield after this many items, to keep a screen responsive


class Shape(Enum):
    """What a step's two cells stand for."""

    NOTHING = auto()  # the maze as a whole
    CELL = auto()  # `b`, reached from `a`
    WALL = auto()  # the wall between them
    RUN = auto()  # the straight line from `a`, east or south, to `b`
    LOOP = auto()  # the trail from `a` back to `b`, without `b`


class Ask(Enum):
    """Where a question's options come from."""

    VERDICT = auto()  # the `answer` of each step that shares the question
    NEXT_OUT = auto()  # the items in the data structure
    DIRECTION = auto()  # the compass


class Question(NamedTuple):
    """Something that the rules decide, never chance, so a class can predict it."""

    text: str
    kind: Ask = Ask.VERDICT


class Step:
    """One line of pseudo-code, and what it means for the maze when it runs.

    `says` is the sentence for the lesson panel. It and the question may name `{a}`, `{b}`,
    `{way}` (the direction between them) and any fact given to the `Watch`.
    """

    __slots__ = ("line", "says", "shape", "carves", "sweeps", "mark", "spreads", "expands",
                 "traces", "only_shows", "rejects", "fails", "notable", "question", "answer")

    def __init__(self, line: str, says: str, shape: Shape = Shape.CELL, *, carves: bool = False,
                 mark: Mark | None = None, spreads: bool = False, expands: bool = False,
                 rejects: bool = False, fails: bool = False, notable: bool = False,
                 question: Question | None = None, answer: str = "") -> None:
        self.line, self.says, self.shape = line, says, shape
        self.carves = carves and shape is not Shape.RUN  # opens the wall between `a` and `b`
        self.sweeps = carves and shape is Shape.RUN  # opens every wall along the run
        self.mark = mark
        self.spreads = spreads  # unseen neighbours of `b` become the frontier
        self.expands = expands  # counts as a cell that a solver has examined
        self.traces = mark is Mark.PATH  # `b` is the path's next cell, going back from the exit
        self.only_shows = not (carves or expands or self.traces)
        self.rejects = rejects
        self.fails = fails  # the run ends here, and `says` tells why
        self.notable = notable or fails
        self.question, self.answer = question, answer


Event = tuple[Step, int, int]
Steps = Iterator[Event]
Listing = tuple[Step | str, ...]  # pseudo-code: steps, under headings such as "while ...:"


class Card(NamedTuple):
    """What a student should remember about an algorithm."""

    idea: str
    time: str
    memory: str
    result: str
    elsewhere: str
    tagline: str = ""  # a few words, for a menu


class Algorithm(NamedTuple):
    name: str
    steps: Callable[..., Steps]
    code: Listing
    card: Card
    legend: Mapping[Mark, str] = {}
    aliases: tuple[str, ...] = ()
    leaves_regions: bool = False  # a pattern can cut its maze apart: see `generators.regions`
