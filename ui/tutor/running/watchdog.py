"""The time limits, and the true reason why one was reached."""

import faulthandler
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from time import monotonic, sleep
from typing import NamedTuple

from ..shared.run_log import SECONDS
from ..shared.wording import figure

TICK = 0.05
GRACE = 2  # seconds between a run's limit and the end of a child that cannot even report it


class _Run(NamedTuple):
    began: float
    seconds: float
    progress: Callable[[], int]
    ring: Callable[[str], object]


class Watchdog:
    """Times each run from a thread, and calls `ring` with words to follow 'line 12'."""

    def __init__(self, seconds: float) -> None:
        self._began, self._seconds = monotonic(), seconds
        self._run: _Run | None = None
        self._finished = 0  # runs
        self._sleeps = self._ticks = 0  # how often it has found them asleep, and has looked
        self._asleep = False
        self._state, self._moved = (0.0, 0), self._began  # the run's progress, and when it changed
        time.sleep = self._sleep  # type: ignore[assignment]
        self._put_off_exit()
        Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def watching(self, seconds: float, progress: Callable[[], int],
                 ring: Callable[[str], object]) -> Iterator[None]:
        """Time one run. `progress` grows for as long as the run gets anywhere."""
        self._run = _Run(monotonic(), seconds, progress, ring)
        yield
        self._run = None
        self._finished += 1

    def _sleep(self, seconds: float) -> None:
        """Stand in for `time.sleep`, to know when their code is asleep."""
        self._asleep = True
        try:
            sleep(seconds)
        finally:
            self._asleep = False

    def _put_off_exit(self) -> None:
        """Restart a timer in C, which ends the process if one endless built-in call starves us."""
        faulthandler.dump_traceback_later(min(self._seconds, SECONDS) + GRACE, exit=True, file=2)

    def _watch(self) -> None:
        while True:
            sleep(TICK)
            self._put_off_exit()
            self.look(monotonic())

    def look(self, now: float) -> None:
        """See how the run is getting on, and ring if its time is up."""
        self._ticks += 1
        if self._asleep:
            self._sleeps += 1
        if run := self._run:
            if (state := (run.began, run.progress())) != self._state:
                self._state, self._moved = state, now
            if now - run.began > run.seconds or now - self._began > self._seconds:
                run.ring(self._reason(run, now, stuck=now - self._moved))

    def _reason(self, run: _Run, now: float, stuck: float) -> str:
        """Say which limit was reached, and whether the code was asleep, stuck or slow."""
        limit = min(run.seconds, self._seconds)
        if now - run.began > limit - TICK * 4:
            words = f"was still running after {figure(limit)} seconds, so it was stopped"
        else:
            words = (f"was running when the check's {figure(self._seconds)} seconds ran out, "
                     f"on maze {self._finished + 1}")
        if self._sleeps > self._ticks / 2:
            return f"{words}; most of that time went on time.sleep, which the screen does not need"
        if stuck > limit / 2:
            return f"{words}; it was getting no further, so look for a loop that never ends"
        return f"{words}; it was still getting further, but too slowly"
