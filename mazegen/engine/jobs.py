"""Work that is done in short slices, so that a screen stays alive and progress can show."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[float, None, T]  # yields the share that is done


def part(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as the stretch from `start` to `end` of a larger one."""
    try:
        while True:
            yield start + next(job) * (end - start)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        job.close()


def finish(job: Generator[object, None, T]) -> T:
    """Run a generator to its end, and return what it returns."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        job.close()
