"""The menus of lessons and of examples fit 80x24, and an item never changes its key."""

from mazegen import examples
from ui.lessons import built_in

from ..pty_screen import Screen
from ..rehearsal import Rehearsal


def keys(menu):
    return {choice.label: choice.key for column in menu.columns for choice in column if choice.key}


def test_every_lesson_shows_under_a_subject_with_the_key_of_its_number():
    app = Rehearsal("--seed", 1).press("L", "1", "L")
    assert keys(app.app.top) == {**dict(zip(built_in(), "123456789abcdefghijkl")), "leave": "0"}
    for column in app.app.top.columns:
        assert all(choice.label in app.text and choice.note in app.text for choice in column)


def test_a_remote_reaches_every_lesson_in_both_directions():
    app = Rehearsal("--seed", 1).press("L")
    forward, back = ([app.press(key).app.top.chosen.label for _ in built_in()]
                     for key in ("PgDn", "PgUp"))
    assert sorted(forward) == sorted(back) == sorted(built_in())
    assert "Kruskal and Prim: one tree, two orders" in app.press("PgDn").text


def test_every_example_shows_and_the_released_ones_keep_their_keys():
    app = Rehearsal("--seed", 1).press("O")
    assert all(words in app.text for words in [*examples.TITLES.values(), "a file..."])
    released = """field trap rooms swamp relaxation ties roads overestimate negative-arc
        negative-cycle two-parts cut""".split()
    assert list(map(keys(app.app.top).get, released)) == list("23456789abcd")


def test_a_remote_alone_starts_a_lesson_from_the_command():
    with Screen("lesson").sees("Enter/F5 choose") as screen:
        assert "Esc" not in screen.lines[-1]
        screen.press("Esc", "PgDn").sees("one tree, two orders").press("F5").sees("PgDn next")


def test_esc_closes_the_lessons_that_l_opened():
    assert "Lessons" not in Rehearsal("--seed", 1).press("L", "Esc").text
