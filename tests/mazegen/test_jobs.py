"""A job ends cleanly, wherever Ctrl-C finds it."""

import gc
import subprocess
import sys
import time
from inspect import CO_GENERATOR
from itertools import count

import pytest

from mazegen.engine.in_thread import in_thread
from mazegen.engine.jobs import finish

from ..program import ROOT


def interrupted(moment, job):
    """Finish the job, with Ctrl-C at one of the places where Python looks for signals."""
    places = count()

    def watch(frame, event, _):
        # Unlike a signal, a profiler that raises as 3.10 resumes a generator skips its `finally`.
        is_call = event == "call" and not frame.f_code.co_flags & CO_GENERATOR
        if (is_call or event == "c_return") and next(places) == moment:
            raise KeyboardInterrupt

    gc.disable()  # or the finalizers of other tests' garbage could swallow it
    try:
        sys.setprofile(watch)
        finish(job)
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
        gc.enable()
    assert next(places) <= moment, "Ctrl-C was lost"
    return False


def test_nothing_happens_in_the_thread_after_ctrl_c():
    logs, at_the_end = [], []

    def work(log):
        log.append("began")
        time.sleep(0.005)
        log.append("ended")

    for moment in count():
        logs.append(log := [])
        stopped = interrupted(moment, in_thread(lambda log=log: work(log)))
        at_the_end.append(list(log))
        if not stopped:
            break
    time.sleep(0.05)
    assert logs == at_the_end and {len(log) for log in logs} == {0, 2}


def test_the_result_or_the_error_comes_back_from_the_thread():
    assert finish(in_thread(lambda: 42)) == 42
    with pytest.raises(ZeroDivisionError):
        finish(in_thread(lambda: 1 / 0))


def test_python_can_exit_while_a_job_is_under_way():
    code = ("import functools, time; from mazegen.engine.in_thread import in_thread\n"
            "next(job := in_thread(functools.partial(time.sleep, 600)))")
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, timeout=20).returncode == 0
