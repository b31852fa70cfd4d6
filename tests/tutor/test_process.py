"""The child process always ends."""

import socket
import subprocess
from pathlib import Path

import pytest

from tests.program import PROGRAM, environment
from ui.console import complete
from ui.tutor import Student

from .students import GENERATOR, SMALL, written


def hurried(text):
    student = Student(written(text))
    tape, = complete(student.run([student.case(SMALL, None)._replace(seconds=0.5)]), "")
    return tape


def test_a_loop_at_import_is_stopped():
    assert "line 1 was still running" in hurried("while True: pass\n" + GENERATOR).mistake


def test_an_endless_built_in_call_is_stopped_and_the_steps_before_it_are_kept():
    tape = hurried("""
        from itertools import count
        def generate(grid, rng):
            yield (0, 0), (1, 0)
            yield sum(count())
    """)
    assert "single operation" in tape.mistake and len(tape.moments) == 2


@pytest.fixture
def tether():
    """A file that holds a connection for as long as it runs, and the server at its other end."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        yield server, written(f"""
            import faulthandler, socket, threading, time
            faulthandler.cancel_dump_traceback_later()
            for thread in threading.enumerate():  # so that the time limit cannot be what ends it
                if isinstance(thread, threading.Timer):
                    thread.cancel()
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
