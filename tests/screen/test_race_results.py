"""A race has the runners that were ticked, and its result is true and covers no maze."""

import re

from ..mazegen.samples import judge
from ..rehearsal import Rehearsal

MADE = "--seed", 42, "--animation", "no"
ISLAND = "--width 9 --height 7 --exit 4,3 --pattern none --seed 10 --perfect no".split()


def mazes_drawn(app):
    cells = app.cells()
    return [[row[view.area.left:view.area.right] for row in cells[view.area.top + 1:][
        :view.area.height - 1]] for view in app.app.base.views()]


def test_the_race_menu_ticks_its_runners():
    app = Rehearsal(*MADE).press("v")
    assert re.findall(r"\[x\] (\S+)", app.text) == ["backtracker", "prim"]
    assert app.press("2", "v").app.top.name == "menu"
    assert app.press("4", "v").app.top.names == ["backtracker", "kruskal"]


def test_a_solver_that_misses_a_path_does_not_say_that_there_is_none():
    app = Rehearsal(*ISLAND, "--solve", "--solver", "wall-follower").press("End")
    assert "missed the exit" in app.lines[0]
    app = Rehearsal(*ISLAND, "--race", "wall-follower,bfs").press("End")
    assert app.text.count("missed") == 2 and "no path" not in app.text


def test_solvers_tie_on_a_perfect_maze_until_one_key_adds_loops_and_mud():
    app = Rehearsal(*MADE, "--race", "dfs,dijkstra").press("r").settle(5)
    assert "the same path. M adds loops and mud" in app.text and "yes" not in app.press("i").text
    assert "tie" not in app.press("M").text and app.app.top.name == "race"
    assert all(playback.maze.mud and judge(playback.maze).loops
               for playback in app.app.top.player.playbacks)
    app = Rehearsal(*MADE, size=(80, 50)).press("i")
    assert "only one route" in app.text and "yes" not in app.text and "mud" in app.press("M").text


def test_a_four_way_result_leaves_the_mazes_in_sight():
    app = Rehearsal(*MADE, "--race", "prim,wilson,eller,division").press("End")
    assert "First: division" in app.text and "Scoreboard" not in app.text
    mazes = mazes_drawn(app)
    assert "junctions" in app.press("i").text and mazes_drawn(app.press("i")) == mazes
