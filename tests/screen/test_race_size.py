"""A race is as large as fits."""

import pytest

from ui.app.modes.watching import race

from ..rehearsal import Rehearsal


@pytest.mark.parametrize("racers, size", [("prim,wilson", (19, 19)),
                                          ("bfs,dfs,astar,greedy", (19, 8))])
def test_a_race_takes_the_largest_maze_that_fits_unless_a_size_was_given(racers, size):
    app = Rehearsal().press("o", "1", *"30x30", "Enter")
    race.start(app.app, app.app.work, racers.split(","))
    assert {(len(view.xs), len(view.ys), view.whole) for view in app.settle().app.base.views()} == {
        (*size, True)}
    assert Rehearsal("--race", racers, "--width", 30).app.base.views()[0].grid.width == 30
