"""What the lesson on flow and cuts says, held against networkx."""

from itertools import pairwise

import networkx as nx

from mazegen import load

from .lesson_stops import at, played

PIPES = nx.DiGraph((a, b, {"capacity": weight}) for a, b, weight in load("pipes").edges)


def flows(moment):
    """Read each pipe's flow from its label at a stop."""
    return {edge: int(moment.edge_labels[edge].partition("/")[0]) for edge in PIPES.edges}


def arriving(moment):
    """Return what reaches T, once each vertex between is seen to pass on all that it gets."""
    flow = flows(moment)
    gain = {vertex: sum(map(flow.get, PIPES.in_edges(vertex)))
            - sum(map(flow.get, PIPES.out_edges(vertex))) for vertex in PIPES}
    assert not any(map(gain.get, "ABCD"))
    return gain["T"]


def full(moment):
    return {edge for edge, flow in flows(moment).items() if flow == PIPES.edges[edge]["capacity"]}


def test_both_ends_have_room_for_11_but_only_8_can_flow():
    assert PIPES.out_degree("S", "capacity") == PIPES.in_degree("T", "capacity") == 11
    assert nx.maximum_flow_value(PIPES, "S", "T") == 8


def test_the_first_two_paths_block_every_path_along_the_arrows():
    first, second = at("flow", "takes 4"), at("flow", "takes 1 more")
    assert arriving(first) == 4 and full(first) == {("A", "C"), ("C", "T")}
    assert arriving(second) == 5 and [flows(second)[edge] for edge in pairwise("SADT")] == [5, 1, 1]
    assert not nx.has_path(nx.restricted_view(PIPES, [], full(second)), "S", "T")
    assert list(PIPES.successors("B")) == ["C"]


def test_the_third_path_undoes_flow():
    assert any("Can it go on to A?" in " ".join(" ".join(line[43:] for line in lines).split())
               for lines in (moment.text.splitlines() for moment in played("flow")))
    assert flows(at("flow", "against the arrow"))["A", "C"] == 4
    after = at("flow", "has fallen")
    assert flows(after)["A", "C"] == 1 and arriving(after) == 8


def test_the_cut_is_full_and_as_large_as_the_flow():
    last = at("flow", "Those pipes are a cut")
    cut = set(nx.edge_boundary(PIPES, "SB"))
    assert cut == set(last.playbacks[0].result.cut) and cut <= full(last)
    assert sorted(PIPES.edges[edge]["capacity"] for edge in cut) == [3, 5]
    assert not list(nx.edge_boundary(PIPES, "ACDT"))


def test_the_maze_has_three_ways_at_each_end_and_two_walls_seal_it():
    end = played("flow")[-1]
    maze, network = end.maze, nx.Graph(end.maze.passages())
    assert network.degree[maze.entry] == network.degree[maze.exit] == 3
    assert nx.edge_connectivity(network, maze.entry, maze.exit) == 2
    assert "2 routes" in end.text and end.whole
