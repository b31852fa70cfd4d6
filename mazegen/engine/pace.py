"""Rehearse a run, to learn its length and to pace it.

Wilson spends most of its steps before it opens a wall, and Aldous-Broder after it has opened
nearly all. So most of a showing's time is shared out by walls opened, and only some by steps.
"""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from ..worlds.lookups import is_huge
from ..worlds.world import World
from .jobs import Job, T, part
from .run import Run, Script, slice_after

_SHARE_FOR_STEPS = 0.3


class Pace(NamedTuple):
    """The share of the showing, 0 to 1, that has passed at each of some steps."""

    steps: list[int]
    shares: list[float]

    @property
    def total(self) -> int:
        return self.steps[-1]

    def steps_per_showing(self, index: int) -> float:
        """Return the speed around a step, as if it were kept up for the whole showing."""
        end = min(bisect_right(self.steps, index), len(self.steps) - 1)
        if not end:
            return 1
        return (self.steps[end] - self.steps[end - 1]) / (self.shares[end] - self.shares[end - 1])

    def step_at(self, share: float) -> int:
        """Return the step that is reached after some share of the showing."""
        start = bisect_right(self.shares, share) - 1
        ahead = (share - self.shares[start]) * self.steps_per_showing(self.steps[start])
        return min(self.total, self.steps[start] + round(ahead))


def in_thread_if_huge(world: World, take: Callable[[], T]) -> Job[T | None]:
    """Call `take` in a thread if a first step here allocates long lists, or else return None."""
    if not is_huge(world.size):
        return None
    from .in_thread import in_thread

    return (yield from part(in_thread(take), 0, 0))


def rehearse(script: Script) -> Job[tuple[Run, Pace]]:
    """Drain a run in short slices, yielding a rough share of the work that is done."""
    run = script.start()
    already_open = run.opened.count(1)
    # A world keeps its area once counted, so a huge one is counted in the same thread.
    yield from in_thread_if_huge(script.world, lambda: (run.drain(1), script.world.area))
    steps, carved, more, area = [0], [0], True, max(1, script.world.area)
    while more:
        more = run.drain(min(slice_after(run.last), area // 8 + 1))
        if run.count > steps[-1] and (not more or run.count - steps[-1] >= area // 8):
            steps.append(run.count)
            carved.append(run.opened.count(1) - already_open)
        yield min(1.0, max(carved[-1], len(run.expanded)) / area)
    for_steps = _SHARE_FOR_STEPS if carved[-1] else 1
    return run, Pace(steps, [for_steps * count / (run.count or 1)
                             + (1 - for_steps) * walls / (carved[-1] or 1)
                             for count, walls in zip(steps, carved)])
