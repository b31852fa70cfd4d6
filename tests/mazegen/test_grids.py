"""The same generators and solvers run on hexagons, triangles and circles."""

import re
from collections import Counter
from itertools import pairwise

import networkx as nx
import pytest

from mazegen import MazeError, MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES, SOLVERS, find_solver, fitting
from mazegen.algorithms.searches.flood import FLOOD
from mazegen.searchable import moments

GRIDS = "hexagon", "triangle", "circle"
BY_ROWS = "eller", "sidewinder", "binary-tree", "division"
ANYWHERE = [name for name in GENERATORS if name not in BY_ROWS]

each_grid = pytest.mark.parametrize("grid", GRIDS)


def made(grid, width=8, height=7, seed=1, **settings):
    return MazeGenerator(width, height, grid=grid, seed=seed, **settings).generate()


def graph_of(maze):
    graph = nx.Graph(maze.passages())
    graph.add_nodes_from(maze.cells)
    return graph


@each_grid
@pytest.mark.parametrize("algorithm", ANYWHERE)
def test_a_perfect_maze_is_a_spanning_tree(grid, algorithm):
    for width, height in (2, 3), (3, 4), (2, 9), (13, 3), (12, 15):
        maze = made(grid, width, height, algorithm=algorithm)
        tiling, graph = maze.lattice.tiling, graph_of(maze)
        assert maze.grid == grid and nx.is_tree(graph) and len(graph) == tiling.size
        assert all(tiling.cell(*b) in tiling.neighbours(tiling.cell(*a)) for a, b in graph.edges)
        assert all(set(maze.neighbours(place)) == set(graph[place]) for place in graph)


@each_grid
@pytest.mark.parametrize("algorithm", BY_ROWS)
def test_a_generator_that_needs_rows_says_so(grid, algorithm):
    with pytest.raises(MazeError, match=f"{algorithm} needs a square grid, as it works row by row"):
        made(grid, algorithm=algorithm)


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_every_hexagonal_maze_is_equally_likely(algorithm):
    tiling = made("hexagon", 3, 2).lattice.tiling
    laplacian = [[len(tiling.neighbours(a)) if a == b else -(b in tiling.neighbours(a))
                  for b in range(1, tiling.size)] for a in range(1, tiling.size)]
    trees, each = determinant(laplacian), 40  # by the matrix-tree theorem
    counts = Counter(made("hexagon", 3, 2, seed, algorithm=algorithm).bits
                     for seed in range(trees * each))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert len(counts) == trees > 50 and chi_squared < trees + 3 * (2 * trees) ** 0.5


def determinant(rows):
    return sum((-1) ** place * value * determinant([row[:place] + row[place + 1:]
                                                    for row in rows[1:]])
               for place, value in enumerate(rows[0])) if rows else 1


@each_grid
def test_a_maze_with_loops_has_two_and_no_dead_end_that_could_be_opened(grid):
    for braid in 0, 100:
        maze = made(grid, perfect=False, braid=braid)
        graph = graph_of(maze)
        assert nx.is_connected(graph) and set(made(grid).passages()) < set(maze.passages())
        if braid == 0:
            assert len(nx.cycle_basis(graph)) == 2
    assert all(len(maze.lattice.neighbours(maze.lattice.vertex(place))) == 1
               for place, degree in graph.degree if degree == 1)


@each_grid
def test_solvers_find_the_shortest_and_the_cheapest_paths(grid):
    for seed in range(4):
        maze = made(grid, 9, 11, seed, perfect=False, mud=30)
        graph = graph_of(maze)
        assert sum(maze.cost(*place) == 5 for place in maze.cells) == int(0.3 * len(graph) + 0.5)
        fewest = nx.shortest_path_length(graph, maze.entry, maze.exit)
        costs = nx.single_source_dijkstra_path_length(graph, maze.entry,
                                                      weight=lambda a, b, _: maze.cost(*b))
        assert maze.distances() == costs
        for solver in "bfs", "bidirectional", "dead-end-filling":
            assert len(maze.solve(solver)) == fewest + 1
        for solver in "dijkstra", "astar", "astar:euclidean", "bellman-ford":
            assert sum(maze.cost(*place) for place in maze.solve(solver)[1:]) == costs[maze.exit]


@each_grid
def test_every_search_solves_a_perfect_maze(grid):
    maze = made(grid, algorithm="kruskal")
    path = nx.shortest_path(graph_of(maze), maze.entry, maze.exit)
    assert all(maze.solve(name) == path for name in SEARCHES)


@each_grid
@pytest.mark.parametrize("metric", ["", "euclidean", "manhattan", "octile", "zero"])
def test_a_heuristic_is_too_high_only_with_a_warning(grid, metric):
    maze = made(grid, 7, 9, perfect=False, algorithm="prim")
    world, graph = maze.world, graph_of(maze)
    h = world.estimate(world.exit, metric).h
    too_high = any(h(world.vertex(place)) > moves for place, moves
                   in nx.single_source_shortest_path_length(graph, maze.exit).items())
    rules = find_solver(f"astar:{metric}".rstrip(":")).rules(world)
    assert too_high == ("can overestimate" in " ".join(rules))
    assert not too_high or metric in ("manhattan", "octile")


@each_grid
def test_the_wall_follower_keeps_a_wall_on_its_left(grid):
    maze = made(grid, algorithm="prim")
    tiling = maze.lattice.tiling
    moves = [(tiling.cell(*step.source), tiling.cell(*step.place))
             for step in maze.steps("wall-follower") if "leftmost" in step.sentence]
    assert len(moves) > len(maze.solve())
    for (previous, cell), (_, following) in pairwise(moves):
        ways = maze.world.neighbours(cell)  # clockwise
        assert following == ways[(ways.index(previous) + 1) % len(ways)]


def test_no_sentence_about_a_ring_names_a_compass_point_or_a_row():
    maze = made("circle", perfect=False, mud=20)
    scripts = [maze.script(FLOOD), *(maze.script(SOLVERS[name])
                                     for name in fitting(SOLVERS, maze.world)),
               *(MazeGenerator(5, 5, grid="circle", algorithm=name, perfect=False, seed=1).script()
                 for name in ANYWHERE)]
    for script in scripts:
        listed = [getattr(line, "line", line) for code in (script.listing(None), *script.phases[1:])
                  for line in code]
        texts = [*map(script.world.say, listed), *script.algorithm.rules(script.world),
                 *(moment.sentence for moment in moments(script))]
        assert not re.findall(r"\b(?:north|south|east|west|row|3x3|Manhattan)\b", " ".join(texts))


def test_a_circle_is_entered_at_the_rim_and_ends_in_the_centre():
    maze = made("circle", 19, 10)
    assert (maze.entry, maze.exit) == ((0, 4), (0, 0))
    assert made("circle", exit=(5, 3)).solve()[0] == (0, 0)
    assert made("circle", entry=(7, 2)).solve()[::-1][0] == (0, 0)


@each_grid
def test_a_pattern_is_drawn_only_if_it_is_asked_for(grid):
    plain, marked = made(grid, 25, 23), made(grid, 25, 23, pattern="42")
    assert len(plain.cells) == plain.lattice.size >= len(marked.cells) + 18
    assert nx.is_tree(graph_of(marked)) and "##" in str(marked)
    assert "no room" in MazeGenerator(5, 5, grid=grid, pattern="42").notices[0]


@each_grid
def test_what_is_only_for_squares_says_so(grid):
    maze = made(grid)
    for call in lambda: maze.walls(0, 0), maze.to_hex, maze.to_blocks, lambda: maze.save_hex("m"):
        with pytest.raises(MazeError, match="only for squares"):
            call()


@pytest.mark.parametrize("settings, message", [
    (dict(grid="hex"), "one of square, hexagon, triangle, circle"),
    (dict(grid="hexagon", width=1000, height=501), "2 to 500,000 cells"),
    (dict(grid="circle", height=4000), "2 to 500,000 cells"),
    (dict(grid="circle", height=2), "at least 3"),
    (dict(grid="triangle", width=1), "at least 2 wide"),
    (dict(grid="circle", entry=(6, 1)), "6,1 is outside the maze; a place is index,ring"),
    (dict(grid="hexagon", exit=(0, 0)), "must differ")])
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(MazeError, match=message):
        made(**settings)


def test_the_plain_drawings():
    assert str(made("hexagon", 3, 2)).splitlines() == HEXAGONS.splitlines()[1:]
    assert str(made("triangle", 3, 2)).splitlines() == TRIANGLES.splitlines()[1:]
    for height in range(3, 16, 2):
        drawing = str(made("circle", height=height))
        assert drawing.isascii() and drawing.count("S") == drawing.count("E") == 1


HEXAGONS = r"""
 __    __
/S \__/  \
\  /   __/
/  \__ E \
\__    __/
   \__/
"""
TRIANGLES = r"""
   ______
  /\     \
 /S \     \
/    \     \
\          /
 \      E /
  \______/
"""
