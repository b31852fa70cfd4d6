"""`try` off a terminal, as a grading script runs it."""

import json
import re
from pathlib import Path

import pytest

from mazegen import MazeGenerator
from tests.program import ROOT, call, run

from .right_programs import RIGHT
from .students import GENERATOR, SOLVER, changed, written
from .wrong_programs import WRONG


@pytest.mark.parametrize("name", ["my_generator.py", "my_solver.py", "my_dijkstra.py"])
def test_the_examples_pass(name):
    result = run("try", ROOT / "examples" / name, "--shortest")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith(f"{name} passes") and "Remark" not in result.stdout


def test_a_failure_shows_the_maze_their_line_and_their_prints():
    result = run("try", written("""
        def generate(grid, rng):
            print("caf\\xe9")
            yield (0, 0), (1, 0)
            yield helper()
        def helper():
            return [][0]
    """), env={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stdout.splitlines()) == (1, [
        "mine.py fails: line 6 raised IndexError: list index out of range.",
        "The smallest failing case is a 2x1 grid with seed 1.",
        "+--+--+", "|S  E |", "+--+--+", "line 4, in generate: yield helper()",
        "line 6, in helper: return [][0]", "printed: caf\\xe9"])


def test_an_endless_loop_is_stopped():
    result = run("try", written("""
        def generate(grid, rng):
            while True: clock[0] = 6
            yield
        from ui.tutor.running import watchdog
        began, clock = watchdog.monotonic(), [0]
        watchdog.monotonic = lambda: began + clock[0]  # time passes only in the loop
    """))
    assert result.returncode == 1 and "line 2 was still running after 5 seconds" in result.stdout


def test_only_shortest_fails_a_longer_path():
    path = written(changed(SOLVER, "popleft", "pop"))
    lenient, strict = call("try", path), call("try", path, "--shortest")
    assert (lenient.returncode, strict.returncode) == (0, 1)
    assert "Remark" in lenient.stdout and "where the shortest takes" in strict.stdout


def test_nothing_they_write_reaches_our_output():
    result = run("try", written("import os, sys\nprint('noise'); print('noise', file=sys.stderr)\n"
                                "os.write(1, b'noise'); os.write(2, b'noise')\n" + GENERATOR))
    assert result.returncode == 0 and "noise" not in result.stdout + result.stderr


@pytest.mark.parametrize("text, words", [
    ("x = 1\ndef generate(grid, rng)\n    yield", "line 2 is not valid Python: expected ':'"),
    ("yield 1", "line 1 is not valid Python: 'yield' outside function"),
    ("", "defines neither generate(grid, rng) nor solve(maze, start, goal)"),
    ("def genrate(grid, rng): yield", "did you mean generate by genrate?"),
    (GENERATOR + SOLVER, "defines both"),
], ids=["syntax", "stray yield", "empty", "misspelt", "both"])
def test_a_file_that_cannot_run_fails(text, words):
    result = call("try", written(text))
    assert result.returncode == 1 and words in result.stdout


@pytest.mark.parametrize("args, words", [
    (["absent.py"], "cannot read absent.py"),
    (["mine.py", "absent.py"], "cannot read absent.py"),
    (["mine.py", "--as", "wilson"], "choose from"),
    (["mine.py", "--maze", "absent.txt"], "cannot read absent.txt"),
    (["mine.py", "--race", "kruskal"], "'kruskal' is not a solver"),
    (["mine.py", "--width", "4000", "--height", "1000"], "the limit is 10,000 cells"),
])
def test_bad_usage_is_no_verdict(args, words):
    written(SOLVER)
    result = call("try", *args)
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr


@pytest.mark.parametrize("text, words", [
    (WRONG["dijkstra with a heap, but it ignores costs"][0],
     "Its paths always had the fewest moves.\n"),
    (RIGHT["dijkstra with a heap"], "paths were always the cheapest"),
    (WRONG["kruskal with union-find, but it sorts backwards"][0], "not always the lightest"),
    (RIGHT["kruskal with sets"], "trees were always the lightest"),
    (GENERATOR.replace("rng.choice", "min"), "Remark: it never uses rng"),
], ids=["ignores costs", "dijkstra", "heaviest tree", "kruskal", "no rng"])
def test_a_pass_says_what_the_results_were(text, words):
    result = call("try", written(text))
    assert result.returncode == 0 and words in result.stdout


@pytest.mark.parametrize("flags, status, remark", [
    ([], 0, True), (["--pattern", "none"], 0, False), (["--pattern", "42"], 1, False)])
def test_whole_rectangles_are_enough_unless_a_pattern_is_asked_for(flags, status, remark):
    result = call("try", written("""
        def generate(grid, rng):
            for x, y in grid.cells:
                if back := [near for near in grid.neighbours((x, y)) if near < (x, y)]:
                    grid.open((x, y), rng.choice(back))
    """), *flags)
    assert (result.returncode, "only on whole rectangles" in result.stdout) == (status, remark)


def test_a_failure_shows_their_path_beside_the_better_one():
    text = changed(RIGHT["dfs by recursion"], "in maze.neighbours(cell)",
                   "in maze.neighbours(cell)[::-1]")
    lines = call("try", written(text), "--shortest").stdout.splitlines()
    assert "your path (" in lines[2] and "a better path (" in lines[2]
    half = lines[2].index("a better")
    theirs, better = ("".join(line[part] for line in lines[3:-1]).count("**")
                      for part in (slice(half), slice(half, None)))
    assert theirs > better


def test_paths_with_weights_of_their_own_are_written_out_and_the_words_name_where_they_meet():
    told = call("try", written(WRONG["dijkstra with a heap, but it never relaxes"][0]), "--as",
                "Dijkstra").stdout
    joint, *befores = re.search(r"reaches (\S+) from (\S+), not (\S+):", told).groups()
    paths = re.findall(r"path \(\d+ moves, cost (\d+)\): (.*)", told)
    assert len(paths) == 2 and int(paths[0][0]) > int(paths[1][0])
    for (cost, path), before in zip(paths, befores):
        cells = path.split()[::2]
        assert int(cost) == sum(map(int, re.findall(r"-(\d)-", path)))
        assert cells[cells.index(joint) - 1] == before


def test_paths_that_would_look_alike_are_written_out():
    told = call("try", written(WRONG["bfs with a deque, but it forgets to reverse"][0])).stdout
    assert "your path (1 move): (1,0) -> (0,0)" in told and told.count("|S") == 1


def test_a_task_that_ignores_mud_shows_neither_mud_nor_costs():
    told = call("try", written(WRONG["bfs with a deque, but it takes the newest"][0]), "--as",
                "bfs").stdout
    assert "a better path" in told and "cost" not in told and "~" not in told


def test_a_pass_gives_its_example_once():
    told = call("try", written(RIGHT["dfs by recursion"])).stdout
    assert told.count("where the cheapest costs") == told.count("its path costs") == 1


def test_a_fault_in_an_imported_solver_is_given_no_line():
    written(RIGHT["bfs with a deque"], "tools.py")
    told = call("try", written("from tools import solve"), "--as", "dfs").stdout
    assert told.startswith("mine.py fails as dfs: it visited")


def test_an_exception_shows_its_chain_of_calls_into_a_helper():
    written("def dig(depth):\n    return dig(depth - 1) if depth else 1 / 0", "tools.py")
    result = call("try", written("import tools\ndef solve(maze, start, goal):\n    tools.dig(4)"))
    assert result.stdout.splitlines()[-2:] == [
        "line 3, in solve: tools.dig(4)",
        "line 2 of tools.py, in dig: return dig(depth - 1) if depth else 1 / 0  (5 times)"]


@pytest.mark.parametrize("encoding, first_line, words", [
    ("utf-8-sig", "", "passes"), ("cp1252", "# coding: cp1252", "passes"),
    ("cp1252", "", "line 2 raised"), ("utf-16", "", "needs review: it could not be opened")])
def test_a_file_is_decoded_as_python_would(encoding, first_line, words):
    text = f"{first_line}\nassert ord('\xe9') == 233\n{SOLVER}".replace("\n", "\r\n")
    Path("mine.py").write_bytes(text.encode(encoding))
    assert words in call("try", "mine.py").stdout


def test_an_8_bit_comment_is_left_to_a_person():
    Path("mine.py").write_bytes(b"# Ren\xe9\n" + SOLVER.encode())
    result = call("try", "mine.py")
    assert result.returncode == 0 and "needs review: some of its bytes" in result.stdout


def test_a_passing_bfs_hears_nothing_of_costs():
    assert "cheapest" not in call("try", written(SOLVER), "--as", "bfs").stdout


def test_a_file_that_fails_on_a_rectangle_is_not_called_right_on_them():
    path = written(changed(RIGHT["kruskal with union-find"], "sorted(walls)", "walls"))
    row = json.loads(call("try", path, "--as", "kruskal", "--json").stdout)
    assert (row["verdict"], row["remarks"]) == ("fail", [])


def test_the_teachers_maze_is_a_test_too():
    MazeGenerator(31, 2, seed=1).generate().save("long.txt")
    path = written(changed(SOLVER, "    queue = ", "    assert maze.width < 30\n    queue = "))
    assert call("try", path).returncode == 0
    result = call("try", path, "--maze", "long.txt")
    assert result.returncode == 1 and "failing case is long.txt" in result.stdout


def test_the_teachers_graph_shows_a_cost_that_only_a_graph_has():
    Path("roads.txt").write_text("S B 10\nS A 1\nA B 1\n\n[vertices]\nA h=50\n")
    flags = "--maze", "roads.txt", "--from", "S", "--to", "B"
    assert call("try", written(RIGHT["astar with nodes"]), "--as", "astar", *flags).returncode == 0
    result = call("try", written(RIGHT["dijkstra that needs no relaxing in mud"]), *flags)
    assert "a graph's costs are on its edges; use maze.weight(a, b)" in result.stdout
