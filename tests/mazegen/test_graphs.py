"""The same algorithms on named graphs, held against networkx and against the textbook's rules."""

from collections import Counter
from fractions import Fraction

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import Graph, MazeError, TileMap
from mazegen.algorithms import ALGORITHMS, GENERATORS, SEARCHES, find_solver, fitting
from mazegen.engine.board import Board

from .samples import LETTERED, NEGATIVE_CYCLE

POSITIVE = st.integers(0, 3) | st.sampled_from([0.1, 0.2, 0.3, 2.5])
ANY_SIGN = POSITIVE | st.sampled_from([-1, -0.3, 6])


@st.composite
def graphs(draw, weights=POSITIVE, directed=st.booleans()):
    """Ours, with self-loops and parallel edges; and the lightest edges in networkx, exactly."""
    names = "ABCDEFGH"[:draw(st.integers(1, 8))]
    theirs = nx.DiGraph() if draw(directed) else nx.Graph()
    theirs.add_nodes_from(names)
    name = st.sampled_from(names)
    edges = draw(st.lists(st.tuples(name, name, weights), max_size=20))
    for a, b, weight in sorted(edges, key=lambda edge: -edge[2]):
        theirs.add_edge(a, b, given=weight, weight=Fraction(str(weight)))
    places = st.tuples(st.integers(0, 9), st.integers(0, 9))
    return Graph(edges, theirs.is_directed(), vertices=names,
                 positions={name: draw(places) for name in names}, goal=draw(name)), theirs


def floats(distances):
    return {name: float(distance) for name, distance in distances.items()}


def sentences(graph, name):
    return [step.sentence for step in graph.steps(name)]


def table(script):
    board, world = Board(script), script.world
    while board.forward(100):
        pass
    columns = board.watch.table.columns
    return [" ".join(column.text(world, value) for column, value in zip(columns, row.values))
            + "".join(f" was {old[1]}" for old in row.replaced) for row in board.watch.table]


@settings(max_examples=200)
@given(graphs())
def test_distances_and_paths(pair):
    graph, theirs = pair
    costs = nx.single_source_dijkstra_path_length(theirs, "A")
    assert graph.distances() == floats(costs)
    for solver in *fitting(SEARCHES, graph.world), "astar:manhattan", "astar:3", "greedy:octile":
        if graph.goal not in costs:
            with pytest.raises(MazeError, match=f"No path leads from A to {graph.goal}"):
                graph.solve(solver)
            continue
        path = graph.solve(solver)
        assert nx.is_simple_path(theirs, path) and (path[0], path[-1]) == ("A", graph.goal)
        if solver in ("dijkstra", "astar", "astar:manhattan", "bellman-ford"):
            assert nx.path_weight(theirs, path, "weight") == costs[graph.goal]
        if solver in ("bfs", "bidirectional", "dead-end-filling"):
            assert len(path) - 1 == nx.shortest_path_length(theirs, "A", graph.goal)


@settings(max_examples=200)
@given(graphs(ANY_SIGN, st.sampled_from([True, True, False])))
def test_negative_weights_and_cycles(pair):
    graph, theirs = pair
    run = graph.script(SEARCHES["bellman-ford"]).finish()
    try:
        costs = nx.single_source_bellman_ford_path_length(theirs, "A")
    except nx.NetworkXUnbounded:
        cycle = graph.world.keys_of(run.result.cycle_to_blame)
        assert cycle[0] == cycle[-1] and nx.path_weight(theirs, cycle, "weight") < 0
        with pytest.raises(MazeError, match="is a negative cycle"):
            graph.distances()
    else:
        assert graph.distances() == floats(costs) and not run.result.cycle_to_blame
        assert bool(run.result.path) == (graph.goal in costs)


@settings(max_examples=100)
@given(graphs(ANY_SIGN, st.just(False)))
def test_forests(pair):
    graph, theirs = pair
    for name in fitting(GENERATORS, graph.world):
        edges, total = graph.spanning_tree(name)
        forest = nx.Graph(edge[:2] for edge in edges)
        forest.add_nodes_from(theirs)
        assert nx.is_forest(forest) and all(theirs[a][b]["given"] == w for a, b, w in edges)
        assert len(edges) == len(theirs) - nx.number_connected_components(theirs)
        if name in ("kruskal", "prim-weighted"):
            assert total == float(sum(weight for *_, weight in nx.minimum_spanning_tree(
                theirs).edges(data="weight")))


@given(graphs(), st.randoms())
def test_astar_reopens_under_any_admissible_h(pair, rng):
    graph, theirs = pair
    left = nx.shortest_path_length(theirs, target=graph.goal, weight="weight")
    if "A" in left:
        graph = graph.but(estimates={name: rng.choice([0, float(left[name])]) for name in left})
        assert nx.path_weight(theirs, graph.solve("astar"), "weight") == left["A"]
        assert len(SEARCHES["astar"].rules(graph.world)) == 1


def test_an_h_that_is_too_high_is_called_so_and_one_for_another_goal_is_not_used():
    graph = Graph([("A", "B", 1), ("B", "C", 1), ("A", "C", 3)], estimates={"B": 5}, goal="C")
    assert graph.solve("astar") == ["A", "C"]
    assert "can overestimate" in SEARCHES["astar"].rules(graph.world)[1]
    assert "another goal" in SEARCHES["astar"].rules(graph.but(goal="B").world)[0]


def test_ties_go_to_the_first_name():
    assert LETTERED.spanning_tree("kruskal") == (
        [("A", "B", 1), ("A", "S", 1), ("B", "C", 2), ("B", "D", 2), ("D", "E", 9)], 15)
    star = Graph([("hub", name, 1) for name in ("v10", "v2", "b", "C", "10", "9.5")], start="hub")
    in_order = ["9.5", "10", "b", "C", "v2", "v10"]
    assert [b for _, b, _ in star.spanning_tree("prim")[0]] == star.neighbours("hub") == in_order
    assert list(star.distances()) == ["hub", *in_order]


def test_decimals_add_up_as_on_paper():
    graph = Graph([("A", "B", 0.1), ("B", "C", 0.2), ("A", "C", 0.3)])
    assert graph.distances()["C"] == 0.3
    assert "0.1 + 0.2 is not less than 0.3, so C stays as it is." in sentences(graph, "dijkstra")


def test_a_relaxation_shows_its_sum_and_every_edge_is_a_step():
    told = sentences(LETTERED.but(goal=None), "dijkstra")
    assert "0 + 10 < inf, so B becomes 10, via S." in told
    assert "1 + 1 < 10, so B becomes 2, via A." in told
    assert sum(" + " in sentence for sentence in told) == 2 * len(LETTERED.edges)


@pytest.mark.parametrize("name", fitting(ALGORITHMS, LETTERED.world))
def test_a_graph_is_spoken_of_as_a_graph(name):
    said = " ".join(f"{step.sentence} {step.line}" for step in LETTERED.steps(name)).lower()
    assert not any(word in said for word in ("cell", "wall", "maze", "north", "carve", "a edge"))


def test_each_table_has_the_textbooks_rows():
    assert table(LETTERED.script(SEARCHES["dijkstra"])) == [
        "A 1 S yes", "B 2 A yes was 10", "C 4 A yes", "D 4 B yes", "E 13 D yes", "S 0 - yes"]
    assert table(LETTERED.script(GENERATORS["kruskal"]))[3:] == [
        "B-D 2 taken 6", "C-D 2 rejected 6", "A-C 3 rejected 6", "D-E 9 taken 15"]


def test_union_find_compresses_paths_and_looking_does_not():
    graph = Graph([("A", "B", 1), ("C", "D", 2), ("A", "C", 3), ("D", "E", 4)])
    board, parents = Board(graph.script(GENERATORS["kruskal"])), []
    while board.forward(1):
        list(map(board.watch.colours, range(5)))
        parents.append("".join(graph.world.keys_of(board.watch.forest)))
    assert parents[-2:] == ["AAACE", "AAAAA"]


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_the_walks_are_unbiased_where_degrees_differ(name):
    kite = Graph(map(tuple, ["AB", "AC", "AD", "BC", "CD"]))
    trees = Counter(frozenset(frozenset(edge[:2]) for edge in kite.spanning_tree(name, seed)[0])
                    for seed in range(1600))
    assert len(trees) == 8 and sum((count - 200) ** 2 / 200 for count in trees.values()) < 24.3


def test_a_negative_cycle_is_named():
    with pytest.raises(MazeError, match="B -> C -> D -> B is a negative cycle, of weight -1"):
        NEGATIVE_CYCLE.solve()
    with pytest.raises(MazeError, match="goes both ways"):
        Graph([("A", "B", -1)]).distances()


@pytest.mark.parametrize("call, words", [
    (lambda: NEGATIVE_CYCLE.solve("dijkstra"), "use bellman-ford"),
    (lambda: NEGATIVE_CYCLE.solve("astar:2"), "use bellman-ford"),
    (lambda: NEGATIVE_CYCLE.spanning_tree(), "is directed"),
    (lambda: LETTERED.spanning_tree("eller"), "square grid"),
    (lambda: LETTERED.solve("wall-follower"), "left from right"),
    (lambda: LETTERED.solve(goal="F"), "'F' is not a vertex"),
    (lambda: Graph([(1, 2)]).solve(), "needs a goal"),
    (lambda: Graph([]), "at least one vertex"), (lambda: Graph(["AB"]), "is not an edge"),
    (lambda: Graph([([], "A")]), "hashable"),
    (lambda: Graph([("A", "B", "4")]), "not a number"), (lambda: Graph(7), "an edge is"),
    (lambda: Graph([("A", "B", float("nan"))]), "out of range"),
    (lambda: Graph((n, n + 1) for n in range(100_000)), "over 100,000 vertices"),
    (lambda: find_solver("astar:fast"), "not an option"), (lambda: find_solver("bfs:2"), "none"),
    (lambda: find_solver("greedy:2"), "only a heuristic")])
def test_a_bad_call_is_refused_with_the_reason(call, words):
    with pytest.raises(MazeError, match=words):
        call()


@pytest.mark.parametrize("mistake, advice", [
    (lambda: Graph({("A", "B"): 4}), "not a dict"), (lambda: Graph({"A": {"B": 1}}), "not a dict"),
    (lambda: Graph("roads.txt"), "use load"), (lambda: Graph(["AB"]), "is not an edge"),
    (lambda: Graph([("A", "B")]).solve("A", "B"), "solver"),
    (lambda: Graph([("A", "B")], directed=True).weight("B", "A"), "no move leads from B to A"),
    (lambda: Graph([("A", "B")]).save("g.dot"), "saved as .txt, .png or .svg"),
    (lambda: TileMap([[0, 5, 0]]), "not 5; give mud"),
    (lambda: TileMap([[0, 1, 0]]).solve(goal=(1, 0)), "is solid")])
def test_a_newcomers_mistake_is_named_and_never_passes_silently(mistake, advice):
    with pytest.raises(MazeError, match=advice):
        mistake()


@pytest.mark.parametrize("solver, weight, h", [("dijkstra", -4, 0), ("astar:2", 1, 3)])
def test_the_listing_shows_that_a_done_vertex_is_skipped(solver, weight, h):
    graph = Graph([("A", "B", 3), ("A", "C", 4 if weight < 0 else 1), ("C", "B", weight),
                   ("B", "D", 20)], directed=True, estimates={"A": 0, "B": 0, "C": h, "D": 0},
                  goal="D")
    script = graph.script(find_solver(solver))
    (step,) = [step for step, a, b in script.start().steps if (a, b) == (2, 1)]
    assert "if v is done" in step.line and step in script.listing(step)
