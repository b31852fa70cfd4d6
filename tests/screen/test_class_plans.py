"""Follow each class plan to the letter: the keys come from the page itself."""

import re

import networkx as nx
import pytest

from mazegen import load

from ..program import ROOT
from ..rehearsal import Rehearsal

PAGE = (ROOT / "docs" / "class-plan.md").read_text(encoding="utf-8")
PLANS = dict(re.findall(r"## ([\w ]+)\n\n```sh(.*?)\n(?=## )", PAGE, re.DOTALL))
ROW = re.compile(r"^\| (\d+) \|([^|]*)\|([^|]*)\|", re.MULTILINE)
KEY = re.compile(r"`(\w+)`")
FEWEST_VOTES = 5


def vote_to_the_end(app):
    """Answer each question with its first option, and return the right answers."""
    answers = []
    while "PgDn" in app.lines[-1]:
        if app.app.top.name == "question":
            answers += [option.text for option in app.app.top.options if option.right]
            app.press("1")
        app.press("PgDn")
    return answers


def test_there_are_four_plans_that_fill_45_minutes():
    assert list(PLANS) == ["Search", "Shortest paths", "Spanning trees", "Order and components"]
    for plan in PLANS.values():
        minutes = [int(minute) for minute, _, _ in ROW.findall(plan)]
        assert minutes == sorted(set(minutes)) and minutes[0] == 0 and 35 < minutes[-1] <= 40


@pytest.mark.parametrize("pause", [0, 30], ids=["hasty", "slow"])
@pytest.mark.parametrize("name", PLANS)
def test_a_plans_keys_show_what_it_says(name, pause):
    app = Rehearsal("--seed", 1)
    for minute, press, sight in ROW.findall(PLANS[name]):
        for key in KEY.findall(press):
            app.press(key)
            for _ in range(pause):
                app.settle(0.1)
        words = " ".join(line.rpartition("│")[2] for line in app.lines)
        assert sight.strip(' "') in " ".join(words.split()), f"minute {minute}:\n{app.text}"
        if "vote" in press:
            answers, quiz = vote_to_the_end(app), app.app.work.quiz
            assert 0 < quiz.right < quiz.answered == len(answers) >= FEWEST_VOTES
        if "to the end" in press:
            assert ", the end" in app.press(*["PgDn"] * 40).text


def test_no_step_needs_more_than_three_keys():
    steps = [KEY.findall(press) for plan in PLANS.values() for _, press, _ in ROW.findall(plan)]
    assert len(steps) > 20 and max(map(len, steps)) <= 3


def test_in_the_second_class_a_distance_falls_as_often_as_not():
    press, = (press for _, press, _ in ROW.findall(PLANS["Shortest paths"]) if "vote" in press)
    answers = vote_to_the_end(Rehearsal("--seed", 1).press(*KEY.findall(press)))
    assert answers.count("yes") == answers.count("no") == 3


def test_the_cheapest_cable_between_the_towns():
    towns = nx.Graph()
    towns.add_weighted_edges_from(load("roads").edges)
    assert f"total weight {nx.minimum_spanning_tree(towns).size('weight'):g}" in PAGE
