"""Time the fastest peer at one job, and us, in one process. It runs in the peers' environment."""

import os
import random
import sys
from functools import cache, partial
from math import nan
from statistics import median

import numpy as np

from mazegen import Maze, MazeGenerator

from .timing import seconds

SEEDS_BY_SIZE = {(20, 15): 101, (200, 200): 5, (600, 450): 1}
PATIENCE = 0.4  # seconds; a peer that takes longer is spared the next size, as some are quadratic


def lapyrinth(method, **options):
    from lapyrinth import Maze

    return lambda width, height, seed: getattr(Maze(height, width), method)(**options)


def maze_dataset(method):
    from maze_dataset.generation import LatticeMazeGenerators

    make = getattr(LatticeMazeGenerators, method)
    return lambda width, height, seed: make(np.array((height, width)))


def mazelib(name):
    from importlib import import_module

    from mazelib import Maze

    generator = getattr(import_module(f"mazelib.generate.{name}"), name)

    def make(width, height, seed):
        maze = Maze(seed)
        maze.generator = generator(height, width)
        maze.generate()

    return make


def aamaze():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")  # it starts pygame
    from aamaze import Maze, generation

    return lambda width, height, seed: generation.Eller(Maze(width, height)).generate_maze()


def mazely():
    from mazely.algorithms import ShortestPath

    def solve(width, height, seed):
        ShortestPath().solve(puzzle(width, height, seed)[1], (0, 0), {(height - 1, width - 1)})

    return solve


def scipy():
    from scipy.sparse import coo_array, csgraph

    def tree(width, height, seed):
        cells = np.arange(width * height).reshape(height, width)
        here = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
        there = np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
        weights = np.random.default_rng(seed).permutation(len(here)) + 1.0
        csgraph.minimum_spanning_tree(coo_array((weights, (here, there)), shape=(cells.size,) * 2))

    return tree


PEERS = {
    "backtracker": lambda: lapyrinth("randomized_depth_first_search"),
    "prim": lambda: lapyrinth("modified_prim"),
    "prim-weighted": lambda: lapyrinth("true_prim"),
    "kruskal": lambda: maze_dataset("gen_kruskal"),
    "hunt-and-kill": lambda: mazelib("HuntAndKill"),
    "wilson": lambda: mazelib("Wilsons"),
    "aldous-broder": lambda: mazelib("AldousBroder"),
    "growing-tree": lambda: lapyrinth("growing_tree", mode="random"),
    "eller": aamaze,
    "sidewinder": lambda: mazelib("Sidewinder"),
    "binary-tree": lambda: lapyrinth("binary_tree"),
    "division": lambda: maze_dataset("gen_recursive_division"),
    "bfs": mazely,
    "scipy": scipy,
}


@cache
def puzzle(width, height, seed):
    """One maze for both solvers: ours, and as mazely's north, south, east and west walls."""
    maze = MazeGenerator(width, height, seed=seed, pattern=None).generate()
    bits = np.array([list(row) for row in maze.lattice.rows(maze.bits)])
    return maze, np.stack([bits & side != 0 for side in (1, 4, 2, 8)], axis=-1)


def ours(job):
    def generate(width, height, seed):
        algorithm = "kruskal" if job == "scipy" else job
        MazeGenerator(width, height, seed=seed, algorithm=algorithm, pattern=None).generate()

    def solve(width, height, seed):
        maze = puzzle(width, height, seed)[0]
        Maze(maze.lattice, maze.bits).solve()  # a fresh one, with nothing worked out yet

    return solve if job == "bfs" else generate


def compare(job):
    """Our median seconds and the peer's, at each size. The two take turns."""
    sides, slow = (ours(job), PEERS[job]()), False
    for work in sides:
        work(20, 15, 0)  # imports and caches
    for size, seeds in SEEDS_BY_SIZE.items():
        times = []
        for seed in range(1000, 1000 + seeds * (not slow)):
            if job == "bfs":
                puzzle(*size, seed)
            random.seed(seed)
            times.append([seconds(partial(work, *size, seed)) for work in sides])
        own, peer = map(median, zip(*times or [(nan, nan)]))
        slow = peer > PATIENCE
        yield from (own, peer)


if __name__ == "__main__":
    print(*compare(sys.argv[1]))
