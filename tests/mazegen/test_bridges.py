"""Bridges and cut vertices, held against networkx on graphs, mazes and maps."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import Graph, MazeError, load
from mazegen.algorithms import SOLVERS
from mazegen.scatter import lettered_graph

from .samples import plain
from .test_graphs import graphs, sentences, table
from .test_steps import reached, unreached

BRIDGES = SOLVERS["bridges"]


def check(result, network, start, goal):
    def separates(edge):
        return not nx.has_path(nx.restricted_view(simple, [], [edge]), start, goal)

    simple = nx.Graph(network)
    assert sorted(map(sorted, result.bridges)) == sorted(map(sorted, nx.bridges(network)))
    assert sorted(result.cut_vertices) == sorted(nx.articulation_points(simple))
    if nx.has_path(simple, start, goal):
        bridges = set(map(frozenset, result.bridges))
        assert result.unavoidable == [
            edge for edge in nx.utils.pairwise(nx.shortest_path(simple, start, goal))
            if frozenset(edge) in bridges and separates(edge)]
    else:
        assert result.unavoidable is None


@settings(max_examples=200)
@given(graphs(directed=st.just(False)), st.data())
def test_on_any_graph_from_any_start(pair, data):
    graph, start = pair[0], data.draw(st.sampled_from(pair[0].vertices))
    check(graph.run("bridges", start=start), graph.to_networkx(), start, graph.goal)


@pytest.mark.parametrize("seed", range(3))
def test_in_a_maze_they_are_the_doors_that_cannot_be_avoided(seed):
    maze = plain(9, 7, seed, perfect=False, braid=30)
    check(maze.run("bridges"), nx.Graph(maze.passages()), maze.entry, maze.exit)


def test_on_a_map():
    rooms = load("rooms")
    world = rooms.world
    network = nx.Graph(world.keys_of(world.ends(edge)) for edge in world.edges())
    check(rooms.run("bridges"), network, rooms.start, rooms.goal)


def test_parallel_edges_are_never_a_bridge():
    result = Graph([("A", "B"), ("A", "B"), ("B", "C")], keep_repeats=True).run("bridges")
    assert (result.bridges, result.cut_vertices) == ([("B", "C")], ["B"])


def test_a_chain_of_100000_needs_no_deep_stack():
    result = Graph([(n, n + 1) for n in range(99_999)]).run("bridges")
    assert result.figures() == {"bridges": 99_999, "cut vertices": 99_998}


def test_a_directed_graph_is_refused():
    with pytest.raises(MazeError, match="edges that go both ways"):
        load("negative-arc").run("bridges")


def test_the_sentences_and_the_table_give_the_low_links():
    islands = load("islands")
    said = sentences(islands, "bridges")
    assert "C has an edge back to A, number 1, so its low is 1." in said
    assert "G is done, and is a cut vertex: its child H has low 8 >= number 6." in said
    assert any(sentence.startswith("Low 4 > number 3: nothing from D down") for sentence in said)
    assert table(islands.script(BRIDGES))[2].startswith("C 3 1 B")


def test_every_line_runs_and_has_words():
    worlds = load("islands"), load("islands").but(start="C"), plain(6, 5, 1)
    assert unreached(BRIDGES.code, reached(world.script(BRIDGES) for world in worlds)) == []


def test_a_new_example_has_a_bridge_and_a_cycle():
    for seed in range(40):
        network = lettered_graph(seed, problem=BRIDGES.problem).to_networkx()
        assert nx.is_connected(network) and nx.has_bridges(network) and not nx.is_tree(network)
