"""The generators' speed, as a ratio to the fastest peer at each job."""

from math import isnan
from statistics import geometric_mean

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS

from .timing import figures_from, heading, peers_python, row, seconds


def cost_of_options(name):
    def time(seed, **options):
        return seconds(MazeGenerator(200, 200, seed=seed, algorithm=name, **options).generate)

    times = [(time(seed, pattern="42", perfect=False), time(seed, pattern=None))
             for seed in range(5)]
    with_them, without = map(sum, zip(*times))
    return with_them / without


def main():
    python, ratios = peers_python(), {}
    heading("Mazes", "Job", "20x15", "200x200", "600x450", "Thousand cells a second at 200x200",
            "Time with the 42 and loops")
    for job in *GENERATORS, "bfs", "scipy":
        times = figures_from("benchmarks.peers", job, python=python)
        ours, theirs = times[0::2], times[1::2]
        ratios[job] = [peer / own for own, peer in zip(ours, theirs)]
        row("kruskal against scipy (compiled, no steps)" if job == "scipy" else job,
            *("left out" if isnan(ratio) else f"{ratio:.1f}" for ratio in ratios[job]),
            f"{40 / ours[1]:,.0f}", f"{cost_of_options(job):.2f}" if job in GENERATORS else "")
    small, usual, _ = zip(*map(ratios.get, GENERATORS))
    row("geometric mean of the generators", f"{geometric_mean(small):.1f}",
        f"{geometric_mean(usual):.1f}", "", "", "")
