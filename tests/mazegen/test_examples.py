"""Each example shows what it claims to, and the worlds made from a seed never change."""

from hashlib import sha256
from itertools import combinations
from pathlib import Path

import networkx
import pytest

from mazegen import Graph, MazeError, TileMap, examples, load
from mazegen.algorithms import find_solver
from mazegen.loading import open_world
from mazegen.scatter import lettered_graph, open_field, scattered


def outcome(name, solver):
    """The cost of its path, and how many places it expanded, as on the screen."""
    world = load(name)
    search = world.script(find_solver(solver)).finish().result
    return search.cost, len(search.order)


def test_every_example_is_listed_opens_cleanly_and_fits():
    files = {path.stem for path in Path(examples.path("trap")).parent.glob("*.txt")}
    assert files | {"field"} == set(examples.TITLES)
    for name in examples.TITLES:
        world, notices, _, path, *_ = open_world(name)
        assert len(notices) == (world.kind == "graph")  # which only says what was read
        assert path is None and world.goal != world.start
        if name in examples.MAPS:
            assert world.width <= 19 and world.height <= 17 and world.solve()
        else:
            assert world.goal and list(world.positions) == world.vertices


def test_a_file_of_that_name_wins():
    Path("trap").write_text("A B 1\n")
    assert load("trap") == Graph([("A", "B")])


def test_the_field_takes_a_size():
    assert open_world("field", field_size=(40, 21)).world == TileMap(
        [[0] * 40] * 21, (8, 10), (31, 10))


def test_the_trap_makes_greed_pay():
    dijkstra, astar, doubled, greedy = (
        outcome("trap", solver) for solver in ("dijkstra", "astar", "astar:2", "greedy"))
    assert [dijkstra[0], astar[0], doubled[0], greedy[0]] == [23, 23, 25, 25]
    assert dijkstra[1] > astar[1] > doubled[1]


def test_the_rooms_make_a_star_search_well_beyond_its_path():
    cost, expanded = outcome("rooms", "astar")
    assert expanded > 2 * cost


def test_the_shortest_way_through_the_swamp_is_dear():
    assert outcome("swamp", "bfs")[0] > 1.5 * outcome("swamp", "dijkstra")[0]


def test_the_relaxation_example_improves_a_cost():
    assert any("2 + 1 < 10" in step.sentence for step in load("relaxation").steps("dijkstra"))


def test_the_ties():
    graph = networkx.Graph()
    graph.add_weighted_edges_from(load("ties").edges)
    assert len(list(networkx.all_shortest_paths(graph, "A", "F", "weight"))) == 3
    first, second, *_ = networkx.SpanningTreeIterator(graph)
    assert first.size("weight") == second.size("weight")


def test_the_roads_h_is_safe_and_saves_work():
    roads = load("roads")
    assert all(roads.estimates[town] <= left for town, left in roads.distances("Jura").items())
    (least, many), (cost, few) = outcome("roads", "dijkstra"), outcome("roads", "astar")
    assert cost == least and 2 * few <= many


def test_the_overestimate_and_the_negative_arc_mislead():
    assert [outcome("overestimate", solver)[0] for solver in ("astar", "dijkstra")] == [9, 6]
    assert [outcome("negative-arc", solver)[0] for solver in ("dijkstra", "bellman-ford")] == [6, 5]


def test_the_negative_cycle_and_the_two_parts_have_no_path():
    with pytest.raises(MazeError, match="cycle"):
        load("negative-cycle").solve()
    assert set(load("two-parts").distances()) == set("ABCD")
    assert len(load("two-parts").spanning_tree()[0]) == 5


def test_the_tree_takes_only_the_lightest_edge_across_the_cut():
    tree, _ = load("cut").spanning_tree()
    assert [edge for edge in tree if edge[0] in "ABC" and edge[1] in "DEF"] == [("C", "D", 7)]


@pytest.mark.parametrize("size", [(1, 2), (2, 1), (1, 9), (19, 15)])
@pytest.mark.parametrize("percentage", [28, 100])
def test_scattered_obstacles_leave_a_way_through(size, percentage):
    field = open_field(*size)
    for seed in range(20):
        path = scattered(field, seed, percentage).solve()
        assert path[0] == field.start != field.goal == path[-1]


def crosses(p, q, r, s):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return side(p, q, r) * side(p, q, s) < 0 and side(r, s, p) * side(r, s, q) < 0


@pytest.mark.parametrize("size", [2, 3, 6, 8, 10, 26])
def test_a_lettered_graph_is_connected_and_has_no_crossing(size):
    for seed in range(25):
        graph = lettered_graph(seed, size)
        assert len(graph.distances()) == size
        assert {weight for _, _, weight in graph.edges} <= set(range(1, 10))
        lines = [(graph.positions[a], graph.positions[b]) for a, b, _ in graph.edges]
        assert not any(crosses(*one, *other) for one, other in combinations(lines, 2))
        assert len(lines) >= size or size < 6


def test_a_seeds_world_never_changes():
    worlds = [world for seed in (1, 2, "Ada") for world in (
        lettered_graph(seed), lettered_graph(seed, 11), scattered(open_field(), seed),
        scattered(open_field(), seed, 60))]
    text = "".join(world.to_text() for world in worlds)
    assert sha256(text.encode()).hexdigest()[:16] == "8c5377d63754c1b8"
