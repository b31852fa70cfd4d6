"""A run as it looks: its walls and marks after some step, and a short memory to undo them."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from ..worlds.grid import Grid
from ..worlds.walls import SIDES
from .marks import MARK_BITS, THREADS, Mark
from .run import Script, walls_opened
from .steps import Event, Shape, Step

UNDO_STEPS = 30_000

_LOOP, _RUN, _FLOOR, _FRONTIER = Shape.LOOP, Shape.RUN, Mark.FLOOR, Mark.FRONTIER

Changes = list[tuple[int, int]]  # each cell, and the mark that it had


def links(grid: Grid) -> dict[int, int]:
    """A trail's or a path's mark also holds the side that it came in by, in its high bits."""
    return {direction: side << 4 for direction, side in zip(grid.directions, SIDES)}


def blank_marks(grid: Grid, blank: Mark = Mark.FLOOR) -> bytearray:
    marks = grid.free.translate(bytes([Mark.PATTERN]) + bytes([blank]) * 255)
    for cell in grid.holes:
        marks[cell] = Mark.HOLE
    return marks


def thread(grid: Grid, marks: bytearray, cells: Sequence[int], mark: Mark) -> bytearray:
    """Mark a line of cells, each linked to the one before."""
    link = links(grid)
    for previous, cell in zip([0, *cells], cells):
        marks[cell] = mark | (link.get(previous - cell, 0) if previous else 0)
    return marks


class Board:
    """After an undo, the run's own data structures are ahead of the board: see `in_step`."""

    def __init__(self, script: Script) -> None:
        self.script, self.grid = script, script.grid
        self._run = script.start()
        self.opened, self.watch = self._run.opened, self._run.watch
        self.marks = blank_marks(self.grid, Mark.UNSEEN if script.carves else Mark.FLOOR)
        self.index = self.expanded = 0
        self.event: Event | None = None
        self.last_notable = 0  # the index of the latest notable step before this one
        self.path: list[int] = []  # from the exit, as far as it has been traced
        self._link = links(self.grid)
        self._past: deque[tuple[Event | None, int, Changes]] = deque(maxlen=UNDO_STEPS)
        self._undone: list[Event] = []

    @property
    def step(self) -> Step | None:
        return self.event[0] if self.event else None

    @property
    def in_step(self) -> bool:
        return not self._undone

    @property
    def earliest(self) -> int:
        """The first step that undoing can reach."""
        return self.index - len(self._past)

    def forward(self, count: int) -> bool:
        """Take up to `count` steps, and say whether there were any."""
        before, undone = self.index, self._undone
        events = ([undone.pop() for _ in range(min(count, len(undone)))] if undone
                  else islice(self._run.steps, count))
        previous, last_notable, index = self.event, self.last_notable, self.index
        remember, apply = self._past.append, self._apply
        for event in events:
            remember((previous, last_notable, apply(event)))
            if previous and previous[0].notable:
                last_notable = index
            previous = event
            index += 1
        self.event, self.last_notable, self.index = previous, last_notable, index
        return index > before

    def back(self, count: int) -> None:
        for _ in range(count):
            event = self.event
            assert event is not None
            self.event, self.last_notable, changes = self._past.pop()
            for cell, mark in reversed(changes):
                self.marks[cell] = mark
            for wall in walls_opened(self.grid, event):
                self.opened[wall] = 0
            if event[0].traces:
                self.path.pop()
            self.expanded -= event[0].expands
            self._undone.append(event)
            self.index -= 1

    def _apply(self, event: Event) -> Changes:
        step, a, b = event
        marks, mark = self.marks, step.mark
        changes: Changes = []
        if step.carves:
            self.opened[a + b] = 1
            if not marks[a]:
                changes.append((a, marks[a]))
                marks[a] = _FLOOR
        elif step.expands:
            self.expanded += 1
        elif step.traces:
            self.path.append(b)
        if mark is None:
            return changes
        if step.shape is _LOOP:
            self._unwind(a, b, mark, changes)
        elif step.shape is _RUN:
            self._sweep(event, mark, changes)
        else:
            changes.append((b, marks[b]))
            marks[b] = mark | self._link.get(a - b, 0) if mark in THREADS else mark
        if step.spreads:
            for direction in self.grid.directions:
                if not marks[b + direction]:
                    changes.append((b + direction, 0))
                    marks[b + direction] = _FRONTIER
        return changes

    def _unwind(self, cell: int, stop: int, mark: Mark, changes: Changes) -> None:
        while cell != stop:
            old = self.marks[cell]
            changes.append((cell, old))
            self.marks[cell] = mark
            cell += self.grid.directions[SIDES.index((old & ~MARK_BITS) >> 4)]

    def _sweep(self, event: Event, mark: Mark, changes: Changes) -> None:
        _, first, last = event
        for wall in walls_opened(self.grid, event):
            self.opened[wall] = 1
        for cell in range(first, last + 1, self.grid.walls_along(first, last).step // 2):
            if self.grid.free[cell]:
                changes.append((cell, self.marks[cell]))
                self.marks[cell] = mark
