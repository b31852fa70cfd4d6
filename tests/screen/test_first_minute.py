"""What someone meets who launches the program and presses keys."""

import pytest

from ..rehearsal import Rehearsal


@pytest.mark.parametrize("view, presses", [("list", 0), ("table", 1), ("tree", 2)])
def test_the_panel_flag_opens_the_panel_as_e_and_t_would(view, presses):
    flags = "--seed", 1, "--solve", "--solver", "dijkstra", "--paused"
    by_keys = Rehearsal(*flags).press("e", *"T" * presses, "PgDn", "PgDn")
    assert Rehearsal(*flags, "--panel", view).press("PgDn", "PgDn").text == by_keys.text
