"""What someone meets who launches the program and presses keys."""

import re

import pytest

from mazegen.engine.marks import Mark
from mazegen.render.palettes import SOLID_THEMES, THEMES, colour_name, rgb
from ui.app.bindings import ALWAYS_HINTED, COMMANDS
from ui.app.modes.menus import help

from ..pty_screen import Screen
from ..rehearsal import Rehearsal

SMALL = "--seed", 1, "--width", 19, "--height", 10


@pytest.mark.parametrize("view, presses", [("list", 0), ("table", 1), ("tree", 2)])
def test_the_panel_flag_opens_the_panel_as_e_and_t_would(view, presses):
    flags = "--seed", 1, "--solve", "--solver", "dijkstra", "--paused"
    by_keys = Rehearsal(*flags).press("e", *"T" * presses, "PgDn", "PgDn")
    assert Rehearsal(*flags, "--panel", view).press("PgDn", "PgDn").text == by_keys.text


def hint_line(app):
    return app.lines[-1]


def speed_of(app):
    return re.search(r"(\S+)/s", app.lines[0])[1]


@pytest.mark.parametrize("keys", [[], ["Space"], ["End"], ["End", "p"]])
def test_the_four_main_keys_are_always_on_the_hint_line(keys):
    line = hint_line(Rehearsal(*SMALL).press(*keys))
    assert all(hint in line for hint in ("r new", "p path", "c colour", "a algo", "q quit"))


def test_speed_is_hinted_where_there_is_room():
    assert "+/- speed" in hint_line(Rehearsal(*SMALL, size=(100, 30)))


@pytest.mark.parametrize("style", ["auto", "blocks"])
@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
def test_each_wall_colour_has_a_name_of_its_own(theme, style):
    app = Rehearsal(*SMALL, "--theme", theme, "--style", style)
    names = [app.press("c").app.notices.messages[0] for _ in THEMES[theme].walls]
    assert len(set(names)) == len(names)


def test_the_colour_named_is_the_one_drawn():
    app = Rehearsal(*SMALL).press("End", "c", "c")
    assert "walls: green" in app.text.replace("light ", "")
    red, green, blue = rgb(next(style.fg for row in app.cells() for char, style in row
                                if char == "|"))
    assert green > max(red, blue)


def test_the_options_change_the_looks_at_once_and_stay_open():
    app = Rehearsal(*SMALL).press("o")
    for key, shown in ("c", r"wall colour +white"), ("t", r"theme +light"), ("y", r"style +ascii"):
        assert re.search(shown, app.press(key).text)
    assert app.press("Left").app.appearance[:2] == ("light", "auto")
    assert speed_of(app.press("+")) == "50" and speed_of(app.press("-", "-")) == "10"
    assert re.search(r"speed +auto", app.press(*"-----").text)


@pytest.mark.parametrize("flags, size", [
    (["--theme", "light"], "19×10"), (["--paused", "--algorithm", "prim"], "19×10"),
    (["--explain"], "9×9"), (["--seed", 0], "20×15"), (["--exit", "3,3"], "20×15")])
def test_the_maze_fits_the_terminal_unless_it_is_asked_for(flags, size):
    with Screen(*flags) as screen:
        screen.sees(f" {size} ", *[] if size == "20×15" else ["+---+"])


def test_the_panel_offers_the_teaching_grid_where_numbers_do_not_fit():
    app = Rehearsal(*SMALL).press("e")
    assert "for a teaching" in app.text
    assert "6×5" in app.press("o", "9").text and "teaching" not in app.press("e", "e").text


@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
def test_in_half_blocks_walls_are_grey_and_visited_cells_are_not(theme):
    colours = SOLID_THEMES[theme].palette()
    assert "grey" in colour_name(colours[Mark.WALL])
    assert "grey" not in colour_name(colours[Mark.VISITED])


NEXT_RUNS = ["r", "a2", "a7", "s3", "O6s1"]


@pytest.mark.parametrize("keys", NEXT_RUNS)
def test_a_chosen_speed_stays(keys):
    app = Rehearsal(*SMALL).press("-", "-")
    speed = speed_of(app)
    assert speed_of(app.press(*keys)) == speed and "playing" in app.lines[0]


@pytest.mark.parametrize("keys", NEXT_RUNS)
def test_a_pause_stays_until_play_is_pressed(keys):
    app = Rehearsal(*SMALL).press("Space", *keys).settle(1).settle(1)
    assert "paused · step 0" in app.lines[0]
    assert "playing" in app.press("Space", "r").lines[0]


def test_a_graph_shows_the_way_back_to_the_maze():
    app = Rehearsal(*SMALL).press("O", "8")
    assert "R back to the maze" in hint_line(app) and "seed 1" in app.press("R").lines[0]
    assert "O open a maze" in hint_line(app.press("O", "8", "O", "6"))
    assert "backtracker" in app.press("O", "1").lines[0]


def test_help_begins_with_the_main_keys_and_fits_the_screen():
    app = Rehearsal(*SMALL).press("r", "?")
    assert [choice.key for choice in app.app.top.columns[0][:6]] == list("rRpcas")
    assert all(title in app.text for title in help.TOPICS)
    assert "more: Down" not in app.text and "…" not in app.text


def test_help_has_a_place_for_every_key():
    placed = " ".join([help.FIRST, *help.TOPICS.values(), *ALWAYS_HINTED]).split()
    assert sorted(placed) == sorted(command.key for command in COMMANDS)


def test_on_a_graph_prim_and_kruskal_stand_apart_and_keep_their_keys():
    app = Rehearsal(*SMALL).press("O", "8", "a")
    order = ["The lightest tree", "2  prim-weighted", "3  kruskal", "maze generators",
             "1  backtracker"]
    assert sorted(order, key=app.text.index) == order
    assert "kruskal · on roads" in app.press("3").lines[0]
