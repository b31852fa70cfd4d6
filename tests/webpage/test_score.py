"""A page's score, and what it keeps through a reload."""

from .viewing import QUIZ, lesson_file


def test_a_revealed_answer_never_scores(view):
    viewer = view("--lesson", lesson_file(QUIZ)).click("Reveal").click("Back").press("a")
    assert "Score 0 of 0." in viewer.read("#prompt") and "does not count" in viewer.read("#prompt")
    assert viewer.press("End").read("#score") == "No score, as no question was answered."


def test_the_last_stop_gives_the_score_and_a_fresh_start(view):
    viewer = view("--lesson", lesson_file(QUIZ)).press("a")
    right = int(viewer.read("#prompt").startswith("Right"))
    assert viewer.read("#score") == ""
    assert viewer.press("End").read("#score") == (
        f"Your score: {right} of 1, with 1 revealed or skipped.")
    assert viewer.click("Start again").read("#caption") == "First."
    assert viewer.press("End").read("#score").startswith("No score")


def test_a_reload_keeps_the_place_the_answer_and_the_score(view):
    viewer = view("--lesson", lesson_file(QUIZ)).press("a", "PageDown").wait().press("b")
    lines, verdict = viewer.lines, viewer.read("#prompt")
    assert "of 2." in verdict
    assert (viewer.reload().lines, viewer.read("#prompt")) == (lines, verdict)
