import json
from statistics import fmean

import pytest

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES

from ..mazegen.referee import Referee
from ..program import run


def stats(*args):
    result = run("stats", "--json", *args)
    assert result.returncode == 0
    return json.loads(result.stdout)


def test_the_figures_are_those_of_the_seeds_mazes():
    figures = stats("--runs", 8, "--seed", 5, "--width", 16, "--algorithm", "prim")
    generators, solvers = figures["generators"], figures["solvers"]
    assert list(generators) == list(GENERATORS) and list(solvers) == list(SEARCHES)

    def mazes(**options):
        return [Referee(MazeGenerator(16, 15, seed=seed, **options).generate().to_hex())
                for seed in range(5, 13)]

    assert generators["wilson"]["dead_ends"] == pytest.approx(fmean(
        100 * len(maze.dead_ends()) / len(maze.graph) for maze in mazes(algorithm="wilson")),
        abs=0.001)
    assert solvers["bfs"]["length"] == fmean(
        len(maze.path) for maze in mazes(algorithm="prim", perfect=False))
    assert generators["binary-tree"]["bias"] > 15 > 3 > generators["wilson"]["bias"]
    assert solvers["bfs"]["shortest"] == solvers["astar"]["cheapest"] == 100
    assert solvers["bfs"]["cheapest"] < 100 and solvers["dfs"]["shortest"] < 100


def test_flags_win_over_the_solvers_loops_and_mud():
    solvers = stats("--runs", 2, "--seed", "cat", "--perfect", "true", "--mud", 0)["solvers"]
    assert all(row["shortest"] == 100 and row["cost"] == row["length"] for row in solvers.values())


def test_a_solver_that_never_arrives_has_no_length():
    flags = "--runs", 1, "--seed", 1, "--exit", "4,4", "--algorithm", "kruskal"
    row = stats(*flags)["solvers"]["wall-follower"]
    assert (row["solved"], row["length"], row["shortest"]) == (0, None, 0)
    assert run("stats", *flags).returncode == 0


@pytest.mark.parametrize("size", [(), ("--width", 2, "--height", 1)])
def test_the_tables_fit_80_columns_in_ascii(size):
    result = run("stats", "--runs", 2, "--seed", "[/red]", *size)
    lines = result.stdout.splitlines()
    assert result.stdout.isascii() and max(map(len, lines)) <= 80 and "seed [/red]" in lines[0]
    for name in [*GENERATORS, *SEARCHES]:
        assert sum(line.startswith(f"{name} ") and "=" in line for line in lines) == 1
    assert ("left out" in result.stderr) == bool(size)


@pytest.mark.parametrize("flag, value", [("--runs", 0), ("--runs", "many"), ("--mud", 101)])
def test_a_bad_flag_is_refused(flag, value):
    result = run("stats", flag, value)
    assert (result.returncode, result.stdout) == (2, "")
    assert f"{flag}: '{value}' is not a whole number" in result.stderr


def test_a_solver_with_options_gets_a_row():
    solvers = stats("--runs", 5, "--seed", 1, "--solver", "astar:2")["solvers"]
    assert list(solvers) == [*SEARCHES, "astar:2"]
    assert solvers["astar:2"]["expanded"] < solvers["astar"]["expanded"]
    assert "astar:euclidean" in run("stats", "--runs", 1, "--solver", "astar:euclidean").stdout


def test_a_flag_with_no_effect_is_taken_but_not_listed():
    assert stats("--runs", 1, "--width", 4, "--height", 4, "--theme", "light", "--speed", 3)
    assert "--theme" not in run("stats", "--help").stdout
