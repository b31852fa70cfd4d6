"""Trace tables, as exams ask for them. A table fills itself in by following a run's steps."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator, Mapping, MutableSequence, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from itertools import groupby
from math import inf
from typing import Any, NamedTuple

from ..worlds.lookups import filled
from ..worlds.world import Cost, Trait, World
from .forest import Forest
from .marks import Mark
from .steps import Event, Shape, Step

NOWHERE = -1  # in place of a vertex
RECENT_ROWS = 1_000

_FINISHED = Mark.VISITED, Mark.OTHER_SIDE


class Kind(Enum):
    """What a column holds."""

    VERTEX = auto()
    EDGE = auto()  # its two vertices
    COST = auto()
    COUNT = auto()  # a whole number, whose earlier values stay in sight
    PLAIN = auto()  # a number, a word, or True and False


class Column(NamedTuple):
    name: str
    kind: Kind = Kind.PLAIN

    def data(self, world: World, value: Any) -> object:
        """Return a value as a program gets it: None where there is none yet."""
        if value is None:
            return None
        if self.kind is Kind.VERTEX:
            return None if value == NOWHERE else world.key(value)
        if self.kind is Kind.EDGE:
            return tuple(map(world.key, value))
        return None if value == inf else world.number(value) if self.kind is Kind.COST else value

    def text(self, world: World, value: Any) -> str:
        """Return a value as the table shows it."""
        if value is None:
            return ""
        if self.kind is Kind.VERTEX:
            return "-" if value == NOWHERE else world.name(value)
        if self.kind is Kind.EDGE:
            return "-".join(map(world.name, value))
        if isinstance(value, bool):
            return "yes" if value else ""
        return world.spell(value) if self.kind is Kind.COST else str(value)


class Row(NamedTuple):
    """One row of a table, with the values that it has replaced."""
    values: tuple[Any, ...]
    replaced: tuple[tuple[Any, ...], ...] = ()  # what it held before, oldest first


def written(world: World, columns: Sequence[Column], row: Row) -> list[list[str]]:
    """Return each column's text, after any that it has replaced."""
    states = *row.replaced, row.values
    return [[column.text(world, value)
             for value, _ in groupby(state[place] for state in
                                     (states[-1:] if column.kind is Kind.PLAIN else states))
             if value is not None] or [""]
            for place, column in enumerate(columns)]


class Table:
    """A row for each step of some kind. Unless it is to be printed, it keeps only the last few."""

    columns: tuple[Column, ...] = Column("order"), Column("vertex", Kind.VERTEX)
    by_name = False  # it has a row for each vertex from the start, in name order

    def __init__(self) -> None:
        self._rows: MutableSequence[tuple[Any, ...]] = deque(maxlen=RECENT_ROWS)
        self._count = 0
        self.cause: Event | None = None  # of the latest change
        self.forest: Forest | None = None  # union-find's, which follows the same steps

    def idle_columns(self) -> tuple[str, ...]:
        """Return the names of the columns that say nothing, which a screen leaves out."""
        return ()

    def keep_all(self) -> None:
        """Keep every row from now on."""
        self._rows = list(self._rows)

    def follow(self, event: Event) -> None:
        """Take note of the step that has just run."""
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


class LogTable(Table):
    """A row for each time that one step runs, read from the algorithm's own variables."""

    def __init__(self, step: Step, columns: Mapping[Column, Callable[[], Any]]) -> None:
        super().__init__()
        self._step, self.columns, self._readers = step, tuple(columns), columns.values()

    def follow(self, event: Event) -> None:
        if event[0] is self._step:
            self._add(event, *(read() for read in self._readers))


class TreeTable(Table):
    """Each edge that a generator takes or rejects."""

    columns = (Column("edge", Kind.EDGE), Column("weight", Kind.COST), Column("verdict"),
               Column("total", Kind.COST))

    def __init__(self, weigh: Callable[[Event], Cost], has_weights: Callable[[], bool]) -> None:
        super().__init__()
        self._weigh, self._has_weights = weigh, has_weights
        self._began_with_weights = self._has_rejected = False
        self.total: Cost = 0

    def idle_columns(self) -> tuple[str, ...]:
        if self._began_with_weights if self._count else self._has_weights():
            return ()
        return ("weight", "total") if self._has_rejected else ("weight", "verdict", "total")

    def follow(self, event: Event) -> None:
        step, a, b = event
        if self.forest:
            self.forest.follow(a, b)
        if not self._count:  # later, opening loops weighs them all as 0
            self._began_with_weights = self._has_weights()
        if step.rejects and not step.needs:
            self._has_rejected = True
            self._add(event, (a, b), self._weigh(event), "rejected", self.total)
        elif step.carves or step.sweeps and a != b:
            self.total += (weight := self._weigh(event))
            self._add(event, (a, b), weight, "taken", self.total)


@cache
def _search_columns(figures: tuple[str, ...], weighted: bool, last: str) -> tuple[Column, ...]:
    kind = Kind.COST if weighted else Kind.PLAIN
    return (Column("vertex", Kind.VERTEX), *(Column(name, kind) for name in figures),
            Column("previous", Kind.VERTEX), Column(last))


class SearchTable(Table):
    """A row for each vertex: on a graph all of them, and on a grid those that have been reached."""

    def __init__(self, world: World, weighted: bool = False, measure: str = "distance",
                 h: Callable[[int], Cost] | None = None,
                 passes: Callable[[], int] | None = None, adds_up: bool = True) -> None:
        """Choose the columns: the vertex, its `measure`, the previous vertex, and if it is done.

        With `passes`, the last column tells in which pass a row changed. With `h`, the measure is
        g, and is followed by h and f, unless nothing `adds_up` the two.
        """
        super().__init__()
        self._world, self._weighted, self._h, self._passes = world, weighted, h, passes
        self.by_name = Trait.GRAPH in world.traits
        self._figures = (measure,) if not h else ("g", "h", "f") if adds_up else (measure, "h")
        self.columns = _search_columns(self._figures, weighted, "pass" if passes else "done")
        # The columns, by row.
        self._order = array("i", range(world.size) if self.by_name else ())
        self._distance: list[Cost] = [inf] * len(self)
        self._previous = array("i", [NOWHERE]) * len(self)
        self._state: list[int] = [False] * len(self)
        self._replaced: dict[int, list[tuple[Any, ...]]] = {}
        self._latest = NOWHERE
        self.has_just_linked = False
        self.was: Cost = inf  # the distance that the latest link replaced

    def follow(self, event: Event) -> None:
        step, a, b = event
        self.has_just_linked = step.links
        if step.links:
            self._link(a, b)
            self.cause = event
        elif step.mark in _FINISHED and not self._passes:
            self._latest = self._row_of[a if step.shape is Shape.LOOP else b]
            self._state[self._latest], self.cause = True, event

    @property
    def latest(self) -> int:
        return self._latest

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, number: int) -> Row:
        return Row(self._values(number), tuple(self._replaced.get(self._order[number], ())))

    def _link(self, a: int, b: int) -> None:
        """Enter `a` as the way back from `b`. The start is linked to itself."""
        distance, row_of = self._distance, self._row_of
        row = row_of[b]
        self.was = was = inf if row == NOWHERE else distance[row]
        cost: Cost
        if a == b and was == inf:
            previous, cost = NOWHERE, 0
        else:
            previous = a
            cost = distance[row_of[a]] + (self._world.weight(a, b) if self._weighted else 1)
        state = self._passes() if self._passes else False
        if row == NOWHERE:
            row = row_of[b] = len(distance)
            self._order.append(b)
            distance.append(cost)
            self._previous.append(previous)
            self._state.append(state)
        else:
            if was != inf:
                self._replaced.setdefault(b, []).append(self._values(row))
            distance[row], self._previous[row], self._state[row] = cost, previous, state
        self._latest = row

    def _values(self, row: int) -> tuple[Any, ...]:
        vertex = self._order[row]
        g, h = self._distance[row], self._h and self._h(vertex)
        figures = (g,) if h is None else (g, h, g + h)[:len(self._figures)]
        return vertex, *figures, self._previous[row], self._state[row]

    @cached_property
    def _row_of(self) -> MutableSequence[int]:
        """Each vertex's row. It is made on first use, as a run that nobody watches needs none."""
        return self._order[:] or filled(self._world.size, NOWHERE)


class VertexTable(Table):
    """A row for each vertex, whose columns are read from the algorithm's own lists.

    On a grid a vertex gets its row when a step first names it. None leaves an entry blank.
    """

    def __init__(self, world: World, columns: Mapping[Column, Callable[[int], Any]]) -> None:
        super().__init__()
        self.columns, self._readers = (Column("vertex", Kind.VERTEX), *columns), columns.values()
        self.by_name = Trait.GRAPH in world.traits
        self._vertices = list(world.vertices()) if self.by_name else []
        self._number = {vertex: number for number, vertex in enumerate(self._vertices)}
        self._history: dict[int, list[tuple[Any, ...]]] = {}  # by vertex: each state of its row
        self._latest = NOWHERE

    def follow(self, event: Event) -> None:
        """Read again the rows of the step's two vertices, or all of them if it has none."""
        step, a, b = event
        is_about_all = step.shape is Shape.NOTHING
        for vertex in self._vertices if is_about_all else (a, b):
            if vertex not in self._number:
                self._number[vertex] = len(self._vertices)
                self._vertices.append(vertex)
            values = vertex, *(read(vertex) for read in self._readers)
            history = self._history.setdefault(vertex, [])
            if history[-1:] != [values]:
                history.append(values)
                if not is_about_all:
                    self._latest, self.cause = self._number[vertex], event

    @property
    def latest(self) -> int:
        return self._latest

    def __len__(self) -> int:
        return len(self._vertices)

    def __getitem__(self, number: int) -> Row:
        vertex = self._vertices[number]
        *replaced, values = self._history.get(vertex) or [(vertex, *[None] * len(self._readers))]
        return Row(values, tuple(replaced))
