"""`--demo`: generators, solvers, races and shapes in turn, until someone presses a key."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle

from mazegen.engine.dice import new_seed

from ....config.settings import Settings
from ....screen.events import Input, Mouse
from ....state.workspace import Workspace
from ...window import Guide, Window, reshaped
from ..world_mode import MUD_ADDED, base_of
from . import race

PAUSE = 3.0  # seconds to admire each result
# The grid and the outline of every other maze.
SHAPES = ("hexagon", None), ("circle", None), ("square", "heart"), ("triangle", None)


class Demo(Guide):
    def __init__(self, window: Window, work: Workspace) -> None:
        self.window, self.work = window, work
        self._acts = self._programme()
        self._next_at: float | None = None
        self._now = 0.0

    def press(self, event: Input) -> bool:
        if not isinstance(event, Mouse) or event.action == "press":
            self.window.guide = None
        return event != "q"

    def hints(self) -> list[tuple[str, str]]:
        return [("Demo:", "press any key to take over")]

    def tick(self, now: float) -> None:
        self._now = now
        if base_of(self.window).wait() is None and self._next_at is None:
            self._next_at = now + PAUSE / self.work.speed_factor
        elif self._next_at is not None and now >= self._next_at:
            self._next_at = None
            next(self._acts)()

    def wait(self) -> float | None:
        return None if self._next_at is None else max(0, self._next_at - self._now)

    def _programme(self) -> Iterator[Callable[[], None]]:
        work, usual = self.work, self.work.settings
        solvers, mazes = work.maker.solvers, self._mazes(usual)
        for turn in count(work.maker.generators.index(usual.algorithm) + 1):
            names = work.maker.generators_on(work.settings.grid) if turn % 2 else solvers
            yield partial(work.run, solvers[(turn - 1) % len(solvers)])
            if turn % 3 == 2:
                yield partial(work.run, "flood")
            if turn % 3 != 2:
                racers = [names[(turn + place) % len(names)]
                          for place in range(2 if turn % 4 < 2 else 4)]
                yield partial(race.start, self.window, work, racers)
            muddy = turn % 4 == 2
            yield partial(work.show, next(mazes)._replace(seed=new_seed(), perfect=not muddy,
                                                          mud=MUD_ADDED if muddy else 0))

    def _mazes(self, usual: Settings) -> Iterator[Settings]:
        """Yield mazes by each generator in turn. Unless a shape was asked for, it varies too."""
        def in_turn(grid: str) -> Iterator[str]:
            names = self.work.maker.generators_on(grid)
            after = names.index(usual.algorithm) + 1 if usual.algorithm in names else 0
            return cycle(names[after:] + names[:after])

        window, for_usual, for_shapes = self.window, in_turn(usual.grid), in_turn("hexagon")
        varies = usual.grid == "square" and not (usual.mask or self.work.maker.student)
        for grid, mask in cycle(SHAPES):
            if varies:
                yield reshaped(usual._replace(algorithm=next(for_shapes)), grid, mask,
                               window.maze_area, window.look)
            yield usual._replace(algorithm=next(for_usual))
