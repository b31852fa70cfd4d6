"""`--demo`: generators, solvers and races in turn, until someone presses a key."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from mazegen.engine.dice import new_seed

from ....screen.events import Input, Mouse
from ....state.workspace import Workspace
from ...window import Guide, Window
from ..world_mode import base_of
from . import race

PAUSE = 3.0  # seconds to admire each result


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
        generators, solvers = work.maker.generators, work.maker.solvers
        for turn in count(generators.index(usual.algorithm) + 1):
            names = generators if turn % 2 else solvers
            yield partial(work.run, solvers[(turn - 1) % len(solvers)])
            if turn % 3 == 2:
                yield partial(work.run, "flood")
            if turn % 3 != 2:
                racers = [names[(turn + place) % len(names)]
                          for place in range(2 if turn % 4 < 2 else 4)]
                yield partial(race.start, self.window, work, racers)
            yield partial(work.show, usual._replace(
                algorithm=generators[turn % len(generators)], seed=new_seed(),
                perfect=turn % 4 != 2, mud=25 * (turn % 4 == 2)))
