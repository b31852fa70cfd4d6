"""The status line, the hints and the notices say what is so, and cover nothing."""

import pytest

from ..rehearsal import Rehearsal

MADE = "--seed", 42, "--animation", "no"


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


def test_speeds_are_sane():
    assert "top speed" in Rehearsal("--paused").press(*"+" * 12).lines[0]
    assert "1 in 4,096 s" in Rehearsal("--paused", "--speed", 1).press(*"-" * 12).lines[0]
