"""A file with two readings gets a menu, and a graph can be read as directed or not."""

from pathlib import Path

import pytest

from ..pty_screen import Screen
from ..rehearsal import Rehearsal
from .viewing import Viewing

BOTH_WAYS = "A B 4\nB A 5\nB C 1\n"
QUESTION = "How should this file be read?"


@pytest.fixture(autouse=True)
def doubtful():
    Path("two.txt").write_text(BOTH_WAYS)


def test_opening_a_doubtful_file_asks_and_either_answer_holds():
    app, read = Rehearsal("--seed", 1), set()
    for answer in "12":
        assert QUESTION in app.press("O", "O", "1").text
        graph = app.press(answer).app.work.document.subject
        read.add((graph.directed, len(graph.edges)))
    assert read == {(True, 3), (False, 3)}


def test_esc_keeps_what_was_on_screen():
    assert "seed 1" in Rehearsal("--seed", 1).press("O", "O", "1", "Esc").lines[0]


def test_view_asks_and_then_heeds_its_flags_and_tells_the_choice_on_leaving():
    with Screen("view", "two.txt", "--solver", "dijkstra") as screen:
        screen.sees(QUESTION).press("Down", "Up", "Enter").sees("dijkstra · on two.txt")
        assert screen.press("q").exit_status() == 0 and "directed two.txt" in screen.farewell


def test_view_with_no_answer_names_the_flags():
    with Screen("view", "two.txt") as screen:
        assert screen.sees(QUESTION).press("q").exit_status() == 2 and screen.is_restored()
        assert "--undirected" in screen.farewell


def test_the_options_read_a_file_as_arcs_the_way_its_lines_go_and_back():
    Path("g.txt").write_text("B A 4\nB C 1\n")
    app = Viewing("g.txt")
    first = app.subject
    assert "undirected" in app.press("o").text
    assert app.press("3").subject.edges == [("B", "A", 4), ("B", "C", 1)] and app.subject.directed
    assert app.press("o", "3").subject == first and not app.app.work.document.unsaved


def test_switching_an_edited_graph_keeps_the_edits_and_can_be_undone():
    app = Viewing("relaxation").press("x", "n", "Enter", "Esc")
    edited = app.subject
    arcs = app.press("o", "3").subject
    assert arcs.directed and arcs.distances() == edited.distances()
    assert arcs.vertices == edited.vertices and len(arcs.edges) == 2 * len(edited.edges)
    assert app.press("o", "3").subject == edited and app.press("x", "u").subject == arcs
