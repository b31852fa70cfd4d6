"""Run the program off a terminal: in a process of its own, or more quickly in this one."""

import os
import subprocess
import sys
from io import BytesIO, TextIOWrapper
from pathlib import Path
from unittest.mock import patch

from ui.cli import main

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = [sys.executable, str(ROOT / "a_maze_ing.py")]


def environment(**changes):
    """pytest exports a hidden LINES and COLUMNS, which passing `env=` leaves behind."""
    unwanted = ("NO_COLOR", "FORCE_COLOR", "LINES", "COLUMNS", "TMUX")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return {**kept, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **changes}


def run(*args, env=None, **options):
    """Run a command in a new process, as a user does."""
    result = subprocess.run([*PROGRAM, *map(str, args)], stdin=subprocess.DEVNULL, timeout=60,
                            capture_output=True, encoding="utf-8", env=environment(**env or {}),
                            **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def call(*args):
    """Run a command in this process, for tests of only what it prints, writes and returns."""
    words = list(map(str, args))
    out, err = (TextIOWrapper(BytesIO(), "utf-8", "backslashreplace") for _ in range(2))
    with (patch.multiple(sys, argv=[PROGRAM[1], *words], stdout=out, __stdout__=out, stderr=err),
          patch.dict(os.environ, environment(), clear=True)):
        status = main()
    out.seek(0)
    err.seek(0)
    return subprocess.CompletedProcess(words, status, out.read(), err.read())
