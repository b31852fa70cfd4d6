"""`--demo`: generators, solvers and races in turn, until someone presses a key."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from mazegen.engine.dice import new_seed

from ...screen.events import Input, Mouse
from .. import actions
from . import race
from .base import Guide

if TYPE_CHECKING:
    from ..app import App

PAUSE = 3.0  # seconds to admire each result


class Demo(Guide):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._acts = self._programme()
        self._next_at: float | None = None
        self._now = 0.0

    def press(self, event: Input) -> bool:
        if not isinstance(event, Mouse) or event.action == "press":
            self.app.guide = None
        return event != "q"

    def hints(self) -> list[tuple[str, str]]:
        return [("Demo:", "press any key to take over")]

    def tick(self, now: float) -> None:
        self._now = now
        if self.app.base.wait() is None and self._next_at is None:
            self._next_at = now + PAUSE / self.app.speed_factor
        elif self._next_at is not None and now >= self._next_at:
            self._next_at = None
            next(self._acts)()

    def wait(self) -> float | None:
        return None if self._next_at is None else max(0, self._next_at - self._now)

    def _programme(self) -> Iterator[Callable[[], None]]:
        app, usual = self.app, self.app.settings
        generators, solvers = app.maker.generators, app.maker.solvers
        for turn in count(generators.index(usual.algorithm) + 1):
            names = generators if turn % 2 else solvers
            yield partial(actions.solve, app, solvers[(turn - 1) % len(solvers)])
            if turn % 3 == 2:
                yield partial(actions.solve, app, "flood")
            if turn % 3 != 2:
                yield partial(race.start, app, [names[(turn + place) % len(names)]
                                                for place in range(2 if turn % 4 < 2 else 4)])
            yield partial(actions.show, app, usual._replace(
                algorithm=generators[turn % len(generators)], seed=new_seed(),
                perfect=turn % 4 != 2, mud=25 * (turn % 4 == 2)))
