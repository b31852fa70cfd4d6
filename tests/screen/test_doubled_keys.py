"""A key that is pressed twice by mistake never ends a class."""

from pathlib import Path

import pytest

from ui.app.modes.menu import Menu

from ..rehearsal import Rehearsal

EDITED = ["x", "E", "Esc"]
MENUS = {
    "generators": ["a"], "solvers": ["s"], "racers": ["v"], "options": ["o"], "help": ["?"],
    "examples": ["O"], "files": ["O", "O"], "lessons": ["L"], "save": ["w"],
    "A* options": ["s", "Up", "Enter"], "trees": ["O", "6", "a"], "graph options": ["O", "6", "o"],
    "map options": ["O", "5", "o"], "edits": [*EDITED, "r"], "in a lesson": ["L", "1", "a"],
    "in a race": ["v", "v", "a"], "in the editor": ["x", "s"]}


def after(keys):
    return Rehearsal("--seed", 1, "--width", 4, "--height", 3, "--pattern", "none").press(*keys)


@pytest.mark.parametrize("keys", MENUS.values(), ids=MENUS)
def test_no_item_of_any_menu_quits_when_its_key_is_doubled(keys):
    for number in range(5):
        Path(f"{number}.txt").write_text("A B 2\n")
    menu = after(keys).app.top
    assert isinstance(menu, Menu)
    own = {key for column in menu.columns for item in column for key in (item.key, *item.keys)}
    for key in own - {""} | {"4"}:
        app = after(keys).press(key)
        app.app.press(key)  # what it would start need not be waited for
        assert app.app.running and (key != "4" or app.press(key).app.running), key


def test_nor_does_a_doubled_answer():
    app = after(["O", "6", "s", "3", "Home", "n"])
    assert app.app.top.name == "question" and app.press("4", "4").app.running


def test_4_says_how_to_quit_and_quits_after_another_key():
    app = after("a44")
    assert "To quit, press q." in app.text and not app.press("p", "4").app.running
