"""Each reader's time and memory through `trace`, at a usual size and at ten times that."""

import os
import resource
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from .timing import figures_from, heading, peak_bytes, row

MEMORY_CAP = 1_000_000_000  # bytes of address space


def measure(path):
    """Trace a file under the cap, and print the process's CPU seconds and its peak bytes."""
    if sys.platform == "linux":  # macOS does not keep to such a cap
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    from ui.cli import main as run

    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere), redirect_stderr(nowhere):
        status = run(["trace", path, "--solver", "bfs", "--summary", "--json"])
    assert status in (0, 1), f"{path} was refused"
    print(time.process_time(), peak_bytes())


def main():
    from .inputs import FORMATS  # late, so that what it loads is not measured

    heading("Reading files", "Format", "Usual size", "Seconds", "Peak MB",
            "Seconds at ten times the size", "Peak MB")
    path = Path("input").resolve()
    for title, (write, usual, unit) in FORMATS.items():
        figures = []
        for count in usual, 10 * usual:
            write(path, count)
            seconds, memory = figures_from(__name__, path)
            figures += [f"{seconds:.2f}", f"{memory / 1e6:.0f}"]
        row(title, f"{usual:,} {unit}", *figures)


if __name__ == "__main__":
    measure(sys.argv[1])
