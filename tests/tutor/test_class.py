"""Many files give one table."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.program import call, run
from tests.pty_screen import Screen

from .right_programs import RIGHT
from .students import SOLVER, changed, written
from .wrong_programs import WRONG


@pytest.fixture(autouse=True)
def submissions(in_scratch_folder):
    written("import tools\n" + SOLVER, "class/a.py")
    written("LIMIT = 3", "class/tools.py")
    written(WRONG["bfs with a deque, but it never ends its loop"][0], "class/b/solver.py")
    written("import os\ndef solve(maze, start, goal): os.abort()", "class/crash.py")
    written("def bfs(maze, start, goal): pass", "class/misnamed.py")
    written("1 +", "class/__MACOSX/._a.py")


def test_the_table_has_each_check_a_score_and_the_first_message():
    result = run("try", "class", "--as", "bfs")
    heading, *rows, _, total = (line.split(None, 9) for line in result.stdout.splitlines())
    assert heading == "file score runs path visits shortest order sealed repeatable message".split()
    assert [row[1:9] for row in rows] == [
        ["100%", *["pass"] * 7], ["92%", *["pass"] * 5, "FAIL", "pass"],
        *[["0%", "FAIL", *["n/a"] * 6]] * 2]
    assert rows[1][9].startswith("with the exit sealed off, line 5 raised IndexError")
    assert "Python itself stopped" in rows[2][9] and "defines no solve" in rows[3][9]
    assert (result.returncode, " ".join(total)) == (1, "4 files: 1 passed, 3 failed")
    assert "tools.py" in result.stderr and "tools.py" not in result.stdout


def rows_of(*arguments):
    result = call("try", *arguments, "--as", "bfs", "--json")
    return result.returncode, list(map(json.loads, result.stdout.splitlines()))


def test_whatever_was_handed_in_has_one_row():
    def handed_in(student, name, text="?"):
        written(text, f"moodle/{student}_123_assignsubmission_file_/{name}")

    handed_in("Ann Lee", "solution.py", SOLVER)
    handed_in("Ann Lee", "test_it.py", "from solution import solve")
    handed_in("Ann Lee", "report.pdf")
    for student, name in ("Bo", "work.zip"), ("Cy", "work.ipynb"), ("Di", "work.pdf"):
        handed_in(student, name)
    handed_in("Ed", "main.py", changed(SOLVER, "from collections", "from tools"))
    handed_in("Ed", "tools (1).py", "from collections import deque")
    Path("moodle/Flo").mkdir()
    written("?", "moodle/gus.docx")
    status, (ann, *others) = rows_of("moodle")
    assert (status, ann["student"], ann["verdict"], ann["passed"]) == (0, "Ann Lee", "pass", True)
    assert [row["student"] for row in others] == ["Bo", "Cy", "Di", "Ed", "Flo", "gus"]
    for row in others:
        assert (row["verdict"], row["passed"], row["score"], row["score_at_most"]) == (
            "review", False, 0, 1)
        assert "could not be opened" in row["message"]


def test_a_helper_that_a_course_site_renamed_is_nobodys_submission():
    written(changed(SOLVER, "from collections", "from tools"), "canvas/ann_1_2_main.py")
    written("from collections import deque", "canvas/ann_1_3_tools.py")
    written("def bfs(): pass", "canvas/bo_4_5_tools.py")
    assert [(row["student"], row["verdict"]) for row in rows_of("canvas")[1]] == [
        ("ann_1_2_main", "review"), ("bo_4_5_tools", "fail")]


def test_each_file_runs_in_a_copy_of_its_own_folder():
    written("import pathlib\nassert open('data/limit.txt').read() == '3'\n"
            "open('output.txt', 'w').close()\npathlib.Path(__file__).with_name('log').touch()\n"
            + SOLVER, "own/ann/main.py")
    written("3", "own/ann/data/limit.txt")
    before = set(Path().rglob("*"))
    assert [row["verdict"] for row in rows_of("own")[1]] == ["pass"]
    assert set(Path().rglob("*")) == before


def test_a_check_under_review_gives_a_range_and_a_stub_gets_nothing():
    waits = written(SOLVER + "input()", "waits.py")
    result = call("try", waits, written(SOLVER), "--as", "bfs")
    assert result.returncode == 0 and "92–100%  review  pass" in result.stdout
    assert result.stdout.endswith("2 files: 1 passed, 0 failed, 1 to review\n")
    row, = csv.DictReader(io.StringIO(call("try", waits, "--as", "bfs", "--csv").stdout))
    assert [row[name] for name in ("passed", "verdict", "score", "score_at_most", "student")] == [
        "no", "review", "0.92", "1.0", "waits"]
    stubs = [written(f"def solve(maze, start, goal): {body}", f"stub{len(body)}.py")
             for body in ("pass", "return [start, goal]")]
    assert [row["score_at_most"] for row in rows_of(*stubs)[1]] == [0, 0]


def marks_of(texts, *flags):
    files = [written(text, f"{number}.py") for number, text in enumerate(texts)]
    return [(row["score"], [check["name"] for check in row["checks"] if not check["passed"]])
            for row in map(json.loads, call("try", *files, "--json", *flags).stdout.splitlines())]


def test_a_slip_in_the_path_outranks_one_in_the_search_which_outranks_another_algorithm():
    right = RIGHT["dijkstra with a heap"]
    assert marks_of([*(changed(right, "path[::-1]", slip)
                       for slip in ("path", "path[::-1][1:]", "path[::-1][:-1]", "path[1:]")),
                     WRONG["dijkstra with a heap, but it never relaxes"][0],
                     RIGHT["bfs with a deque"]], "--as", "dijkstra") == [
        *[(0.92, ["path"])] * 4, (0.6, ["cheapest", "order"]),
        (0.4, ["cheapest", "costs", "order"])]


def test_a_crash_on_the_teachers_file_costs_one_check_and_hides_no_other():
    right = RIGHT["dijkstra that needs no relaxing in mud"]
    sealed = "\nsearch = solve\ndef solve(*given): return search(*given) or 1 / 0"
    assert marks_of([right, right + sealed], "--as", "dijkstra", "--maze",
                    written("A B 1\nB C 2", "roads.txt")) == [
        (0.9333, ["maze"]), (0.8667, ["sealed", "maze"])]


def test_a_narrow_terminal_names_the_failed_checks():
    with Screen("try", "class", "--as", "dijkstra") as screen:
        screen.sees("40%  FAIL cheapest, costs, order", "4 failed").lacks("repeatable")


def test_json_has_a_line_for_each_file():
    result = call("try", "class/a.py", "class/b/solver.py", "class/a.py", "--as", "bfs", "--json")
    right, wrong = map(json.loads, result.stdout.splitlines())
    assert (right["file"], right["passed"], right["score"]) == ("class/a.py", True, 1)
    assert (wrong["passed"], wrong["score"]) == (False, 0.92)
    assert [(check["name"], "IndexError" in check["message"])
            for check in wrong["checks"] if not check["passed"]] == [("sealed", True)]


def test_csv_keeps_names_and_messages_as_text():
    written("def solve(*_): raise OSError('a,\"b\"\\n=1')", "=1+1 \xe9.py")
    written(RIGHT["kruskal with sets"], "tree.py")
    result = run("try", "=1+1 \xe9.py", "tree.py", "--csv", env={"PYTHONIOENCODING": "ascii"})
    assert result.stdout.startswith("\ufeff")
    bad, good = csv.DictReader(io.StringIO(result.stdout[1:]))
    assert (bad["file"], bad["score"]) == ("'=1+1 \xe9.py", "0.0")
    assert bad["message"] == 'line 1 raised OSError: a,"b"\\n=1.'
    assert (good["passed"], good["path"], good["perfect"]) == ("yes", "", "pass")
