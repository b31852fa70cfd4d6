"""A lesson's page, in Chromium."""

import re

import pytest

from ui.app.modes.lessons.lesson import begin
from ui.lessons import built_in
from ui.lessons.reader import read_lesson

from ..pty_screen import Screen
from ..rehearsal import Rehearsal
from .viewing import PHONE, QUIZ, lesson_file


def rehearsed(path):
    return Rehearsal("--style", "lines", then=lambda app: begin(app, app.work, read_lesson(path)))


def turn(app, key):
    """Go to the next stop or the one before, with a second press to skip the way there."""
    return app.press(key) if app.press(key).app.guide.travelling else app


@pytest.mark.parametrize("name", built_in())
def test_each_stop_is_as_the_app_draws_it_there_and_back(view, name):
    viewer, app = view("--lesson", name, "--style", "lines"), rehearsed(built_in()[name])
    assert viewer.path.stat().st_size < 1_000_000
    while True:
        (*lines, hints), (*expected, all_hints) = viewer.lines, app.lines
        expected = [line.replace("Tab more", " " * 8) for line in expected]
        assert lines == expected and viewer.read("#caption") == app.app.guide.caption
        hinted = {hint.split()[0] for hint in re.split(" {2,}", hints.strip())}
        assert hinted <= {"PgDn", "PgUp", "i", "a-b", "a-c", "a-d", "w-x", "w-y", "w-z"}
        if "PgDn" not in all_hints:
            break
        turn(app, "PgDn")
        viewer.press("PageDown")
        if "skip" in viewer.lines[-1]:
            viewer.press("PageDown")
    assert "PgDn" not in viewer.lines[-1]
    while app.app.guide.place:
        viewer.press("PageUp")
        assert viewer.read("#caption") == turn(app, "PgUp").app.guide.caption
    assert viewer.lines[:-1] == app.lines[:-1]


def test_a_phone_reaches_the_end_by_buttons_with_the_text_of_a_real_terminal(view):
    viewer = view("--lesson", "astar", **PHONE)
    with Screen("lesson", "astar") as screen:
        while True:
            lines = viewer.lines
            screen.until(lambda: screen.lines[:-1] == lines[:-1], "\n".join(lines))
            assert viewer.page.evaluate("document.documentElement.scrollWidth") <= 360
            assert viewer.page.locator("#caption").bounding_box()["width"] > 300
            if "PgDn" not in lines[-1]:
                break
            viewer.page.tap("#next")
            screen.press(*["PgDn"] * (1 + (viewer.read("#next") == "Skip")))
            viewer.wait()
    assert "the end" in viewer.read("#text")


@pytest.mark.parametrize("first", [True, False])
def test_answers_right_and_wrong_are_scored_as_in_the_app(view, first):
    path = lesson_file(QUIZ)
    viewer, app = view("--lesson", path, "--style", "lines"), rehearsed(path)
    for right in first, not first:
        assert viewer.lines[:-1] == app.lines[:-1]
        place = [option.right for option in app.app.top.options].index(right)
        app.press(str(place + 1))
        if right:
            viewer.press("abcd"[place])
        else:
            viewer.page.locator("#answers button").nth(place).click()
        assert viewer.lines[:-1] == app.lines[:-1]
        assert viewer.read("#prompt").startswith("Right." if right else "Wrong.")
        verdict = viewer.read("#prompt")
        turn(app, "PgDn")
        viewer.press("PageDown").wait()
    assert "Score 1 of 2." in verdict
    assert "Score 1 of 2." in viewer.press("PageUp", "1").read("#prompt")


def test_the_way_to_a_stop_can_be_paused_and_stepped(view):
    viewer = view("--lesson", lesson_file(QUIZ)).press("PageDown", "PageDown").wait(1)
    assert "playing" in viewer.lines[0]
    paused = viewer.press("Space").wait().lines
    assert "paused" in paused[0]
    assert viewer.press("ArrowRight").lines != paused == viewer.press("ArrowLeft").lines
    assert viewer.click("Play").wait().read("#caption") == "Second."


def test_users_text_stays_text(view):
    text = '</script><img src=x onerror="alert(1)"> <!-- $film &amp; 迷路 e\u0301'
    viewer = view("--lesson", lesson_file(f"TITLE={text}\n[scene]\nCAPTION={text}\n"))
    assert viewer.page.title() == viewer.read("h1") == viewer.read("li") == text
    assert viewer.read("#caption[aria-live]") == viewer.lines[1].strip() == text
    assert viewer.page.locator("img").count() == 0


def test_a_screen_reader_has_the_panel_and_a_table(view):
    viewer = view("--lesson", lesson_file(f"{QUIZ}[stop]\nROW=|BFS\nROW=Keeps|a queue\n"))
    assert viewer.read("#prompt")[:20] in viewer.read("#words")
    assert "a queue" in viewer.press("End").read("#words")


def test_a_phone_has_the_reason_and_the_table_in_view_above_a_legend_that_can_be_read(view):
    viewer = view("--lesson", "relaxation", **{**PHONE, "viewport": {"width": 375, "height": 667}})
    for words, rows in ("The answer: yes.", 4), ("previous", 9):
        while words not in viewer.read("#text"):
            viewer.press("PageDown").wait()
        box, legend = viewer.box("#news"), viewer.page.locator("#legend")
        assert box["height"] >= 12 * rows
        assert box["y"] + box["height"] <= viewer.box("footer")["y"]
        assert min(item.bounding_box()["height"] for item in legend.locator("canvas").all()) >= 12
