"""A job that keeps its result, so that anyone may carry it on, and it is only done once."""

from typing import Generic

from .jobs import Job, T, finish


class Task(Generic[T]):
    def __init__(self, job: Job[T]) -> None:
        self.share, self.done, self._job = 0.0, False, job

    def rest(self) -> Job[T]:
        """Do what is left. Closing this early loses nothing."""
        while not self.done:
            try:
                self.share = next(self._job)
            except StopIteration as stop:
                self._result: T = stop.value
                self.done = True
            else:
                yield self.share
        return self._result

    def finish(self) -> T:
        """Do all that is left, and return the result."""
        return self._result if self.done else finish(self.rest())
