"""The protocol that every algorithm speaks.

An algorithm is a Python generator. It changes its own state, then yields `(step, a, b)`: what
it did, the vertex it came from and the vertex it acted on. At the end it returns its result. It
never changes its world, so the same code makes the result, the animation and the lesson.
"""

from collections.abc import Generator, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from ..worlds.world import Trait, World
from .marks import Mark, Stroke

T = TypeVar("T")

PAUSE_EVERY = 1024  # long preparations yield after this many items, to keep a screen responsive


class Shape(Enum):
    """What a step's two vertices stand for."""

    NOTHING = auto()  # the world as a whole
    CELL = auto()  # `b`, reached from `a`
    ROW = auto()  # `b`, reached by reading along its row
    WALL = auto()  # the wall, or the edge, between them
    RUN = auto()  # the straight line from `a`, east or south, to `b`
    LOOP = auto()  # the trail from `a` back to `b`, without `b`


class Ask(Enum):
    """Where a question's options come from."""

    VERDICT = auto()  # the `answer` of each step that shares the question
    NEXT_OUT = auto()  # the items in the data structure
    DIRECTION = auto()  # the ways that lead on from `a`


class Question(NamedTuple):
    """Something that the rules decide, never chance, so a class can predict it."""

    text: str
    kind: Ask = Ask.VERDICT
    needs: Trait = Trait.NOTHING  # without which its answer is always the same
    givens: str = ""  # the figures that decide it, for a picture that has no room for them


class Step:
    """One line of pseudo-code, and what it means for the picture when it runs.

    `says` is the sentence for the lesson panel. It and the question may name `{a}`, `{b}`,
    `{way}` (the direction between them) and any fact given to the `Watch`. They and the line may
    also hold words such as `{cell}`, which each world says in its own way: see `worlds/words.py`.
    """

    __slots__ = ("line", "says", "shape", "carves", "sweeps", "mark", "stroke", "spreads", "links",
                 "expands", "traces", "clears", "turns", "only_shows", "only_marks", "rejects",
                 "fails", "notable", "question", "answer", "needs")

    def __init__(self, line: str, says: str, shape: Shape = Shape.CELL, *, carves: bool = False,
                 mark: Mark | None = None, stroke: Stroke | None = None, spreads: bool = False,
                 links: bool = False, expands: bool = False, traces: bool = False,
                 clears: bool = False, turns: bool = False, rejects: bool = False,
                 fails: bool = False, notable: bool = False, question: Question | None = None,
                 answer: str = "", needs: Trait = Trait.NOTHING) -> None:
        self.line, self.says, self.shape = line, says, shape
        self.carves = carves and shape is not Shape.RUN  # opens the wall between `a` and `b`
        self.sweeps = carves and shape is Shape.RUN  # opens every wall along the run
        self.mark = mark  # how `b` looks from now on
        self.stroke = stroke  # how the edge from `a` to `b` looks from now on
        self.spreads = spreads  # unseen neighbours of `b` become the frontier
        self.links = links  # the way back from `b` is now through `a`
        self.expands = expands  # counts as a vertex that a solver has examined
        self.traces = traces  # `b` is the path's next vertex, going back from its end
        self.clears = clears  # first wipes all that earlier steps have drawn
        self.turns = turns  # turns every arrow round, so later steps follow the arcs backwards
        self.only_shows = not (carves or expands or traces)
        # All that it draws is its mark, and perhaps its link or its place in the path.
        self.only_marks = (shape is Shape.CELL and mark is not None and stroke is None
                           and not (carves or spreads or clears or turns))
        self.rejects = rejects  # the edge from `a` to `b` is turned down
        self.fails = fails  # the run ends here, and `says` tells why
        self.notable = notable or fails  # PgDn stops here
        self.question, self.answer = question, answer
        self.needs = needs  # in a world without this it never runs, and is not listed

    def question_in(self, world: World) -> Question | None:
        """Return its question, if that is worth asking in a world."""
        return self.question if self.question and self.question.needs in world.traits else None


def idle(line: str, says: str, question: Question | None = None, answer: str = "") -> Step:
    """Make a step in which an edge is examined and turned down. Only a graph shows those."""
    return Step(line, says, Shape.WALL, rejects=True, question=question, answer=answer,
                needs=Trait.GRAPH)


Event = tuple[Step, int, int]
Steps = Iterator[Event]
StepsTo = Generator[Event, None, T]  # steps that end by returning something
Listing = tuple[Step | str, ...]  # pseudo-code: steps, under headings such as "while ...:"
