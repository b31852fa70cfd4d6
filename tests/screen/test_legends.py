"""A legend names all that a run draws, in the algorithm's own words."""

import re

import pytest

from ..rehearsal import Rehearsal
from .lesson_stops import at
from .test_flows_and_bridges import choose
from .viewing import Viewing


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
