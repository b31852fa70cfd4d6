"""Topological orders, held against networkx on any directed graph."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import Graph, MazeError

from .samples import LETTERED
from .test_graphs import graphs

SORTS = ["kahn", "topological-sort"]


@pytest.mark.parametrize("name", SORTS)
@settings(max_examples=150)
@given(graphs(directed=st.just(True)), st.booleans())
def test_it_gives_an_order_or_a_cycle(name, pair, forward_only):
    graph, theirs = pair
    if forward_only:
        graph = graph.but(edges=[(b, a, weight) for a, b, weight in graph.edges if a < b])
        theirs = nx.DiGraph(edge[:2] for edge in graph.edges)
    result = graph.run(name)
    if nx.is_directed_acyclic_graph(theirs):
        assert result.cycle is None and sorted(result.order) == graph.vertices
        assert all(result.order.index(a) < result.order.index(b) for a, b in theirs.edges)
    else:
        assert result.order is None and len(set(result.cycle)) == len(result.cycle)
        assert nx.is_path(theirs, [*result.cycle, result.cycle[0]])


def test_kahn_keeps_to_first_in_first_out():
    assert Graph([("A", "B"), ("C", "D")], directed=True).run("kahn").order == list("ACBD")


def test_kahn_counts_each_parallel_arc():
    graph = Graph([("A", "B", 1), ("A", "B", 2)], directed=True)
    assert "the in-degree of B is 1" in " ".join(step.sentence for step in graph.steps("kahn"))


def test_the_last_to_finish_goes_first():
    graph = Graph([("A", "B"), ("C", "D")], directed=True)
    assert graph.run("topological-sort").order == list("CDAB")
    assert graph.run("topological-sort", start="C").order == list("ABCD")


@pytest.mark.parametrize("name", SORTS)
def test_an_undirected_graph_is_refused(name):
    with pytest.raises(MazeError, match="needs a directed graph"):
        LETTERED.run(name)
