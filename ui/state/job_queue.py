"""Long work, done a slice at a time between frames, and what has to wait for it."""

from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from mazegen.engine.jobs import Job


class QueuedJob(NamedTuple):
    label: str
    job: Job[None]
    writes: bool  # it writes a file, so newer work never cancels it, and nor does leaving
    sequels: list[Callable[[], object]]  # what to do when it is done


class JobQueue:
    def __init__(self) -> None:
        self.queue: deque[QueuedJob] = deque()
        self.waiting: deque[Callable[[], object]] = deque()  # keys, in the order pressed
        self.share = 0.0

    def __bool__(self) -> bool:
        return bool(self.queue or self.waiting)

    def start(self, label: str, job: Job[None], writes: bool = False) -> None:
        """Start a job, in the place of any older ones that write no file."""
        self.cancel()
        self.queue.append(QueuedJob(label, job, writes, []))

    def cancel(self) -> None:
        """Drop every job that writes no file."""
        for queued in [queued for queued in self.queue if not queued.writes]:
            self.queue.remove(queued)
            queued.job.close()

    def then(self, action: Callable[[], object]) -> None:
        """Do something once the work is done, unless it is cancelled; at once, if there is none."""
        if self.queue:
            self.queue[-1].sequels.append(action)
        else:
            action()

    def work(self, deadline: float) -> None:
        """Run the jobs, and then what waits for them, until `perf_counter` passes the deadline."""
        while self:
            if not self.queue:
                self.waiting.popleft()()
            else:
                queued = self.queue.popleft()  # so that it is gone if it raises
                if (share := next(queued.job, None)) is not None:
                    self.queue.appendleft(queued)
                else:
                    self.waiting.extendleft(reversed(queued.sequels))
                self.share = share or 0.0
            if perf_counter() > deadline:
                return
