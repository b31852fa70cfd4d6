"""A trace table that is longer than the panel."""

import re
from pathlib import Path

import pytest

from ..rehearsal import Rehearsal
from .viewing import Viewing

TOWNS = [f"T{letter}" for letter in "abcdefghijklmnopqrstuvwx"]


def table_of(edges, solver):
    Path("edges.txt").write_text("\n".join(edges))
    app = Viewing("edges.txt", style="blocks")
    app.app.work.run(solver)
    return app.press("Space", "End", "T")


def rows(app):
    return re.findall(r"│[ ▶]+(T[a-x]) ", app.text)


def test_the_path_comes_first_and_tab_reaches_every_row():
    edges = ["Tx Tm 1", "Tm Tw 1", *(f"Tw {town} 5" for town in TOWNS[:12] + TOWNS[13:22])]
    app = table_of([*edges, "[graph]", "start Tx", "goal Tw"], "dijkstra")
    first = rows(app)
    assert first[:3] == ["Tx", "Tm", "Tw"] and "Tab more" in app.text
    assert {row for _ in range(4) for row in rows(app.press("Tab"))} == set(TOWNS)
    while rows(app) == first:
        app.press("Tab")
    assert rows(app.press("Home", "Right"))[-1] == "Tx"  # a step goes back to the latest change


def test_numbers_read_as_they_do_on_the_graph():
    text = table_of(["Ta -> Tb 2", "Ta -> Tc 3", "Tc -> Tb -5", "Td -> Ta 1"], "bellman-ford").text
    assert "2→ -2" in text and re.search(r"│ +Td +∞", text)


@pytest.mark.parametrize("algorithm, columns", [
    ("backtracker", "edge"), ("prim", "edge verdict"), ("kruskal", "edge weight verdict total")])
def test_a_generators_table_has_only_the_columns_that_say_something(algorithm, columns):
    app = Rehearsal("--seed", 3, "--width", 5, "--height", 4, "--perfect", "no", "--algorithm",
                    algorithm).press(*"eT", "End", "Left")
    heading = re.search(r"│ +(edge.*)", app.text)[1]
    assert heading.replace("wt", "weight").split() == columns.split()
