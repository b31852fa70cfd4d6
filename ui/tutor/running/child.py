"""The child process: the only place where a student's code runs. See `process` for the parent."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from threading import Thread
from typing import BinaryIO, NoReturn

from ..shared.run_log import MOST_BYTES, Request
from .attempt import Attempt
from .watchdog import Watchdog


def main() -> NoReturn:
    """Read one request from the parent, and answer it."""
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    for stream in 0, 1:  # their code, and any program that it starts, must not reach the pipes
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    request: Request = pickle.load(requests)
    Thread(target=_leave_with_parent, args=[requests], daemon=True).start()
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))

    def send(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    send("started")
    sys.argv, sys.dont_write_bytecode = [request.source.path], True
    sys.path.append(os.path.dirname(request.source.path))
    watchdog = Watchdog(request.seconds)
    for inputs in request.runs:
        Attempt(request, inputs, watchdog, send).run()
    os._exit(0)  # without waiting for any thread of theirs


def _leave_with_parent(requests: BinaryIO) -> None:
    requests.read()  # the pipe closes however the parent ends
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # we lead a group, with whatever their code started
    os._exit(0)
