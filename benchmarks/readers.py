"""Each reader's time and memory, at a usual size and at ten times that."""

import sys
import tracemalloc
from functools import partial
from pathlib import Path

from mazegen import load

from .inputs import FORMATS
from .timing import best_of, figures_from, heading, row


def measure(path):
    """Print the seconds and the peak bytes, once the reader itself has been loaded."""
    time = best_of(partial(load, path), runs=2, at_least=0.3)
    tracemalloc.start()
    load(path)
    print(time, tracemalloc.get_traced_memory()[1])


def main():
    heading("Reading files", "Format", "Usual size", "Milliseconds", "Peak MB",
            "Growth in time at ten times the size", "Growth in memory")
    path = Path("input").resolve()
    for title, (write, usual, unit) in FORMATS.items():
        figures = []
        for count in usual, 10 * usual:
            write(path, count)
            figures += figures_from(__name__, path)
        time, memory, more_time, more_memory = figures
        row(title, f"{usual:,} {unit}", f"{time * 1000:.1f}", f"{memory / 1e6:.1f}",
            f"{more_time / time:.1f}", f"{more_memory / memory:.1f}")


if __name__ == "__main__":
    measure(sys.argv[1])
