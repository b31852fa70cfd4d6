"""Scripts, which can start the same run again and again, and the driver that drains one."""

from collections.abc import Callable, Iterator
from itertools import compress, islice
from typing import NamedTuple

from ..worlds.grid import Grid
from ..worlds.world import Cost, World
from .dice import Dice
from .steps import Algorithm, Event, Listing, Shape, Step, Steps
from .tables import TreeTable
from .watch import Watch

OPENING_STEPS = 4  # by which a run has made its data structures, unless its world is large


class Run:
    """One pass through a script. It takes each edge before the next step."""

    def __init__(self, opened: bytearray, watch: Watch, steps: Steps) -> None:
        self.opened, self.watch, self.steps = opened, watch, steps
        self.count = self.expanded = 0
        self.last: Event | None = None
        self._traced: list[int] = []

    def drain(self, limit: int | None = None) -> bool:
        """Take up to `limit` steps at full speed, and say whether there may be more."""
        opened, traced, world = self.opened, self._traced, self.watch.world
        edge = world.edge
        count = expanded = 0
        for step, a, b in islice(self.steps, limit):
            count += 1
            if step.carves:
                opened[edge(a, b)] = 1
            elif step.only_shows:
                continue
            elif step.expands:
                expanded += 1
            elif step.traces:
                traced.append(b)
            elif isinstance(world, Grid):
                world.open_run(opened, a, b)
        if count:
            self.last = step, a, b
        self.count += count
        self.expanded += expanded
        return count == limit

    def events(self) -> Iterator[Event]:
        """Take the steps one by one, and keep the table up to date."""
        while self.drain(1) and self.last:
            self.watch.table.follow(self.last)
            yield self.last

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
    world: World
    start: Callable[[], Run]
    carves: bool = False  # it is a generator's
    phases: tuple[Listing, ...] = ()  # the pseudo-code of what may follow the algorithm itself

    @property
    def grid(self) -> Grid:
        assert isinstance(self.world, Grid)
        return self.world

    def finish(self) -> Run:
        run = self.start()
        run.drain()
        return run

    def opening(self) -> Watch:
        """What a run will offer, which it cannot show until it has begun. The table is blank."""
        run = self.start()
        run.drain(OPENING_STEPS)
        return run.watch

    def carved(self) -> Run:
        """Just a grid's walls, with no count of the steps."""
        run, grid = self.start(), self.grid
        opened = run.opened
        for step, a, b in run.steps:
            if step.carves:
                opened[a + b] = 1
            elif step.sweeps:
                grid.open_run(opened, a, b)
        return run

    def path(self) -> list[int]:
        """Just a solver's path, from entry to exit. Empty if it finds none."""
        return [cell for step, _, cell in self.start().steps if step.traces][::-1]

    def listing(self, step: Step | None) -> Listing:
        """The pseudo-code that a step belongs to."""
        code = next((code for code in self.phases if step in code), self.algorithm.code)
        return tuple(entry for entry in code
                     if isinstance(entry, str) or entry.needs in self.world.traits)


def searching(solver: Algorithm, world: World, start: int, goal: int | None,
              opened: bytearray | None = None, every_edge: bool = True) -> Script:
    """A solver or the flood, ready to drain or to animate. `opened` are a maze's open walls."""
    def begin() -> Run:
        watch = Watch(world, every_edge)
        return Run(opened or bytearray(), watch, solver.steps(world, start, goal, watch))

    return Script(solver, world, begin)


def spanning(generator: Algorithm, world: World, dice: Dice, every_edge: bool = True) -> Run:
    """A generator's run, before its first step."""
    def weigh(event: Event) -> Cost:
        step, a, b = event
        return len(list(walls_opened(world, event))) if step.sweeps else watch.last_weight(a, b)

    watch = Watch(world, every_edge)
    watch.table = TreeTable(weigh)
    return Run(world.all_closed(), watch, generator.steps(world, dice, watch))


def slice_after(last: Event | None) -> int:
    """How many more steps take about a millisecond. A step of preparation is worth hundreds."""
    return 4 if not last or last[0].shape is Shape.NOTHING else 1024


def walls_opened(world: World, event: Event) -> Iterator[int]:
    """The edges that a step takes."""
    step, a, b = event
    if step.carves:
        yield world.edge(a, b)
    elif step.sweeps and isinstance(world, Grid):
        walls = world.walls_along(a, b)
        yield from compress(range(len(world.inner))[walls], world.inner[walls])
