"""A run as it looks: its walls and marks after some step, and a short memory to undo them."""

from collections import deque
from collections.abc import Callable, MutableSequence, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from ..worlds.grid import Grid
from ..worlds.lookups import filled
from ..worlds.walls import SIDES
from ..worlds.world import World
from .jobs import Job
from .marks import BANDS, Mark, Stroke
from .run import Script, slice_after, walls_opened
from .steps import Event, Shape, Step
from .tables import NOWHERE
from .watch import Watch

UNDO_STEPS = 30_000

_LOOP, _RUN, _FLOOR, _FRONTIER = Shape.LOOP, Shape.RUN, Mark.FLOOR, Mark.FRONTIER

Changes = list[tuple[Any, Any, Any]]  # a list or a dict, a place in it, and what was there


def links(world: World) -> dict[int, int]:
    """Map each of a grid's directions to the high bits by which a band's mark shows its way in."""
    return {direction: side << 4 for direction, side in zip(world.directions, SIDES)}


def linker(world: World) -> Callable[[int, int], int]:
    """Return what gives the link bits of a move from `a` to `b`.

    On a tiling they hold the number, from 1, of the side of `b` that the move crosses.
    """
    if isinstance(world, Grid) and world.tiling:
        around = world.around
        return lambda a, b: (around(b).index(a - b) + 1 << 4
                             if a != b and a - b in around(b) else 0)
    by_direction = links(world)
    return lambda a, b: by_direction.get(a - b, 0)


def blank_marks(world: World, blank: Mark = Mark.FLOOR) -> bytearray:
    """Return the marks before any step."""
    marks = world.free.translate(bytes([Mark.PATTERN]) + bytes([blank]) * 255)
    for cell in world.holes if isinstance(world, Grid) else ():
        marks[cell] = Mark.HOLE
    return marks


def mark_band(world: World, marks: bytearray, cells: Sequence[int], mark: Mark) -> bytearray:
    """Mark a line of cells, each linked to the one before."""
    link = linker(world)
    for previous, cell in zip([*cells[:1], *cells], cells):
        marks[cell] = mark | link(previous, cell)
    return marks


class Board:
    """The picture of a run after some step.

    After an undo, the run's own data structures are ahead of the board: see `in_step`.
    """

    def __init__(self, script: Script) -> None:
        self.script, self.world = script, script.world
        self._run = script.start()
        self.opened, self.watch = self._run.opened, self._run.watch
        self.marks = blank_marks(self.world, Mark.UNSEEN if script.carves else Mark.FLOOR)
        self.strokes: dict[tuple[int, int], Stroke | None] = {}  # by edge, as its steps name it
        self.turned = False  # the arrows point the other way
        self.index = self.expanded = 0
        self.event: Event | None = None
        self.last_notable = 0  # the index of the latest notable step before this one
        self.path: list[int] = []  # from the exit, as far as it has been traced
        self._link = linker(self.world)
        self._past: deque[tuple[Event | None, int, Changes]] = deque(maxlen=UNDO_STEPS)
        self._undone: list[Event] = []
        self.has_table = True  # until a leap leaves it behind
        self.misses_table = True  # a picture does not, nor does the end of a run

    @cached_property
    def parents(self) -> MutableSequence[int]:
        """Each vertex's link back."""
        return filled(self.world.size, NOWHERE)

    @cached_property
    def opening(self) -> Watch:
        """What the run will offer the panel, for use before its first step."""
        return self.script.opening()

    @property
    def grid(self) -> Grid:
        return self.script.grid

    @property
    def step(self) -> Step | None:
        return self.event[0] if self.event else None

    @property
    def in_step(self) -> bool:
        """Tell whether the run's data structures are those of the step on the board."""
        return (self.has_table or not self.misses_table) and not self._undone

    @property
    def is_rewound(self) -> bool:
        """Tell whether some steps have been undone, and not yet taken again."""
        return bool(self._undone)

    @property
    def earliest(self) -> int:
        """The first step that undoing can reach."""
        return self.index - len(self._past)

    def forward(self, count: int) -> bool:
        """Take up to `count` steps, and say whether there were any."""
        before, undone = self.index, self._undone
        redone = [undone.pop() for _ in range(min(count, len(undone)))]
        previous, last_notable, index = self.event, self.last_notable, self.index
        remember, apply, watch = self._past.append, self._apply, self.watch
        for event in redone or islice(self._run.steps, count):
            if self.has_table and not redone:
                watch.table.follow(event)
            remember((previous, last_notable, apply(event)))
            if previous and previous[0].notable:
                last_notable = index
            previous = event
            index += 1
        self.event, self.last_notable, self.index = previous, last_notable, index
        return index > before

    def leap(self, count: int, with_table: bool) -> None:
        """Take `count` steps that nobody will see, and that cannot be undone.

        Most steps only mark a cell, and doing that here is what makes End quick on a large map.
        """
        self.has_table = with_table = with_table and self.has_table
        self._past.clear()
        watch, marks, parents = self.watch, self.marks, self.parents
        is_grid, index, last_notable, expanded = not watch.every_edge, self.index, 0, 0
        if self.step and self.step.notable:
            self.last_notable = index
        for event in islice(self._run.steps, count):
            step, a, b = event
            index += 1
            if step.only_marks and is_grid and (mark := step.mark) is not None:
                marks[b] = mark | self._link(a, b) if mark in BANDS else mark
                if step.links:
                    parents[b] = a
                if step.expands:
                    expanded += 1
                elif step.traces:
                    self.path.append(b)
            else:
                self._apply(event)
                parents = self.parents
            if with_table:
                watch.table.follow(event)
            if step.notable:
                last_notable = index
        self.expanded += expanded
        self.event, self.index = event, index
        self.last_notable = max(self.last_notable, last_notable)

    def skip_to(self, index: int) -> Job[None]:
        """Leap to a later step for a picture, which shows no table."""
        self.misses_table = False
        while self.index < index:
            self.leap(min(slice_after(self.event), index - self.index), with_table=False)
            yield self.index / index

    def back(self, count: int) -> None:
        """Undo some steps, which must not reach back past `earliest`."""
        for _ in range(count):
            event = self.event
            assert event is not None
            self.event, self.last_notable, changes = self._past.pop()
            for notes, place, old in reversed(changes):
                notes[place] = old
            for wall in walls_opened(self.world, event):
                self.opened[wall] = 0
            if event[0].traces:
                self.path.pop()
            if event[0].expands:
                self.expanded -= 1
            self._undone.append(event)
            self.index -= 1

    def _apply(self, event: Event) -> Changes:
        """Draw a step, and return what it has overwritten."""
        step, a, b = event
        marks, mark = self.marks, step.mark
        changes: Changes = self._clear() if step.clears else []
        if step.turns:
            changes.append((vars(self), "turned", self.turned))
            self.turned = not self.turned
        if step.carves:
            self.opened[self.world.edge(a, b)] = 1
            if not marks[a]:
                changes.append((marks, a, 0))
                marks[a] = _FLOOR
        elif step.expands:
            self.expanded += 1
        elif step.traces:
            self.path.append(b)
        if step.stroke is not None:
            self._draw_edge(a, b, step.stroke, changes)
        elif self.watch.every_edge:
            self._turn_down(event, changes)
        if step.links:
            changes.append((self.parents, b, self.parents[b]))
            self.parents[b] = a
        if mark is None:
            return changes
        if step.shape is _LOOP:
            self._unwind(a, b, mark, changes)
        elif step.shape is _RUN:
            self._sweep(event, mark, changes)
        else:
            changes.append((marks, b, marks[b]))
            marks[b] = mark | self._link(a, b) if mark in BANDS else mark
        if step.spreads:
            for neighbour in self.world.neighbours(b):
                if not marks[neighbour]:
                    changes.append((marks, neighbour, 0))
                    marks[neighbour] = _FRONTIER
        return changes

    def _clear(self) -> Changes:
        """Wipe the marks, the links, the strokes and the path."""
        changes: Changes = [(vars(self), name, getattr(self, name))
                            for name in ("parents", "strokes", "path")]
        changes.append((self.marks, slice(None), bytes(self.marks)))
        self.marks[:] = blank_marks(self.world)
        self.parents, self.strokes, self.path = filled(self.world.size, NOWHERE), {}, []
        return changes

    def _draw_edge(self, a: int, b: int, stroke: Stroke, changes: Changes) -> None:
        changes.append((self.strokes, (a, b), self.strokes.get((a, b))))
        self.strokes[a, b] = stroke

    def _turn_down(self, event: Event, changes: Changes) -> None:
        """Dim an edge that is rejected, or whose place a better link takes."""
        step, a, b = event
        if step.links and step.mark is _FRONTIER and self.parents[b] not in (NOWHERE, a, b):
            self._draw_edge(self.parents[b], b, Stroke.TURNED_DOWN, changes)
        elif step.rejects:
            self._draw_edge(a, b, Stroke.TURNED_DOWN, changes)

    def _unwind(self, vertex: int, stop: int, mark: Mark, changes: Changes) -> None:
        """Mark the trail from a vertex back to `stop`."""
        while vertex != stop:
            changes.append((self.marks, vertex, self.marks[vertex]))
            self.marks[vertex] = mark
            vertex = self.parents[vertex]

    def _sweep(self, event: Event, mark: Mark, changes: Changes) -> None:
        """Open and mark a straight run of cells."""
        (_, first, last), grid = event, self.grid
        for wall in walls_opened(grid, event):
            self.opened[wall] = 1
        for cell in range(first, last + 1, grid.walls_along(first, last).step // 2):
            if grid.free[cell]:
                changes.append((self.marks, cell, self.marks[cell]))
                self.marks[cell] = mark
