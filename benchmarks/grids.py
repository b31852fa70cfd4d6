"""The generators' speed on the other grids, as a ratio to the-maze-py's, at about 40,000 cells."""

import random
import signal
import sys
from statistics import median

from mazegen import MazeGenerator

from .timing import figures_from, heading, peers_python, row, seconds

PATIENCE = 3  # seconds of CPU time; some of the peer's generators would take minutes
RUNS = 3
SIZES = {"hexagon": (200, 200), "triangle": (200, 200), "circle": (225, 225)}
PEERS = {"backtracker": "RecursiveBacktrack", "prim": "SimplifiedPrims",
         "prim-weighted": "TruePrims", "kruskal": "Kruskals", "hunt-and-kill": "HuntandKill",
         "wilson": "Wilsons", "aldous-broder": "AldousBroder", "growing-tree": "GrowingTree"}


def give_up(*_):
    raise TimeoutError


def peer_seconds(work):
    """Time the peer, and stop it at PATIENCE."""
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        return min(PATIENCE, seconds(work))
    except TimeoutError:
        return PATIENCE
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def compare(name, grid):
    """Return our median seconds and the peer's, each with the grid's construction."""
    import mazepy

    if name == "kruskal" and grid != "triangle":  # the peer's refuses these grids
        name_of_peer = PEERS["prim-weighted"]  # which makes the same tree
    else:
        name_of_peer = PEERS[name]
    width, height = SIZES[grid]
    carve = getattr(mazepy.algorithms, name_of_peer)
    kind, size = {"hexagon": (mazepy.grids.HexGrid, (height, width)),
                  "triangle": (mazepy.grids.TriangleGrid, (height, width)),
                  "circle": (mazepy.grids.PolarGrid, [(height + 1) // 2])}[grid]
    MazeGenerator(9, 9, grid=grid, algorithm=name).generate()  # for its imports
    ours, theirs = [], []
    for seed in range(RUNS):
        ours.append(seconds(lambda: MazeGenerator(width, height, seed=seed, algorithm=name,
                                                  grid=grid).generate()))
        random.seed(seed)
        theirs.append(PATIENCE if PATIENCE in theirs else peer_seconds(lambda: carve(kind(*size))))
    return median(ours), median(theirs)


def main():
    python = peers_python()
    heading("Other grids", "Generator", *SIZES, "Milliseconds on hexagons")
    for name in PEERS:
        times = [figures_from("benchmarks.grids", name, grid, python=python) for grid in SIZES]
        row(name, *(f"{'over ' if theirs == PATIENCE else ''}{theirs / ours:.1f}"
                    for ours, theirs in times), f"{1000 * times[0][0]:.0f}")


if __name__ == "__main__":
    print(*compare(*sys.argv[1:]))
