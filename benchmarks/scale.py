"""How time and memory grow, from 200x200 to 2000x2000. Each run has a process of its own."""

import resource
import subprocess
import sys
import time

from mazegen import MazeGenerator
from mazegen.generators import GENERATORS

from .timing import heading, row

RANDOM_WALKS = "wilson", "aldous-broder"


def measure(name, side):
    """Print the seconds for each cell, or each step of a walk, and the peak bytes for each cell."""
    def peak():
        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit

    before, times = peak(), []
    for seed in range(1 if side > 1000 else 5):
        start = time.perf_counter()
        generator = MazeGenerator(side, side, seed=seed, algorithm=name, pattern=None)
        run = generator.script().finish()
        generator.maze_from(run, ())
        units = run.count if name in RANDOM_WALKS else side**2
        times.append((time.perf_counter() - start) / units)
    print(sorted(times)[len(times) // 2], (peak() - before) / side**2)


def main():
    heading("From 200x200 to 2000x2000", "Generator", "Growth in time for each cell (or step)",
            "Peak bytes a cell")
    for name in GENERATORS:
        command = [sys.executable, "-m", __name__, name]
        (small, _), (large, memory) = (
            map(float, subprocess.check_output([*command, side]).split())
            for side in ("200", "2000"))
        row(name, f"{large / small:.2f}", f"{memory:.0f}")


if __name__ == "__main__":
    measure(sys.argv[1], int(sys.argv[2]))
