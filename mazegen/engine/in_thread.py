"""Turn one long call that cannot pause into a job.

It uses a bare thread and bare locks, because Ctrl-C in the midst of `threading` or
`concurrent.futures` can be lost, or leave one of their locks held for ever.
"""

import sys
from _thread import allocate_lock, start_new_thread
from collections.abc import Callable
from typing import TypeVar

from .jobs import Job

T = TypeVar("T")

_PATIENCE = 0.002  # seconds


def in_thread(call: Callable[[], T]) -> Job[T]:
    """Make a call in a thread. If the job is closed early it waits, so nothing happens later."""
    results: list[T] = []
    errors: list[BaseException] = []
    running, done, is_wanted = allocate_lock(), allocate_lock(), True

    def work() -> None:
        with running:
            try:
                if is_wanted:
                    results.append(call())
            except BaseException as error:
                errors.append(error)
        done.release()

    done.acquire()
    try:
        start_new_thread(work, ())
        while not done.acquire(timeout=_PATIENCE):
            yield 1
    finally:
        if not sys.is_finalizing():  # or the thread has been stopped, perhaps with the lock
            with running:
                is_wanted = False
    if errors:
        raise errors.pop()
    return results.pop()
