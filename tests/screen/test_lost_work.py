"""Saving from the screen never drops what the source held."""

import os
from pathlib import Path

import pytest

from mazegen import Graph, MazeGenerator, load
from ui.output_file import write_output

from ..mazegen.samples import RING
from .viewing import Viewing

PLAIN = "A B 4\nA C 1\nC B 2\n"
PLACES = ("from,to,km\nParis,Lyon,465\nLyon,Nice,470\nParis,Nice,990\nParis,Lille,220\n\n"
          "name,latitude,longitude\nParis,48.85,2.35\nLyon,45.76,4.83\nNice,43.7,7.26\n"
          "Lille,50.63,3.06\n")
EDITS = {"graph": ["n", "Enter"], "map": ["Right", "d"], "maze": ["E"]}


def edited(text, name="mine.txt"):
    Path(name).write_text(text)
    app = Viewing(name)
    app.press("x", *EDITS[app.subject.kind])
    assert app.app.work.document.unsaved
    return app


def save_as(app, name):
    return app.press("w", "1", *name, "Enter")


def told(app):
    return " ".join(app.app.notices.messages)


@pytest.mark.parametrize("text, why", [
    ("# Week 5\n" + PLAIN, "line 1, '# Week 5'"),
    (PLAIN + "C D 3 # toll\n", "line 4, 'C D 3 # toll'"),
    (PLAIN + "# C B 2\n", "line 4"),
    (Graph([("A", "B", 2)]).to_text() + "# mine\n", "'# mine'"),
    ("Level 3\n#####\n#S E#\n#####\n", "'Level 3'"),
    ("#####\n#S E#\n#E  #\n#####\n", "line 3"),
    ("%%%%%%\n%P  .%\n%.o .%\n%%%%%%\n", "line 1"),
    ("# by Ann\n" + RING, "'# by Ann'"),
    ("from,to,weight\nA,B,4\n", "format that this program does not write")])
def test_a_source_that_holds_more_is_kept_and_the_edits_go_beside_it(text, why):
    app = save_as(edited(text), "./mine.txt")
    assert "Saved mine-1.txt" in told(app) and why in told(app)
    assert Path("mine.txt").read_text() == text and load("mine-1.txt") == app.subject


@pytest.mark.parametrize("text", [PLAIN, "A -> B 2.5\n", "#####\n#S E#\n#####\n", RING,
                                  Graph([("New York", "#1", -2)]).to_text(edited=True)])
def test_a_source_with_nothing_to_lose_is_replaced_after_a_question(text):
    app = save_as(edited(text), "mine.txt")
    assert "mine.txt exists" in app.text and Path("mine.txt").read_text() == text
    assert load("mine.txt") != app.subject and app.press("y").subject == load("mine.txt")
    assert save_as(app, "mine.txt").press("y") and os.listdir() == ["mine.txt"]


@pytest.mark.parametrize("while_asking", [False, True])
def test_a_source_that_has_changed_is_kept(while_asking):
    app = edited(PLAIN)
    app.app.watches_files = True
    if while_asking:
        save_as(app, "mine.txt")
    Path("mine.txt").write_text(newer := PLAIN + "C Z 9\n")
    app.settle(1).settle(1).settle(1)
    app.press(*["y"] if while_asking else ["w", "1", *"mine.txt", "Enter"])
    assert "changed since it was opened" in told(app)
    assert Path("mine.txt").read_text() == newer and load("mine-1.txt") == app.subject


def test_arrows_that_were_read_as_undirected_are_kept():
    Path("mine.txt").write_text(text := "B -> A 2\n")
    app = save_as(Viewing("mine.txt").press("o", "3"), "mine.txt")
    assert Path("mine.txt").read_text() == text and not load("mine-1.txt").directed
    assert "other readings" in told(app)


def test_another_files_comments_are_kept_too():
    Path("other.txt").write_text(text := "# Week 5\n" + PLAIN)
    app = save_as(edited(PLAIN), "other.txt")
    assert "would be lost" in app.app.top.error and Path("other.txt").read_text() == text


def test_a_picture_never_replaces_the_source():
    Graph([("A", "B", 2)]).save("mine.png")
    before = Path("mine.png").read_bytes()
    app = Viewing("mine.png").press("w", "2", *"mine.png", "Enter")
    assert "Saved mine-1.png" in told(app) and Path("mine.png").read_bytes() == before


def test_the_proposed_names_come_from_the_sources():
    os.mkdir("week")
    app = edited(PLAIN, "week/roads.txt").press(*["w", "1", "Enter"] * 2, "w", "2", "Enter")
    assert set(os.listdir("week")) == {"roads.txt", "roads-1.txt", "roads-2.txt", "roads-1.png"}
    assert not app.app.work.document.unsaved


@pytest.mark.parametrize("text", [PLAIN, RING])
@pytest.mark.parametrize("name", ["a.png", "a.SVG", "a.gif", "a.csv"])
def test_text_is_not_saved_under_another_formats_name(text, name):
    assert "end it in .txt" in save_as(edited(text), name).app.top.error
    assert os.listdir() == ["mine.txt"]


def test_an_output_file_with_comments_is_moved_aside():
    Path("m.txt").write_text(text := "# by Ann\n" + RING)
    write_output(MazeGenerator(3, 3, seed=1).generate(), "m.txt", print)
    assert Path("m-edited-1.txt").read_text() == text


def test_a_new_or_moved_vertex_changes_no_other_position_and_no_h():
    def h(graph):
        guess = graph.world.estimate(graph.world.vertex("Nice"))[0]
        return {name: guess(graph.world.vertex(name)) for name in first.vertices}

    app = edited(PLACES, "places.csv")
    first = load("places.csv")
    assert first.positions.items() < app.subject.positions.items() and h(app.subject) == h(first)
    x, y = app.subject.positions["A"]
    assert -15 < x < 25 and -56 < y < -38  # among the towns, and not in columns and rows
    moved = app.press("S" if y < -47 else "N").subject.positions
    assert first.positions.items() < moved.items()
    assert moved["A"][0] == x and 0 < abs(moved["A"][1] - y) < 2


def test_quitting_with_edits_asks_even_in_a_tiny_window():
    app = edited(PLAIN)
    app.app.size = 20, 4
    assert "s saves, d drops, k keeps" in " ".join(app.press("q").text.split())
    assert "mine-1.txt" in app.press("s").text
    assert not app.press("Enter").app.running and load("mine-1.txt") == app.subject


@pytest.mark.parametrize("name", ["roads", "trap"])
def test_a_graph_or_a_map_has_one_way_to_be_saved_as_text(name):
    app = Viewing(name).press("w")
    assert [choice.label for choice in app.app.top.columns[0]][:3] == [
        f"{app.subject.kind} file", "PNG picture", "SVG picture"]
    assert app.text.count("text") == 1
