"""Do each exercise from what its sheet shows, and compare with the key and with its replay."""

from argparse import ArgumentParser
from itertools import count

import networkx as nx
import pytest

from ui.config import reader

from .paper import commands, figures, make, words

STUDENTS = 25
SETS = (["bfs", "kruskal", "dijkstra", "maze"], ["dfs", "prim"])


@pytest.fixture(scope="module")
def dealt(tmp_path_factory):
    """For each exercise, every student's question, answer and replay command."""
    found = {}
    for names in SETS:
        sheets, key = make("--count", STUDENTS, "--seed", 7, "--exercises", ",".join(names),
                           out=tmp_path_factory.mktemp("class") / "sheets")
        assert len(sheets) == len(key) == STUDENTS
        for sheet, answers in zip(sheets, key):
            rules = [words(term) for term in sheet.iter("dt")]
            assert rules == ["Start", "Ties", "Stop"] * len(names)
            for name, *problem in zip(names, figures(sheet), figures(answers), commands(answers),
                                      strict=True):
                found.setdefault(name, []).append(problem)
    return found


def clockwise(maze):
    """The same graph, with each cell's neighbours in the order north, east, south, west."""
    return nx.DiGraph(((x, y), to) for x, y in maze
                      for to in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
                      if maze.has_edge((x, y), to))


def replayed(command):
    parser = ArgumentParser(allow_abbrev=False)
    reader.add_flags(parser)
    args, switches = parser.parse_known_args(command[2:])
    assert command[1].endswith("a_maze_ing.py")
    return reader.load(None, args)[0], switches


@pytest.mark.parametrize("name, search", [("bfs", nx.bfs_edges), ("dfs", nx.dfs_edges)])
def test_visiting_order(dealt, name, search):
    for question, answer, _ in dealt[name]:
        maze, start = question.maze(), question.ends["S"]
        order = [start, *(cell for _, cell in search(clockwise(maze), start))]
        order = order[:order.index(question.ends["E"]) + 1]
        assert answer.numbers == dict(zip(order, count(1)))
        assert answer.caption == f"E is number {len(order)}."
        assert question.numbers == dict(zip(order, (1, 2, 3)))
        assert len(order) >= 20 and not nx.is_path(maze, order) and not nx.is_tree(maze)


@pytest.mark.parametrize("name", ["kruskal", "prim"])
def test_spanning_tree(dealt, name):
    for question, answer, _ in dealt[name]:
        graph = question.weighted_graph()
        weight = {frozenset((a, b)): value for a, b, value in graph.edges(data="weight")}
        assert len(set(weight.values())) == len(weight)
        if name == "kruskal":
            order = list(map(frozenset, nx.minimum_spanning_edges(graph, data=False)))
        else:
            tree, order = {question.ends["S"]}, []
            while leaving := [edge for edge in weight if len(edge & tree) == 1]:
                order.append(min(leaving, key=weight.get))
                tree |= order[-1]
        weights = [weight[edge] for edge in order]
        assert answer.boxes == weights and question.boxes == weights[:3]
        assert list(map(frozenset, answer.edges("taken"))) == order
        assert list(map(frozenset, question.edges("taken"))) == order[:3]
        assert answer.caption == f"Total weight {sum(weights)}."
        assert sorted(weights) != sorted(weight.values())[:len(weights)]  # not just the lightest


def test_distances(dealt):
    for question, answer, _ in dealt["dijkstra"]:
        maze, mud = clockwise(question.maze()), question.cells("mud")
        start, end = question.ends["S"], question.ends["E"]
        nx.set_edge_attributes(maze, {(a, b): 5 if b in mud else 1 for a, b in maze.edges}, "cost")
        distances = nx.single_source_dijkstra_path_length(maze, start, weight="cost")
        assert answer.numbers == distances and len(distances) == 30
        assert answer.caption == f"E is at distance {distances[end]}."
        assert question.numbers == dict(list(distances.items())[:3])
        assert nx.shortest_path_length(maze, start, end) < max(  # a detour pays
            len(path) - 1 for path in nx.all_shortest_paths(maze, start, end, "cost"))


def test_route(dealt):
    for question, answer, _ in dealt["maze"]:
        maze = question.maze()
        path = nx.shortest_path(maze, question.ends["S"], question.ends["E"])
        assert nx.is_forest(maze) and sum(maze.degree[cell] > 2 for cell in path) >= 3
        assert answer.cells("route") == path and question.cells("route") == path[:4]
        assert answer.caption == f"{len(path) - 1} steps."
        assert set(question.cells("solid")) == set(nx.isolates(maze))


@pytest.mark.parametrize("name, solver", [
    ("bfs", "bfs"), ("dfs", "dfs"), ("dijkstra", "dijkstra"), ("maze", "bfs")])
def test_the_command_replays_that_search(dealt, name, solver):
    for question, answer, command in dealt[name]:
        settings, switches = replayed(command)
        maze = settings.generator().generate()
        assert (settings.solver, switches) == (solver, ["--solve", "--explain", "--paused"])
        for figure in question, answer:
            drawn = figure.maze()
            assert nx.utils.edges_equal(maze.passages(), drawn.edges)
            assert figure.ends == {"S": maze.entry, "E": maze.exit}
            assert set(figure.cells("mud")) == {cell for cell in drawn if maze.cost(*cell) == 5}


@pytest.mark.parametrize("name", ["kruskal", "prim"])
def test_the_command_replays_that_tree(dealt, name):
    for _, answer, command in dealt[name]:
        settings, switches = replayed(command)
        generator = settings.generator()
        assert switches == ["--explain", "--paused"]
        assert list(map(set, generator.removals())) == list(map(set, answer.edges("taken")))
        assert generator.generate().total_weight == sum(answer.boxes)


def test_no_two_students_share_an_exercise(dealt):
    for problems in dealt.values():
        pictures = {(question.strokes("walls"), *question.texts("weight"))
                    for question, _, _ in problems}
        assert len(pictures) == STUDENTS


def test_settings_shape_the_maze_exercise_and_its_replay():
    (sheet,), (answers,) = make("--count=1", "--exercises=maze", "--width=25", "--height=11",
                                "--entry=3,0", "--exit=20,10", "--algo=wilson", "--pattern=A B")
    (figure,), (settings, _) = figures(sheet), replayed(*commands(answers))
    assert figure.ends == {"S": (3, 0), "E": (20, 10)} and len(figure.maze()) == 25 * 11
    assert (settings.algorithm, settings.pattern) == ("wilson", "A B")
    assert nx.utils.edges_equal(settings.generator().generate().passages(), figure.maze().edges)
