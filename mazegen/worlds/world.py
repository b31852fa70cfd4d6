"""What an algorithm may ask of the world that it runs in, be that a maze, a map or a graph.

A vertex is an index, so an algorithm keeps its notes in plain lists. A neighbour is
`vertex + offset`, which lets the cells of a grid share a handful of tuples between them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import Flag, auto
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

from .words import reword

Cost = float  # in the world's own units, in which sums are exact: see `World.number`
Arcs = Iterable[tuple[int, Cost]]  # each neighbour's offset, and the weight of the edge to it

_LONGEST_DRAWN = 8  # characters


class Trait(Flag):
    """What a world offers, and an algorithm may need."""

    NOTHING = 0
    TWO_WAY = auto()  # every edge can be walked both ways
    ONE_WAY = auto()  # the edges are arcs
    SQUARE = auto()  # the vertices are squares, in rows and columns
    UNCARVED = auto()  # a maze still to be made, whose weights and order of neighbours are random
    SPANNABLE = auto()  # a tree of its edges can be shown: it is a graph, or an uncarved maze
    COMPASS = auto()  # up to four ways out, to the north, east, south and west
    CELLS = auto()  # it is a maze or a map
    CLOCKWISE = auto()  # the ways out come in order round a cell, so left and right have meaning
    GRAPH = auto()  # it is a textbook's graph, with named vertices
    NEGATIVE = auto()  # some weight is below 0
    NON_NEGATIVE = auto()  # no weight is
    CAPACITIES = auto()  # the weights can serve as capacities: the source had no others
    GOAL = auto()  # the run is given a goal


class Estimate(NamedTuple):
    """A heuristic: a guess of the cost from each vertex to one goal."""

    h: Callable[[int], Cost]
    name: str
    admissible: bool | None = True  # it never guesses too high; None if only a search can tell


class World(ABC):
    size: int  # of a list with a place for each vertex
    free: bytearray  # 1 for each index that is a vertex
    entry: int
    exit: int | None
    traits: Trait
    directions: tuple[int, ...] = ()  # on a grid, the offsets to the north, east, south and west
    mud: bytes | bytearray = b""  # on a grid, 1 for each cell that costs more to enter
    usual_ties = "oldest"  # how A* breaks them, unless it is told
    words: Mapping[str, str] = {}  # its own, in the place of a maze's

    @property
    @abstractmethod
    def offsets(self) -> Sequence[Collection[int]]:
        """By vertex: what to add to it to get each neighbour, in the order that ties go."""

    @property
    @abstractmethod
    def arcs(self) -> Sequence[Arcs]:
        """By vertex: each neighbour's offset, with the weight of the edge to it."""

    @property
    def all_offsets(self) -> Sequence[Collection[int]]:
        """`offsets`, with a neighbour there once for each parallel edge to it."""
        return self.offsets

    @property
    def reversed(self) -> "World":
        """The same world with every arrow turned round."""
        return self

    @abstractmethod
    def edge(self, a: int, b: int) -> int:
        """Return the index of the edge between two neighbours."""

    @abstractmethod
    def ends(self, edge: int) -> tuple[int, int]:
        """Return an edge's two vertices. Of a two-way edge, the lower comes first."""

    @abstractmethod
    def all_closed(self) -> bytearray:
        """Return a 0 for each edge, where a run puts 1 as it takes that edge."""

    @abstractmethod
    def weight(self, a: int, b: int) -> Cost:
        """Return what it costs to go from a vertex to its neighbour."""

    @abstractmethod
    def estimate(self, goal: int | None, metric: str = "") -> Estimate:
        """Return a heuristic for a goal: one of `metrics.METRICS`, or else the usual one."""

    @abstractmethod
    def key(self, vertex: int, /) -> Hashable:
        """Return what a user calls a vertex: `(x, y)`, or its name."""

    @abstractmethod
    def vertex(self, key: object) -> int:
        """Return the vertex of a `key`. Raises MazeError if there is none."""

    @abstractmethod
    def name(self, vertex: int) -> str:
        """Return a vertex's name, as a sentence shows it."""

    @abstractmethod
    def position(self, vertex: int, /) -> tuple[float, float] | None:
        """Return where a vertex stands, with y going down, if it has a place."""

    def way(self, a: int, b: int) -> str | None:
        """Name the direction from a vertex to its neighbour, where directions have names."""
        return None

    @property
    def has_negative(self) -> bool:
        return Trait.NEGATIVE in self.traits

    @cached_property
    def area(self) -> int:
        """How many vertices there are."""
        return self.free.count(1)

    def keys_of(self, vertices: Sequence[int], /) -> list[Any]:
        return list(map(self.key, vertices))

    def vertices(self) -> Iterator[int]:
        return compress(range(self.size), self.free)

    def neighbours(self, vertex: int) -> list[int]:
        return [vertex + offset for offset in self.offsets[vertex]]

    def edges(self) -> Sequence[int]:
        """List each edge once, in the order of their ends."""
        return list(dict.fromkeys(self.edge(a, b) for a in self.vertices()
                                  for b in sorted(self.neighbours(a))))

    def ends_of(self, edges: Sequence[int]) -> Iterator[tuple[int, int]]:
        return map(self.ends, edges)

    def edge_weights(self) -> Sequence[Cost]:
        """List the weights by edge, with 0 for an index that is no edge."""
        weights: list[Cost] = [0] * len(self.all_closed())
        for edge in self.edges():
            weights[edge] = self.weight(*self.ends(edge))
        return weights

    def weights_between(self, a: int, b: int) -> Sequence[Cost]:
        """Return the weights of all the edges from `a` to `b`, lightest first."""
        return [self.weight(a, b)]

    def spell_edge(self, a: int, b: int) -> str:
        """Write an edge's weight, or all of the weights if there are parallel edges."""
        return ", ".join(map(self.spell, self.weights_between(a, b)))

    def path_cost(self, path: Sequence[int]) -> Cost:
        return sum(map(self.weight, path, path[1:]))

    def number(self, cost: Cost) -> float:
        """Convert a cost to the number that a user expects: an int, if it is whole."""
        return int(cost) if cost % 1 == 0 else cost

    def spell(self, cost: Cost) -> str:
        """Write a cost as text."""
        return str(self.number(round(cost, 2)))

    def brief(self, cost: Cost) -> str:
        """Spell a cost for a drawing, rounded if it would be too long."""
        text = self.spell(cost)
        return text if len(text) <= _LONGEST_DRAWN else f"~{float(text):.3g}"

    def say(self, text: str) -> str:
        """Put one of our own texts into this world's words: see `words.py`."""
        return reword(text, self.words)
