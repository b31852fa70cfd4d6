"""Depth-first search and its uses, as a class sees them: bars, questions, rewinding and `r`."""

import re

import networkx as nx
import pytest

from mazegen import TileMap
from mazegen.algorithms import SOLVERS
from mazegen.engine.marks import Stroke
from mazegen.scatter import lettered_graph
from ui.app.graph_shot import graph_scene

from ..rehearsal import Rehearsal
from .lesson_stops import at
from .test_fair_questions import drawing, panel, questions
from .test_flows_and_bridges import choose
from .viewing import Viewing

RUNS = [("edge-kinds", "dfs-forest"), ("islands", "dfs-forest"), ("recipe", "topological-sort"),
        ("recipe", "kahn"), ("one-way", "kosaraju"), ("two-parts", "bipartite")]


def running(app, name):
    app.app.work.jobs.then(lambda: app.app.work.run(name))
    return app.settle().press("Home")


def test_each_bar_lies_inside_that_of_its_parent():
    app = running(Viewing("edge-kinds"), "dfs-forest").press("End", "T", "T")
    bars = {found[1]: found.span(2) for line in app.lines
            if (found := re.search(r"│ (\w) +(\[─*\])", line))}
    assert list(bars) == list("ABCFED")
    for parent, child in "AB", "BC", "CF", "BE":
        assert bars[parent][0] < bars[child][0] < bars[child][1] < bars[parent][1]
    assert bars["C"][1] <= bars["E"][0] and bars["A"][1] <= bars["D"][0]
    assert [drawing(app).count(word) for word in ("back", "fwd", "cross")] == [1, 1, 2]


def test_the_bars_of_a_maze_follow_the_latest_cells():
    app = running(Rehearsal("--seed", 1, "--explain"), "dfs-forest").press("T", "T")
    for _ in range(12):
        board = app.press("PgDn").app.work.playback.timeline.board
        assert board.watch.labels(board.event[2])[0] in panel(app).partition("intervals")[2]


@pytest.mark.parametrize("example, name", RUNS)
def test_going_back_shows_the_same_frames(example, name):
    app = running(Viewing(example), name).press("T")
    frames = [app.lines[1:-2]]
    while not app.app.watch.playback.done:
        frames.append(app.press("Right").lines[1:-2])
    assert [app.press("Left").lines[1:-2] for _ in frames[1:]] == frames[-2::-1]


@pytest.mark.parametrize("example, name", RUNS)
def test_questions_have_one_right_option_and_no_single_answer(example, name):
    answers = []
    for question in questions(Viewing(example), name):
        right, = (option.text for option in question.options if option.right)
        answers.append(right)
    assert len(set(answers)) > 1


def test_a_new_example_suits_its_problem():
    def drawn(name):
        return [lettered_graph(seed, problem=SOLVERS[name].problem) for seed in range(20)]

    assert all(graph.run("topological-sort").order for graph in drawn("kahn"))
    assert all(1 < nx.number_strongly_connected_components(graph.to_networkx()) < 8
               for graph in drawn("kosaraju"))
    assert all("back" in {kind for *_, kind in graph.run("dfs-forest").edge_kinds}
               for graph in drawn("dfs-forest"))
    assert 4 < sum(bool(graph.run("bipartite").sides) for graph in drawn("bipartite")) < 16


def test_on_a_grid_the_legend_names_the_red():
    maze = running(Rehearsal("--seed", 1, "--perfect", "no"), "dfs-forest").press("End")
    assert "back" in maze.lines[-2] and "fault" not in maze.lines[-2]
    TileMap([[0] * 4] * 4, diagonals=True).save("field.txt")
    field = running(Viewing("field.txt"), "bipartite").press("End")
    field.app.explain = True  # or the closing sentence takes the legend's row
    assert "odd cycle" in field.lines[-2]


def test_a_topological_sort_promises_no_place_that_a_cycle_may_forbid():
    shown = at("depth-first", "The search is at F").text
    assert "C waits" in shown and "placed" not in shown


def test_kosaraju_draws_each_arc_as_within_a_component_or_between_two():
    app = choose(Viewing("one-way"), "kosaraju").press("End", "T")
    playback, world = app.app.work.playback, app.subject.world
    home = {world.vertex(name): number for number, names in enumerate(playback.result.components)
            for name in names}
    scene = graph_scene(playback, False)
    for a, b in map(world.ends, world.edges()):
        assert scene.stroke(a, b) is (Stroke.PATH if home[a] == home[b] else Stroke.TURNED_DOWN)
    assert re.search("within.*between", app.lines[-2]) and re.search("vertex +rank", app.text)


def test_the_heading_of_the_free_vertices_is_whole():
    app = choose(Viewing("one-way"), "kosaraju").press("Home", *["Right"] * 22, "n")
    assert "free, by rank (4), order hidden" in app.text
