"""Scripts, which can start the same run again and again, and the driver that drains one."""

from array import array
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import compress, islice
from typing import NamedTuple, cast

from ..worlds.grid import Grid
from ..worlds.world import Cost, Trait, World
from .algorithm import Algorithm, Inputs, Record, WeightedEdge
from .dice import Dice, Seed
from .jobs import Job, finish
from .result import Result
from .steps import PAUSE_EVERY, Event, Listing, Shape, Step, Steps, StepsTo
from .tables import TreeTable
from .watch import Watch

OPENING_STEPS = 4  # by which a run has made its data structures, unless its world is large


class Run:
    """One pass through an algorithm's steps."""

    def __init__(self, algorithm: Algorithm, world: World, inputs: Inputs,
                 every_edge: bool = True, opened: bytearray | None = None) -> None:
        """Begin a run. `opened` are a finished maze's open walls; see `Watch` for `every_edge`."""
        self.problem = problem = algorithm.problem
        self.watch = watch = Watch(world, every_edge)
        self.opened = world.all_closed() if problem.takes_edges else opened or bytearray()
        self.own_steps = cast("StepsTo[Result]", algorithm.steps(world, inputs, watch))
        self.steps: Steps = self.own_steps
        if problem.takes_edges:
            watch.table = TreeTable(lambda event: _weight_taken(watch, event),
                                    lambda: bool(watch.weighed) or Trait.GRAPH in world.traits)
        else:
            self.steps = _with_closing_steps(self.own_steps, watch)
        self.count = 0
        self.last: Event | None = None
        self.expanded = array("i")
        self.taken: list[WeightedEdge] | None = [] if Trait.GRAPH in world.traits else None

    def drain(self, limit: int | None = None) -> bool:
        """Take up to `limit` steps at full speed, and say whether there may be more."""
        opened, expanded, taken, world = self.opened, self.expanded, self.taken, self.watch.world
        edge, count = world.edge, 0
        for step, a, b in islice(self.steps, limit):
            count += 1
            if step.carves:
                opened[edge(a, b)] = 1
                if taken is not None:
                    taken.append((a, b, self.watch.last_weight(a, b)))
            elif step.only_shows:
                continue
            elif step.expands:
                expanded.append(b)
            elif step.sweeps and isinstance(world, Grid):
                world.open_run(opened, a, b)
                if taken is not None:
                    taken += [(*world.ends(wall), 1) for wall in walls_opened(world, (step, a, b))]
        if count:
            self.last = step, a, b
        self.count += count
        return count == limit

    def events(self) -> Iterator[Event]:
        """Take the steps one by one, and keep the table up to date."""
        while self.drain(1) and self.last:
            self.watch.table.follow(self.last)
            yield self.last

    @cached_property
    def result(self) -> Result:
        """What it came to, once it has been drained."""
        return self.problem.conclude(Record(self.watch, self.expanded, self.taken))


class Script(NamedTuple):
    """An algorithm with all of its input: each `start()` gives the very same steps."""

    algorithm: Algorithm
    world: World
    start: Callable[[], Run]
    phases: tuple[Listing, ...] = ()  # the pseudo-code of what may follow the algorithm itself

    @property
    def carves(self) -> bool:
        """Tell whether it builds a maze or a tree."""
        return self.algorithm.problem.takes_edges

    @property
    def grid(self) -> Grid:
        assert isinstance(self.world, Grid)
        return self.world

    def finish(self) -> Run:
        """Return a drained run."""
        run = self.start()
        run.drain()
        return run

    def tabulate(self) -> Job[Run]:
        """Drain a run, keeping its whole table and every edge that it takes."""
        run = self.start()
        run.taken = []
        run.watch.table.keep_all()
        for _ in run.events():
            if run.count % PAUSE_EVERY == 0:
                yield min(1, len(run.expanded or run.taken) / self.world.area)
        return run

    def answer(self) -> Result:
        """Return what a solver returns, as fast as can be: its steps are not even counted."""
        return finish(self.start().own_steps)

    def carved(self) -> Run:
        """Return a run that has opened a grid's walls, as fast as can be, and counted nothing."""
        run, grid = self.start(), self.grid
        opened, edge, is_square = run.opened, grid.edge, not grid.tiling
        for step, a, b in run.steps:
            if step.carves:
                opened[a + b if is_square else edge(a, b)] = 1
            elif step.sweeps:
                grid.open_run(opened, a, b)
        return run

    def opening(self) -> Watch:
        """Return what a run will offer once it has begun. The table is still blank."""
        run = self.start()
        run.drain(OPENING_STEPS)
        return run.watch

    def listing(self, step: Step | None) -> Listing:
        """Return the pseudo-code that a step belongs to, less the lines that cannot run here."""
        code = next((code for code in self.phases if step in code), self.algorithm.code)
        return tuple(entry for entry in code
                     if isinstance(entry, str) or entry.needs in self.world.traits)


def script_for(algorithm: Algorithm, world: World, start: int, goal: int | None, seed: Seed = 0,
               every_edge: bool = True, opened: bytearray | None = None) -> Script:
    """Make an algorithm ready to drain or to animate. Raises Misfit if it refuses the goal."""
    def inputs() -> Inputs:
        return Inputs(start, goal, Dice(seed, "walls"))  # fresh, or a replay would roll other dice

    algorithm.check_goal(world, inputs())
    return Script(algorithm, world, lambda: Run(algorithm, world, inputs(), every_edge, opened))


def slice_after(last: Event | None) -> int:
    """Return how many steps take about a millisecond, which is few while a run is preparing."""
    return 4 if not last or last[0].shape is Shape.NOTHING else 1024


def walls_opened(world: World, event: Event) -> Iterator[int]:
    """Yield the edges that a step takes."""
    step, a, b = event
    if step.carves:
        yield world.edge(a, b)
    elif step.sweeps and isinstance(world, Grid):
        walls = world.walls_along(a, b)
        yield from compress(range(len(world.inner))[walls], world.inner[walls])


def _with_closing_steps(steps: StepsTo[Result], watch: Watch) -> Steps:
    """Yield a solver's steps, and then those that show the result that it returns."""
    watch.result = yield from steps
    yield from watch.result.closing_steps()


def _weight_taken(watch: Watch, event: Event) -> Cost:
    """Return the weight of a step's edge or, for a run of cells, the number of walls opened."""
    step, a, b = event
    return len(list(walls_opened(watch.world, event))) if step.sweeps else watch.last_weight(a, b)
