"""Looking in on a student's running program: its frames, its variables and what it prints."""

from collections import deque
from collections.abc import Iterator, Mapping
from io import BufferedIOBase
from itertools import islice
from types import FrameType, GeneratorType
from typing import Any

from mazegen.engine.watch import Item
from mazegen.worlds.grid import Point

from .tape import GAP, PRINTED, Glimpse
from .wording import brief, clipped

MOST_VARIABLES = 6
HEAD, TAIL = 2, 4  # a queue's work is at one end and a stack's at the other, so both are kept
PRINTED_LINES, PRINTED_BYTES = 3, 2000


def walk_yields(steps: object) -> Iterator[tuple[FrameType, int]]:
    """A paused generator's frames and their lines, down through each `yield from`."""
    while isinstance(steps, GeneratorType) and steps.gi_frame:
        yield steps.gi_frame, steps.gi_frame.f_lineno
        steps = steps.gi_yieldfrom


def variables(frames: list[FrameType], cells: Mapping[Point, int]) -> list[Glimpse]:
    """The lists, deques and sets of the outermost frame and of the innermost."""
    def item(value: Any) -> Item:
        try:
            if value in cells:
                return Item((cells[value],))
            if type(value) is tuple and len(value) == 2:
                return Item((cells[value[0]], cells[value[1]]))
        except (TypeError, KeyError):
            pass
        return Item((), brief(value))

    def sample(values: list[Any] | deque[Any] | set[Any]) -> list[Item]:
        if isinstance(values, set) or len(values) <= HEAD + TAIL + 1:
            return list(map(item, list(islice(values, HEAD + TAIL + 1))))
        head, tail = list(islice(values, HEAD)), list(islice(reversed(values), TAIL))
        return [*map(item, head), GAP, *map(item, tail[::-1])]

    named = {**frames[0].f_locals, **frames[-1].f_locals}
    shown = (Glimpse(name, len(value), sample(value)) for name, value in named.items()
             if isinstance(value, (list, deque, set)))
    return list(islice(shown, MOST_VARIABLES))


class Printout(BufferedIOBase):
    """Stands in for the terminal, and keeps only the last few lines. It shows the newest first."""

    def __init__(self) -> None:
        self._tail, self._newlines = b"", 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._tail = (self._tail + data)[-PRINTED_BYTES:]
        self._newlines += bytes(data).count(b"\n")
        return len(data)

    def glimpses(self) -> list[Glimpse]:
        lines = self._tail.decode(errors="replace").splitlines()[-PRINTED_LINES:]
        count = self._newlines + (not self._tail.endswith(b"\n"))
        items = [Item((), clipped(line.expandtabs(4))) for line in reversed(lines)]
        return [Glimpse(PRINTED, count, items)] if lines else []
