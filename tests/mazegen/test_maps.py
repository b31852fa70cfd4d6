"""The same algorithms on tiles, with and without diagonal moves."""

from itertools import product
from math import hypot

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import MazeError, TileMap, load
from mazegen.algorithms import GENERATORS, SEARCHES, find_solver, fitting
from mazegen.engine.jobs import finish
from mazegen.engine.pace import rehearse
from mazegen.engine.run import script_for


@st.composite
def maps(draw):
    """Ours, and the same in networkx."""
    width, height, diagonals = draw(st.tuples(st.integers(1, 7), st.integers(2, 7), st.booleans()))
    tiles = {place: draw(st.sampled_from("...~#"))
             for place in product(range(width), range(height))}
    start, goal = (draw(st.sampled_from(list(tiles))) for _ in "ab")
    tiles[start] = tiles[goal] = "."
    theirs = nx.DiGraph()
    theirs.add_nodes_from(place for place in tiles if tiles[place] != "#")
    for (x, y), dx, dy in product(list(theirs), (-1, 0, 1), (-1, 0, 1)):
        around = (x + dx, y + dy), (x + dx, y), (x, y + dy)
        if (dx or dy) and (diagonals or not dx * dy) and all(map(theirs.has_node, around)):
            theirs.add_edge((x, y), around[0],
                            weight=hypot(dx, dy) * (5 if tiles[around[0]] == "~" else 1))
    blocks = [[tiles[x, y] == "#" for x in range(width)] for y in range(height)]
    return TileMap(blocks, start, goal, [at for at in tiles if tiles[at] == "~"], diagonals), theirs


def field(width, height, **options):
    return TileMap([[0] * width] * height, **options)


def expanded(world, solver):
    return len(world.run(solver).order)


@settings(max_examples=200)
@given(maps())
def test_costs_agree_with_networkx(pair):
    ours, theirs = pair
    costs = nx.single_source_dijkstra_path_length(theirs, ours.start)
    assert ours.distances() == pytest.approx(costs, abs=1e-9)
    assert all(set(ours.neighbours(place)) == set(theirs[place]) for place in theirs)
    solvers = {*fitting(SEARCHES, ours.world), "astar:euclidean", "astar:2"}
    for solver in solvers - {"wall-follower"}:
        if ours.goal not in costs:
            with pytest.raises(MazeError, match="sealed off"):
                ours.solve(solver)
            continue
        assert nx.is_simple_path(theirs, path := ours.solve(solver))
        cost, least = nx.path_weight(theirs, path, "weight"), costs[ours.goal]
        if solver in ("dijkstra", "astar", "astar:euclidean", "bellman-ford"):
            assert cost == pytest.approx(least)
        assert solver != "astar:2" or cost <= 2 * least + 1e-9


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize("start, goal", [((0, 0), (59, 39)), ((50, 3), (2, 31)), ((4, 9), (55, 9))])
def test_on_an_empty_field_astar_expands_only_its_path(diagonals, start, goal):
    empty = field(60, 40, start=start, goal=goal, diagonals=diagonals)
    assert expanded(empty, "astar") == len(empty.solve())


@pytest.mark.parametrize("solver", ["bfs", "astar"])
def test_a_huge_map_is_searched_as_a_small_one_is(solver):
    small, huge = (field(side, side, mud=[(1, 1), (2, 1)], diagonals=True) for side in (9, 800))
    assert huge.solve(solver, goal=(4, 3)) == small.solve(solver, goal=(4, 3))


def test_the_options_in_a_name():
    empty = field(30, 20)
    assert expanded(empty, "astar:oldest") == expanded(empty, "dijkstra") == 600
    assert find_solver("A*: Nearest:1.50:octile").name == "astar:octile:1.5:nearest"
    warned = {name: len(find_solver(name).rules(empty.but(diagonals=True).world)) > 1
              for name in ("astar", "astar:euclidean", "astar:0.5", "astar:2", "astar:manhattan")}
    assert [name for name in warned if warned[name]] == ["astar:2", "astar:manhattan"]


def test_ties_go_clockwise_from_north():
    assert field(3, 3, diagonals=True).neighbours((1, 1)) == [
        (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]


@pytest.mark.parametrize("name", fitting(GENERATORS, field(2, 2).world))
def test_generators_span_a_grid_with_diagonals(name):
    world = TileMap([[0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 1], [0, 0, 0, 0]], diagonals=True).world
    run = script_for(GENERATORS[name], world, world.entry, None, seed=1).finish()
    tree = nx.Graph(world.ends(edge) for edge, taken in enumerate(run.opened) if taken)
    assert nx.is_tree(tree) and set(tree) == set(world.vertices())
    assert all(b in world.neighbours(a) for a, b in tree.edges)


@pytest.mark.parametrize("arguments, words", [
    (dict(blocks=[]), "width"), (dict(blocks=[[1, 1]]), "no open tile"),
    (dict(blocks=[[0, 0], [0]]), "same length"), (dict(blocks=["ab"]), "rows of 0"),
    (dict(blocks=[[0, 1]], goal=(1, 0)), "is solid"),
    (dict(blocks=[[0, 1]], start=(2, 0)), "x runs")])
def test_a_bad_map_is_refused_with_the_reason(arguments, words):
    with pytest.raises(MazeError, match=words):
        TileMap(**arguments)


@pytest.mark.parametrize("solver", SEARCHES)
def test_a_huge_map_packs_its_tables_and_takes_the_same_steps(solver, monkeypatch):
    def told():
        swamp = load("swamp", diagonals=solver != "wall-follower")
        script = swamp.script(find_solver(solver))
        run, pace = finish(rehearse(script))
        table = finish(script.tabulate()).watch.table
        return list(swamp.steps(solver)), list(table), run.result, pace.total

    usual = told()
    monkeypatch.setattr("mazegen.worlds.lookups.MOST_CELLS_AT_ONCE", 7)
    assert told() == usual
