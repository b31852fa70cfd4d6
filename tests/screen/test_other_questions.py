"""Algorithms that find no path get the panel, the table, questions and true words."""

import re
from pathlib import Path

from ..program import call
from ..pty_screen import Screen
from .viewing import Viewing


def dag():
    Path("dag.txt").write_text("A -> C\nB -> C\nC -> D\n")
    return "dag.txt"


def test_the_solver_menu_leads_to_kahn_which_ends_with_its_order():
    with Screen("view", dag()).sees("4 vertices") as screen:
        screen.press("s").sees("more...").press("m").sees("In what order?").press("1")
        screen.sees("kahn").press("End").sees("A, B, C, D: in this order", "in order")
        assert not re.search("path|distance|goal|expanded", "\n".join(screen.lines[:-1]))


def test_its_table_and_its_questions():
    app = Viewing(dag()).press("s", "m", "1", "Home", "T", "n")
    assert "Which vertex joins the order next?" in app.text
    assert "Does C join the queue?" in " ".join(app.press("Enter", "n").app.top.text.split())
    assert re.search(r"C +2→1→0 +3", app.press("Enter", "End").text)
    assert re.search(r"│ +C +2 *\n", app.press("Home", "Right").text)


def test_a_question_that_does_not_fit_says_why_and_which_key_helps():
    app = Viewing("roads").press("s", "m")
    item = next(item for item in app.app.top.columns[0] if item.note == "In what order?")
    assert "needs a directed graph; O opens one" in app.press(item.key).text


def test_trace_exits_with_1_at_a_cycle():
    Path("g.txt").write_text("A -> B\nB -> A\n")
    result = call("trace", "g.txt", "--solver", "kahn")
    assert result.returncode == 1 and "A -> B -> A is a cycle" in result.stdout


def test_two_questions_cannot_race():
    result = call("export", "race.html", "--maze", dag(), "--race", "bfs,kahn")
    assert result.returncode == 2 and "different questions" in result.stderr
