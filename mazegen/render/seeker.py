"""Bring a board to a later step, when no one will see the steps between."""

from collections.abc import Iterator
from itertools import islice

from ..engine.board import Board
from ..engine.jobs import Job
from ..engine.marks import Mark
from ..engine.run import Script, slice_after
from ..engine.steps import Event, Shape, Step, Steps

_LEAP = 10_000  # steps


class Seeker:
    """Moves a board forwards. Its marks, walls and last step are right, but not its step count."""

    def __init__(self, script: Script) -> None:
        self._run = run = script.start()
        self._steps, self._index = run.steps, 0
        self._erases = any(isinstance(line, Step) and line.shape is Shape.LOOP
                           for line in script.algorithm.code)
        self.board = Board(script, run)

    def seek(self, index: int) -> Job[None]:
        while self._index < index:
            count = min(_LEAP, index - self._index - 1) or 1  # the last step is taken as it is
            steps = islice(self._steps, count)
            self._run.steps = _without_loops(steps) if self._erases and count > 1 else steps
            while self.board.forward(slice_after(self.board.event)):
                yield self._index / index
            self._index += count


def _without_loops(events: Iterator[Event]) -> Steps:
    """Yield the events without any trail that is later erased, which is most of Wilson's steps."""
    walk: list[Event] = []
    trail, loop = Mark.TRAIL, Shape.LOOP
    for event in events:
        step, head, cell = event
        if step.mark is trail and not step.carves:
            walk.append(event)
        elif step.shape is loop:
            while walk and head != cell:
                head = walk.pop()[1]
            if head != cell:  # the rest of the loop is on the board already
                yield step, head, cell
        else:
            if walk:
                yield from walk
                walk.clear()
            yield event
    yield from walk
