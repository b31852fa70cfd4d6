"""The library's results: their types, a user's own heuristic, and their pictures."""

import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import mazegen
from mazegen import Graph, MazeError, MazeGenerator, load
from mazegen.problems import results

from ..program import ROOT

MAZE = MazeGenerator(8, 6, seed=2, perfect=False, mud=30, pattern=None).generate()
ARCS = Graph([("A", "B", 0.1), ("B", "C", 0.2), ("A", "C", 0.4)], directed=True, goal="C")
KINDS = {"Search": get_args(results.SearchName), "Tree": get_args(results.TreeName),
         "Ordering": get_args(results.OrderingName), "DepthFirstForest": ["dfs-forest"],
         "Components": ["kosaraju"], "TwoSides": ["bipartite"], "WeakPoints": ["bridges"],
         "Flow": ["edmonds-karp"]}


@pytest.mark.parametrize("kind", KINDS)
def test_each_name_gives_the_type_that_is_declared_and_can_be_drawn(kind):
    world = {"Tree": load("cut"), "Ordering": ARCS, "Components": ARCS}.get(kind, MAZE)
    world.save("plain.svg")
    for name in KINDS[kind]:
        result = world.run(name)
        assert type(result) is getattr(mazegen, kind) and isinstance(result, mazegen.Result)
        assert all(getattr(result, field) == value for field, value in result.fields().items())
    world.save("result.svg", show=result)
    assert Path("result.svg").read_text() != Path("plain.svg").read_text()


def test_the_types_load_only_on_use():
    code = "import mazegen, sys; sys.exit('mazegen.problems.flow' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_a_function_guides_astar_and_greedy():
    def manhattan(place, goal):
        return abs(place[0] - goal[0]) + abs(place[1] - goal[1])

    assert MAZE.run(heuristic=manhattan) == MAZE.run("astar")
    assert MAZE.run("astar:2", heuristic=manhattan) == MAZE.run("astar:2")
    assert MAZE.run("greedy", heuristic=manhattan) == MAZE.run("greedy")
    assert MAZE.run(heuristic=lambda *_: 0).order == MAZE.run("dijkstra").order


def test_a_heuristic_is_in_the_users_own_units():
    assert ARCS.solve(heuristic=lambda name, _: 0.2 if name == "B" else 0) == list("ABC")
    assert ARCS.solve(heuristic=lambda name, _: 0.4 if name == "B" else 0) == list("AC")


@pytest.mark.parametrize("solver, heuristic, message", [
    ("bfs", max, "takes no heuristic"), ("astar:zero", max, "not both"),
    ("astar", "octile", "must be a function"), ("astar", lambda *_: None, "gave 'None' for A"),
    ("astar", lambda *_: float("nan"), "0 or more"), ("astar", lambda *_: -1, "0 or more")])
def test_a_bad_heuristic_is_refused(solver, heuristic, message):
    with pytest.raises(MazeError, match=message):
        ARCS.solve(solver, heuristic=heuristic)


def test_a_picture_marks_the_ends_of_what_it_shows_and_still_reopens():
    roads = load("roads")
    moved = roads.but(start="Ash", goal="Glen")
    for show in lambda graph: graph.solve("bfs", "Ash", "Glen"), lambda graph: graph.run(
            "bfs", "Ash", "Glen"):
        roads.save("own.svg", show(roads))
        moved.save("moved.svg", show(moved))
        assert Path("own.svg").read_text() == Path("moved.svg").read_text()
    MAZE.save("path.png", MAZE.solve("bfs", (1, 1), (4, 4)))
    assert load("path.png") == MAZE


@pytest.mark.parametrize("path, show, message", [
    ("a.txt", ["A", "B"], "only a .png or an .svg"), ("a.svg", ["C", "A"], "no move leads"),
    ("a.svg", MAZE.run(), "not from this graph"), ("a.svg", "bfs", "a list of places")])
def test_what_cannot_be_shown_is_refused(path, show, message):
    with pytest.raises(MazeError, match=message):
        ARCS.save(path, show)
    assert not Path(path).exists()
