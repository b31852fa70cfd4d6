"""The table of commands. Each is imported only once it is chosen, so that starting stays quick."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple, Protocol


class Module(Protocol):
    def arguments(self, parser: ArgumentParser, /) -> None: ...

    def run(self, args: Namespace, /) -> int: ...


class Command(NamedTuple):
    load: Callable[[], Module]
    purpose: str


def _main_job() -> Module:
    from . import main_job
    return main_job


def _init() -> Module:
    from . import init
    return init


def _view() -> Module:
    from . import view
    return view


def _check() -> Module:
    from . import check
    return check


def _trace() -> Module:
    from . import trace
    return trace


def _export() -> Module:
    from . import export
    return export


def _stats() -> Module:
    from . import stats
    return stats


def _lesson() -> Module:
    from . import lesson
    return lesson


def _worksheet() -> Module:
    from . import worksheet
    return worksheet


def _try_out() -> Module:
    from . import try_out
    return try_out


MAIN_JOB = Command(_main_job, "Make a maze, write it to a hex file, and animate it step by step.")
COMMANDS = {
    "init": Command(_init, "write a commented config file"),
    "view": Command(_view, "open a maze, a map or a graph; alone, it lists the examples"),
    "trace": Command(_trace, "print a search's or a spanning tree's table, as exams ask for it"),
    "check": Command(_check, "judge maze files by the maze rules"),
    "export": Command(_export, "save a picture, an animation or a web page"),
    "stats": Command(_stats, "compare the generators and the solvers over many seeds"),
    "lesson": Command(_lesson, "open a prepared demonstration"),
    "worksheet": Command(_worksheet, "make printable exercises and their answer key"),
    "try": Command(_try_out, "check your own generator or solver, then animate it"),
}
