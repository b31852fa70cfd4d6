"""What is drawn, checked without a terminal."""

from itertools import chain

import pytest

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.engine.steps import Step
from mazegen.render.palettes import THEMES, contrast
from mazegen.worlds.words import reword
from ui.app import bindings
from ui.app.modes.watching import race
from ui.config.keys import STYLES
from ui.screen.canvas import text_width, wrapped
from ui.screen.grid.painters import JOINS
from ui.screen.look import GLYPHS, Appearance, Look

from ..rehearsal import Rehearsal

TEACHING = "--seed 5 --width 6 --height 5 --pattern none --explain --paused".split()


def running(name, *flags, **options):
    choice = ["--algorithm", name] if name in GENERATORS else ["--solve", "--solver", name]
    return Rehearsal(*choice, *flags, **options)


def panel_text(app):
    return " ".join(" ".join(line[44:] for line in app.lines[1:-2]).split())


@pytest.mark.parametrize("name", [*GENERATORS, *SEARCHES])
def test_the_panel_is_whole_at_80x24_and_the_same_by_any_route(name):
    app = running(name, "--seed", 42, "--explain", "--paused", "--perfect", "no", "--mud", 20,
                  "--braid", 50)
    player, seen = app.app.watch.player, {}
    while not player.done:
        board = app.press("Right").app.watch.playback.timeline.board
        if board.step not in seen or player.index % 97 == 0:
            seen[board.step] = player.index, app.cells()
            text = app.text
            for entry in board.script.listing(board.step):
                assert reword(entry.line if isinstance(entry, Step) else entry) in text
            assert f"▶ {reword(board.step.line)}" in text
            assert board.watch.tell(board.step.says, board.event) in panel_text(app)
            assert all(reword(each.name) in text for each in board.watch.structures)
    for index, cells in reversed(seen.values()):
        player.seek(index)
        assert app.settle().cells() == cells


@pytest.mark.parametrize("style", STYLES)
def test_the_default_maze_fits_beside_the_panel(style):
    view, = Rehearsal("--explain", "--style", style).app.base.views()
    assert view.whole and view.area[2:] == (41, 16)


@pytest.mark.parametrize("racers, size", [("prim,wilson", (19, 19)),
                                          ("bfs,dfs,astar,greedy", (19, 8))])
def test_a_race_takes_the_largest_maze_that_fits_unless_a_size_was_given(racers, size):
    app = Rehearsal().press("o", "1", *"30x30", "Enter")
    race.start(app.app, app.app.work, racers.split(","))
    assert {(len(view.xs), len(view.ys), view.whole) for view in app.settle().app.base.views()} == {
        (*size, True)}
    assert Rehearsal("--race", racers, "--width", 30).app.base.views()[0].grid.width == 30


def test_racers_move_in_lockstep_both_ways():
    app = Rehearsal("--race", "division,wilson,prim", "--seed", 1, "--paused")
    for key in *["Right"] * 5, *["PgDn"] * 9, "End", "Left", "PgUp", "Home":
        player = app.press(key).app.top.player
        assert all(playback.index == min(player.index, playback.timeline.total)
                   for playback in player.playbacks)


def test_lines_join_where_walls_meet():
    blocks = MazeGenerator(12, 9, seed=2, pattern=None, perfect=False).generate().to_blocks()
    app = Rehearsal(*"--seed 2 --width 12 --height 9 --pattern none --perfect no".split(),
                    "--style", "lines").press("End")
    view, = app.app.base.views()
    padded = [[0] * 27, *([0, *row, 0] for row in blocks), [0] * 27]
    for y in range(10):
        for x in range(13):
            row, column = 2 * y + 1, 2 * x + 1
            arms = (padded[row - 1][column] + 2 * padded[row][column + 1]
                    + 4 * padded[row + 1][column] + 8 * padded[row][column - 1])
            assert app.lines[view.area.top + y * view.scale.rows][
                view.area.left + x * view.scale.columns] == JOINS[arms]
    assert [JOINS[arms] for arms in (0b0110, 0b1001, 0b1110, 0b0101)] == list("┌┘┬│")


def test_the_teaching_grid_shows_every_weight_and_its_axes():
    app = running("kruskal", *TEACHING).press("Right")
    maze = " ".join(line[3:42] for line in app.lines[4:-2])
    numbers = "".join(char if char.isdigit() else " " for char in maze).split()
    assert sorted(map(int, numbers)) == list(range(1, 50))
    assert app.lines[3].split()[:6] == list("012345")


def test_on_the_teaching_grid_each_of_kruskals_sets_has_its_own_colour():
    app = running("kruskal", *TEACHING).press("Right", "Right")
    while not app.press("Right").app.watch.player.done:
        board = app.app.watch.playback.timeline.board
        carved = [cell for cell in board.grid.vertices() if board.marks[cell]]
        sets = len(carved) - board.opened.count(1)
        assert len(set(map(board.watch.colours, carved))) == sets


def test_astar_shows_f_g_and_h_in_place():
    assert {"@9", "0+9"} <= set(running("astar", *TEACHING).press("Right").text.split())


@pytest.mark.parametrize("name", [*GENERATORS, *SEARCHES])
def test_each_question_has_one_right_option_and_gives_nothing_away(name):
    app, places = running(name, *TEACHING, "--perfect", "no", "--braid", 30, "--mud", 20), []
    for _ in range(40):
        if app.press("n").app.top.name != "question":
            break
        question = app.app.top
        rights = [option.right for option in question.options]
        assert rights.count(True) == 1 and len(rights) > 1 and ">" not in app.text
        assert "joined" not in app.text or name in ("dijkstra", "astar", "greedy")
        assert question.prediction.text in panel_text(app)
        assert all(option.text in app.text for option in question.options)
        places.append(rights.index(True))
        assert "Right." in app.press(str(places[-1] + 1)).text
        assert app.app.watch.playback.timeline.board.event == question.prediction.event
    assert len(set(places)) > 1 and app.app.work.quiz.right == len(places)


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


@pytest.mark.parametrize("way_in", ["", "vv", "g", "x", "F", "n", "a", "i", "o1"])
def test_every_key_works_in_every_mode(way_in):
    for command in chain(bindings.COMMANDS, *bindings.own_commands().values()):
        app = Rehearsal(*TEACHING).press(*way_in)
        offered = bindings.offered(app.app)
        keys = [key for other in offered for key in other.keys]
        assert len(keys) == len(set(keys))
        assert app.press(command.key).cells()


@pytest.mark.parametrize("theme", [name for name in THEMES if name != "mono"])
def test_themes_bring_their_own_paper_and_keep_everything_readable(theme):
    for wall in range(len(THEMES[theme].walls)):
        look = Look(Appearance(theme, wall=wall), flooded=False)
        styles = [look.text, look.dim, look.accent, look.selected, look.wall, *map(look.on, GLYPHS)]
        assert all(contrast(style.fg or 16, style.bg) >= 3 for style in styles)
    assert len(set(GLYPHS.values())) == len(GLYPHS)


def test_wide_characters_wrap_by_their_width():
    lines = wrapped("迷路" * 30, 11)
    assert "".join(lines) == "迷路" * 30 and max(map(text_width, lines)) == 10
