"""Solvers find the paths that they promise, in an order that can be checked by hand."""

import networkx as nx
import pytest
from hypothesis import given, settings

from mazegen import Maze, MazeError
from mazegen.algorithms import SEARCHES, find_solver
from mazegen.algorithms.searches.flood import FLOOD

from .referee import Referee
from .samples import ISLAND, RING, ROOM, SEALED, SOLID_ENTRY, SOLID_EXIT, mazes, plain

FEWEST_STEPS, CHEAPEST = ("bfs", "bidirectional", "dead-end-filling"), ("dijkstra", "astar")


def expanded(maze, solver):
    """The cells that a solver examines, as "xy xy ..."."""
    steps = maze.script(SEARCHES[solver]).start().steps
    return " ".join("%d%d" % maze.lattice.point(b) for step, _, b in steps if step.expands)


@settings(max_examples=150)
@given(mazes())
def test_paths_agree_with_networkx(maze):
    graph, ends = Referee(maze.to_hex()).graph, (maze.entry, maze.exit)
    for solver in SEARCHES:
        try:
            path = maze.solve(solver)
        except MazeError:
            assert solver == "wall-follower" and not nx.is_tree(graph)
            continue
        assert nx.is_simple_path(graph, path) and (path[0], path[-1]) == ends
        if solver in FEWEST_STEPS:
            assert len(path) - 1 == nx.shortest_path_length(graph, *ends)
        if solver in CHEAPEST:
            assert sum(maze.cost(*cell) for cell in path[1:]) == nx.dijkstra_path_length(
                graph, *ends, lambda _, cell, __: maze.cost(*cell))


def test_the_cheapest_path_goes_round_the_mud_and_the_file_does_not():
    ring = Maze.from_hex("9553\nC556\n\n0,0\n3,0\n")
    maze = Maze(ring.lattice, ring.bits, ring.lattice.pad([b"\0\1\0\0", bytes(4)]))
    for solver in CHEAPEST:
        assert maze.solve(solver) == [(0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (3, 0)]
    assert maze.to_hex().endswith("\nEEE\n")


@pytest.mark.parametrize("solver, order", [
    ("bfs", "11 10 21 12 01 20 00 22 02"),
    ("dijkstra", "11 10 21 12 01 20 00 22 02"),
    ("dfs", "11 10 20 21 22 12 02"),
    ("astar", "11 12 01 02"),
    ("greedy", "11 12 02"),
    ("bidirectional", "11 02"),
    ("wall-follower", "11 01 02"),
    ("dead-end-filling", "11 10 21 12")])
def test_ties_go_north_east_south_west_and_then_first_in_first_out(solver, order):
    assert expanded(Maze.from_hex(ROOM.replace("0,0\n2,2", "1,1\n0,2")), solver) == order


def test_dead_ends_are_filled_in_reading_order_and_then_as_they_appear():
    corridor = Maze.from_hex("D55557\n\n2,0\n3,0\nE\n")
    assert expanded(corridor, "dead-end-filling") == "00 50 10 40 20"


def test_astar_expands_fewer_cells_than_dijkstra():
    maze = plain(20, 15, perfect=False, exit=(10, 7))
    assert len(expanded(maze, "astar").split()) < len(expanded(maze, "dijkstra").split())


@pytest.mark.parametrize("solver", SEARCHES)
@pytest.mark.parametrize("text", [
    SEALED, SOLID_ENTRY, SOLID_EXIT, RING.replace("2,2", "1,1"),
    "D3D7\nD6D7\n\n0,0\n3,1\n", "5755\n\n0,0\n3,0\n", "0202\n0A08\n0202\n\n0,0\n3,0\n"])
def test_a_sealed_exit_is_explained(solver, text):
    with pytest.raises(MazeError, match=f"{solver} found no path. .*(sealed off|never meets)"):
        Maze.from_hex(text).solve(solver)


def test_only_the_wall_follower_is_beaten_by_an_island():
    maze = Maze.from_hex(ISLAND)
    with pytest.raises(MazeError, match="never meets the exit"):
        maze.solve("wall-follower")
    assert {maze.solve(solver)[-1] for solver in SEARCHES.keys() - {"wall-follower"}} == {(1, 1)}


def test_long_corridors_need_no_recursion():
    maze = plain(1, 4000)
    assert {len(maze.solve(solver)) for solver in SEARCHES} == {4000}


def test_the_flood_labels_each_cell_with_its_distance():
    maze = plain(12, 9, perfect=False, pattern="42")
    labels = maze.script(FLOOD).finish().watch.labels
    distances = nx.shortest_path_length(nx.Graph(maze.passages()), maze.entry)
    assert {cell: int(*labels(maze.lattice.cell(*cell))) for cell in distances} == distances


def test_a_solver_is_found_by_other_spellings():
    names = [find_solver(name).name for name in ("A*", "a_star", "BFS", "auto", "Wall Follower")]
    assert names == ["astar", "astar", "bfs", "bfs", "wall-follower"]
