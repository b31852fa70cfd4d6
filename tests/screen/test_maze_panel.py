"""A maze beside the lesson panel: its lines, its numbers and its questions."""

import pytest

from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.engine.steps import Step
from mazegen.worlds.words import reword
from ui.config.keys import STYLES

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
