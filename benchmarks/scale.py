"""How the generators' time and memory grow. Each run has a process of its own."""

import sys
import time
from statistics import median

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS

from .timing import figures_from, heading, peak_bytes, row

RANDOM_WALKS = "wilson", "aldous-broder"


def measure(name, side, seeds):
    """Print the seconds for each cell, or each step of a walk, and the peak bytes for each cell."""
    before, times = peak_bytes(), []
    for seed in range(seeds):
        start = time.process_time()
        generator = MazeGenerator(side, side, seed=seed, algorithm=name, pattern=None)
        run = generator.script().finish()
        generator.maze_from(run, ())
        units = run.count if name in RANDOM_WALKS else side**2
        times.append((time.process_time() - start) / units)
    print(median(times), (peak_bytes() - before) / side**2)


def main():
    heading("From 200x200 to 1000x1000", "Generator", "Growth in time for each cell (or step)",
            "Peak bytes a cell")
    for name in GENERATORS:
        small, _ = figures_from(__name__, name, 200, 5)
        large, memory = figures_from(__name__, name, 1000, 1)
        row(name, f"{large / small:.2f}", f"{memory:.0f}")


if __name__ == "__main__":
    measure(sys.argv[1], *map(int, sys.argv[2:]))
