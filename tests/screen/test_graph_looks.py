"""What the look of a graph or a map tells, with colour and without."""

import re
from pathlib import Path

import pytest

from mazegen import Graph
from mazegen.render.graph_scene import resting_graph

from ..rehearsal import Rehearsal
from .test_graph_drawing import after, screen, view_of
from .viewing import Viewing

BLOCKS, BRAILLE = "[▖-▟▀▄█]", "[⠁-⣿]"


def opened(text, *flags, **looks):
    Path("edges.txt").write_text(text)
    return Viewing("edges.txt", *flags, **looks)


@pytest.mark.parametrize("name", ["kruskal", "prim-weighted"])
def test_an_edge_that_was_never_examined_is_not_called_rejected(name):
    app = opened("a b 1\nb c 2\na c 9")
    app.app.work.run(name)
    legend = app.press("Space", "End").lines[-2]
    assert "not needed" in legend and "rejected" not in legend
    assert re.search(BLOCKS + "+ tree", legend)


@pytest.mark.parametrize("perfect, word", [(True, "tree"), (False, "passage")])
def test_a_finished_maze_has_its_ends_and_is_a_tree_only_with_no_loops(perfect, word):
    app = Rehearsal("--seed", 1, "--perfect", perfect, "--width", 8, "--height", 6)
    app.press("End", "G")
    assert re.findall("[a-z]+", app.lines[-2]) == [word, "entry", "exit"]


@pytest.mark.parametrize("style", ["auto", "ascii"])
def test_with_no_colour_edges_are_still_lines(style):
    app = Viewing("roads", style=style, colours=0)
    app.app.work.run("dijkstra")
    drawing = "\n".join(line[:42] for line in app.press("Space", "End").lines[1:-2])
    assert "#" not in drawing and drawing.isascii() == (style == "ascii")
    assert style == "ascii" or re.search(BLOCKS, drawing) and re.search(BRAILLE, drawing)


@pytest.mark.parametrize("style, glyphs", [("auto", "▙▛"), ("ascii", "^v")])
def test_a_path_along_a_wall_is_on_one_side_of_it(style, glyphs):
    app = Viewing("trap", "--race", "dijkstra,astar,greedy", style=style, colours=0).press("End")
    assert glyphs[0] * 5 in app.text and f"{glyphs} path by solid" in app.text


def test_a_distance_that_fills_its_plate_keeps_off_the_name():
    assert "Bath▌146" in screen(after(Graph([("Ayr", "Bath", 146)]), "dijkstra", 9))[0]


def test_a_name_that_the_edge_of_the_view_cuts_says_so():
    graph = Graph([(f"Town{n:02}x", f"Town{n // 2:02}x", 2) for n in range(1, 40)])
    text, _ = screen(resting_graph(graph.world))
    assert not view_of(graph.world).whole and "…" in text
    assert all("…" in name or name in graph.vertices
               for name in re.findall(r"…?\w*[A-Za-z]\w*…?", text))


def test_each_pane_of_a_race_says_what_its_numbers_are():
    text = Viewing("relaxation", "--race", "bfs,dijkstra,astar,greedy").press("Right").text
    assert re.findall(r"\w+ \[.*?]", text) == [
        "bfs [moves]", "dijkstra [g]", "astar [g+h]", "greedy [h]"]
    text = Viewing("relaxation", "--race", "dijkstra,bellman-ford").press("End").text
    assert re.search(r"bellman-ford \[g].*cost 12", text)


def test_the_editor_runs_nothing_until_there_is_a_goal():
    app = opened("a b 1\nb c 2").press("x")
    assert "dijkstra" not in app.text and "w save" in app.lines[-1]
    assert "vertex d" in app.press("n", "Enter").lines[0]
    assert "dijkstra" in app.press("O").lines[0]
    assert "dijkstra" not in app.press("O").text


def test_a_search_that_has_ended_keeps_its_goal_in_sight():
    chain = "".join(f"town{n} town{n + 1} 2\n" for n in range(40))
    app = opened(chain + "[graph]\ngoal town40\n").press("s", "3", "End")
    assert "town40" in "".join(app.lines[1:-2]) and "town0" not in "".join(app.lines[1:-2])
