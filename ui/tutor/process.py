"""Start the child process, collect its tapes, and make sure that it ends."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Event, Thread
from time import monotonic

from mazegen import MazeError
from mazegen.engine.jobs import Job
from mazegen.formats.files import reason

from .tape import Finding, LineRun, Outcome, Request, Tape
from .tasks import Check
from .watchdog import GRACE

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.child import main; main()"
_SECONDS_TO_START = 120
_CRASH = ("Python itself stopped before the run was over: it crashed, ran out of memory, "
          "or spent all of its time in a single operation")


def run_cases(request: Request) -> Job[list[Tape | None]]:
    """A tape for each case that the file meets, as far as the first that it cannot finish."""
    tapes: list[Tape | None] = []
    sent = pickle.dumps(request)  # not in the thread, as a class's files share their cases
    child = _spawn()
    # Windows cannot poll a pipe, so a thread waits on it.
    started = Event()
    listener = Thread(target=_listen, args=(child, sent, started, len(request.cases), tapes),
                      daemon=True)
    deadline, waiting = monotonic() + _SECONDS_TO_START, True
    try:
        listener.start()
        while listener.is_alive():
            yield len(tapes) / len(request.cases)
            listener.join(0.005)
            if waiting and started.is_set():  # a slow computer's start is no fault of theirs
                deadline, waiting = monotonic() + request.seconds + 2 * GRACE, False
            # A process of theirs may hold the pipe open after the child has gone.
            if child.poll() is not None or monotonic() > deadline:
                _kill(child)
    finally:
        _kill(child)
    if not started.is_set():
        raise MazeError("cannot start Python to run the file")
    return tapes


def _spawn() -> "subprocess.Popen[bytes]":
    """In a session or a hidden console of its own, it has no terminal to write to."""
    try:
        return subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            env={**os.environ, "PYTHONHASHSEED": "0"})  # or a set of strings varies by run
    except OSError as error:
        raise MazeError(f"cannot start Python to run the file: {reason(error)}") from error


def _listen(child: "subprocess.Popen[bytes]", request: bytes, started: Event, count: int,
            tapes: list[Tape | None]) -> None:
    assert child.stdin and child.stdout
    tape = Tape([], [], Outcome())
    try:
        with child.stdout as replies, child.stdin as requests:
            requests.write(request)
            requests.flush()
            pickle.load(replies)
            started.set()
            while len(tapes) < count:
                message = pickle.load(replies)
                if isinstance(message, LineRun):
                    tape.lines.append(message)
                elif isinstance(message, list):
                    tape.acts.extend(message)
                else:
                    tapes.append(message and tape._replace(outcome=message))
                    tape = Tape([], [], Outcome())
                    if message and any(found.fatal for found in message.findings):
                        break
    except (EOFError, OSError, pickle.UnpicklingError):
        tapes.append(_crashed(tape))


def _crashed(tape: Tape) -> Tape:
    tape.outcome.findings.append(Finding(Check.RUNS, _CRASH, after=len(tape.acts), overtime=True))
    return tape


def _kill(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)  # with whatever it has started
    child.kill()
    child.wait()
