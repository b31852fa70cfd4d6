"""One long call that cannot pause, as a job."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from .jobs import Job

T = TypeVar("T")

_PATIENCE = 0.002  # seconds


def aside(call: Callable[[], T]) -> Job[T]:
    """It runs in a thread. A job that is closed early waits for it, so nothing happens later."""
    with ThreadPoolExecutor(1) as thread:
        future = thread.submit(call)
        while not wait([future], _PATIENCE).done:
            yield 1
        return future.result()
