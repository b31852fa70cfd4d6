"""Sentences, tables and legends say what is so, in words that cannot be misread."""

import re

import pytest

from mazegen.engine.marks import Stroke
from ui.app.graph_shot import graph_scene

from ..program import call
from ..rehearsal import Rehearsal
from .lesson_stops import at
from .test_fair_questions import panel
from .test_flows_and_bridges import choose
from .viewing import Viewing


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


def test_kahn_by_step_shows_the_in_degrees_fall():
    rows = call("trace", "recipe", "--solver", "kahn", "--by", "step").stdout
    assert re.search(r"heat +1 +fry 1 +shop, wash", rows)


def test_eager_prim_shows_a_key_falling():
    app = Viewing("roads").press("a", "8", "End", "T")
    assert re.search(r"vertex +key +prev", app.text) and re.search(r"\d→\d", app.text)


def test_a_vertex_that_is_expanded_again_is_not_counted_again():
    app = choose(Viewing("ties"), "iterative-deepening").press("End")
    order = app.app.work.playback.result.order
    assert f"{len(order)} expansions of {len(set(order))} vertices" in panel(app)


@pytest.mark.parametrize("example, name, entry", [
    ("pipes", "edmonds-karp", "2/5 flow/capacity"), ("recipe", "topological-sort", "#1 place"),
    ("edge-kinds", "dfs-forest", "3/8 discovered/finished"), ("roads", "astar", "4+3 g + h")])
def test_a_sample_in_the_legend_looks_like_its_labels(example, name, entry):
    app = Viewing(example, size=(120, 30))
    app.app.work.run(name)
    assert entry in app.settle().press("End").lines[-2]


def test_the_augmenting_path_is_in_the_legend():
    legend = at("flow", "against the arrow").text.splitlines()[-2]
    assert re.search("path.*flow.*the cut.*flow/capacity", legend)


def test_bipartite_calls_its_colours_sides_in_a_maze_and_a_map():
    for app in Rehearsal("--seed", 3).press("End"), Viewing("rooms"):
        assert " sides" in choose(app, "bipartite").press("End").lines[-2]


def test_kosaraju_keeps_both_kinds_of_arc_in_its_legend_while_it_runs():
    app = choose(Viewing("one-way"), "kosaraju").press("Home", *["Right"] * 25)
    assert re.search("within.*between", app.lines[-2])
