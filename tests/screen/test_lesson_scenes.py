"""A teacher's own lesson, with a file's world, a panel and an experiment in its scenes."""

import re
from pathlib import Path

import pytest

from mazegen import MazeError
from ui.lessons.reader import read_lesson

from .lesson_stops import opened

TOWN = "Mill Inn 2.5\nInn Ford 1\nMill Ford 9\nFord Dock 1\n"


def lesson(text, **files):
    Path("unit").mkdir(exist_ok=True)
    for name, content in {"lesson": text, "town": TOWN, **files}.items():
        Path("unit", f"{name}.txt").write_text(content)
    return str(Path("unit", "lesson.txt"))


def captions(path):
    app = opened(path)
    found = [app.app.guide.caption]
    while not app.app.guide.at_end:
        found.append(app.press("PgDn").app.guide.caption)
    return found


def test_a_file_is_the_lessons_own_or_else_an_example():
    Path("town.txt").write_text("A B\n")
    Path("cut").write_text("A B\n")
    assert captions(lesson("[scene]\nFILE=town.txt\nCAPTION={vertices} {edges} {distance(Mill)}\n"
                           "[scene]\nFILE=cut\nRUN=prim\nCAPTION={prim.weight} {cost}\n"
                           "[scene]\nFILE=none\nWIDTH=3\nHEIGHT=3\nCAPTION={vertices}\n")) == [
        "4 4 4.5", "19 ?", "9"]


def test_the_ends_and_arrows_hold_until_the_next_file():
    assert captions(lesson("FILE=town.txt\nFROM=Dock\nTO=Mill\n[scene]\nRUN=bfs\n"
                           "CAPTION={cost} {cheapest}\n"
                           "[scene]\nDIRECTED=yes\nRUN=bfs\nCAPTION={cost} {cheapest}\n"
                           "[scene]\nFILE=town.txt\nTO=Inn\nRUN=bfs\nCAPTION={cost}\n")) == [
        "10 4.5", "? ?", "2"]


def test_directed_no_leaves_it_to_the_file_and_undirected_overrules_it():
    assert captions(lesson("FILE=arcs.txt\nFROM=B\nTO=A\n[scene]\nDIRECTED=no\nCAPTION={cheapest}\n"
                           "[scene]\nUNDIRECTED=yes\nCAPTION={cheapest}\n"
                           "[scene]\nDIRECTED=no\nCAPTION={cheapest}\n"
                           "[scene]\nUNDIRECTED=no\nCAPTION={cheapest}\n",
                           arcs="A -> B 4\n")) == ["?", "4", "4", "?"]


@pytest.mark.parametrize("content, readings", [
    ("from,to,ore,tin\nA,B,7,2\n", {"WEIGHT_COLUMN=ore": "2 1 7", "WEIGHT_COLUMN=tin": "2 1 2"}),
    ("A B 4\nB A 5\n", {"DIRECTED=yes": "2 2 4", "UNDIRECTED=yes": "2 1 4"})])
def test_a_doubtful_file_is_settled_by_the_keys_that_its_message_gives(content, readings):
    scene = "[scene]\nFILE=g.txt\nFROM=A\nTO=B\nCAPTION={vertices} {edges} {cheapest}\n"
    with pytest.raises(MazeError, match="line 2: FILE") as caught:
        read_lesson(lesson(scene, g=content))
    for key, figures in readings.items():
        assert f"{key} for " in str(caught.value) and "--" not in str(caught.value)
        assert captions(lesson(f"{scene}{key}\n", g=content)) == [figures]


def test_a_scene_names_its_files_format_and_first_line():
    scene = "[scene]\nFILE=g.txt\nCAPTION={vertices} {edges}\n"
    assert captions(lesson(f"{scene}FORMAT=edges\n{scene}FORMAT=adjacency\n",
                           g="1 2 3\n4 5 6\n")) == ["4 2", "6 4"]
    assert captions(lesson(f"{scene}FIRST_LINE=edge\n{scene}FIRST_LINE=counts\n",
                           g="3 2\n1 2\n1 3\n")) == ["3 3", "3 2"]


def test_a_map_takes_diagonals_and_solvers_with_options():
    assert captions(lesson(
        "FILE=yard.txt\n[scene]\nRUN=astar:1.50\nCAPTION={astar:1.5.cost} {distance(1,1)} {A:0.5}\n"
        "[scene]\nDIAGONALS=yes\nRUN=A*:2:octile, greedy:zero\n"
        "CAPTION={astar:2:octile.cost} {greedy:zero.length}\n",
        yard="S...\n#...\n#..E\n")) == ["5 2 {A:0.5}", "3.83 3"]


def test_without_a_file_from_and_to_are_the_entry_and_exit():
    settings = read_lesson(lesson("[scene]\nFROM=1,1\nTO=2,0\n")).stops[0].scene.settings
    assert (settings.entry, settings.exit) == ((1, 1), (2, 0))


@pytest.mark.parametrize("keys, line, cause", [
    ("FILE=nowhere.txt", 2, "neither a file in the lesson's folder, unit, nor an example"),
    ("FILE=bad.txt\nFROM=A", 2, "FILE: "),
    ("FILE=town.txt\nFROM=Moon\nTO=Inn", 3, "Moon"),
    ("FILE=town.txt\nFROM=Inn\nTO=Moon", 4, "Moon"),
    ("FILE=trap\nRUN=kruskal", 3, "needs a graph"),
    ("FILE=town.txt\nDIRECTED=yes\nRUN=prim, kruskal", 4, "this graph is directed"),
    ("FILE=cut\nRUN=wall-follower", 3, "needs a grid"),
    ("FILE=cut\nMUD=5", 3, "FILE=none"),
    ("FILE=cut\nCAPTION={distance(Z)}", 3, "Z"),
    ("FILE=cut\nPREDICT=yes", 1, "single run"),
    ("DIAGONALS=yes", 2, "no FILE"),
    ("WEIGHT_COLUMN=km", 2, "no FILE"),
    ("FILE=town.txt\nFORMAT=poem", 3, "adjacency"),
    ("FILE=town.txt\nFIRST_LINE=title", 3, "heading, counts, edge"),
    ("FILE=town.txt\nDIRECTED=yes\nUNDIRECTED=yes", 4, "contradicts DIRECTED"),
    ("PANEL=graph", 2, "list, table, tree"),
    ("RUN=astar:fast", 2, "not an option"),
    ("RUN=astar:2\nCAPTION={astar:3.cost}", 3, "not a figure"),
    ("SHOW=tally\nRUN=bfs, dfs", 2, "two generators"),
    ("SHOW=cycle-popping", 2, "36 cells")])
def test_a_mistake_is_told_with_its_line_and_cause(keys, line, cause):
    with pytest.raises(MazeError, match=f"^[^\n]*line {line}: [^\n]*{re.escape(cause)}[^\n]*$"):
        read_lesson(lesson(f"[scene]\n{keys}\n", bad="A B 1\nA C far\n"))


def test_a_lesson_puts_back_the_views_that_it_found():
    app = opened(lesson("[scene]\nRUN=bfs\nPANEL=table\n[stop]\nAS_GRAPH=yes\n"))
    window = app.press("PgDn").app
    assert (window.panel_view, window.as_graph) == ("table", True)
    assert not app.press("PgUp").app.as_graph
    assert app.press("PgDn", "L", "c").app.work.settings.speed == 1
    app.press("L", "0")
    assert (window.panel_view, window.as_graph, window.work.settings.speed) == ("list", False, None)


@pytest.mark.parametrize("scene", ["SHOW=tally\nRUN=kruskal, prim\nSTEP=300",
                                   "SHOW=cycle-popping\nWIDTH=6\nHEIGHT=6\nSTEP=2"])
def test_an_experiment_rewinds_and_survives_any_key_and_size(scene):
    app = opened(lesson(f"SEED=1\nPATTERN=none\n[scene]\n{scene}\n"))
    stop = app.cells()
    assert app.press("Left").cells() != stop == app.press("Right").cells()
    for key in "r", "p", "f", "z", "G", "M", "g", "x", "R", "Home", "Esc":
        assert app.press(key).text and app.press("PgDn").cells() == stop
    assert "seed 1 " not in app.press("r").text and scene[5:10] in app.lines[0]
    for app.app.size in (30, 8), (200, 60):
        for _ in range(4):
            assert app.press("y", "t").text
