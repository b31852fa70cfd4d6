"""Do each graph exercise from what its sheet shows, with networkx, and compare with the key."""

from itertools import pairwise

import networkx as nx
import pytest

from mazegen import Graph
from mazegen.algorithms import SOLVERS
from mazegen.engine.algorithm import OnAGraph
from mazegen.worlds.world import Trait
from ui.worksheets.dealing import Assignment
from ui.worksheets.graph_puzzles import worked_out
from ui.worksheets.students import Pupil

from .paper import deal, replayed

STUDENTS = 25
SETS = ["graph-bfs", "graph-dfs", "graph-dijkstra"], ["graph-astar", "graph-prim", "graph-kruskal"]
NAMES = [*SETS[0], *SETS[1]]


@pytest.fixture(scope="module")
def dealt(tmp_path_factory):
    return deal(tmp_path_factory.mktemp("class"), STUDENTS, *SETS)


def listed(entries):
    return ", ".join(entries) or "empty"


def ranked(keys):
    return listed(f"{name} {key}" for key, name in sorted(zip(keys.values(), keys)))


def links(answer):
    return {frozenset((row[0], row[-2])) for row in answer.rows[1:]}


def frontier(graph, done, g):
    """Each vertex beside the done ones, with its least g, and the earliest of them to give it."""
    offers = [(g[a] + graph[a][b]["weight"], turn, a, b) for turn, a in enumerate(done)
              for b in graph[a] if b not in done]
    return {b: (cost, a) for cost, _, a, b in sorted(offers, reverse=True)}


def best_first(graph, h, goal=None):
    """The table's rows as (vertex, g, previous, queue), and whether any g in the queue fell."""
    g = nx.single_source_dijkstra_path_length(graph, "A")
    done, rows, waiting, relaxed = [], [], {"A": (0, "-")}, False
    while waiting and goal not in done:
        vertex = min(waiting, key=lambda name: (waiting[name][0] + h[name], name))
        previous = waiting.pop(vertex)[1]
        done.append(vertex)
        if vertex != goal:
            before, waiting = waiting, frontier(graph, done, g)
            relaxed |= any(waiting[name] != before[name] for name in before)
        rows.append((vertex, g[vertex], previous,
                     ranked({name: cost + h[name] for name, (cost, _) in waiting.items()})))
    return rows, relaxed


def test_the_key_follows_breadth_first_search(dealt):
    for question, answer, _ in dealt["graph-bfs"]:
        graph = question.graph
        previous = {"A": "-", **dict(nx.bfs_predecessors(graph, "A", sort_neighbors=sorted))}
        order, moves = list(previous), nx.shortest_path_length(graph, "A")
        assert answer.rows == [
            [vertex, str(moves[vertex]), previous[vertex],
             listed(later for later in order[turn:] if previous[later] in order[:turn])]
            for turn, vertex in enumerate(order, 1)]
        assert answer.caption == f"Order {' '.join(order)}." and order != sorted(order)
        assert answer.marked == links(answer) and not nx.is_weighted(graph)


def test_the_key_follows_depth_first_search(dealt):
    for question, answer, _ in dealt["graph-dfs"]:
        edges = list(nx.dfs_edges(question.graph, "A", sort_neighbors=sorted))
        stacks = nx.shortest_path(nx.DiGraph(edges), "A")
        assert answer.rows == [[b, a, listed(stacks[b])] for a, b in [("-", "A"), *edges]]
        assert answer.marked == links(answer) and max(map(len, stacks.values())) < 8


def test_the_key_follows_dijkstra(dealt):
    for question, answer, _ in dealt["graph-dijkstra"]:
        rows, relaxed = best_first(question.graph, dict.fromkeys(question.graph, 0))
        assert answer.rows == [list(map(str, row)) for row in rows]
        assert relaxed and answer.marked == links(answer)


def test_the_key_follows_astar(dealt):
    for question, answer, _ in dealt["graph-astar"]:
        graph, h = question.graph, question.h
        assert h["H"] == 0 and all(abs(h[a] - h[b]) <= weight
                                   for a, b, weight in graph.edges(data="weight"))
        rows, relaxed = best_first(graph, h, "H")
        assert answer.rows == [[vertex, str(g), str(g + h[vertex]), *rest]
                               for vertex, g, *rest in rows]
        path = answer.caption.partition(",")[0].split()[1:]
        assert path in nx.all_shortest_paths(graph, "A", "H", "weight")
        assert answer.caption.endswith(f", cost {nx.path_weight(graph, path, 'weight')}.")
        assert answer.marked == set(map(frozenset, pairwise(path))) <= links(answer)
        assert relaxed and len(path) < len(rows) < len(graph)


def test_the_key_follows_prim(dealt):
    for question, answer, _ in dealt["graph-prim"]:
        graph, tree, rows = question.graph, [], []
        leaving = [(0, "A", "-")]
        while leaving:
            weight, vertex, previous = min(leaving)
            tree.append(vertex)
            leaving = [(graph[a][b]["weight"], b, a) for a, b in nx.edge_boundary(graph, tree)]
            rows.append([vertex, str(weight), previous,
                         ranked({b: key for key, b, _ in sorted(leaving, reverse=True)})])
        assert answer.rows == rows and answer.marked == links(answer)
        assert answer.caption == f"Total weight {nx.minimum_spanning_tree(graph).size('weight'):g}."


def test_the_key_follows_kruskal(dealt):
    for question, answer, _ in dealt["graph-kruskal"]:
        edges = sorted((weight, *sorted(ends)) for *ends, weight in question.graph.edges(
            data="weight"))
        forest, rows = nx.empty_graph(question.graph), []
        while not nx.is_connected(forest):
            weight, a, b = edges.pop(0)
            if is_taken := not nx.has_path(forest, a, b):
                forest.add_edge(a, b)
            sets = sorted(sorted(part) for part in nx.connected_components(forest) if len(part) > 1)
            rows.append([f"{a}-{b}", str(weight), "taken" if is_taken else "rejected",
                         " ".join("{%s}" % listed(part) for part in sets)])
        assert answer.rows == rows and len(rows) == 7 + 2
        assert answer.marked == set(map(frozenset, forest.edges))
        total = nx.minimum_spanning_tree(question.graph).size("weight")
        assert answer.caption == f"Total weight {total:g}."


@pytest.mark.parametrize("name", NAMES)
def test_a_sheet_has_its_own_graph_and_an_empty_table(dealt, name):
    for question, answer, _ in dealt[name]:
        assert nx.utils.graphs_equal(question.graph, answer.graph) and len(question.graph) == 8
        assert question.rows[0] == answer.rows[0] and not any(map(any, question.rows[1:]))
        assert len(question.rows) == max(8, len(answer.rows)) and len(question.marked) <= 1
        assert question.headings[-1] in ("queue", "stack", "sets")
    assert len({str(answer.rows) for _, answer, _ in dealt[name]}) == STUDENTS


@pytest.mark.parametrize("name", NAMES)
def test_the_code_gives_the_keys_answer(dealt, name, capsys):
    for _, answer, command in dealt[name]:
        assert replayed(command, capsys) == ([answer.headings, *answer.rows], answer.caption)


@pytest.mark.parametrize("name", NAMES)
def test_whatever_is_dealt_fits_a_sheet_of_four(name):
    exercise = Assignment(name)
    for number in range(30):
        assert exercise.form.misfit(exercise.for_student(0, Pupil("", number)).puzzle, 4) == ""


def test_a_table_that_knows_its_algorithm_s_steps_is_filled_in():
    place = OnAGraph(Trait.ONE_WAY, weighted=False)
    puzzle = worked_out(SOLVERS["kahn"], place, Graph([("A", "B"), ("B", "C")], True))
    assert [row.values[2] for row in puzzle.table] == ["B 0", "C 0", "no change"]
