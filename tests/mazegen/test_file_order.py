"""A graph whose neighbours and edges go in the order of its file."""

import re
from pathlib import Path

import pytest

from mazegen import Graph, MazeError, load
from mazegen.algorithms import ALGORITHMS, fitting

EDGES = [("A", "D", 1), ("C", "B", 1), ("A", "C", 1), ("B", "D", 1), ("A", "B", 1)]


def test_neighbours_and_tied_edges_go_as_they_are_given():
    graph = Graph(EDGES, order="file")
    assert graph.neighbours("A") == ["D", "C", "B"] and graph.run("bfs").order == list("ADCB")
    assert graph.run("kruskal").tree == [("A", "D", 1), ("B", "C", 1), ("A", "C", 1)]
    assert graph != Graph(EDGES) == graph.but(order="name")
    with pytest.raises(MazeError, match="must be name or file"):
        Graph(EDGES, order="size")


@pytest.mark.parametrize("directed", [False, True])
def test_bellman_ford_takes_each_edge_in_its_turn(directed):
    steps = Graph(EDGES, directed, order="file").steps("bellman-ford")
    tried = [step.source + step.place for step in steps if re.match(r"\d+ \+", step.sentence)]
    a_whole_pass = "AD CB AC BD AB" if directed else "AD DA BC CB AC CA BD DB AB BA"
    assert " ".join(tried).endswith(a_whole_pass)


def test_the_order_is_saved_in_version_2():
    graph = Graph(EDGES, order="file")
    graph.save("g.txt")
    lines = Path("g.txt").read_text().splitlines()
    assert lines[0] == "# a-maze-ing graph 2" and "order file" in lines
    assert load("g.txt") == graph and load("g.txt", order="name") == Graph(EDGES)


def test_a_list_of_neighbours_that_cannot_keep_its_order_says_so():
    Path("g.txt").write_text("A: B, C\nB: C, A\nC: B, A\n")
    assert "first listed" in load("g.txt", order="file").notices[-1]
    assert load("g.txt", order="file", directed=True).neighbours("B") == ["C", "A"]


@pytest.mark.parametrize("directed", [False, True])
def test_nothing_says_that_neighbours_or_edges_go_by_name(directed):
    graph = Graph(EDGES, directed, order="file", goal="B")
    for name in fitting(ALGORITHMS, graph.world):
        said = [*ALGORITHMS[name].rules(graph.world),
                *(text for step in graph.steps(name) for text in step[:2])]
        assert not re.search("name order|edge's two names", " ".join(said)), name
