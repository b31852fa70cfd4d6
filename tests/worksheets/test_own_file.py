"""`--maze FILE`: the teacher's own maze, map or graph on every sheet."""

import os
from itertools import combinations
from pathlib import Path

import networkx as nx
import pytest

from mazegen import MazeGenerator
from ui.cli import main
from ui.worksheets.exercises import EXERCISES

from ..program import call
from .paper import commands, figures, make, page, replayed, words

FILES = {
    "graph.txt": "A B 4\nA C 1\nB C 2\nB D 5\nC D 9\nD E 3\n",
    "arcs.txt": "A -> B 0.1\nB -> C 0.2\nA -> C 0.3\nA -> D 0.3\nE -> A 1\n",
    "reopen.txt": "S A 1\nS B 3\nA B 1\nB G 5\n[vertices]\nS h=0\nA h=6\nB h=0\nG h=0\n",
    "map.txt": "#######\n#S.~..#\n#.#~#.#\n#..E..#\n#######\n",
    "walled.txt": "######\n#S.#E#\n#..#.#\n######\n",
    "lone.txt": "[vertices]\nA\n",
    "tiny.txt": "####\n#SE#\n####\n",
    "wide.txt": "".join(f"{'v' * 28}{n} hub {n}\n" for n in range(1, 6)),
    "long.txt": "".join(f"{n} {n + 1}\n" for n in range(12)),
    "huge.txt": "".join(f"v{n} v{n + 1} 2\n" for n in range(500)),
    "dense.txt": "".join(f"{a} {b} 2\n" for a, b in combinations("ABCDEFG", 2)),
    "maze.txt": MazeGenerator(20, 15, seed=1).generate().to_hex(),
    "large.txt": MazeGenerator(51, 6, seed=1).generate().to_hex()}


@pytest.fixture(autouse=True)
def files():
    for name, text in FILES.items():
        Path(name).write_text(text)


def answer_to(file, exercise, *flags):
    (sheet, other), (key,) = make("--count=2", "--maze", file, "--exercises", exercise, *flags)
    assert words(sheet.find("div")) == words(other.find("div"))
    return *figures(sheet), *figures(key), *commands(key)


def test_a_graph_is_drawn_as_it_is_and_replayed_from_its_own_start(capsys):
    question, answer, command = answer_to("graph.txt", "graph-dijkstra", "--from", "b")
    graph = nx.read_weighted_edgelist("graph.txt")
    assert nx.utils.edges_equal(question.graph.edges(data="weight"), graph.edges(data="weight"))
    assert {row[0]: int(row[1]) for row in answer.rows} == nx.shortest_path_length(
        graph, "B", weight="weight")
    assert "B is alone in the queue" in words(page("sheets.html"))
    assert command[3:] == ["--maze", "graph.txt", "--from", "b"]
    assert replayed(command, capsys)[0][1:] == answer.rows


def test_arcs_go_one_way_and_decimals_tie_as_on_paper(capsys):
    _, (key,) = make("--count=1", "--maze=arcs.txt", "--exercises=graph-dijkstra")
    assert replayed(*commands(key), capsys)[0][1:] == [
        ["A", "0", "-", "B 0.1, C 0.3, D 0.3"], ["B", "0.1", "A", "C 0.3, D 0.3"],
        ["C", "0.3", "A", "D 0.3"], ["D", "0.3", "A", "empty"]]


def test_astar_gives_a_reopened_vertex_a_second_row():
    question, answer, _ = answer_to("reopen.txt", "graph-astar", "--from=S", "--to=G")
    assert [row[:2] for row in answer.rows] == [
        ["S", "0"], ["B", "3"], ["A", "1"], ["B", "2"], ["G", "7"]]
    assert question.h == {"S": 0, "A": 6, "B": 0, "G": 0} and len(question.rows) == 5


def test_a_search_that_stops_early_fits_on_a_large_map_with_long_names(capsys):
    towns = [f"Upper {letter}ington" for letter in "ABCDEFGHIJKLMNOPQRST"]
    roads = [(0, 1), (0, 5), (0, 6), (1, 2), (1, 7), (2, 3), (3, 4), (9, 14), (10, 15), (5, 10),
             *((n, n + 1) for n in range(5, 19) if n % 5 < 4)]
    Path("g.txt").write_text(
        "".join(f'"{towns[a]}" "{towns[b]}" {100 + a + b}\n' for a, b in roads) + "[vertices]\n"
        + "".join(f'"{town}" x={n % 5} y={n // 5}\n' for n, town in enumerate(towns)))
    (sheet,), (key,) = make("--count=1", "--maze=g.txt", "--exercises=graph-astar",
                            "--to", towns[2])
    assert len(sheet.findall(".//tbody/tr")) == 10
    assert key.findtext(".//figcaption") == f"Path {' - '.join(towns[:3])}, cost 204."


@pytest.mark.parametrize("flags", [["--undirected"], ["--weight-column", "min"],
                                   ["--format", "edges", "--first-line", "heading"]])
def test_the_flags_that_read_a_file_are_in_the_keys_commands(flags, capsys):
    Path("g.csv").write_text("from,to,weight,min\nA,B,4,1\nA,C,1,5\nC,B,2,2\nB,D,5,9\n")
    _, answer, command = answer_to("g.csv", "graph-dijkstra", *flags)
    again, = commands(page("sheets-key.html").find("body/header"))
    assert command[3:] == again[-len(flags) - 2:] == ["--maze", "g.csv", *flags]
    assert replayed(command, capsys)[0][1:] == answer.rows


@pytest.mark.parametrize("exercises", ["graph-dijkstra", "graph-bfs,graph-dijkstra,graph-prim"])
def test_positions_are_kept_in_proportion(exercises):
    given = {"A": 1j, "B": 1, "C": 1 + 2j, "D": 3, "E": 3 + 2j}
    Path("g.txt").write_text(FILES["graph.txt"] + "[vertices]\n" + "".join(
        f"{name} x={place.real} y={place.imag}\n" for name, place in given.items()))
    (sheet,), (key,) = make("--count=1", "--maze=g.txt", "--exercises", exercises)
    for picture in *sheet.iter("svg"), *key.iter("svg"):
        drawn = {text.text: complex(float(text.get("x")), float(text.get("y")))
                 for text in picture.iter("text")}
        scale = (drawn["D"] - drawn["B"]).real / 2
        for name, place in given.items():
            assert (drawn[name] - drawn["B"]) / scale + 1 == pytest.approx(place, abs=0.15)


def test_a_sheet_says_what_unwritten_weights_are():
    (sheet,), _ = make("--count=1", "--maze=long.txt", "--exercises=graph-bfs,graph-dijkstra")
    assert ["Each weighs 1." in words(part) for part in sheet.iter("article")] == [False, True]


def test_a_map_gets_every_distance_though_its_exit_is_not_last():
    question, answer, _ = answer_to("map.txt", "dijkstra")
    tiles = nx.grid_2d_graph(7, 5)
    tiles.remove_nodes_from(question.cells("solid"))
    mud = question.cells("mud")
    assert answer.numbers == nx.shortest_path_length(
        tiles, question.ends["S"], weight=lambda a, b, _: 5 if b in mud else 1)
    assert len(answer.numbers) == 13 and answer.caption == "E is at distance 4."


def test_a_maze_is_numbered():
    question, answer, _ = answer_to("maze.txt", "dfs")
    path = nx.shortest_path(question.maze(), (0, 0), (19, 14))
    assert sorted(answer.numbers.values()) == list(range(1, len(answer.numbers) + 1))
    assert sorted(path, key=answer.numbers.get) == path


@pytest.mark.parametrize("file, titles", [
    ("graph.txt", ["Breadth-first search", "Dijkstra’s algorithm"]),
    ("maze.txt", ["Solve the maze"]),
    ("map.txt", ["Breadth-first search", "Depth-first search"])])
def test_the_usual_exercises_suit_the_file(file, titles):
    (sheet,), _ = make("--count=1", "--maze", file)
    assert [words(title)[2:] for title in sheet.iter("h3")] == titles


def test_a_negative_weight_gets_bellman_fords_sheet():
    (sheet,), _ = make("--count=1", "--maze=negative-arc")
    assert [words(title)[2:] for title in sheet.iter("h3")] == ["Bellman-Ford"]


def test_a_notice_says_why_the_usual_exercises_are_passed_over(capsys):
    assert main(["worksheet", "s.html", "--count=1", "--maze=maze.txt"]) == 0
    assert "does not suit bfs, dfs: it is 20x15" in capsys.readouterr().err


@pytest.mark.parametrize("exercises", [[], *(["--exercises", name] for name in EXERCISES)])
def test_a_lone_vertex_is_refused(exercises, capsys):
    assert main(["worksheet", "s.html", "--count=1", "--maze=lone.txt", *exercises]) == 2
    assert "lone.txt does not suit" in capsys.readouterr().err


def test_a_graph_that_needs_no_relaxation_gets_a_notice():
    result = call("worksheet", "s.html", "--count=1", "--maze=arcs.txt")
    assert "arcs.txt, in graph-dijkstra: no distance is ever lowered" in result.stderr
    assert result.returncode == 0 and "seed" not in result.stderr


def test_names_stay_text():
    Path("g.txt").write_text('"<b>&" "{goal}" 2\n"{goal}" "</td>" 3\n')
    make("--count=1", "--maze=g.txt", "--exercises=graph-prim", "--from=<b>&")
    for root in page("sheets.html"), page("sheets-key.html"):
        assert {text.text for text in root.iter("text")} >= {"<b>&", "{goal}", "</td>"}
        assert root.findtext(".//td") == "<b>&"


@pytest.mark.parametrize("line, message", [
    ("graph.txt bfs", "graph.txt does not suit bfs: it is a graph. It suits graph-bfs, graph-dfs"),
    ("maze.txt graph-bfs", "it is not a graph. It suits bfs, dfs, dijkstra, astar, maze"),
    ("maze.txt kruskal", "deals out weights of its own"),
    ("maze.txt bfs,dfs", "it is 20x15, and there is room to write in 14x13. It fits a sheet of 1"),
    ("large.txt maze", "no sheet has room for over 50 cells a side"),
    ("map.txt maze", "more than one route"),
    ("map.txt bfs --diagonals yes", "add --diagonals no"),
    ("walled.txt bfs", "no path leads"),
    ("tiny.txt bfs", "answers that a sheet gives away"),
    ("graph.txt graph-astar", "give one with --to"),
    ("graph.txt graph-astar --to E", "h is 0 everywhere"),
    ("arcs.txt graph-astar --to E", "no path leads from A to E"),
    ("arcs.txt graph-kruskal", "it is directed"),
    ("two-parts graph-prim", "in 2 parts"),
    ("negative-arc graph-dijkstra", "negative weight"),
    ("long.txt graph-bfs,graph-dfs,graph-prim", "13 rows, and there is room for 11"),
    ("wide.txt graph-bfs", "too wide"),
    ("dense.txt graph-dijkstra,graph-bfs,graph-dfs,graph-prim", "too crowded"),
    ("huge.txt graph-bfs", "it has 501 vertices")])
def test_a_file_that_does_not_suit_is_refused(line, message, capsys):
    file, exercises, *flags = line.split()
    assert main(["worksheet", "s.html", "--count=1", "--maze", file, "--exercises", exercises,
                 *flags]) == 2
    assert message in capsys.readouterr().err
    assert sorted(os.listdir()) == sorted(FILES)


@pytest.mark.parametrize("old, new", [("S B 3", "S B 4"), ("h=6", "h=5")])
def test_a_code_knows_its_file(old, new, capsys):
    *_, command = answer_to("reopen.txt", "graph-astar", "--from=S", "--to=G")
    assert main(command[:3]) == 2
    Path("reopen.txt").write_text(FILES["reopen.txt"].replace(old, new))
    assert main(command) == 2
    said = capsys.readouterr().err
    assert said.count("give just the flags that follow it in the key") == 2
    assert said.count("may have misread the file") == 1


def test_a_code_whose_file_no_longer_opens_names_a_misreading_as_a_cause(capsys):
    *_, command = answer_to("graph.txt", "graph-dijkstra")
    Path("graph.txt").write_text(FILES["graph.txt"] + "D E many\n")
    assert main(command) == 2
    assert "may have misread the file" in capsys.readouterr().err


@pytest.mark.parametrize("flags, notice", [
    ("--to Holt --exercises graph-bfs,graph-astar", "--to makes no difference to graph-bfs:"),
    ("--from Elm --exercises graph-kruskal", "--from makes no difference to graph-kruskal"),
    ("--from Elm --to Holt --exercises graph-astar", None), ("--exercises graph-bfs", None)])
def test_an_end_that_an_exercise_ignores_gets_a_notice(flags, notice):
    result = call("worksheet", "sheets.html", "--count", 1, "--maze", "roads", *flags.split())
    said = result.stderr
    assert result.returncode == 0
    assert notice in said if notice else "no difference" not in said
