"""Do each exercise from what its sheet shows, and compare with the key and with its replay."""

from itertools import count

import networkx as nx
import pytest

from .paper import commands, deal, figures, make, replayed

STUDENTS = 25
SETS = (["bfs", "kruskal", "dijkstra", "maze"], ["dfs", "prim", "astar"])


@pytest.fixture(scope="module")
def dealt(tmp_path_factory):
    return deal(tmp_path_factory.mktemp("class"), STUDENTS, *SETS)


def clockwise(maze):
    """The same graph, with each cell's neighbours in the order north, east, south, west."""
    return nx.DiGraph(((x, y), to) for x, y in maze
                      for to in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
                      if maze.has_edge((x, y), to))


def with_costs(figure):
    maze, mud = clockwise(figure.maze()), figure.cells("mud")
    nx.set_edge_attributes(maze, {(a, b): 5 if b in mud else 1 for a, b in maze.edges}, "cost")
    return maze


def route_in(lines):
    return [cell for line, in lines for cell in line.split()]


def named(cell):
    return "(%d,%d)" % cell


@pytest.mark.parametrize("name, search", [("bfs", nx.bfs_edges), ("dfs", nx.dfs_edges)])
def test_the_key_has_the_order_of_visits(dealt, name, search):
    for question, answer, _ in dealt[name]:
        maze, start = question.maze(), question.ends["S"]
        order = [start, *(cell for _, cell in search(clockwise(maze), start))]
        order = order[:order.index(question.ends["E"]) + 1]
        assert answer.numbers == dict(zip(order, count(1)))
        assert answer.caption == f"E is number {len(order)}."
        assert question.numbers == dict(zip(order, (1, 2, 3)))
        assert len(order) >= 20 and not nx.is_path(maze, order) and not nx.is_tree(maze)


@pytest.mark.parametrize("name", ["kruskal", "prim"])
def test_the_key_has_the_minimum_spanning_tree(dealt, name):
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


def test_the_key_has_dijkstras_distances(dealt):
    for question, answer, _ in dealt["dijkstra"]:
        maze, start, end = with_costs(question), question.ends["S"], question.ends["E"]
        distances = nx.single_source_dijkstra_path_length(maze, start, weight="cost")
        assert answer.numbers == distances and len(distances) == 30
        assert answer.caption == f"E is at distance {distances[end]}."
        assert question.numbers == dict(list(distances.items())[:3])
        assert nx.shortest_path_length(maze, start, end) < max(  # a detour pays
            len(path) - 1 for path in nx.all_shortest_paths(maze, start, end, "cost"))


def test_the_key_follows_astar(dealt):
    for question, answer, _ in dealt["astar"]:
        maze, start, end = with_costs(question), question.ends["S"], question.ends["E"]
        expanded = []

        def h(cell, _=end):
            return abs(cell[0] - end[0]) + abs(cell[1] - end[1])

        def cost(a, b, edge):
            expanded.append(a)
            return edge["cost"]

        path = nx.astar_path(maze, start, end, h, cost)  # its ties, too, go to the oldest
        order = [*dict.fromkeys(expanded), end]
        g = nx.single_source_dijkstra_path_length(maze, start, weight="cost")
        assert answer.numbers == dict(zip(order, count(1)))
        assert answer.caption == f"E is number {len(order)}, with g = {g[end]}."
        assert question.numbers == dict(zip(order, (1, 2, 3)))
        assert [note for note, _, _ in question.texts("note")] == [
            f"{g[cell]}+{h(cell)}" for cell in order[:3]]
        assert len(path) + 5 <= len(order) <= list(g).index(end) - 4


def test_the_key_has_the_route_through_the_maze(dealt):
    for question, answer, _ in dealt["maze"]:
        maze = question.maze()
        path = nx.shortest_path(maze, question.ends["S"], question.ends["E"])
        assert nx.is_forest(maze) and sum(maze.degree[cell] > 2 for cell in path) >= 3
        assert answer.cells("route") == path and question.cells("route") == path[:4]
        assert answer.caption == f"{len(path) - 1} moves."
        assert set(question.cells("solid")) == set(nx.isolates(maze))


@pytest.mark.parametrize("name", [*SETS[0], *SETS[1]])
def test_the_code_gives_the_keys_answer(dealt, name, capsys):
    for _, answer, command in dealt[name]:
        (first, *rows), result = replayed(command, capsys)
        assert result == answer.caption
        if name == "maze":
            assert route_in([first, *rows]) == list(map(named, answer.cells("route")))
        elif answer.boxes:
            assert [int(weight) for _, weight, verdict, _ in rows
                    if verdict == "taken"] == answer.boxes
        else:
            columns = dict(zip(first, zip(*rows)))
            assert dict(zip(columns["vertex"], columns.get("order") or columns["distance"])) == {
                named(cell): str(number) for cell, number in answer.numbers.items()}


def test_no_two_students_share_an_exercise(dealt):
    for problems in dealt.values():
        pictures = {(question.strokes("walls"), *question.texts("weight"))
                    for question, _, _ in problems}
        assert len(pictures) == STUDENTS


def test_settings_shape_the_maze_exercise_and_its_replay(capsys):
    (sheet,), (answers,) = make("--count=1", "--exercises=maze", "--width=25", "--height=11",
                                "--entry=3,0", "--exit=20,10", "--algo=wilson", "--pattern=A B")
    (figure,), (command,) = figures(sheet), commands(answers)
    assert figure.ends == {"S": (3, 0), "E": (20, 10)} and len(figure.maze()) == 25 * 11
    path = nx.shortest_path(figure.maze(), (3, 0), (20, 10))
    assert route_in(replayed(command, capsys)[0]) == list(map(named, path))
    assert "wilson" in command and "A B" in command and "--seed" not in command
