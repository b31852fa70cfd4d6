"""Runs and races keep their pace, and keys are answered meanwhile."""

import pytest

from ..rehearsal import Rehearsal


def test_racers_move_in_lockstep_both_ways():
    app = Rehearsal("--race", "division,wilson,prim", "--seed", 1, "--paused")
    for key in *["Right"] * 5, *["PgDn"] * 9, "End", "Left", "PgUp", "Home":
        player = app.press(key).app.top.player
        assert all(playback.index == min(player.index, playback.timeline.total)
                   for playback in player.playbacks)


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_random_walks_are_paced_to_show_their_carving(name):
    for seed in range(4):
        app, shares = Rehearsal("--seed", seed, "--algorithm", name), []
        while not app.app.watch.player.done:
            board = app.settle(1 / 60).app.watch.playback.timeline.board
            shares.append(board.opened.count(1) / 281)
        assert 8 < len(shares) / 60 < 12
        assert sum(0.05 < share < 0.95 for share in shares) > len(shares) / 2


def test_nothing_is_due_when_paused_or_done():
    app = Rehearsal("--width", 200, "--height", 200)
    assert app.app.wait() is not None
    assert app.press("Space").app.wait() is None and app.press("End").app.wait() is None


def test_time_keys_work_from_an_end_that_was_reached_by_skipping():
    app = Rehearsal("--width", 150, "--height", 150, "--seed", 1, "--paused").press("End")
    player = app.app.watch.player
    assert player.leader.skips_replay and "done" in app.press("PgDn").text
    assert app.press("PgUp").app.watch.playback.timeline.board.step.notable and not player.done


def test_keys_are_answered_while_a_long_seek_is_under_way():
    app = Rehearsal("--width", 200, "--height", 200, "--explain", "--paused").press("End")
    app.app.press("Left")
    app.app.tick(0, deadline=0)
    assert "Replaying" in app.text and f"step {app.app.watch.player.total - 1}" in app.text
    app.app.press("?")
    assert "new maze" in app.text and "Replaying" not in app.press("Esc").text
