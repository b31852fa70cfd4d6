"""A large class's sheets are made on several cores, which must not show in them."""

import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mazegen.engine.jobs import finish
from ui.worksheets.parallel import map_in_parallel

from ..program import PROGRAM, call, environment

PARENT = os.getpid()


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 3)


def with_process(number):
    return number, os.getpid()


def only_in_the_parent(number):
    return number if os.getpid() == PARENT else os._exit(1)


@pytest.mark.parametrize("method", ["fork", "spawn"])  # as on Linux; as on macOS and Windows
def test_sheets_and_key_are_the_same_on_one_core_as_on_several(method, monkeypatch):
    def files():
        assert call("worksheet", "a.html", "--count", 41, "--seed", 3, "--exercises", "bfs,maze",
                    "--grid", "hexagon", "--width", 14, "--height", 11, "--force").returncode == 0
        return Path("a.html").read_text("utf-8"), Path("a-key.html").read_text("utf-8")

    monkeypatch.setattr(sys, "orig_argv", ["some-python"])
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context(method).Process)
    on_several = files()
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    assert (files() == on_several) is True  # a diff of such long texts would take minutes


@pytest.mark.parametrize("count, processes", [(1, 1), (3, 1), (4, 2), (7, 3), (50, 3)])
def test_results_come_in_order(count, processes):
    numbers, ids = zip(*finish(map_in_parallel(with_process, range(count), 2)))
    assert numbers == tuple(range(count)) and len(set(ids)) == processes


def test_an_error_in_another_process_is_raised_here(capfd):
    with pytest.raises(ValueError, match="'x'"):
        finish(map_in_parallel(int, "12345x", 2))
    assert capfd.readouterr() == ("", "")


def test_the_share_of_a_process_that_dies_is_still_done():
    assert finish(map_in_parallel(only_in_the_parent, range(6), 2)) == list(range(6))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_every_process_quietly_and_writes_nothing(number):
    Path("class.txt").write_text("Ann Example\n" * 1000)
    with subprocess.Popen([*PROGRAM, "worksheet", "a.html", "--names", "class.txt"], text=True,
                          stderr=subprocess.PIPE, env=environment(), start_new_session=True) as job:
        assert "1,000 names" in job.stderr.readline()
        os.killpg(job.pid, number)
        assert job.stderr.read() == ""  # which ends only once every process has
    assert job.returncode == 128 + number and os.listdir() == ["class.txt"]
