"""Maximum flows and minimum cuts, held against networkx on graphs, mazes and maps."""

from collections import Counter
from fractions import Fraction
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings

from mazegen import Graph, MazeError, MazeGenerator, load
from mazegen.algorithms import SOLVERS
from mazegen.scatter import lettered_graph

from .samples import plain
from .test_graphs import graphs, sentences, table
from .test_steps import reached, unreached

FLOW = SOLVERS["edmonds-karp"]


def exact(number):
    return Fraction(str(number))


def check(result, edges, directed, source, sink):
    """The flow is a legal one, the cut parts the ends, and both are as large as networkx's flow."""
    capacity, gain = Counter(), Counter()
    for a, b, weight in edges:
        for pair in {(a, b)} if directed else {(a, b), (b, a)}:
            capacity[pair] += exact(weight)
    network = nx.DiGraph((a, b, {"capacity": amount}) for (a, b), amount in capacity.items())
    network.add_nodes_from([source, sink])
    value = nx.maximum_flow_value(network, source, sink)
    for a, b, amount in result.flow:
        assert 0 < exact(amount) <= capacity[a, b]
        gain.update({b: exact(amount)})
        gain.subtract({a: exact(amount)})
    assert (gain.pop(source, 0), gain.pop(sink, 0)) == (-value, value) and not any(gain.values())
    assert exact(result.value) == value == sum(capacity[edge] for edge in result.cut)
    assert not nx.has_path(nx.restricted_view(network, [], result.cut), source, sink)


@settings(max_examples=300)
@given(graphs())
def test_on_any_graph(pair):
    graph, _ = pair
    if graph.start == graph.goal:
        with pytest.raises(MazeError, match="needs a goal other than its start, A"):
            graph.run("edmonds-karp")
        return
    result = graph.run("edmonds-karp")
    check(result, graph.edges, graph.directed, graph.start, graph.goal)
    assert graph.script(FLOW).finish().result == result  # the screen's run, with its idle steps


@pytest.mark.parametrize("seed", range(12))
def test_a_larger_graph_gets_the_same_flow_whether_or_not_it_is_watched(seed):
    rng = Random(seed)
    edges = [(rng.randrange(40), rng.randrange(40), rng.randrange(9)) for _ in range(180)]
    graph = Graph(edges, directed=seed % 3 > 0, vertices=range(40), goal=39)
    result = graph.run("edmonds-karp")
    check(result, graph.edges, graph.directed, 0, 39)
    assert graph.script(FLOW).finish().result == result


@pytest.mark.parametrize("seed", range(4))
def test_in_a_maze_each_passage_carries_one(seed):
    maze = plain(9, 7, seed, perfect=False, mud=30, entry=(2, 3), exit=(6, 3))
    check(maze.run("edmonds-karp"), [(*pair, 1) for pair in maze.passages()], False, maze.entry,
          maze.exit)


@pytest.mark.parametrize("grid", ["hexagon", "triangle", "circle"])
def test_on_other_grids(grid):
    maze = MazeGenerator(9, 9, seed=2, grid=grid, perfect=False).generate()
    check(maze.run("edmonds-karp"), [(*pair, 1) for pair in maze.passages()], False, maze.entry,
          maze.exit)


def test_on_a_map_each_move_carries_one():
    assert [load("field", diagonals=diagonals).run("edmonds-karp").value
            for diagonals in (False, True)] == [4, 8]


def test_parallel_edges_add_up_exactly():
    graph = Graph([("A", "B", 0.1), ("A", "B", 0.2), ("B", "C", 1)], goal="C")
    assert graph.run("edmonds-karp").fields() == {
        "value": 0.3, "flow": [("A", "B", 0.3), ("B", "C", 0.3)], "cut": [("A", "B")]}


def test_a_chain_of_100000_needs_no_deep_stack():
    chain = Graph([(n, n + 1, 2) for n in range(99_999)], directed=True, goal=99_999)
    assert chain.run("edmonds-karp").value == 2


@pytest.mark.parametrize("graph, reason", [(load("negative-arc"), "weights of 0 or more"),
                                           (load("pipes").but(goal=None), "needs a goal")])
def test_an_unfit_graph_is_refused_with_the_reason(graph, reason):
    with pytest.raises(MazeError, match=reason):
        graph.run("edmonds-karp")


def test_a_path_undoes_earlier_flow_along_a_back_edge():
    pipes = load("pipes")
    assert [row.split(" was")[0] for row in table(pipes.script(FLOW))] == [
        "S->A->C->T 4 4", "S->A->D->T 1 5", "S->B->C<-A->D->T 3 8"]
    said = sentences(pipes, "edmonds-karp")
    assert any(sentence.startswith("The flow from A to C falls to 1") for sentence in said)
    assert said[-1].endswith("now holds 8 of the flow of 8.")


def test_every_line_runs_and_has_words():
    worlds = load("pipes"), load("cut"), plain(6, 5, 1, perfect=False)
    assert unreached(FLOW.code, reached(world.script(FLOW) for world in worlds)) == []


def test_a_new_example_has_a_source_and_a_sink():
    for seed in range(40):
        graph = lettered_graph(seed, problem=FLOW.problem)
        network = graph.to_networkx()
        assert network.in_degree(graph.start) == network.out_degree(graph.goal) == 0
        assert graph.run("edmonds-karp").value > 0
