"""The child process always ends."""

import socket
import subprocess
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from mazegen import MazeError
from tests.program import PROGRAM, environment
from ui.console import complete
from ui.tutor.mazes.inputs import to_span
from ui.tutor.running import process, watchdog
from ui.tutor.running.process import run_request
from ui.tutor.shared.run_log import Request
from ui.tutor.shared.source import read_source
from ui.tutor.student import Student

from .students import GENERATOR, SMALL, verdict_on, written


@pytest.fixture
def stopped_clock(monkeypatch):
    """No time passes in the child, until its file sets `watchdog.now` or fires `watchdog.timer`."""
    monkeypatch.setattr(process, "_START", f"""
import faulthandler, functools, sys, types
sys.path[:] = sys.argv[1:]
from ui.tutor.running import watchdog
def keep_timer(seconds, **options):
    watchdog.timer = functools.partial(faulthandler.dump_traceback_later, 0.001, **options)
watchdog.faulthandler = types.SimpleNamespace(dump_traceback_later=keep_timer)
watchdog.now, watchdog.monotonic = 0, lambda: watchdog.now
{process._START}""")


def job_for(text, traced=False):
    return run_request(Request(read_source(written(text)), [to_span(SMALL)], traced=traced))


def log_of(text, traced=False):
    return complete(job_for(text, traced), "")[0]


def why(log):
    return log.findings[0].message


@pytest.mark.parametrize("asleep, moving, run_began, words", [
    (True, True, 0, "after 5 seconds, so it was stopped; most of that time went on time.sleep"),
    (True, True, 18, "when the check's 20 seconds ran out, on maze 1; most of that time"),
    (False, True, 0, "still getting further, but too slowly"),
    (False, False, 0, "a loop that never ends"),
], ids=["asleep", "asleep a little in each run", "slow", "stuck"])
def test_the_reason_for_running_out_of_time(monkeypatch, asleep, moving, run_began, words):
    clock, reasons = [0], []

    def let_a_second_pass(_=None):
        clock[0] += 1
        dog.look(clock[0])

    for name in "Thread", "faulthandler":
        monkeypatch.setattr(watchdog, name, Mock())
    monkeypatch.setattr(watchdog, "monotonic", lambda: clock[0])
    monkeypatch.setattr(watchdog, "sleep", let_a_second_pass)
    monkeypatch.setattr(time, "sleep", time.sleep)  # which the watchdog replaces
    dog = watchdog.Watchdog(20)
    clock[0] = run_began
    with dog.watching(5, lambda: clock[0] if moving else 0, reasons.append):
        while not reasons:
            (time.sleep if asleep else let_a_second_pass)(1)
    assert words in reasons[0]


def test_a_slow_start_is_not_held_against_the_file(monkeypatch):
    clock = [0]
    wait = f"import os\nwhile not os.path.exists({str(Path('go').resolve())!r}): pass\n"
    monkeypatch.setattr(process, "monotonic", lambda: clock[0])
    monkeypatch.setattr(process, "_START", wait + process._START)
    job = job_for(GENERATOR)
    for _ in range(5):  # enough to copy the one file, and to start the child
        next(job)
    clock[0] = 100
    for _ in range(3):
        next(job)
    Path("go").touch()
    assert complete(job, "")[0].findings == []


def test_a_python_that_cannot_start_is_no_verdict(monkeypatch):
    monkeypatch.setattr(process, "_START", "raise SystemExit")
    with pytest.raises(MazeError, match="cannot start Python"):
        log_of(GENERATOR)


def test_a_loop_at_import_is_stopped(stopped_clock):
    loop = "from ui.tutor.running import watchdog\nwhile True: watchdog.now = 6\n"
    assert why(log_of(loop + GENERATOR)).startswith("line 2 was still running")


def test_an_endless_built_in_call_is_stopped_and_the_steps_before_it_are_kept(stopped_clock):
    log = log_of("""
        from itertools import count
        from ui.tutor.running import watchdog
        def generate(grid, rng):
            yield (0, 0), (1, 0)
            yield watchdog.timer() or sum(count())
    """, traced=True)
    assert "single operation" in why(log) and len(log.acts) == 1


def test_a_child_that_does_not_stop_itself_is_stopped(stopped_clock, monkeypatch):
    running = Path("running").resolve()
    monkeypatch.setattr(process, "monotonic", lambda: 1000 if running.exists() else 0)
    text = f"open({str(running)!r}, 'w').close()\nwhile True: pass\n{GENERATOR}"
    assert "Python itself stopped" in why(log_of(text))


@pytest.fixture
def tether():
    """A file that holds a connection for as long as it runs, and the server at its other end."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        yield server, written(f"""
            import socket
            from ui.tutor.running import watchdog
            watchdog.monotonic = lambda: 0  # so that the time limit cannot be what ends it
            link = socket.create_connection({server.getsockname()})
            open({str(Path("running").resolve())!r}, "w").close()
            generate = link.recv(1)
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
                          env={**environment(), "TMPDIR": str(Path.cwd())}) as parent:
        link, _ = server.accept()
        parent.kill()
    assert_hangs_up(link)


def test_a_process_that_their_code_starts_ends_with_the_check():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        lingerer = (f"import socket; link = socket.create_connection({server.getsockname()});"
                    " print(flush=True); link.recv(1)")
        verdict = verdict_on(f"""
            import subprocess, sys
            def generate(grid, rng):
                subprocess.Popen([sys.executable, "-c", {lingerer!r}], stdout=-1).stdout.readline()
        """)
        assert verdict.failed
        assert_hangs_up(server.accept()[0])
