"""Asking a question gives nothing away, and leaves the run and the score in order."""

import pytest

from ui.app.modes.lessons.lesson import begin
from ui.lessons import catalogue

from ..rehearsal import Rehearsal

MADE = "--seed", 42, "--animation", "no"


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


@pytest.mark.parametrize("key, verdict", [("a", "Wrong. Score 0 of 1. The answer: no."),
                                          ("b", "Right. Score 1 of 1. The answer: no.")])
def test_a_verdict_reads_plainly_when_the_answer_is_no(key, verdict):
    app = Rehearsal(*MADE).press("L", "b")
    app.app.guide.go(4)
    assert verdict in app.settle().press(key).text
