"""Our speed as a ratio to the fastest peer at each job."""

import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from mazegen import MazeGenerator
from mazegen.generators import GENERATORS

from .timing import best_of, heading, row

HERE = Path(__file__).parent
SEEDS_BY_SIZE = {(20, 15): 101, (200, 200): 5, (600, 450): 1}
PATIENCE = 45  # seconds for one job at one size; some peers are quadratic


def peers_python():
    python = HERE / ".peers" / "bin" / "python"
    if not (done := HERE / ".peers" / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", HERE / ".peers"], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "-r", HERE / "peers.txt"], check=True)
        done.touch()
    return python


def compare(python, job, size, seeds):
    """Our seconds, and the peer's, or None if it was stopped."""
    command = [python, "-m", "benchmarks.peers", job, *map(str, (*size, seeds))]
    try:
        output = subprocess.run(command, cwd=HERE.parent, capture_output=True, check=True,
                                timeout=PATIENCE).stdout
    except subprocess.TimeoutExpired as stopped:
        output = stopped.stdout
    ours, *peer = (float(line.split()[1]) for line in output.splitlines()
                   if line.startswith(b"seconds"))
    return ours, peer[0] if peer else None


def cost_of_options(name):
    def seconds(**options):
        return sum(best_of(lambda _: MazeGenerator(200, 200, seed=seed, algorithm=name,
                                                   **options).generate()) for seed in range(5))

    return seconds(pattern="42", perfect=False) / seconds(pattern=None)


def main():
    python, ratios = peers_python(), {}
    heading("The library: times as fast as the fastest peer", "Job",
            *(f"{width}x{height}" for width, height in SEEDS_BY_SIZE),
            "Thousand cells a second at 200x200", "Time with the 42 and loops")
    for job in *GENERATORS, "bfs", "scipy":
        times = [compare(python, job, size, seeds) for size, seeds in SEEDS_BY_SIZE.items()]
        ratios[job] = [peer and peer / ours for ours, peer in times]
        row("kruskal against scipy (compiled, no steps)" if job == "scipy" else job,
            *(f"{ratio:.1f}" if ratio else "peer stopped" for ratio in ratios[job]),
            f"{40 / times[1][0]:,.0f}", f"{cost_of_options(job):.2f}" if job in GENERATORS else "")
    means = [geometric_mean(filter(None, column)) for column in zip(*map(ratios.get, GENERATORS))]
    row("geometric mean of the generators", *(f"{mean:.1f}" for mean in means), "", "")
