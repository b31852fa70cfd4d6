"""What the lessons on order and on components say, held against networkx."""

from itertools import combinations

import networkx as nx

from mazegen import load

from .lesson_stops import at


def test_the_kinds_of_edge():
    assert "back" in at("depth-first", "A, B, C and F have been entered").answer
    assert "cross" in at("depth-first", "Since then F and C").answer
    assert "forward" in at("depth-first", "Compare the intervals").answer
    shown = at("depth-first", "Since then F and C").text
    assert all(times in shown for times in ("1/ ", "2/ ", "3/6", "4/5", "7/ "))
    graph = load("edge-kinds")
    assert set(graph.vertices) - nx.descendants(graph.to_networkx(), "A") == {"A", "D"}
    result = graph.run("dfs-forest")
    spans = sorted((result.discovered[name], result.finished[name]) for name in graph.vertices)
    assert not any(a < c < b < d for (a, b), (c, d) in combinations(spans, 2))


def test_the_recipe_has_two_right_orders_and_the_first_graph_none():
    jobs = load("recipe").to_networkx()
    assert jobs.has_edge("shop", "boil") and not jobs.out_degree("serve")
    assert "mix is in the order already" in at("depth-first", "So fry will go").text
    one, other = (at("depth-first", words).playbacks[0].result.order
                  for words in ("that of finishing", "Kahn works"))
    assert one != other and {*map(tuple, (one, other))} <= {
        *map(tuple, nx.all_topological_sorts(jobs))}
    assert list(load("edge-kinds").to_networkx()["F"]) == ["B"]
    assert at("depth-first", "one search settles").playbacks[0].result.cycle == list("BCF")


def test_the_second_pass_cannot_leak():
    streets = load("one-way").to_networkx()
    assert "all 8 vertices" in at("components", "It leaks out").caption
    assert len(nx.descendants(streets, "C")) == 7 and not nx.has_path(streets, "B", "C")
    assert ">C" in at("components", "The last to finish, C").text
    assert not nx.ancestors(streets, "C") - set("DGH")
    assert ": B" in at("components", "took its own component").answer
    assert "C is taken" in at("components", "B has a way out").text
    components = at("components", "three components").playbacks[0].result.components
    assert components == [list("CDGH"), ["B"], list("AEF")]
    assert nx.number_strongly_connected_components(streets) == 3


def test_the_bridges_and_their_ends():
    roads = load("islands").to_networkx()
    assert set(nx.bridges(roads)) == {("C", "D"), ("G", "H")}
    assert set(nx.articulation_points(roads)) == set("CDG")
    from_f = at("components", "F has an edge back to D")
    assert "7/4" in from_f.text and "6/4" in from_f.text and "no" in from_f.answer
    assert "yes" in at("components", "The whole ring").answer
