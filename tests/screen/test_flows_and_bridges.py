"""Bridges, flows and iterative deepening on the screen, in graphs, mazes and maps."""

import json
import re

import pytest

from mazegen.algorithms import FURTHER_SOLVERS
from mazegen.engine.marks import Mark, Stroke
from mazegen.render.raster import raster
from mazegen.render.tiled_marks import cell_marks
from ui.app.graph_shot import graph_scene

from ..program import call
from ..pty_screen import Screen
from ..rehearsal import Rehearsal
from .test_fair_questions import panel, questions
from .viewing import Viewing


def choose(app, name):
    app.press("s", "m")
    return app.press(next(item.key for item in app.app.top.columns[0] if item.label == name))


@pytest.mark.parametrize("example", ["pipes", "islands", "rooms", "negative-arc"])
def test_the_further_menu_shows_each_solver_whole(example):
    app = Viewing(example).press("s", "m")
    assert all(name in app.text for name in FURTHER_SOLVERS)
    assert "..." not in app.text and "more: Down" not in app.text


def test_a_flow_shows_its_cut_and_its_paths():
    with Screen("view", "pipes", "--solver", "edmonds-karp").sees("edmonds-karp") as screen:
        screen.press("End").sees("flow 8", "5/5", "1/4", "the cut", "capacity is 8")
        screen.press("T").sees("S->B->C<-A->D->T")
        screen.press("Home", "Right").sees("0/5", "0/4")


def test_a_back_edge_is_drawn_on_the_path_and_flow_outlasts_each_search():
    app = choose(Viewing("pipes"), "edmonds-karp").press("Home", *["Right"] * 57)
    scene, vertex = graph_scene(app.app.work.playback, False), app.subject.world.vertex
    assert [scene.stroke(vertex(a), vertex(b)) for a, b in ("AC", "BC", "SA", "CT")] == [
        Stroke.PATH, Stroke.PATH, Stroke.TRAIL, Stroke.TRAIL]


@pytest.mark.parametrize("example, name", [("pipes", "edmonds-karp"), ("islands", "bridges"),
                                           ("ties", "iterative-deepening")])
def test_a_step_looks_the_same_by_any_route(example, name):
    app = choose(Viewing(example), name).press("Home", "T", *["Right"] * 17)
    forward = app.cells()
    assert app.press(*["Right"] * 5, *["Left"] * 5).cells() == forward


@pytest.mark.parametrize("example, name, asked", [
    ("pipes", "edmonds-karp", "Can it go on to A?"),
    ("cut", "edmonds-karp", "The flow goes from A to"),
    ("islands", "bridges", "whose low is 8, to G, number 6. Is that a bridge?"),
    ("islands", "bridges", "It is number 6. Its children's lows: 4, 8. Is it a cut vertex?"),
    ("ties", "iterative-deepening", "The limit is 1. The search has just come to B, at depth 1.")])
def test_a_question_gives_what_the_picture_does_not(example, name, asked):
    app = Viewing(example)
    assert any(asked in panel(app) for _ in questions(app, name))


def test_a_maps_legend_has_the_algorithms_own_words():
    app = choose(Viewing("rooms"), "bridges").press("End")
    assert "8 unavoidable" in app.lines[0] and re.search("cut tile.*unavoidable", app.lines[-2])
    assert re.search("the cut.*flow", choose(app, "edmonds-karp").press("End").lines[-2])


def test_the_scoreboard_gives_each_runners_memory():
    app = Rehearsal("--seed", 3, "--width", 9, "--height", 6, "--pattern", "none",
                    "--race", "bfs,iterative-deepening").press("End")
    headings, *rows = app.app.base.scoreboard()
    bfs, deepening = (dict(zip(headings, row)) for row in rows)
    assert int(deepening["memory"]) == int(deepening["moves"]) + 1
    assert int(deepening["memory"]) < int(bfs["expanded"]) <= int(bfs["memory"]) <= 9 * 6


def test_iterative_deepening_is_offered_bfs_as_its_rival():
    app = choose(Viewing("ties"), "iterative-deepening").press("v")
    assert "Race: iterative-deepening, bfs" in app.text


@pytest.mark.parametrize("example, name, remedy", [
    ("trap", "iterative-deepening", r"goal within \d+ moves.*500,000 steps; o sets one"),
    ("negative-arc", "edmonds-karp", "weights of 0 or more; x edits them"),
    ("pipes", "bridges", "both ways.*; o makes it undirected")])
def test_a_refusal_names_the_key_that_helps(example, name, remedy):
    app = choose(Viewing(example), name)
    assert re.search(remedy, " ".join(app.text.split())) and not app.app.base.runners()


@pytest.mark.parametrize("flags, remedy", [
    (["pipes", "--to", "S"], "other than its start, S; give one with --to"),
    (["negative-arc"], "weights of 0 or more; --weight-column")])
def test_a_refusal_names_the_flag_that_helps(flags, remedy):
    result = call("trace", *flags, "--solver", "edmonds-karp")
    assert result.returncode == 2 and remedy in result.stderr


def test_trace_gives_the_flow_as_json():
    told = json.loads(call("trace", "pipes", "--solver", "edmonds-karp", "--json").stdout)
    assert (told["value"], told["cut"]) == (8, [["B", "C"], ["S", "A"]])
    assert ["A", "C", 1] in told["flow"]


@pytest.mark.parametrize("grid", ["square", "hexagon"])
def test_no_cut_cell_is_hidden_by_a_bridge_or_by_mud(grid):
    app = Rehearsal("--grid", grid, "--width", 15, "--height", 6, "--seed", 945386, "--mud", 40,
                    "--perfect", "false", "--braid", 30, "--pattern", "none").press("End")
    playback = choose(app, "bridges").press("End").app.work.playback
    scene, result = playback.scene(False), playback.result
    world = scene.grid
    cut = set(map(world.vertex, result.cut_vertices)) - {world.entry, world.exit}
    if grid == "square":
        pixels = raster(scene, range(15), range(6))
        shown = [pixels[2 * y + 1][2 * x + 1] for x, y in map(world.point, cut)]
    else:
        shown = cell_marks(scene, cut)
    assert result.unavoidable and set(shown) == {Mark.OTHER_SIDE}


def test_a_vertex_that_is_expanded_again_is_not_counted_again():
    app = choose(Viewing("ties"), "iterative-deepening").press("End")
    order = app.app.work.playback.result.order
    assert f"{len(order)} expansions of {len(set(order))} vertices" in panel(app)
