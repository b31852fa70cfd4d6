"""`try` off a terminal, as a grading script runs it."""

import pytest

from tests.program import ROOT, run

from .students import GENERATOR, SOLVER, changed, written


@pytest.mark.parametrize("name", ["my_generator.py", "my_solver.py"])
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
        "The smallest failing case is a 2x1 grid with seed 1, at step 2.",
        "+--+--+", "|S  E |", "+--+--+", "line 6: return [][0]", "printed: caf\\xe9"])


def test_an_endless_loop_is_stopped():
    result = run("try", written("def generate(grid, rng):\n    while True: pass\n    yield"))
    assert result.returncode == 1 and "line 2 was still running after 5 seconds" in result.stdout


def test_only_shortest_fails_a_longer_path():
    path = written(changed(SOLVER, "popleft", "pop"))
    lenient, strict = run("try", path), run("try", path, "--shortest")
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
    result = run("try", written(text))
    assert result.returncode == 1 and words in result.stdout


@pytest.mark.parametrize("args, words", [
    (["absent.py"], "cannot read absent.py"),
    (["mine.py", "--race", "kruskal"], "'kruskal' is not a solver"),
    (["mine.py", "--width", "4000", "--height", "1000"], "the limit is 10,000 cells"),
])
def test_bad_usage_is_no_verdict(args, words):
    written(SOLVER)
    result = run("try", *args)
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr
