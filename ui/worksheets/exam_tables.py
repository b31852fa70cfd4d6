"""The tables that exams ask for on a graph: a row for each turn, ending with what then waits.

Each reads the algorithm's own table and data structure, and works out nothing for itself.
"""

from collections.abc import Iterable
from typing import Any

from mazegen.engine.steps import Event
from mazegen.engine.tables import NOWHERE, Column, Kind, Table
from mazegen.engine.watch import Watch
from mazegen.worlds.world import Cost

_EMPTY = "empty"
_VERTEX, _PREVIOUS = Column("vertex", Kind.VERTEX), Column("previous", Kind.VERTEX)


class ExamTable(Table):
    """A table that takes the place of a run's own, and keeps that one up to date."""

    def __init__(self, watch: Watch) -> None:
        super().__init__()
        self._watch, self._world, self.own = watch, watch.world, watch.table
        self.forest = self.own.forest

    def follow(self, event: Event) -> None:
        self.own.follow(event)
        self._note(event)

    def _note(self, event: Event) -> None:
        super().follow(event)

    def _own_value(self, vertex: int, column: str) -> Any:
        names = [column.name for column in self.own.columns]
        return self.own[vertex].values[names.index(column)]

    def _waiting(self) -> list[tuple[int, ...]]:
        """Return the vertex or edge of each item in the data structure, next out first."""
        structure = self._watch.structures[0]
        return [item.cells for item in structure.peek(structure.size())]

    def _listed(self, vertices: Iterable[int]) -> str:
        return ", ".join(map(self._world.name, vertices)) or _EMPTY

    def _ranked(self, keys: Iterable[tuple[int, Cost]]) -> str:
        name, spell = self._world.name, self._world.spell
        return ", ".join(f"{name(vertex)} {spell(key)}" for vertex, key in keys) or _EMPTY


class QueueTable(ExamTable):
    """A row for each vertex that leaves a queue or a heap, with what waits after its turn."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(watch)
        self._copied = [column for column in self.own.columns if column.name not in ("h", "done")]
        self.columns = *self._copied, Column("queue")

    def _note(self, event: Event) -> None:
        step, _, vertex = event
        if step.expands:
            self._add(event, *(self._own_value(vertex, name) for name, _ in self._copied),
                      self._queue())
        elif step.links and self._rows:
            self._rows[-1] = *self._rows[-1][:-1], self._queue()
            self.cause = event

    def _queue(self) -> str:
        """Spell the queue as on paper: each vertex once, without a heap's stale entries."""
        waiting = dict.fromkeys(vertex for vertex, in self._waiting()
                                if not self._own_value(vertex, "done"))
        name, kind = self._copied[-2]
        if kind is not Kind.COST:
            return self._listed(waiting)
        return self._ranked((vertex, self._own_value(vertex, name)) for vertex in waiting)


class StackTable(ExamTable):
    """A row for each vertex that is entered, with the stack at that moment."""

    columns = _VERTEX, _PREVIOUS, Column("stack")

    def _note(self, event: Event) -> None:
        step, _, vertex = event
        if step.expands:
            self._add(event, vertex, self._own_value(vertex, "previous"),
                      self._listed(below for below, in reversed(self._waiting())))


class PrimTable(ExamTable):
    """A row for each vertex that joins a tree, with the lightest edge to each neighbour."""

    columns = _VERTEX, Column("weight", Kind.COST), _PREVIOUS, Column("queue")

    def _note(self, event: Event) -> None:
        step, previous, vertex = event
        if not step.spreads:
            return
        tree, weight = {vertex, *(row[0] for row in self._rows)}, self._world.weight
        lightest: dict[int, Cost] = {}
        for ends in self._waiting():
            for outside in set(ends) - tree:
                lightest.setdefault(outside, weight(*ends))
        edge = (weight(previous, vertex), previous) if step.carves else (0, NOWHERE)
        self._add(event, vertex, *edge, self._ranked(lightest.items()))


class KruskalTable(ExamTable):
    """A row for each edge that is taken or rejected, with the sets of two vertices or more."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(watch)
        self.columns = *self.own.columns[:-1], Column("sets")

    def _note(self, event: Event) -> None:
        if len(self.own) > len(self):
            self._add(event, *self.own[-1].values[:-1], self._sets())

    def _sets(self) -> str:
        assert self.forest
        sets: dict[int, list[str]] = {}
        for vertex in self._world.vertices():
            sets.setdefault(self.forest.way_up(vertex)[-1], []).append(self._world.name(vertex))
        joined = ("{%s}" % ", ".join(names) for names in sets.values() if len(names) > 1)
        return " ".join(joined) or "none"
