"""Times, kinds of edge, components and sides, held against networkx on any graph."""

from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import Graph, MazeError, MazeGenerator, TileMap

from .samples import LETTERED
from .test_graphs import graphs


def in_name_order(theirs):
    ordered = type(theirs)()
    ordered.add_nodes_from(sorted(theirs))
    ordered.add_edges_from(sorted(theirs.to_directed().edges))
    return ordered


@settings(max_examples=150)
@given(graphs())
def test_the_times_and_the_forest_are_those_of_networkx(pair):
    graph, theirs = pair
    result = graph.run("dfs-forest")
    events = [event for event in nx.dfs_labeled_edges(in_name_order(theirs))
              if event[2] != "nontree"]
    for times, way in (result.discovered, "forward"), (result.finished, "reverse"):
        assert times == {b: time for time, (_, b, went) in enumerate(events, 1) if went == way}
    assert ([(a, b) for a, b, kind in result.edge_kinds if kind == "tree"]
            == list(nx.dfs_edges(in_name_order(theirs))))


@settings(max_examples=150)
@given(graphs())
def test_each_edge_has_the_kind_that_the_forest_gives_it(pair):
    graph, _ = pair
    result, ends = graph.run("dfs-forest"), tuple if graph.directed else frozenset
    assert (Counter(ends(edge[:2]) for edge in result.edge_kinds)
            == Counter(ends(edge[:2]) for edge in graph.edges))
    forest = nx.DiGraph(edge[:2] for edge in result.edge_kinds if edge[2] == "tree")
    forest.add_nodes_from(graph.vertices)
    for a, b, kind in result.edge_kinds:
        if kind != "tree":
            assert kind == ("back" if nx.has_path(forest, b, a)
                            else "forward" if nx.has_path(forest, a, b) else "cross")
            assert graph.directed or kind == "back"
    for a, b in combinations(sorted(graph.vertices, key=result.discovered.get), 2):
        assert (result.finished[b] < result.finished[a]) == nx.has_path(forest, a, b)


@settings(max_examples=150)
@given(graphs(directed=st.just(True)))
def test_kosaraju_finds_the_strong_components_with_every_arc_going_forward(pair):
    graph, theirs = pair
    components = graph.run("kosaraju").components
    assert sorted(components) == sorted(map(sorted, nx.strongly_connected_components(theirs)))
    place = {name: number for number, names in enumerate(components) for name in names}
    assert all(place[a] <= place[b] for a, b in theirs.edges)


@settings(max_examples=150)
@given(graphs(directed=st.just(False)), st.booleans())
def test_bipartite_gives_two_sides_or_an_odd_cycle(pair, across_only):
    graph, _ = pair
    if across_only:
        graph = graph.but(edges=[edge for edge in graph.edges if (ord(edge[0]) + ord(edge[1])) % 2])
    result, theirs = graph.run("bipartite"), graph.to_networkx()
    if nx.is_bipartite(theirs):
        one, other = result.sides
        assert result.cycle is None and sorted(one + other) == graph.vertices
        assert all((a in one) != (b in one) for a, b in theirs.edges())
    else:
        cycle = result.cycle
        assert result.sides is None and len(cycle) % 2 and len(set(cycle)) == len(cycle)
        assert nx.is_path(theirs, [*cycle, cycle[0]])


def test_a_maze_has_a_back_edge_for_each_loop():
    maze = MazeGenerator(9, 7, seed=3, pattern=None, perfect=False).generate()
    kinds = Counter(kind for *_, kind in maze.run("dfs-forest").edge_kinds)
    assert kinds == {"tree": 62, "back": len(list(maze.passages())) - 62} and kinds["back"]


def test_a_map_is_bipartite_until_it_has_diagonals():
    assert list(map(len, TileMap([[0] * 3] * 3).run("bipartite").sides)) == [5, 4]
    assert len(TileMap([[0] * 3] * 3, diagonals=True).run("bipartite").cycle) == 3


def test_a_chain_of_the_greatest_size_overflows_no_stack():
    names = list(range(100_000))
    chain = Graph(zip(names, names[1:]), directed=True)
    assert chain.run("dfs-forest").finished[0] == 200_000
    assert chain.run("topological-sort").order == chain.run("kahn").order == names
    ring = [*zip(names, names[1:-1]), (99_998, 0)]
    assert Graph(ring, directed=True).run("kosaraju").components == [names[:-1]]
    assert len(Graph(ring).run("bipartite").cycle) == 99_999


def test_the_wrong_kind_of_graph_is_refused():
    with pytest.raises(MazeError, match="needs a directed graph"):
        LETTERED.run("kosaraju")
    with pytest.raises(MazeError, match="this graph is directed"):
        Graph([("A", "B")], directed=True).run("bipartite")
