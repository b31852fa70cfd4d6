"""Decrease-key and eager Prim can be chosen from the menus, and asked about."""

import re

import pytest

from ..rehearsal import Rehearsal
from .viewing import Viewing


@pytest.mark.parametrize("opening", [["O", "8"], []], ids=["graph", "maze"])
@pytest.mark.parametrize("menu, name", [("s", "dijkstra:decrease-key"), ("a", "prim:eager")])
def test_it_is_on_a_menu_and_has_fair_questions(opening, menu, name):
    app = Rehearsal("--seed=1", "--width=6", "--height=5", "--perfect=no")
    app.press("End", *opening, menu)
    app.press(re.search(rf"(\w)  {name}", app.text)[1], "Home")
    assert name in app.lines[0]
    for _ in range(3):
        options = app.press("n").app.top.options
        assert len(options) > 1 and sum(option.right for option in options) == 1
        app.press("1")


def test_eager_prim_shows_a_key_falling():
    app = Viewing("roads").press("a", "8", "End", "T")
    assert re.search(r"vertex +key +prev", app.text) and re.search(r"\d→\d", app.text)
