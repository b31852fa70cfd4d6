import csv
import io
import json
from pathlib import Path

import pytest

from mazegen import MazeGenerator, load
from mazegen.algorithms import SEARCHES
from mazegen.engine.board import Board

from ..program import ROOT, call, run

EDGES = "S B 10\nS A 1\nA B 1\nB C 2\nX Y 1\n"


def trace(*args, text=EDGES, status=0):
    Path("g.txt").write_text(text, encoding="utf-8")
    result = call("trace", *args)
    assert result.returncode == status, result.stderr
    return json.loads(result.stdout) if "--json" in args else result.stdout + result.stderr


def test_the_table_keeps_what_was_replaced():
    lines = [" ".join(line.split()) for line in
             trace("g.txt", "--solver", "dijkstra", "--from", "S", "--to", "C").splitlines()]
    assert lines == [
        "dijkstra. Ties go to the first name.", "", "vertex distance previous done", "A 1 S yes",
        "B 10 -> 2 S -> A yes", "C 4 B yes", "S 0 - yes", "X inf -", "Y inf -", "",
        "S -> A -> B -> C: 3 moves, at a cost of 4, with 4 expanded.",
        "g.txt: 6 vertices, 5 edges, undirected"]


def test_a_search_as_json():
    assert trace("g.txt", "--entry", "S", "--exit", "C", "--json", "--summary") == dict(
        vertices=6, edges=5, directed=False, path=list("SABC"), length=3, cost=4,
        order=list("SABC"))
    found = trace("g.txt", "--solver", "astar", "--from", "S", "--json")
    assert found["distances"] == dict(S=0, A=1, B=2, C=4) and "path" not in found
    assert found["columns"] == ["vertex", "g", "h", "f", "previous", "done"]
    assert found["rows"][1::3] == [["B", 2, 0, 2, "A", True], ["X", None, 0, None, None, False]]
    assert trace("g.txt", "--to", "X", "--json", status=1)["path"] is None


def test_a_forest_says_so():
    found = trace("g.txt", "--algorithm", "prim", "--json")
    assert found["tree"] == [["A", "B", 1], ["A", "S", 1], ["B", "C", 2], ["X", "Y", 1]]
    assert found["weight"] == 5 and "2 parts" in trace("g.txt", "--algorithm", "kruskal")


def test_names_stay_text_in_a_spreadsheet_and_on_a_terminal():
    text = '"=1+1" "007" 0.5\n"007" "[red]\x1b" 2\n'
    rows = list(csv.reader(io.StringIO(trace("g.txt", "--csv", "--from", "=1+1", text=text))))
    assert rows[1:3] == [["'007", "0.5", "'=1+1", "yes"], ["'=1+1", "0", "", "yes"]]
    assert "[red]\\x1b" in trace("g.txt", text=text)
    assert "'1-2,3,taken,3" in trace("g.txt", "--csv", "--algorithm", "kruskal", text="1 2 3\n")


def test_negative_weights_get_advice_or_their_cycle():
    assert "use bellman-ford" in trace("negative-arc", "--solver", "dijkstra", status=2)
    assert "is a negative cycle" in trace("negative-cycle", "--solver", "bellman-ford", status=1)


@pytest.mark.parametrize("algorithm", ["kruskal", "division", "backtracker"])
def test_a_new_mazes_generator(algorithm):
    maze = MazeGenerator(9, 7, seed=4, algorithm=algorithm).generate()
    found = trace("--width", 9, "--height", 7, "--seed", 4, "--algorithm", algorithm, "--json")
    assert sorted(sorted(map(tuple, edge[:2])) for edge in found["tree"]) == sorted(
        map(list, maze.passages()))
    assert found["weight"] == found["rows"][-1][-1] == (maze.total_weight or len(maze.passages()))


def test_a_config_and_a_map():
    found = trace(ROOT / "config.txt", "--solver", "bfs", "--json")
    assert found["path"][0] == [0, 0] and found["length"] == found["cost"] == len(found["path"]) - 1
    assert trace("g.txt", "--diagonals", "yes", "--solver", "astar:euclidean", "--json",
                 text="####\n#S.#\n#.E#\n####\n")["cost"] == pytest.approx(2 ** 0.5)


@pytest.mark.parametrize("args, words", [
    (["g.txt", "--to", "Q"], "'Q' is not a vertex"), (["--directed"], "none is given"),
    (["g.txt", "--algorithm", "kruskal", "--directed"], "is directed"),
    (["trap", "--algorithm", "prim"], "needs a graph, or a new maze"),
    (["nothing.txt"], "cannot read")])
def test_a_bad_request_is_refused_with_the_reason(args, words):
    assert words in trace(*args, status=2)


def test_a_small_graphs_table_is_the_one_that_the_screen_ends_on():
    script = load("negative-cycle").script(SEARCHES["bellman-ford"])
    board = Board(script)
    board.forward(10_000)
    printed = json.loads(run("trace", "negative-cycle", "--json").stdout)
    assert [row[1] for row in printed["rows"]] == [row.values[1] for row in board.watch.table]


def test_depth_first_search_finishes_its_start_too():
    Path("g.txt").write_text("A B 1\nB C 2\nA C 4\n")
    printed = json.loads(call("trace", "g.txt", "--solver", "dfs", "--json").stdout)
    assert [row[-1] for row in printed["rows"]] == [True] * 3


def test_a_pipe_gets_accented_names_as_they_are():
    assert "\nSão      0 " in trace("g.txt", "--from", "São", text="São Rio 4\n")
