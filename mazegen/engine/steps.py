"""The protocol that every algorithm speaks.

An algorithm is a Python generator. It changes its own state, then yields `(step, a, b)`: what
it did, the vertex it came from and the vertex it acted on. It never changes its world, so the
same code makes the result, the animation and the lesson. Its words are written for a maze, and
`World.say` turns them into a map's or a graph's.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from ..worlds.world import Trait, World
from .marks import Mark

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


class Step:
    """One line of pseudo-code, and what it means for the maze when it runs.

    `says` is the sentence for the lesson panel. It and the question may name `{a}`, `{b}`,
    `{way}` (the direction between them) and any fact given to the `Watch`.
    """

    __slots__ = ("line", "says", "shape", "carves", "sweeps", "mark", "spreads", "links", "expands",
                 "traces", "only_shows", "rejects", "fails", "notable", "question", "answer",
                 "needs")

    def __init__(self, line: str, says: str, shape: Shape = Shape.CELL, *, carves: bool = False,
                 mark: Mark | None = None, spreads: bool = False, links: bool = False,
                 expands: bool = False, rejects: bool = False, fails: bool = False,
                 notable: bool = False, question: Question | None = None, answer: str = "",
                 needs: Trait = Trait.NOTHING) -> None:
        self.line, self.says, self.shape = line, says, shape
        self.carves = carves and shape is not Shape.RUN  # opens the wall between `a` and `b`
        self.sweeps = carves and shape is Shape.RUN  # opens every wall along the run
        self.mark = mark
        self.spreads = spreads  # unseen neighbours of `b` become the frontier
        self.links = links  # the way back from `b` is now through `a`
        self.expands = expands  # counts as a vertex that a solver has examined
        self.traces = mark is Mark.PATH  # `b` is the path's next vertex, going back from the exit
        self.only_shows = not (carves or expands or self.traces)
        self.rejects = rejects
        self.fails = fails  # the run ends here, and `says` tells why
        self.notable = notable or fails
        self.question, self.answer = question, answer
        self.needs = needs  # in a world without this it never runs, and is not listed

    def question_in(self, world: World) -> Question | None:
        return self.question if self.question and self.question.needs in world.traits else None


def idle(line: str, says: str, question: Question | None = None, answer: str = "") -> Step:
    """An edge is examined, and nothing changes. Only on a graph is that worth a step."""
    return Step(line, says, Shape.WALL, rejects=True, question=question, answer=answer,
                needs=Trait.NAMED)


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
    graph_time: str = ""  # on any graph, with V vertices and E edges


class Labels(NamedTuple):
    """What an algorithm writes beside each vertex."""

    meaning: str = "distance"  # for the legend
    symbol: str = "g"  # for a race's title, in the listing's letters
    unset: str = "∞"  # stands at a vertex that has no label yet
    # The columns that the longest needs, given those that a distance does.
    room: Callable[[World, int], int] = lambda world, distance: distance


class Algorithm(NamedTuple):
    name: str
    steps: Callable[..., Steps]
    code: Listing
    card: Card
    legend: Mapping[Mark, str] = {}
    labels: Labels = Labels()
    aliases: tuple[str, ...] = ()
    needs: Trait = Trait.NOTHING
    needs_goal: bool = False
    trusts_weights: bool = False  # to be 0 or more: it goes wrong on a negative one
    leaves_regions: bool = False  # a pattern can cut its maze apart: see `decorate.regions`
    rules: Callable[[World], list[str]] = lambda world: []  # what a class needs to know to predict

    def misfit(self, world: World, has_goal: bool = True) -> str:
        """Why it cannot run in a world, if it cannot."""
        for trait, wanted in _WANTED.items():
            if trait in self.needs and trait not in world.traits:
                return f"{self.name} needs {wanted}"
        return f"{self.name} needs a goal" if self.needs_goal and not has_goal else ""


_WANTED = {Trait.BLANK: "a square grid to carve",
           Trait.COMPASS: "a grid without diagonals, to tell left from right",
           Trait.TWO_WAY: "edges that go both ways, and this graph is directed"}
