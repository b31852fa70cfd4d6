"""What the lessons on graphs and on fairness say, held against networkx."""

import re
from itertools import combinations
from math import dist

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import load
from mazegen.algorithms import GENERATORS
from mazegen.analysis.figures import texture
from mazegen.analysis.popping import Stacks, followed, popping
from mazegen.analysis.tally import Tally, every_maze
from mazegen.worlds.grid import Grid

from .lesson_stops import at, played


def network(name, extra=0):
    graph = load(name)
    made = nx.DiGraph() if graph.directed else nx.Graph()
    made.add_weighted_edges_from((a, b, weight + extra) for a, b, weight in graph.edges)
    return made


def g(moment):
    return dict(zip(moment.maze.vertices, map(moment.maze.world.number, moment.costs)))


def is_level(counts):
    """Chi-squared is within four standard deviations of its mean."""
    mean, freedom = sum(counts) / len(counts), len(counts) - 1
    return sum((count - mean) ** 2 / mean for count in counts) < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("name", ["maze-graph", "relaxation", "cut", "heuristics", "bellman-ford"])
def test_a_question_is_answered_against_the_obvious(name):
    moments = played(name)
    assert any(asked.stop.asks and told.caption.startswith(("No", "Neither"))
               for asked, told in zip(moments, moments[1:]))
    assert not any("?" in moment.caption.split() for moment in moments)


def test_a_maze_is_a_graph():
    assert "graph of 24 vertices" in at("maze-graph", "So draw only").caption
    counted = at("maze-graph", "Count them")
    assert "23 edges and 23" in counted.caption
    assert all(nx.is_tree(nx.Graph(list(maze.passages()))) for maze in counted.mazes)
    assert texture(counted.mazes[1]).dead_ends > 2 * texture(counted.maze).dead_ends
    looped = at("maze-graph", "Open more walls")
    assert set(counted.maze.passages()) < set(looped.maze.passages())
    assert f"{len(looped.maze.passages())} edges" in looped.caption
    graph = network("relaxation")
    assert len(graph["A"]) == 2 and ": B" in at("maze-graph", "both of its").answer
    asked, told = played("maze-graph")[-3:-1]
    assert told.maze.solve("bfs") == list("ABDF")
    assert f"to A: {nx.shortest_path_length(graph, 'A', 'F')} edges" in asked.caption
    assert "not the cheapest" not in asked.text
    cost, path = nx.single_source_dijkstra(graph, "A", "F")
    assert f"{', '.join(path)} has more edges, and costs {cost}." in told.caption
    assert len(nx.dijkstra_path(graph, "A", "F")) - 1 > told.effort.length


def test_the_relaxation_lesson_is_true():
    truth = nx.single_source_dijkstra_path_length(network("relaxation"), "A")
    assert g(at("relaxation", "Anything beats"))["B"] == 10
    assert "yes" in at("relaxation", "B already has").answer
    assert g(fell := at("relaxation", "The detour"))["B"] == truth["B"] == 3
    assert "from 10 to 3" in fell.caption and ": no" in at("relaxation", "strictly").answer
    reached = g(at("relaxation", "F has g = 13"))
    assert reached["E"] < reached["F"] == 13
    assert g(at("relaxation", "F falls to 12"))["F"] == truth["F"] == 12
    assert "exit, stop" in at("relaxation", "F itself leaves").line
    assert g(at("relaxation", "Each vertex remembers")) == truth
    assert g(at("relaxation", "B's has g = 10"))["B"] == 10
    assert g(fell := at("relaxation", "one entry has fallen to 3"))["B"] == 3
    assert "min-heap (1)" in fell.text


def test_the_cut_property():
    graph = network("cut")
    edges = sorted(graph.edges(data="weight"), key=lambda edge: edge[2])
    assert len(graph) == 6 and len(nx.cycle_basis(nx.Graph([edge[:2] for edge in edges[:3]]))) == 1
    assert [weight for a, b, weight in edges if (a in "ABC") != (b in "ABC")] == [
        weight for *_, weight in edges[-3:]] == [7, 8, 9]
    tree = nx.minimum_spanning_tree(graph)
    for side in (side for size in (1, 2, 3) for side in combinations(graph, size)):
        assert tree.has_edge(*next((a, b) for a, b, _ in edges if (a in side) != (b in side)))
    assert at("cut", "that is a cut").stop.scene.cut == {0, 1, 2}
    assert "C-D" in at("cut", "B-C was dropped").answer
    assert "A-E 9" in (eager := at("cut", "ask for eager Prim")).text
    assert "B-F 8" in eager.text and "D-E 4  D-F 5" in at("cut", "their keys fall").text
    assert "rejected" in at("cut", "Find climbs").answer
    assert "taken" in at("cut", "Two sets are left").answer
    prim, kruskal = at("cut", "The total weight is"), at("cut", "The same tree")
    assert prim.opened == kruskal.opened
    assert f"weight {tree.size('weight'):g}." in kruskal.caption
    assert kruskal.forest[3] == 0 and not graph.has_edge("A", "D")


def test_the_heuristics_lesson_is_true():
    roads, graph = load("roads"), network("roads")
    left = nx.single_source_dijkstra_path_length(graph, "Jura")
    places, h = roads.positions, roads.estimates
    for town in graph:
        assert h[town] == int(line := dist(places[town], places["Jura"])) and line <= left[town]
    second = g(at("heuristics", "Bray is the nearest"))
    drawn = at("heuristics", "the straight line to Jura").text.split("\n")[4:]
    spots = {town: (row.index(town), 2 * y) for y, row in enumerate(drawn) for town in graph
             if town in row}
    scales = [dist(spots[town], spots["Jura"]) / dist(places[town], places["Jura"])
              for town in graph if town != "Jura"]
    assert max(scales) < 1.15 * min(scales)  # to scale, but for rounding to characters
    assert all(re.search(label, at("heuristics", "Bray is the nearest").text)
               for label in (r"Bray +4\+16", r"Elm +5\+8"))
    assert sorted(second, key=second.get)[1] == "Bray"
    assert (second["Bray"] + h["Bray"], second["Elm"] + h["Elm"]) == (20, 13)
    done = at("heuristics", "the west was never")
    expanded = {roads.world.name(town) for step, _, town in done.playbacks[0].script.start().steps
                if step.expands}
    assert done.effort.cost == left["Dale"] and not expanded & {"Ash", "Bray", "Cove"}

    graph, h = network("overestimate"), load("overestimate").estimates
    left = nx.single_source_dijkstra_path_length(graph, "F")
    assert [(name, h[name], left[name]) for name in h if h[name] > left[name]] == [("B", 9, 4)]
    assert g(at("heuristics", "its f of 11"))["B"] + h["B"] == 11
    assert "B" in nx.dijkstra_path(graph, "A", "F")
    assert re.search(r"B +2\+9", at("heuristics", "g = 2 plus a guess of h = 9").text)
    assert "cheapest" not in at("heuristics", "only cost us time").text
    assert "at 9, while B still waited, and the way by B costs 6" in at(
        "heuristics", "costs us the answer").caption
    assert at("heuristics", "A* is Dijkstra").effort.cost == left["A"] == 6
    plain, doubled = at("heuristics", "less work").efforts
    assert doubled.expanded < plain.expanded and doubled.cost > plain.cost


def test_the_lesson_on_negative_edges_is_true():
    graph = network("negative-arc")
    truth = nx.single_source_bellman_ford_path_length(graph, "A")
    assert graph["C"]["B"]["weight"] == -4 and g(at("bellman-ford", "calls it done"))["B"] == 2
    broken = at("bellman-ford", "The promise is broken").caption
    assert f"for {truth['B']}," in broken
    assert f"says 6 for F, and the truth is {truth['F']}" in broken
    raised, best = network("negative-arc", extra=4), nx.bellman_ford_path(graph, "A", "F")
    assert (len(best) - 1, nx.path_weight(raised, best, "weight")) == (4, 21)
    assert nx.single_source_dijkstra(raised, "A", "F") == (18, list("ABDF"))
    assert "yes" in at("bellman-ford", "B has had its turn").answer
    once = at("bellman-ford", "relaxed once")
    assert "yes" in once.answer and [name for name in truth if g(once)[name] != truth[name]] == [
        "D", "F"]
    settled = at("bellman-ford", "pass 3 changed nothing")
    assert g(settled) == truth and "Pass 3 changed nothing" in settled.text
    assert g(at("bellman-ford", "E has g = 8"))["E"] == 8
    assert nx.path_weight(network("negative-cycle"), "BCDB", "weight") == -1
    assert "pass V: fail" in at("bellman-ford", "With 5 vertices, pass 5").line


def test_the_tally_counts_every_maze():
    trees = map(nx.Graph, combinations(nx.grid_2d_graph(3, 3).edges, 8))
    assert len(every_maze()) == sum(len(tree) == 9 and nx.is_tree(tree) for tree in trees) == 192
    early, end = at("wilson", "After 192 tries"), at("wilson", "bars are level")
    wilson, backtracker = end.show.tallies
    assert f"only {192 - wilson.counts(192).count(0)} different" in early.caption
    assert is_level(wilson.counts(9600)) and "192 of 192" in end.text
    assert not is_level(backtracker.counts(9600))
    assert "only ever make 14 of" in end.caption and len(depth_first_trees()) == 14


def depth_first_trees():
    def finish(stack, edges):
        seen = {(0, 0), *(cell for edge in edges for cell in edge)}
        if not stack:
            return {edges}
        ways = [finish([*stack, cell], edges | {frozenset({stack[-1], cell})})
                for cell in grid[stack[-1]] if cell not in seen]
        return set().union(*ways) if ways else finish(stack[:-1], edges)

    grid = nx.grid_2d_graph(3, 3)
    return finish([(0, 0)], frozenset())


@pytest.mark.parametrize("name", GENERATORS)
def test_only_the_random_walks_are_fair(name):
    assert is_level(Tally(GENERATORS[name], 1).counts(9600)) == (
        name in ("wilson", "aldous-broder"))


def test_the_lessons_two_orders_differ_and_end_alike():
    first, last = at("wilson", "the same tree is left").show.histories
    assert first[1].arrows != last[1].arrows and first[-1] == last[-1]


@given(st.integers(2, 5), st.integers(1, 5), st.integers(0, 10**6), st.randoms())
def test_any_order_pops_the_same_loops_and_leaves_the_same_tree(width, height, seed, random):
    stacks = Stacks(Grid(width, height, (0, 0), (1, 0)), seed)
    one, other = (list(popping(stacks, choose)) for choose in (min, random.choice))
    assert one[-1] == other[-1]
    assert sorted(tops.chosen for tops in one) == sorted(tops.chosen for tops in other)
    assert nx.is_tree(tree := nx.Graph(one[-1].arrows.items())) and len(tree) == width * height
    assert all(followed(one[-1].arrows, cell)[-1] == stacks.root for cell in stacks.cells)


def test_popping_gives_each_tree_the_same_chance():
    trees = [tuple([*popping(Stacks(Grid(3, 2, (0, 0), (1, 0)), seed), min)][-1].arrows.values())
             for seed in range(900)]
    assert len(set(trees)) == 15 and is_level(list(map(trees.count, set(trees))))


def test_the_voting_lessons_are_true():
    maze = nx.Graph(played("vote-bfs")[0].maze.passages())
    moves = nx.single_source_shortest_path_length(maze, (0, 0))
    assert f"after {moves[5, 4]} moves" in played("vote-bfs")[-1].caption
    asked = next(moment for moment in played("vote-bfs") if "equally far" in moment.caption)
    assert {moves[asked.maze.world.point(*option.cells)] for option in asked.show.options} == {4}

    truth = nx.single_source_dijkstra_path_length(network("roads"), "Ash")
    done = at("vote-dijkstra", "Only one g ever fell")
    assert f"costs {truth['Jura']}." in done.caption and g(done) == truth
    lowered = [done.maze.world.name(town) for step, _, town
               in done.playbacks[0].script.start().steps if step.links]
    assert sorted(lowered) == sorted([*truth, "Cove"])
    assert g(at("vote-dijkstra", "Now B is done"))["A"] == 14
    assert f"for 14, and fell to {nx.dijkstra_path_length(network('relaxation'), 'D', 'A')}." in (
        played("vote-dijkstra")[-1].caption)

    assert "taken" in at("vote-kruskal", "have a cable already").answer
    assert "rejected" in at("vote-kruskal", "The way round").answer
    assert at("vote-kruskal", "Eight roads are taken").opened[0].count(1) == 8 + 1
    weight = nx.minimum_spanning_tree(network("roads")).size("weight")
    assert f"total weight {weight:g}." in played("vote-kruskal")[-1].caption
