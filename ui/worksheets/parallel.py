"""Share the work on a list of items among the processor's cores.

It uses bare processes and pipes, because a pool whose worker gets a signal can wait for ever.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from math import ceil
from typing import TYPE_CHECKING, TypeVar

from mazegen.engine.jobs import Job

from .. import signals

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_PROCESSES = 8


def map_in_parallel(work: Callable[[Item], Done], items: Sequence[Item],
                    items_per_process: int) -> Job[list[Done]]:
    """Return `work(item)` for each of one or more items, with at least so many to a process."""
    processes = min(len(items) // items_per_process, os.cpu_count() or 1, MOST_PROCESSES)
    size = ceil(len(items) / max(1, processes))
    own, *others = (items[first:first + size] for first in range(0, len(items), size))
    results = []
    with ExitStack() as cleanup:
        pipes = [_start(work, share, cleanup) for share in others]
        for item in own:
            results.append(work(item))
            yield len(results) / len(own)
        for share, pipe in zip(others, pipes):
            try:
                results += pipe.recv()
            except (EOFError, OSError):  # that process has failed, so its error is met again here
                results += map(work, share)
    return results


def _start(work: Callable[[Item], Done], share: Sequence[Item], cleanup: ExitStack) -> "Connection":
    """Start a process on a share of the items, and return the pipe that its results come by."""
    from multiprocessing import Pipe, Process

    receiver, sender = Pipe(duplex=False)
    process = Process(target=_send_results, args=(work, share, receiver, sender), daemon=True)
    cleanup.enter_context(receiver)
    with sender, _signals_held():  # a new process goes on holding them, and leaves them to us
        process.start()
        cleanup.callback(process.join)
        cleanup.callback(process.kill)
    return receiver


def _send_results(work: Callable[[Item], Done], share: Sequence[Item], receiver: "Connection",
                  sender: "Connection") -> None:
    with suppress(BaseException):  # the parent reports any error, and on Windows Ctrl-C
        receiver.close()  # or sending would wait for ever if the parent were killed
        sender.send(list(map(work, share)))


@contextmanager
def _signals_held() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, signals.ENDING)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
