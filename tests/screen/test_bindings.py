"""Any key can be pressed in any mode, and has at most one meaning there."""

from itertools import chain

import pytest

from ui.app import bindings

from ..rehearsal import Rehearsal
from .test_maze_panel import TEACHING


@pytest.mark.parametrize("way_in", ["", "vv", "g", "x", "F", "n", "a", "i", "o1"])
def test_every_key_works_in_every_mode(way_in):
    for command in chain(bindings.COMMANDS, *bindings.own_commands().values()):
        app = Rehearsal(*TEACHING).press(*way_in)
        offered = bindings.offered(app.app)
        keys = [key for other in offered for key in other.keys]
        assert len(keys) == len(set(keys))
        assert app.press(command.key).cells()


@pytest.mark.parametrize("way_in, key", [("vv", "e"), ("vv", "T"), ("g", "e"), ("x", "End"),
                                         ("F", "r"), ("n", "x")])
def test_a_key_that_a_mode_leaves_out_says_so(way_in, key):
    app = Rehearsal(*TEACHING).press(*way_in)
    assert f"{key} does nothing in this mode" in app.press(key).text
    assert "does nothing" not in app.press("z").text + app.press("@").text
