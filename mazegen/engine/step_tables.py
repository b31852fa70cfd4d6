"""The tables that exams ask for, with a row for each vertex taken, pass or round.

Each reads the algorithm's own table and data structures, and works out nothing for itself.
"""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Any

from ..worlds.world import Trait, World
from .algorithm import Algorithm, Inputs
from .marks import Mark
from .steps import Event, StepsTo
from .tables import NOWHERE, Column, Kind, Row, SearchTable, Table, VertexTable
from .watch import Item, Structure, Watch

Link = tuple[int, int] | None  # the edge by which a vertex was reached, if there is one

_EMPTY = "empty"
_VERTEX, _PREVIOUS = Column("vertex", Kind.VERTEX), Column("previous", Kind.VERTEX)


class StepTable(Table):
    """A table by step, which is shown in place of a run's `own` and keeps that up to date."""

    def __init__(self, watch: Watch) -> None:
        super().__init__()
        self._watch, self._world = watch, watch.world
        self.is_over = False  # later steps, such as those that open loops, add no row
        self.stand_in_for(watch.table)

    def stand_in_for(self, own: Table) -> None:
        """Take the place of a table, and read from it from now on."""
        self.own, self.forest = own, own.forest
        self._own_rows: dict[int, int] = {}  # by vertex

    def follow(self, event: Event) -> None:
        self.own.forest = self.forest
        self.own.follow(event)
        if not self.is_over:
            self._note(event)

    def links(self) -> list[Link]:
        """Return the edges that a key marks. The first is the one that the first row takes."""
        kinds = [column.kind for column in self.columns]
        if Kind.VERTEX not in kinds[1:]:
            return [None] * len(self)
        place = kinds.index(Kind.VERTEX, 1)
        return [None if row[place] in (None, NOWHERE) else (row[place], row[0]) for row, _ in self]

    def latest_in_full(self) -> str:
        """Say the part of the latest row that a narrow panel cuts short."""
        column, value = self.columns[-1], self[self.latest].values[-1]
        return f"This row's {column.name}: {column.text(self._world, value) or 'none yet'}."

    def _note(self, event: Event) -> None:
        """Add or change a row, as a step requires."""
        super().follow(event)

    def _own_value(self, vertex: int, column: str) -> Any:
        """Return a vertex's entry in the run's own table, or None if that has no such column."""
        own, rows = self.own, self._own_rows
        rows.update((own[number].values[0], number) for number in range(len(rows), len(own)))
        names = [column.name for column in own.columns]
        return own[rows[vertex]].values[names.index(column)] if column in names else None

    def _listed(self, vertices: Iterable[int]) -> str:
        """Join some vertices' names."""
        return ", ".join(map(self._world.name, vertices)) or _EMPTY

    def _ranked(self, keys: Iterable[tuple[int, str]]) -> str:
        """Join some vertices' names, each followed by its key."""
        return ", ".join(f"{self._world.name(vertex)} {key}" for vertex, key in keys) or _EMPTY


class QueueTable(StepTable):
    """A row for each vertex that is expanded, with what waits in any queue after its turn."""

    def __init__(self, watch: Watch, without: Sequence[str] = ()) -> None:
        super().__init__(watch)
        self._copied = [column for column in self.own.columns
                        if column.name not in ("done", *without)]
        self._queues = [structure for structure in watch.structures if structure.ordered]
        self.columns = *self._copied, *(
            Column("queue" if queue.as_heap else self._world.say(queue.name))
            for queue in self._queues)

    def _note(self, event: Event) -> None:
        step, _, vertex = event
        if step.expands:
            self._add(event, *(self._own_value(vertex, name) for name, _ in self._copied),
                      *map(self._spelled, self._queues))
        elif (step.links or step.mark is Mark.FRONTIER) and self._rows:
            self._rows[-1] = *self._rows[-1][:len(self._copied)], *map(self._spelled, self._queues)
            self.cause = event

    def _spelled(self, queue: Structure) -> str:
        """Spell a queue as on paper: each vertex once, without a heap's stale entries."""
        items = [item for item in _items(queue) if not item.stale]
        if queue.as_heap:  # whose notes are like "g=7"
            return self._ranked((item.cells[-1], item.note.rpartition("=")[2]) for item in items)
        return self._listed(item.cells[-1] for item in items)


class StackTable(StepTable):
    """A row for each vertex that is entered, with the stack at that moment."""

    columns = _VERTEX, _PREVIOUS, Column("stack")

    def _note(self, event: Event) -> None:
        step, _, vertex = event
        if step.expands:
            stack = reversed(_items(self._watch.structures[0]))
            self._add(event, vertex, self._own_value(vertex, "previous"),
                      self._listed(item.cells[-1] for item in stack))


class VisitTable(StepTable):
    """The run's own rows, in the order that their vertices are entered. They go on filling in."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(watch)
        self.columns = tuple(column for column in self.own.columns if column.name != "done")

    def _note(self, event: Event) -> None:
        if event[0].expands:
            self._add(event, event[2])

    def __getitem__(self, number: int) -> Row:
        vertex, = self._rows[number]
        return Row(tuple(self._own_value(vertex, name) for name, _ in self.columns))

    def latest_in_full(self) -> str:
        return ""


class FinishTable(StepTable):
    """A row for each vertex as a depth-first search leaves it, with the stack and the order."""

    columns = _VERTEX, Column("stack"), Column("order")

    def _note(self, event: Event) -> None:
        step, _, vertex = event
        if step.mark is Mark.VISITED:
            stack, order = ([item.cells[-1] for item in _items(structure)]
                            for structure in self._watch.structures)
            self._add(event, vertex, self._listed(reversed(stack)), self._listed(order))


class PassTable(StepTable):
    """A row for each pass over the edges, with the distances after it.

    A graph has a column for each vertex. A grid has too many, so it lists those that fell.
    """

    def __init__(self, watch: Watch) -> None:
        super().__init__(watch)
        world = watch.world
        self._is_graph = Trait.GRAPH in world.traits
        self._fallen: dict[int, Any] = {}  # in this pass
        self.columns = Column("pass"), *(
            [Column(world.name(vertex), Kind.COST) for vertex in world.vertices()]
            if self._is_graph else [Column("lowered")])

    def _note(self, event: Event) -> None:
        step, _, vertex = event
        if (number := self._watch.totals["pass"]()) > self._count:
            self._fallen = {}
            self._add(event, number, *self._distances())
        elif step.links and number:
            self._fallen[vertex] = self._own_value(vertex, "distance")
            self._rows[-1], self.cause = (number, *self._distances()), event

    def _distances(self) -> list[Any]:
        if self._is_graph:
            return [row[1] for row, _ in self.own]
        return [self._ranked((cell, self._world.spell(g)) for cell, g in self._fallen.items())
                if self._fallen else "none"]

    def links(self) -> list[Link]:
        return [None, *((previous, vertex) for (vertex, _, previous, _), _ in self.own
                        if previous != NOWHERE)]

    def latest_in_full(self) -> str:
        reached = ((vertex, self._world.spell(g)) for (vertex, g, *_), _ in self.own if g != inf)
        return f"This row: {self._ranked(reached)}."


class PrimTable(StepTable):
    """A row for each vertex that joins a tree, with the lightest edge to each neighbour."""

    columns = _VERTEX, Column("weight", Kind.COST), _PREVIOUS, Column("queue")

    def _note(self, event: Event) -> None:
        step, previous, vertex = event
        if step.carves:
            self._add(event, vertex, self._watch.last_weight(previous, vertex), previous, _EMPTY)
        elif step.mark is Mark.FLOOR:
            self._add(event, vertex, 0, NOWHERE, _EMPTY)
        if self._rows:
            self._rows[-1] = *self._rows[-1][:-1], self._queue()

    def _queue(self) -> str:
        tree = {row[0] for row in self._rows}
        lightest: dict[int, str] = {}
        for item in _items(self._watch.structures[0]):
            for outside in set(item.cells) - tree:
                lightest.setdefault(outside, item.note)
        return self._ranked(lightest.items())


class KruskalTable(StepTable):
    """A row for each edge that is taken or rejected, with the sets of two vertices or more."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(watch)
        self.columns = *self.own.columns[:-1], Column("sets")

    def _note(self, event: Event) -> None:
        if self.own.cause is event:
            self._add(event, *self.own[-1].values[:-1], self._sets())

    def links(self) -> list[Link]:
        return [edge if verdict == "taken" else None for (edge, _, verdict, _), _ in self]

    def _sets(self) -> str:
        assert self.forest
        sets: dict[int, list[str]] = {}
        for vertex in self._world.vertices():
            sets.setdefault(self.forest.way_up(vertex)[-1], []).append(self._world.name(vertex))
        joined = ("{%s}" % ", ".join(names) for names in sets.values() if len(names) > 1)
        return " ".join(joined) or "none"


def by_step(algorithm: Algorithm, table: Callable[[Watch], Table] | None = None) -> Algorithm:
    """Return the algorithm with a table by step in place of its own: `table`, or its usual one."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Any]:
        events = algorithm.steps(world, inputs, watch)
        shown: Table | None = None
        while True:
            try:
                event = next(events)
            except StopIteration as stop:
                if isinstance(shown, StepTable):
                    shown.is_over = True
                return stop.value
            if shown is None:  # by its first step, it has set up its own table
                watch.table = shown = (table or algorithm.step_table or _usual_table)(watch)
            elif watch.table is not shown and isinstance(shown, StepTable):  # it has begun anew
                shown.stand_in_for(watch.table)
                watch.table = shown
            yield event

    return algorithm._replace(steps=steps)


def _usual_table(watch: Watch) -> Table:
    """Return a run's own table if that already grows step by step, or else one that does."""
    if not isinstance(watch.table, (SearchTable, VertexTable)):
        return watch.table
    has_queue = any(structure.ordered for structure in watch.structures)
    return QueueTable(watch) if has_queue else VisitTable(watch)


def _items(structure: Structure) -> list[Item]:
    """Return all that a data structure holds, next out first."""
    return list(structure.peek(structure.size()))
