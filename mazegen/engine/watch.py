"""How an algorithm offers its live state to the lesson panel.

Everything here is a reference or a function, read only when it is drawn: a run that nobody
watches pays nothing for it.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ..worlds.world import Cost, Trait, World
from .forest import Forest
from .marks import Stroke
from .result import Result
from .steps import Event
from .tables import Table

T = TypeVar("T")

LEFT_OUT = "..."


class Item(NamedTuple):
    """An entry in a data structure: a vertex, the two ends of an edge, or only a note."""

    cells: tuple[int, ...]
    note: str = ""
    arrival: int = 0  # lower came first, which breaks ties between equal notes
    stale: bool = False  # a heap has since been given a better item for its vertex
    givens: str = ""  # what a class would work out the note from, if not the note itself


class Structure(NamedTuple):
    """A data structure on show, such as a queue, read through functions."""
    name: str
    size: Callable[[], int]
    peek: Callable[[int], Iterable[Item]]  # the first few items
    ordered: bool = True  # the first item is the next to leave
    as_heap: Callable[[int], Iterable[Item]] | None = None  # the first few, level by level


class Intervals(NamedTuple):
    """The times of a depth-first search, by vertex. They are 0 until they are stamped."""

    discovered: Sequence[int]
    finished: Sequence[int]
    stamped: Sequence[int]  # the vertex of each tick of the clock so far


class Readout(NamedTuple):
    """One of a student's variables."""

    name: str
    texts: Sequence[str]  # its value or, in a collection, some items, with `LEFT_OUT` for the rest
    brackets: str = ""  # a collection's
    size: int = 1
    changed: bool = False  # by the line that has just run
    fresh: Sequence[int] = ()  # which of the texts that line brought


class Program(NamedTuple):
    """A student's code as it stands after some line."""

    variables: Sequence[Readout]
    calls: Sequence[tuple[str, int]]  # outermost first, each with the line that made it
    printed: Sequence[str]  # the last few lines
    lines_printed: int
    capped: bool  # the run was too long to follow this far


def _one_cell(cell: int) -> Item:
    return Item((cell,))


def _ascending(heap: list[Any]) -> Iterator[Any]:
    """Yield a heap's items in order, without changing it or reading all of it."""
    candidates = [(item, 0) for item in heap[:1]]
    while candidates:
        item, place = heappop(candidates)
        yield item
        for child in range(2 * place + 1, min(2 * place + 3, len(heap))):
            heappush(candidates, (heap[child], child))


class Watch:
    """The data structures, running totals, table and per-vertex layers of one run."""

    def __init__(self, world: World, every_edge: bool = True) -> None:
        """Start with nothing on show. Without `every_edge`, a run leaves out its idle steps."""
        self.world = world
        self.every_edge = every_edge and Trait.GRAPH in world.traits
        self.totals: dict[str, Callable[[], Any]] = {}
        self.table = Table()  # which only a driver that shows it keeps up to date
        self.weighed: Callable[[], Cost] | None = None  # the last edge, if not as the world says
        self.memory: Callable[[], int] | None = None  # vertices held, if not all that it marks
        self.afterword: Callable[[Event], str] = lambda event: ""  # follows each step's sentence
        self.result = Result()  # until the algorithm returns its own
        self.new_phase()

    def new_phase(self) -> None:
        """Forget all but the totals and the table."""
        self.structures: list[Structure] = []
        self.forest = ()
        self.facts: dict[str, Callable[[], object]] = {}  # for the steps' sentences
        self.edge_facts: dict[str, Callable[[int, int], object]] = {}  # which depend on a and b
        self.is_obvious: Callable[[Event], bool] = lambda event: False  # so not worth a question
        self.labels: Callable[[int], Sequence[str]] | None = None  # by vertex, most important first
        self.edge_labels: Callable[[int, int], str] | None = None  # in the place of weights
        self.intervals: Intervals | None = None
        self.strokes: Callable[[], Mapping[tuple[int, int], Stroke]] = dict  # which outlast a wipe
        self.weights: Callable[[int], Any] | None = None  # by edge
        self.colours: Callable[[int], int] | None = None  # by vertex: `HUES[n]` or `SETS[n]`
        self.turn: Callable[[int], float] | None = None  # by vertex: 0 to 1 round the colour wheel
        self.lit: Callable[[], tuple[int, int]] | None = None  # opposite corners of a box
        self.line: Callable[[], int] | None = None  # in the listing, where the step cannot tell
        self.erased: Callable[[], Iterable[int]] | None = None  # by a step of `Shape.LOOP`
        self.links: Callable[[int], int] | None = None  # by vertex, where the steps cannot tell
        self.better: Sequence[int] = ()  # the path that a student's code should have found
        self.program: Callable[[], Program] | None = None  # a student's

    @property
    def forest(self) -> Sequence[int]:
        """Union-find's parents. The table hears of every step, so it keeps track of them."""
        return self.table.forest.parents if self.table.forest else ()

    @forest.setter
    def forest(self, parents: Sequence[int]) -> None:
        self.table.forest = Forest(parents) if parents else None

    def stack(self, name: str, items: list[T], show: Callable[[Any], Item] = _one_cell,
              ordered: bool = True) -> list[T]:
        """Show a list, newest first. Like the others, it returns what it was given."""
        self.structures.append(Structure(
            name, items.__len__, lambda count: map(show, islice(reversed(items), count)), ordered))
        return items

    def queue(self, name: str, items: deque[int]) -> deque[int]:
        """Show a queue, oldest first."""
        self.structures.append(Structure(
            name, items.__len__, lambda count: map(_one_cell, islice(items, count))))
        return items

    def sequence(self, name: str, items: list[int]) -> list[int]:
        """Show a list that only grows, oldest first."""
        self.structures.append(Structure(
            name, items.__len__, lambda count: map(_one_cell, items[:count]), ordered=False))
        return items

    def heap(self, name: str, items: list[Any], show: Callable[[Any], Item]) -> list[Any]:
        """Show a list that `heapq` keeps, lowest first."""
        self.structures.append(Structure(
            name, items.__len__, lambda count: map(show, islice(_ascending(items), count)),
            as_heap=lambda count: map(show, items[:count])))
        return items

    def last_weight(self, a: int, b: int) -> Cost:
        """Return the weight of the edge that the latest step was about."""
        return self.weighed() if self.weighed else self.world.weight(a, b)

    def sentence(self, event: Event) -> str:
        """Say what the step that has just run did."""
        return f"{self.tell(event[0].says, event)} {self.afterword(event)}".rstrip()

    def tell(self, template: str, event: Event) -> str:
        """Fill in a sentence about the step that has just run."""
        (_, a, b), world = event, self.world
        words = {name: fact() for name, fact in self.facts.items() if f"{{{name}}}" in template}
        words.update((name, fact(a, b)) for name, fact in self.edge_facts.items()
                     if f"{{{name}}}" in template)
        way = world.way(a, b) if "{way}" in template else None
        return world.say(template).format(a=world.name(a), b=world.name(b), way=way,
                                          failure=self.result.failure, **words)
