"""The line that is printed on leaving brings back what was on the screen, or says why not."""

import shlex

import pytest

from ui.app.farewell import farewell

from ..rehearsal import Rehearsal

MADE = "--seed", 42, "--animation", "no"


@pytest.mark.parametrize("flags", [("--race", "bfs,dfs,astar,greedy"), ("--race", "prim,wilson"),
                                   ("--race", "prim,eller,wilson", "--width", 20)])
def test_the_parting_command_brings_back_a_race(flags):
    app = Rehearsal("--animation", "no", *flags).press("r")
    again = Rehearsal(*shlex.split("--" + farewell(app.app).partition(" --")[2]))
    assert [playback.maze for playback in again.app.top.player.playbacks] == [
        playback.maze for playback in app.app.top.player.playbacks]


def test_the_parting_line_owns_up_to_dropped_edits():
    assert "without the edits" in farewell(Rehearsal(*MADE).press(*"xdqd").app)
