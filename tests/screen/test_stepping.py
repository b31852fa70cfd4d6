"""Stepping through a run: backwards from its end, by remote, and to its last words."""

import pytest

from ui.config.settings import Settings
from ui.config.world_file import WorldFile
from ui.state.opening import opened

from ..rehearsal import Rehearsal


def on_example(name, runner):
    app = Rehearsal("--paused", document=opened(Settings(seed=1), WorldFile(name), (80, 24))[0])
    app.app.work.run(runner)
    return app.press("End", "Home")


@pytest.mark.parametrize("name", ["backtracker", "kruskal", "division"])
def test_a_step_back_from_a_distant_end_shows_before_any_replay(name):
    app = Rehearsal("--width", 260, "--height", 260, "--seed", 1, "--algorithm", name, "--perfect",
                    "no", "--paused").press("End")
    playback, walls = app.app.watch.playback, {}
    for key in "Left", "PgUp", *["Left"] * 9:
        app.app.press(key)
        app.app.tick(0, deadline=0)
        assert playback.ending and f"step {playback.timeline.target} " in app.lines[0]
        walls[playback.index] = playback.scene().opened
    assert len(walls) == 11 and playback.timeline.index < playback.index / 10
    for index in sorted(walls):
        assert playback.timeline.go(index).opened == walls[index]


def test_a_remote_stops_at_each_edge_that_kruskal_takes_on_a_graph():
    app = on_example("cut", "kruskal")
    assert [app.press("PgDn").app.work.playback.index for _ in range(5)] == [1, 2, 3, 4, 5]


def test_a_search_ends_by_naming_its_path_and_calls_an_old_heap_item_stale():
    app = on_example("relaxation", "dijkstra")
    assert "B g=10 stale" in app.press(*["Right"] * 9).text
    assert "A→C→B→D→E→F" in app.press("End").text and "Follow the links" not in app.text
    assert "Press s for a search" in app.press("Esc").text and "Done" not in app.text
    assert "Done, in pass" in on_example("negative-arc", "bellman-ford").press("End").text
