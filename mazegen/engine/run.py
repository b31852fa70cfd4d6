"""Scripts, which can start the same run again and again, and the driver that drains one."""

from collections.abc import Callable, Iterator
from itertools import compress, islice
from typing import NamedTuple

from ..worlds.grid import Grid
from .steps import Algorithm, Event, Listing, Shape, Step, Steps
from .watch import Watch


class Run:
    """One pass through a script. It owns its walls, and opens each before the next step."""

    def __init__(self, opened: bytearray, watch: Watch, steps: Steps) -> None:
        self.opened, self.watch, self.steps = opened, watch, steps
        self.count = self.expanded = 0
        self.last: Event | None = None
        self._traced: list[int] = []

    def drain(self, limit: int | None = None) -> bool:
        """Take up to `limit` steps at full speed, and say whether there may be more."""
        opened, traced, grid = self.opened, self._traced, self.watch.grid
        count = expanded = 0
        for step, a, b in islice(self.steps, limit):
            count += 1
            if step.carves:
                opened[a + b] = 1
            elif step.only_shows:
                continue
            elif step.expands:
                expanded += 1
            elif step.traces:
                traced.append(b)
            else:
                walls = grid.walls_along(a, b)
                opened[walls] = grid.inner[walls]
        if count:
            self.last = step, a, b
        self.count += count
        self.expanded += expanded
        return count == limit

    @property
    def path(self) -> list[int]:
        """What a drained solver found, from entry to exit. Empty if it failed."""
        return [] if self.failure else self._traced[::-1]

    @property
    def failure(self) -> str:
        """Why a drained run gave up, if it did."""
        if self.last and self.last[0].fails:
            return self.watch.tell(self.last[0].says, self.last)
        return ""


class Script(NamedTuple):
    """An algorithm with all of its input: each `start()` gives the very same steps."""

    algorithm: Algorithm
    grid: Grid
    start: Callable[[], Run]
    carves: bool = False  # it is a generator's
    phases: tuple[Listing, ...] = ()  # the pseudo-code of what may follow the algorithm itself

    def finish(self) -> Run:
        run = self.start()
        run.drain()
        return run

    def path(self) -> list[int]:
        """Just a solver's path, from entry to exit. Empty if it finds none."""
        return [cell for step, _, cell in self.start().steps if step.traces][::-1]

    def listing(self, step: Step | None) -> Listing:
        """The pseudo-code that a step belongs to."""
        return next((code for code in self.phases if step in code), self.algorithm.code)


def slice_after(last: Event | None) -> int:
    """How many more steps take about a millisecond. A step of preparation is worth hundreds."""
    return 4 if not last or last[0].shape is Shape.NOTHING else 1024


def walls_opened(grid: Grid, event: Event) -> Iterator[int]:
    """The walls that a step removes."""
    step, a, b = event
    if step.carves:
        yield a + b
    elif step.sweeps:
        walls = grid.walls_along(a, b)
        yield from compress(range(len(grid.inner))[walls], grid.inner[walls])
