"""What `n` asks on a graph, and what stays in sight meanwhile."""

import re
from pathlib import Path

import pytest

from mazegen import MazeError
from ui.lessons.reader import read_lesson

from .lesson_stops import at, opened

EDGES = "a b 4\na c 1\nb c 2\nb d 5\nc d 9\n"


def lesson(*lines, edges=EDGES):
    Path("graph.txt").write_text(edges)
    Path("lesson.txt").write_text("\n".join(["FILE=graph.txt", "[scene]", *lines]))
    return "lesson.txt"


def asking(run, panel="list", step=0, edges=EDGES):
    return opened(lesson(f"RUN={run}", f"PANEL={panel}", f"STEP={step}", "PREDICT=yes",
                         edges=edges))


def relaxations(app):
    asked, number = [], 0
    while app.app.top.name == "question" and app.app.top.prediction.number > number:
        number = app.app.top.prediction.number
        asked += re.findall(r"from (\w) to (\w)", app.app.top.prediction.text)
        app.press("Enter", "n")
    return list(map("".join, asked))


def test_only_a_relaxation_that_needs_a_sum_is_asked_about():
    assert relaxations(asking("dijkstra")) == ["cb", "bd"]
    assert not {"ba", "ca"} & set(relaxations(asking("bellman-ford")))
    assert relaxations(asking("dijkstra", edges="a -> b 2\na -> c 5\nc -> b -4\n")) == ["cb"]


@pytest.mark.parametrize("panel, shown", [
    ("list", r"min-heap \(1\).*\n.* b g=4"), ("table", r"vertex +distance +previous"),
    ("tree", r"min-heap \(1\), by g")])
def test_a_relaxation_is_asked_with_the_panel_in_sight(panel, shown):
    app = asking("dijkstra", panel, step=5)
    assert "from c to b" in app.text and re.search(shown, app.text)


def test_the_heaps_order_stays_hidden_when_it_is_the_answer():
    assert "order hidden" in asking("dijkstra", "tree").text
    assert "previous" in asking("dijkstra", "table").text


def test_union_find_stays_in_sight():
    app = asking("kruskal", "tree", step=3)
    assert "taken or rejected" in " ".join(app.text.split()) and "union-find" in app.text


@pytest.mark.parametrize("edges, keys", [
    (EDGES, "wx"), (EDGES.upper(), "wx"), (EDGES + "d x 1", "12"),
    ("Ash Elm 2\nAsh Oak 1\n", "ab")])
def test_no_key_of_an_option_is_a_vertex(edges, keys):
    app = asking("prim", edges=edges)
    assert re.findall(r"│  (\w)  \w+-\w+ ", app.text) == list(keys)
    assert sorted(re.findall(r"\[(\w)]", app.text)) == list(keys)
    assert "Right." in app.press(keys[1]).text


def test_a_cut_is_shown_with_no_run_and_only_its_edges_are_bold():
    text = at("cut", "that is a cut").text
    assert "kruskal" not in text and "one side" in text
    app = opened(lesson("CUT=a, b", "CAPTION=A cut.", edges="a b\nb c\nc d\n"))
    uncut = opened(lesson("CAPTION=A cut.", edges="a b\nb c\nc d\n"))
    changed = [x for old, new in zip(uncut.lines[4:-2], app.lines[4:-2])
               for x, (was, now) in enumerate(zip(old, new)) if was != now and now in "▀▄█"]
    b, c = sorted(line.index(f" {name} ") for name in "bc" for line in app.lines[4:-2]
                  if f" {name} " in line)
    assert changed and all(b < x <= c + 1 for x in changed)


@pytest.mark.parametrize("lines, message", [
    (["CUT=a, z"], "'z' is not a vertex"), (["CUT=a,b,c,d"], "no vertex for the other side"),
    (["CUT=a", "RUN=prim"], "a graph at rest"), (["CUT=a", "FILE=none"], "a graph at rest")])
def test_a_cut_that_cannot_be_drawn_is_refused(lines, message):
    with pytest.raises(MazeError, match=message):
        read_lesson(lesson(*lines))
