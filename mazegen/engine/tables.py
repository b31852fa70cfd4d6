"""Trace tables, as exams ask for them. A table fills itself in by following a run's steps."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator, Mapping, MutableSequence, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from math import inf
from typing import Any, NamedTuple

from ..worlds.lookups import filled
from ..worlds.world import Cost, Trait, World
from .forest import Forest
from .marks import Mark
from .steps import Event, Shape

NOWHERE = -1  # in place of a vertex
RECENT_ROWS = 1_000

_FINISHED = Mark.VISITED, Mark.OTHER_SIDE


class Kind(Enum):
    """What a column holds."""

    VERTEX = auto()
    EDGE = auto()  # its two vertices
    COST = auto()
    PLAIN = auto()  # a count, a word, or True and False


class Column(NamedTuple):
    name: str
    kind: Kind = Kind.PLAIN

    def data(self, world: World, value: Any) -> object:
        """A value for a program: None where there is none yet."""
        if self.kind is Kind.VERTEX:
            return None if value == NOWHERE else world.key(value)
        if self.kind is Kind.EDGE:
            return tuple(map(world.key, value))
        return None if value == inf else world.number(value) if self.kind is Kind.COST else value

    def text(self, world: World, value: Any) -> str:
        if self.kind is Kind.VERTEX:
            return "-" if value == NOWHERE else world.name(value)
        if self.kind is Kind.EDGE:
            return "-".join(map(world.name, value))
        if isinstance(value, bool):
            return "yes" if value else ""
        return world.spell(value) if self.kind is Kind.COST else str(value)


class Row(NamedTuple):
    values: tuple[Any, ...]
    replaced: tuple[tuple[Any, ...], ...] = ()  # what it held before, oldest first


def written(world: World, columns: Sequence[Column], row: Row) -> list[list[str]]:
    """Each column's text, after any that it has replaced."""
    states = *row.replaced, row.values
    return [[column.text(world, value)
             for value, _ in groupby(state[place] for state in
                                     (states[-1:] if column.kind is Kind.PLAIN else states))]
            for place, column in enumerate(columns)]


class Table:
    """A row for each step of some kind. Unless it is to be printed, it keeps only the last few."""

    columns: tuple[Column, ...] = Column("order"), Column("vertex", Kind.VERTEX)

    def __init__(self) -> None:
        self._rows: MutableSequence[tuple[Any, ...]] = deque(maxlen=RECENT_ROWS)
        self._count = 0
        self.cause: Event | None = None  # of the latest change
        self.forest: Forest | None = None  # union-find's, which follows the same steps

    def keep_all(self) -> None:
        self._rows = list(self._rows)

    def follow(self, event: Event) -> None:
        if event[0].expands:
            self._add(event, self._count + 1, event[2])

    @property
    def forgotten(self) -> int:
        """How many rows came before the first that is kept."""
        return self._count - len(self._rows)

    @property
    def latest(self) -> int:
        """The row that changed last."""
        return len(self) - 1

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, number: int) -> Row:
        return Row(self._rows[number])

    def __iter__(self) -> Iterator[Row]:
        return map(self.__getitem__, range(len(self)))

    def _add(self, event: Event, *values: Any) -> None:
        self._rows.append(values)
        self._count += 1
        self.cause = event


class TreeTable(Table):
    """Each edge that a generator takes or rejects."""

    columns = (Column("edge", Kind.EDGE), Column("weight", Kind.COST), Column("verdict"),
               Column("total", Kind.COST))

    def __init__(self, weigh: Callable[[Event], Cost]) -> None:
        super().__init__()
        self._weigh = weigh
        self.total: Cost = 0

    def follow(self, event: Event) -> None:
        step, a, b = event
        if self.forest:
            self.forest.follow(a, b)
        if step.rejects and not step.needs:
            self._add(event, (a, b), self._weigh(event), "rejected", self.total)
        elif step.carves or step.sweeps and a != b:
            self.total += (weight := self._weigh(event))
            self._add(event, (a, b), weight, "taken", self.total)


class SearchTable(Table):
    """A row for each vertex: on a graph all of them, and on a grid those that have been reached."""

    def __init__(self, world: World, weighted: bool = False, measure: str = "distance",
                 h: Callable[[int], Cost] | None = None,
                 passes: Callable[[], int] | None = None) -> None:
        """With `passes`, the last column tells in which pass a row changed, not if it is done."""
        super().__init__()
        self._world, self._weighted, self._h, self._passes = world, weighted, h, passes
        kind = Kind.COST if weighted else Kind.PLAIN
        self.columns = (Column("vertex", Kind.VERTEX),
                        *(Column(name, kind) for name in ("ghf" if h else [measure])),
                        Column("previous", Kind.VERTEX), Column("pass" if passes else "done"))
        # The columns, by row.
        self._order = array("i", range(world.size) if Trait.NAMED in world.traits else ())
        self._distance: list[Cost] = [inf] * len(self)
        self._previous = array("i", [NOWHERE]) * len(self)
        self._state: list[int] = [False] * len(self)
        self._replaced: dict[int, list[tuple[Any, ...]]] = {}
        self._latest = NOWHERE
        self.was: Cost = inf  # the distance that the latest link replaced

    def keep_all(self) -> None:
        """It always does."""

    def follow(self, event: Event) -> None:
        step, a, b = event
        if step.links:
            self._link(a, b)
            self.cause = event
        elif step.mark in _FINISHED and not self._passes:
            self._latest = self._row_of[a if step.shape is Shape.LOOP else b]
            self._state[self._latest], self.cause = True, event

    def distances(self) -> Mapping[int, float]:
        """Of the vertices that have been reached, as a user counts them."""
        number = self._world.number if self._weighted else int
        return {vertex: number(distance) for vertex, distance in zip(self._order, self._distance)
                if distance != inf}

    @property
    def latest(self) -> int:
        return self._latest

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, number: int) -> Row:
        return Row(self._values(number), tuple(self._replaced.get(self._order[number], ())))

    def _link(self, a: int, b: int) -> None:
        distance, row_of = self._distance, self._row_of
        if row_of[b] == NOWHERE:
            row_of[b] = len(self)
            self._order.append(b)
            distance.append(inf)
            self._previous.append(NOWHERE)
            self._state.append(False)
        self._latest = row = row_of[b]
        self.was = distance[row]
        if self.was != inf:
            self._replaced.setdefault(b, []).append(self._values(row))
        is_start = a == b and self.was == inf  # otherwise it is a negative self-loop
        self._previous[row] = NOWHERE if is_start else a
        distance[row] = (0 if is_start else
                         distance[row_of[a]] + (self._world.weight(a, b) if self._weighted else 1))
        self._state[row] = self._passes() if self._passes else False

    def _values(self, row: int) -> tuple[Any, ...]:
        vertex = self._order[row]
        g, h = self._distance[row], self._h and self._h(vertex)
        return (vertex, *((g,) if h is None else (g, h, g + h)), self._previous[row],
                self._state[row])

    @cached_property
    def _row_of(self) -> MutableSequence[int]:
        """By vertex. A run that nobody watches never asks for it."""
        return self._order[:] or filled(self._world.size, NOWHERE)
