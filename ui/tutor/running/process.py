"""Start the child process, collect its logs, and make sure that it ends."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic

from mazegen import MazeError
from mazegen.engine.jobs import Job
from mazegen.formats.files import reason

from ..shared.line_log import LineRun
from ..shared.run_log import Check, Finding, Request, RunLog
from .scratch import copy_folder

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.child import main; main()"
_SECONDS_TO_SPARE = 120  # for a slow start; the child times itself, so ours is a last resort
_CRASH = ("Python itself stopped before the run was over: it crashed, ran out of memory, "
          "or spent all of its time in a single operation")


def run_request(request: Request) -> Job[list[RunLog]]:
    """Return a log for each run, as far as the first fatal fault."""
    with TemporaryDirectory(prefix="a-maze-ing-", ignore_cleanup_errors=True) as scratch:
        copy = yield from copy_folder(request.source, scratch)
        return (yield from _run_child(request._replace(source=copy)))


def _run_child(request: Request) -> Job[list[RunLog]]:
    logs: list[RunLog] = []
    sent = pickle.dumps(request)  # not in the thread, as a class's files share their inputs
    child = _spawn(os.path.dirname(request.source.path))
    # Windows cannot poll a pipe, so a thread waits on it.
    listener = Thread(target=_listen, args=(child, sent, len(request.runs), logs), daemon=True)
    deadline = monotonic() + request.seconds + _SECONDS_TO_SPARE
    try:
        listener.start()
        while listener.is_alive():
            yield len(logs) / len(request.runs)
            listener.join(0.005)
            # A process of theirs may hold the pipe open after the child has gone.
            if child.poll() is not None or monotonic() > deadline:
                _kill(child)
    finally:
        _kill(child)
    if not logs:
        raise MazeError("cannot start Python to run the file")
    return logs


def _spawn(folder: str) -> "subprocess.Popen[bytes]":
    """Start the child in a session or a hidden console of its own, away from our terminal."""
    try:
        return subprocess.Popen(
            [sys.executable, "-c", _START, *map(os.path.abspath, sys.path)], cwd=folder,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            start_new_session=True, creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            env={**os.environ, "PYTHONHASHSEED": "0"})  # or a set of strings varies by run
    except OSError as error:
        raise MazeError(f"cannot start Python to run the file: {reason(error)}") from error


def _listen(child: "subprocess.Popen[bytes]", request: bytes, count: int,
            logs: list[RunLog]) -> None:
    """Send the request, and add to `logs` until there are `count` or the child stops."""
    assert child.stdin and child.stdout
    started, so_far = False, RunLog()
    try:
        with child.stdout as replies, child.stdin as requests:
            requests.write(request)
            requests.flush()
            started = pickle.load(replies)
            while len(logs) < count and not (logs and logs[-1].was_stopped):
                message = pickle.load(replies)
                if isinstance(message, LineRun):
                    so_far.lines.append(message)
                elif isinstance(message, list):
                    so_far.acts += message
                else:
                    message.lines, so_far = so_far.lines, RunLog()
                    logs.append(message)
    except (EOFError, OSError, pickle.UnpicklingError):
        if started:
            so_far.findings.append(
                Finding(Check.RUNS, _CRASH, len(so_far.acts), overtime=True, fatal=True))
            logs.append(so_far)


def _kill(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)  # with whatever it has started
    child.kill()
    child.wait()
