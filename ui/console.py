"""Talking to the user outside the curses screen: messages, progress and command lines."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import TextIOWrapper
from time import perf_counter
from typing import TypeVar

from mazegen.engine.jobs import Job

T = TypeVar("T")

PATIENCE = 0.5  # seconds of work before progress shows


def tell(*messages: str) -> None:
    """Print errors or notices. Users' text must have been through `printable` or `quoted`."""
    if sys.stderr and messages:
        with suppress(OSError):
            print(*messages, sep="\n", file=sys.stderr)


def print_in(encoding: str | None = None) -> None:
    """Set stdout's encoding, unless that is None, and have it escape what it cannot encode."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def has_screen() -> bool:
    streams = sys.stdin, sys.stdout
    return all(stream and stream.isatty() for stream in streams) and os.getenv("TERM") != "dumb"


def terminal_size() -> tuple[int, int]:
    from shutil import get_terminal_size  # late, as it is slow to load and seldom needed

    return get_terminal_size()


def complete(job: Job[T], label: str) -> T:
    """Run a job to its end. On a terminal, one that takes a while shows its progress."""
    visible = bool(sys.stderr) and sys.stderr.isatty()
    due, line = perf_counter() + PATIENCE, ""
    try:
        while True:
            share = next(job)
            if visible and perf_counter() > due:
                due = perf_counter() + 0.1
                line = f"{label} [{'#' * int(share * 20):20}] {share:.0%}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        job.close()
        if line:
            with suppress(OSError):  # the terminal may be what has gone
                print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)


def program() -> str:
    """Return the command that started this program, as one would type it again."""
    script = sys.argv[0]
    if script.endswith(".py"):
        return command_line([_as_typed(sys.orig_argv[0]), script])
    return command_line([_as_typed(script)])


def command_line(words: Iterable[str]) -> str:
    """Quote words for the user's shell, leaving nothing that a terminal would obey."""
    if sys.platform == "win32":
        return " ".join(word if all(char.isalnum() or char in "-_=.:/\\" for char in word)
                        else '"%s"' % word.replace('"', '""') for word in words)
    import shlex

    return " ".join(shlex.quote(word) if word.isprintable() else
                    "$'%s'" % "".join(f"\\x{byte:02x}" for byte in os.fsencode(word))
                    for word in words)


def _as_typed(path: str) -> str:
    """Return a program's bare name if it is on the PATH, or else its path."""
    folder, name = os.path.split(path)
    return name if folder in os.get_exec_path() else path
