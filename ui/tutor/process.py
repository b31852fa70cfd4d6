"""Start the child process, collect its tapes, and make sure that it ends."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread

from mazegen import MazeError
from mazegen.engine.jobs import Job
from mazegen.formats.files import reason

from .source import Source
from .tape import Case, Deed, Ending, Moment, Tape

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.child import main; main()"
_CRASH = ("Python itself stopped before the run was over: it crashed, ran out of memory, "
          "or spent all of its time in a single operation")


def run_cases(source: Source, cases: list[Case], shortest: bool) -> Job[list[Tape]]:
    """A tape for each case, as far as the first that goes wrong."""
    request, tapes = pickle.dumps((source, cases, shortest)), list[Tape]()
    child = _spawn()
    # Windows cannot poll a pipe, so a thread waits on it.
    listener = Thread(target=_listen, args=(child, request, len(cases), tapes), daemon=True)
    try:
        listener.start()
        while listener.is_alive():
            yield len(tapes) / len(cases)
            listener.join(0.003)
    finally:
        _kill(child)
    return tapes


def _spawn() -> "subprocess.Popen[bytes]":
    """In a session or a hidden console of its own, it has no terminal to write to."""
    try:
        return subprocess.Popen(
            [sys.executable, "-B", "-c", _START, *sys.path], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            env={**os.environ, "PYTHONHASHSEED": "0"})  # or a set of strings varies by run
    except OSError as error:
        raise MazeError(f"cannot start Python to run the file: {reason(error)}") from error


def _listen(child: "subprocess.Popen[bytes]", request: bytes, count: int,
            tapes: list[Tape]) -> None:
    assert child.stdin and child.stdout
    moments: list[Moment] = []
    try:
        with child.stdout as replies, child.stdin as requests:
            requests.write(request)
            requests.flush()
            while len(tapes) < count and not (tapes and tapes[-1].mistake):
                if isinstance(message := pickle.load(replies), Ending):
                    tapes.append(Tape(moments, *message))
                    moments = []
                else:
                    moments.append(message)
    except (EOFError, OSError, pickle.UnpicklingError):
        tapes.append(Tape([*moments, Moment((Deed.FAIL, 0, 0), 0, [])], _CRASH, ""))


def _kill(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)  # with whatever it has started
    child.kill()
    child.wait()
