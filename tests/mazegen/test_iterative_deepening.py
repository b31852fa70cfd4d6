"""Iterative deepening finds the fewest moves, remembers only its stack, and keeps to its limit."""

import re

import networkx as nx
import pytest
from hypothesis import given, settings

from mazegen import Graph, Maze, MazeError, load
from mazegen.algorithms import SOLVERS

from .samples import SEALED, plain
from .test_graphs import graphs, table
from .test_steps import reached, unreached

NAME = "iterative-deepening"


@settings(max_examples=150, deadline=None)
@given(graphs())
def test_on_any_graph(pair):
    graph, theirs = pair
    moves, result = nx.single_source_shortest_path_length(theirs, "A"), graph.run(NAME)
    assert graph.but(goal=None).run(NAME).distances == moves
    assert result.length == moves.get(graph.goal)
    if result.path:
        assert nx.is_simple_path(theirs, result.path)
        assert (result.path[0], result.path[-1]) == ("A", graph.goal)
    else:
        assert f"No path leads from A to {graph.goal}" in result.failure


@pytest.mark.parametrize("seed", range(3))
def test_in_a_maze_it_finds_what_bfs_does(seed):
    maze = plain(9, 7, seed, perfect=False)
    assert maze.solve(NAME) == maze.solve("bfs")


def test_its_table_has_a_row_for_each_limit():
    assert table(load("pipes").script(SOLVERS[NAME])) == [
        "0 1 S", "1 3 S A B", "2 6 S A C D B C", "3 4 S A C T"]


def test_a_chain_of_100000_is_refused_and_the_refusal_tells_what_would_do():
    chain = Graph([(n, n + 1) for n in range(99_999)])
    with pytest.raises(MazeError, match="limit of 500,000 steps") as refusal:
        chain.solve(NAME, goal=99_999)
    moves = int(re.search(r"a goal within (\d+) moves", str(refusal.value))[1])
    assert moves > 500 and len(chain.solve(NAME, goal=moves)) == moves + 1


def test_every_line_runs_and_has_words():
    worlds = load("pipes"), load("two-parts"), Maze.from_hex(SEALED), plain(5, 4, 1)
    scripts = (world.script(SOLVERS[NAME]) for world in worlds)
    assert unreached(SOLVERS[NAME].code, reached(scripts)) == []
