"""Each kind of question can be answered from what is on the screen while it is open."""

import re
from pathlib import Path

import pytest

from mazegen.algorithms import find_algorithm
from mazegen.engine.steps import Ask

from ..rehearsal import Rehearsal
from .viewing import Viewing


def questions(app, name):
    """Yield the open question's mode, for each of a run's first questions."""
    app.app.work.jobs.then(lambda: app.app.work.run(name))
    app.settle().press("Home")
    for _ in range(25):
        if app.press("n").app.top.name != "question":
            return
        yield app.app.top
        if app.press("Enter").app.watch.playback.done:
            return


def drawing(app):
    return "\n".join(line[:42] for line in app.lines[1:-2]).replace("−", "-")


def panel(app):
    return " ".join(" ".join(line[43:] for line in app.lines).split())


@pytest.mark.parametrize("example, name", [
    ("roads", "astar"), ("overestimate", "astar"), ("roads", "dijkstra"), ("roads", "greedy"),
    ("relaxation", "dijkstra"), ("negative-arc", "bellman-ford"), ("cut", "prim-weighted"),
    ("roads", "bfs"), ("roads", "dfs"), ("cut", "kruskal")])
def test_on_a_graph_the_figures_that_decide_are_drawn(example, name):
    app, kinds = Viewing(example), set()
    world = app.subject.world
    for question in questions(app, name):
        (step, a, b), board = question.prediction.event, question.playback.timeline.board
        labels, shown = board.watch.labels, drawing(app)
        involved = [vertex for option in question.options for vertex in option.cells] or [a, b]
        kinds.add(step.question.kind)
        if "another pass" in question.text:
            assert re.search(r"changes in it \d", panel(app))
            continue
        for vertex in involved:
            label = re.escape(labels(vertex)[0]) if labels and labels(vertex) else ""
            assert re.search(rf"{world.name(vertex)[:3]}\w*\W*{label}", shown), shown
        if "lower g" in question.text:
            assert world.spell(world.weight(a, b)) in shown
    asked = {step.question.kind for step in find_algorithm(name).code
             if getattr(step, "question", None)}
    assert kinds and (kinds == asked or kinds == {Ask.NEXT_OUT})


def test_astar_writes_g_and_h_apart():
    app = Viewing("roads", size=(100, 30)).press("s", "4", "Home", "Right")
    assert re.search(r"Dale\W*0\+12", app.text) and "g + h" in app.text


def test_where_labels_have_no_room_the_question_gives_them():
    edges = [f"v{n} v{(n * 7 + step) % 90} {1 + (n + step) % 9}" for n in range(90)
             for step in (1, 2, 3)]
    Path("big.txt").write_text("\n".join(edge for edge in edges if len(set(edge.split())) == 3))
    app, texts = Viewing("big.txt"), []
    for _ in range(9):
        app.press("Z")
    for question in questions(app, "dijkstra"):
        texts.append(question.text)
        if "heap" in question.text:
            assert all(re.match(r"g=\d", option.note) for option in question.options)
        else:
            assert re.search(r"Compare \d+ \+ \d with \d+\.", panel(app))
    assert any("heap" in text for text in texts) and any("Compare" in text for text in texts)


def test_a_large_maze_gives_each_options_g_and_h():
    app = Rehearsal("--seed", 1, "--width", 30, "--height", 20, "--perfect", "no", "--mud", 20)
    next(questions(app.press("End"), "astar"))
    assert len(re.findall(r"g=\d+, h=\d+", app.text)) > 1


@pytest.mark.parametrize("example, name, rule", [
    ("swamp", "astar", "Ties go to the lowest h"),
    ("ties", "dijkstra", "Ties go to the first name"),
    ("ties", "prim-weighted", "Ties go by the new vertex's name"), ("roads", "dfs", "name order")])
def test_the_rule_for_ties_stays_in_sight(example, name, rule):
    app = Viewing(example)
    assert {rule in panel(app) for _ in questions(app, name)} == {True}
