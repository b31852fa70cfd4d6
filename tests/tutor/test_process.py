"""The child process always ends."""

import socket
import subprocess
from pathlib import Path

import pytest

from mazegen import MazeError
from tests.program import PROGRAM, environment
from ui.console import complete
from ui.tutor import Student, process
from ui.tutor.cases import to_span
from ui.tutor.process import run_cases
from ui.tutor.source import read_source
from ui.tutor.tape import Request
from ui.tutor.tasks import Assignment

from .students import GENERATOR, SMALL, changed, verdict_on, written


def hurried(text, cases=1, traced=False):
    """The last tape, when the whole check has half a second."""
    source = read_source(written(text))
    request = Request(source, Assignment(), [to_span(SMALL)] * cases, 0.5, traced)
    return complete(run_cases(request), "")[-1]


def why(tape):
    return tape.outcome.findings[0].message


@pytest.mark.parametrize("pause, cases, words", [
    ("time.sleep(0.1)", 1, "so it was stopped; most of that time went on time.sleep"),
    ("time.sleep(0.002)", 99, "when the check's 0.5 seconds ran out, on maze"),
    ("threading.Event().wait(0.05)", 1, "still getting further, but too slowly"),
], ids=["asleep", "asleep a little in each run", "slow"])
def test_a_slow_file_is_not_told_of_an_endless_loop(pause, cases, words):
    text = "import threading, time\n" + changed(GENERATOR, "cell = stack", f"{pause}; cell = stack")
    message = why(hurried(text, cases))
    assert message.startswith("line 9 was") and words in message and "never ends" not in message


def test_a_slow_start_is_not_held_against_the_file(monkeypatch):
    monkeypatch.setattr(process, "GRACE", 0.05)
    monkeypatch.setattr(process, "_START", "import time; time.sleep(0.8); " + process._START)
    assert hurried(GENERATOR).outcome.findings == []


def test_a_python_that_cannot_start_is_no_verdict(monkeypatch):
    monkeypatch.setattr(process, "_START", "raise SystemExit")
    with pytest.raises(MazeError, match="cannot start Python"):
        hurried(GENERATOR)


def test_a_loop_at_import_is_stopped():
    assert why(hurried("while True: pass\n" + GENERATOR)) == (
        "line 1 was still running after 0.5 seconds, so it was stopped; it was getting no "
        "further, so look for a loop that never ends")


def test_an_endless_built_in_call_is_stopped_and_the_steps_before_it_are_kept():
    tape = hurried("""
        from itertools import count
        def generate(grid, rng):
            yield (0, 0), (1, 0)
            yield sum(count())
    """, traced=True)
    assert "single operation" in why(tape) and len(tape.acts) == 1


@pytest.fixture
def tether():
    """A file that holds a connection for as long as it runs, and the server at its other end."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        yield server, written(f"""
            import faulthandler, socket, time
            from ui.tutor import watchdog
            faulthandler.cancel_dump_traceback_later()
            watchdog.monotonic = lambda: 0  # so that the time limit cannot be what ends it
            link = socket.create_connection({server.getsockname()})
            open("running", "w").close()
            generate = time.sleep(40)
        """)


def assert_hangs_up(link):
    with link:
        link.settimeout(20)
        try:
            assert link.recv(1) == b""
        except ConnectionResetError:  # as Windows tells it
            pass


def test_closing_the_job_ends_the_child(tether):
    server, path = tether
    job = Student(path).record(SMALL, None)
    while not Path("running").exists():
        next(job)
    link, _ = server.accept()
    job.close()
    assert_hangs_up(link)


def test_the_child_does_not_outlive_a_killed_parent(tether):
    server, path = tether
    with subprocess.Popen([*PROGRAM, "try", path], stdin=subprocess.DEVNULL,
                          env=environment()) as parent:
        link, _ = server.accept()
        parent.kill()
    assert_hangs_up(link)


def test_a_process_that_their_code_starts_ends_with_the_check():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        lingerer = (f"import socket, time; link = socket.create_connection({server.getsockname()});"
                    " print(flush=True); time.sleep(40)")
        verdict = verdict_on(f"""
            import subprocess, sys
            def generate(grid, rng):
                subprocess.Popen([sys.executable, "-c", {lingerer!r}], stdout=-1).stdout.readline()
        """)
        assert verdict.failed
        assert_hangs_up(server.accept()[0])
