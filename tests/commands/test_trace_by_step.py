"""`trace --by step`: a row for each vertex taken, pass or round."""

import json
from pathlib import Path

import pytest

from mazegen.algorithms import ALGORITHMS, fitting
from mazegen.loading import load
from ui.cli import main

NAMES = [*ALGORITHMS, *ALGORITHMS.variants()]


def traced(capsys, *args):
    assert main(["trace", *args, "--by", "step", "--json"]) in (0, 1)
    return json.loads(capsys.readouterr().out)


def test_dijkstra_has_the_worksheets_table(capsys):
    for solver in "dijkstra", "dijkstra:decrease-key":
        found = traced(capsys, "relaxation", "--solver", solver)
        assert found["columns"] == ["vertex", "distance", "previous", "queue"]
        assert found["rows"][:2] == [["A", 0, None, "C 2, B 10"], ["C", 2, "A", "B 3, E 10"]]


def test_bellman_fords_passes_follow_the_order(capsys):
    Path("g.txt").write_text("b -> c -1\na -> b 2\n")
    assert traced(capsys, "g.txt")["rows"] == [[1, 0, 2, 1], [2, 0, 2, 1]]
    found = traced(capsys, "g.txt", "--order", "file")
    assert found["columns"] == ["pass", "a", "b", "c"]
    assert found["rows"] == [[1, 0, 2, None], [2, 0, 2, 1], [3, 0, 2, 1]]


def test_greedy_has_h_in_both_tables(capsys):
    assert traced(capsys, "roads", "--solver", "greedy")["rows"][1][:3] == ["Elm", 5, 8]
    main(["trace", "roads", "--solver", "greedy", "--csv"])
    assert capsys.readouterr().out.splitlines()[0] == "vertex,cost,h,previous,done"


@pytest.mark.parametrize("name", NAMES)
def test_every_algorithm_has_rows_and_its_usual_result(name, capsys):
    Path("arcs.txt").write_text("A -> B 2\nA -> C 1\nC -> B 1\nB -> D 3\n[graph]\ngoal D\n")
    flag = "--algorithm" if ALGORITHMS[name].problem.takes_edges else "--solver"
    worlds = [[file] for file in ("roads", "arcs.txt") if ALGORITHMS[name].fits(load(file).world)
              and (name in fitting(ALGORITHMS, load(file).world) or ":" in name)]
    if name not in ("kahn", "topological-sort", "kosaraju"):
        worlds.append("--width 5 --height 4 --perfect no --seed 1".split())
    for world in worlds:
        found = traced(capsys, *world, flag, name)
        assert {len(row) for row in found.pop("rows")} == {len(found.pop("columns"))}
        main(["trace", *world, flag, name, "--json", "--summary"])
        assert found == json.loads(capsys.readouterr().out)


def test_a_large_world_is_refused(capsys):
    assert main(["trace", "--width=30", "--height=30", "--by=step"]) == 2
    assert "--by step is for up to 500 cells" in capsys.readouterr().err


def test_kahn_shows_the_in_degrees_fall(capsys):
    assert traced(capsys, "recipe", "--solver", "kahn")["rows"][0] == [
        "heat", 1, "fry 1", "shop, wash"]
