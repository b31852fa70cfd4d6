"""`r` draws a graph that suits the run, and the parting line brings it back."""

import shlex

import pytest

from mazegen import load
from mazegen.algorithms import FURTHER_SOLVERS
from mazegen.scatter import lettered_graph
from ui.app.farewell import farewell

from ..program import call
from .viewing import Viewing


@pytest.mark.parametrize("name", [*FURTHER_SOLVERS, "dijkstra"])
def test_the_run_goes_on_and_the_parting_line_brings_the_example_back(name):
    solver = FURTHER_SOLVERS.get(name)
    app = Viewing("pipes" if not solver or solver.fits(load("pipes").world) else "islands")
    app.app.work.run(name)
    app.settle().press("r", "End")
    assert app.app.base.runners() == [name] and app.subject.vertices == list("ABCDEFGH")
    assert app.subject != load("islands")
    words = shlex.split(farewell(app.app))
    assert call(*words[words.index("view"):]).stdout == app.subject.to_text()


@pytest.mark.parametrize("name", ["edmonds-karp", "dijkstra"])
def test_the_parting_line_keeps_a_goal_that_was_set_on_the_new_graph(name):
    app = Viewing("pipes")
    app.app.work.run(name)
    app.settle().press("r", "o", "2", "Backspace", "E", "Enter")
    words = shlex.split(farewell(app.app))
    assert app.subject.goal == "E"
    assert call(*words[words.index("view"):]).stdout == app.subject.to_text()
    words = shlex.split(farewell(app.press("r").app))
    assert call(*words[words.index("view"):]).stdout == app.subject.to_text()


def test_scatter_alone_gives_the_usual_graph_whatever_the_solver():
    result = call("view", "pipes", "--scatter", 7, "--solver", "edmonds-karp")
    assert result.stdout == lettered_graph(7).to_text()


@pytest.mark.parametrize("flags, reason", [(["--suited-to", "kahn"], "give --scatter SEED too"),
                                           (["--scatter", 1, "--suited-to", "khan"], "kahn?")])
def test_a_mistaken_flag_is_explained(flags, reason):
    result = call("view", "pipes", *flags)
    assert result.returncode == 2 and reason in result.stderr
