"""What the screen says is true, gives nothing away, and covers nothing that it speaks of."""

import re
import shlex
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazegen import MazeError
from ui.app.farewell import farewell
from ui.app.modes.lesson import begin
from ui.config.settings import Settings
from ui.config.world_file import WorldFile
from ui.lessons import catalogue
from ui.state.opening import opened

from ..mazegen.samples import judge
from ..rehearsal import Rehearsal

MADE = "--seed", 42, "--animation", "no"
ISLAND = "--width 9 --height 7 --exit 4,3 --pattern none --seed 10 --perfect no".split()


def mazes_drawn(app):
    cells = app.cells()
    return [[row[view.area.left:view.area.right] for row in cells[view.area.top + 1:][
        :view.area.height - 1]] for view in app.app.base.views()]


def test_a_question_lights_no_line_and_letters_its_options():
    app = Rehearsal("--width", 6, "--height", 5, "--seed", 13, "--perfect", "no", "--solve",
                    "--paused").press("n")
    assert "▶" not in app.text and "[a]" in app.text and "[b]" in app.text and "[1]" not in app.text
    assert "▶" in app.press("b").text and "of 1" in app.text


def test_each_lesson_starts_a_new_score():
    app = Rehearsal(*MADE).press("n", "a")
    assert "Score" in app.text
    begin(app.app, app.app.work, catalogue()["backtracking"])
    assert "carve on" in app.settle().press("n").text and "Score" not in app.text


@pytest.mark.parametrize("answers", ["", "a", "an"])
def test_esc_finishes_a_maze_that_a_question_rewound(answers):
    app = Rehearsal(*MADE)
    assert "paused" in app.press("n", *answers).text and "done" in app.press("Esc").lines[0]


@pytest.mark.parametrize("flags", [("--race", "bfs,dfs,astar,greedy"), ("--race", "prim,wilson"),
                                   ("--race", "prim,eller,wilson", "--width", 20)])
def test_the_parting_command_brings_back_a_race(flags):
    app = Rehearsal("--animation", "no", *flags).press("r")
    again = Rehearsal(*shlex.split("--" + farewell(app.app).partition(" --")[2]))
    assert [playback.maze for playback in again.app.top.player.playbacks] == [
        playback.maze for playback in app.app.top.player.playbacks]


def test_the_parting_line_owns_up_to_dropped_edits():
    assert "without the edits" in farewell(Rehearsal(*MADE).press(*"xdqd").app)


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


@pytest.mark.parametrize("words", [3, 30, 60])
@pytest.mark.parametrize("flags", [(), ("--explain",), ("--width", 19, "--height", 10)])
def test_a_notice_never_covers_the_maze(words, flags):
    app = Rehearsal(*MADE, *flags, notices=["word " * words])
    rows = [row for row, line in enumerate(app.lines) if "word" in line]
    view, = app.app.base.views()
    assert app.text.count("word") == words and view.whole and view.area.bottom <= rows[0]


def test_the_opening_hints():
    assert all(hint in Rehearsal().lines[-1] for hint in ("Space pause", "s solve", "r new"))


def test_a_new_maze_keeps_the_path_on():
    assert "shortest path" in Rehearsal(*MADE).press("p", "r").lines[0]


def test_the_race_menu_ticks_its_runners():
    app = Rehearsal(*MADE).press("v")
    assert re.findall(r"\[x\] (\S+)", app.text) == ["backtracker", "prim"]
    assert app.press("2", "v").app.top.name == "menu"
    assert app.press("4", "v").app.top.names == ["backtracker", "kruskal"]


def test_speeds_are_sane():
    assert "top speed" in Rehearsal("--paused").press(*"+" * 12).lines[0]
    assert "1 in 4,096 s" in Rehearsal("--paused", "--speed", 1).press(*"-" * 12).lines[0]


@pytest.mark.parametrize("name", ["backtracker", "kruskal", "division"])
def test_a_step_back_from_a_distant_end_shows_before_any_replay(name):
    app = Rehearsal("--width", 160, "--height", 160, "--seed", 1, "--algorithm", name, "--perfect",
                    "no", "--paused").press("End")
    playback, walls = app.app.watch.playback, {}
    for key in "Left", "PgUp", *["Left"] * 9:
        app.app.press(key)
        app.app.tick(0, deadline=0)
        assert f"step {playback.timeline.target} " in app.lines[0]
        walls[playback.index] = playback.scene().opened
    assert len(walls) == 11 and playback.timeline.index < playback.index / 10
    for index in sorted(walls):
        assert playback.timeline.go(index).opened == walls[index]


GRIDS = st.integers(1, 4).flatmap(lambda width: st.lists(
    st.text("FFF0E7B5A", min_size=width, max_size=width), min_size=1, max_size=3))
FOOTERS = st.sampled_from(["", "0,0\n1,0\nE", "0,0\n0,0", "9,9\n0,1\n\n# mud 0,0"])
TOUR = [*"pe", "i", "Esc", "f", "End", "Left", "n", "a", "F", "Right", "Enter", "g", "n", "Right",
        "Down", "Esc", "Esc", *"vv", "End", "f", "Esc", "Esc", *"vdfgv", "End", *"ii", "Esc",
        *(key for solver in "123456789" for key in ("s", solver, "End", "Home", "n", "Esc", "Esc")),
        *"xESdIO", "Right", *"OuU", "i", "Esc", *"w4", "Enter", *"w5", "Enter", *"zZZ", *"rdRad"]


@settings(max_examples=15)
@given(GRIDS, FOOTERS)
@example(["FF", "FF"], "0,0\n1,0\nE")
@example(["00", "00"], "")
def test_degenerate_files_go_through_every_mode(rows, footer):
    Path("m.txt").write_text("\n".join([*rows, "", footer]))
    try:
        document, _ = opened(Settings(seed=1), WorldFile("m.txt", format="hex"), (80, 24))
    except MazeError:
        return
    app = Rehearsal(document=document)
    for key in TOUR:
        assert "quit" in app.press(key).lines[-1] or app.app.top.name == "prompt"


def on_example(name, runner):
    app = Rehearsal("--paused", document=opened(Settings(seed=1), WorldFile(name), (80, 24))[0])
    app.app.work.run(runner)
    return app.press("End", "Home")


def test_a_remote_stops_at_each_edge_that_kruskal_takes_on_a_graph():
    app = on_example("cut", "kruskal")
    assert [app.press("PgDn").app.work.playback.index for _ in range(5)] == [1, 2, 3, 4, 5]


def test_a_search_ends_by_naming_its_path_and_calls_an_old_heap_item_stale():
    app = on_example("relaxation", "dijkstra")
    assert "B g=10 stale" in app.press(*["Right"] * 9).text
    assert "A→C→B→D→E→F" in app.press("End").text and "Follow the links" not in app.text
    assert "Press s for a search" in app.press("Esc").text and "Done" not in app.text
    assert "Done, in pass" in on_example("negative-arc", "bellman-ford").press("End").text
