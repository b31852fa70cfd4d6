"""Run the real program, off a terminal."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = [sys.executable, str(ROOT / "a_maze_ing.py")]


def environment(**changes):
    """pytest exports a hidden LINES and COLUMNS, which passing `env=` leaves behind."""
    unwanted = ("NO_COLOR", "FORCE_COLOR", "LINES", "COLUMNS", "TMUX")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return {**kept, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **changes}


def run(*args, env=None, **options):
    result = subprocess.run([*PROGRAM, *map(str, args)], stdin=subprocess.DEVNULL, timeout=60,
                            capture_output=True, encoding="utf-8", env=environment(**env or {}),
                            **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result
