from pathlib import Path

import pytest

from mazegen import Graph, examples, load
from ui.screen.events import Mouse

from ..pty_screen import Screen
from .viewing import Viewing


def editing(name="relaxation", *flags):
    return Viewing(name, *flags).press("x")


def pick(app, words):
    for _ in range(60):
        if app.lines[0].rstrip().endswith(words):
            return app
        app.press("PgDn")
    raise AssertionError(app.text)


def spots(app):
    view = app.views[0]
    return {name: (view.area.left + x, view.area.top + y // 2)
            for name, (x, y) in view.positions().items()}


def test_keys_alone_edit_a_graph_and_save_it():
    with Screen("view", "relaxation") as screen:
        screen.sees("x edit").press("x").sees("cost 12", "vertex A")
        screen.press("n", "Enter").sees("vertex G", "7 vertices")
        screen.press("e", "PgDn").sees("[from]").press("Enter", "2.5", "Enter").sees("edge G - A")
        screen.press("PgUp").sees("vertex").press("w", "1", "Enter").sees("Saved graph-1.txt")
    saved = load("graph-1.txt")
    assert ("A", "G", 2.5) in saved.edges and len(saved.positions) == 7


def test_the_result_follows_each_change_and_undo_takes_it_back():
    app = editing()
    first = app.subject
    assert "cost 10" in pick(app, "edge A - B").press("Enter", "1", "Enter").lines[0]
    assert "cost 12" in app.press("d").lines[0]
    assert "cost 13" in pick(app, "vertex D").press("d").lines[0]
    assert "cost 10" in pick(app, "vertex E").press("O").lines[0]
    assert "cost 7" in pick(app, "vertex B").press("I").lines[0]
    last = app.subject
    assert pick(app, "vertex E").press("O").subject.goal is None
    assert app.press("u").subject == last and app.press(*"uuuuu").subject == first
    assert app.press(*"UUUUU").subject == last


@pytest.mark.parametrize("name", examples.GRAPHS)
def test_no_other_vertex_moves(name):
    app = editing(name)
    before, start = spots(app), app.subject.start
    for keys in ["E", "S"], ["n", "Enter"], ["e", "Left", "Up", "Enter", "3", "Enter"], ["Esc"]:
        app.press(*keys)
        if app.app.top.name != "edit":
            app.press("x")
        assert all(spots(app)[other] == spot for other, spot in before.items() if other != start)
    moved = spots(app)
    while len(app.subject.vertices) > 1:
        assert spots(app.press("d")).items() <= moved.items()
    assert "the last one stays" in app.press("d").text


def test_a_saved_graph_opens_as_it_was_drawn():
    Graph([("A", "B", 4), ("B", "C", 1), ("A", "C", 2), ("C", "D", 5)]).save("mine.txt")
    app = editing("mine.txt").press("S", "E", "w", "1", "Enter")
    assert spots(editing("mine-1.txt")) == spots(app.press("Right"))


@pytest.mark.parametrize("vertices", ["", "[vertices]\nA x=0 y=0\nB x=9 y=0\n"])
def test_only_moving_a_vertex_gives_a_graph_positions_for_astar_s_h(vertices):
    Path("g.txt").write_text(f"A B 4\nB C 1\nA C 2\nC D 5\n{vertices}[graph]\ngoal D\n")
    app = pick(editing("g.txt"), "edge A - B").press("Enter", "3", "Enter", "n", "Enter")
    assert ("A", "B", 3) in app.subject.edges and "E" in app.subject.vertices
    assert app.subject.positions == load("g.txt").positions
    assert "has a position" in app.press("S").text and len(app.subject.positions) == 5


def test_the_mouse_alone():
    app = editing()
    first, (x, y) = spots(app), spots(app)["B"]
    app.drag((x, y), (x + 2, y + 1), (x + 6, y + 2), first["D"])
    assert spots(app) == {**first, "B": (x + 6, y + 2)} and spots(app.press("u")) == first
    app.drag(app.find("10")).press("1", "Enter")
    assert ("A", "B", 1) in app.subject.edges
    app.press(Mouse("right", 5, 3), "Z", "Enter", Mouse("right", 5, 3))
    app.drag(app.find("join it")).drag(first["F"]).press("Enter", Mouse("right", 5, 3))
    app.drag(app.find("start here"))
    assert spots(app)["Z"] == (5, 3) and app.subject.solve() == ["Z", "F"]
    app.press(Mouse("right", *first["C"])).drag(app.find("delete it"))
    assert "C" not in app.subject.vertices


@pytest.mark.parametrize("keys, words", [
    (["PgDn", "Enter", *"abc"], "is not a number"), (["PgDn", "Enter", *"1e99"], "out of range"),
    (["n", "b"], "called 'b' already"), (["n", "Space"], "needs a name")])
def test_bad_input_gets_a_message(keys, words):
    app = editing().press(*keys, "Enter")
    assert words in app.text and not app.app.work.document.unsaved


def test_the_screens_limit_on_vertices(monkeypatch):
    monkeypatch.setattr("ui.app.modes.editing.graph_editor.MOST_VERTICES", 6)
    assert "takes up to 6 vertices" in editing().press("n").text


def test_a_race_of_trees_follows_and_esc_runs_it():
    app = editing("relaxation", "--race", "prim,kruskal")
    pick(app, "edge A - B").press("Enter", "-", "1", "Enter")
    total = f"weight {app.subject.spanning_tree()[1]}"
    assert app.text.count(total) == 2 and app.press("Esc").lines[0].startswith(" race")


def test_a_negative_weight_changes_the_usual_solver_and_says_what_it_does():
    app = pick(editing(), "edge A - B").press("Enter", "-", "1", "Enter")
    assert app.lines[0].startswith(" bellman-ford") and "negative cycle" in app.lines[0]


def test_a_csv_file_is_never_replaced():
    Path("roads.csv").write_text(text := "from,to,weight\nA,B,4\nB,C,1\n")
    app = editing("roads.csv").press("n", "Enter", "w", "1")
    assert "> roads-1.txt" in app.text
    assert "Saved roads-1.txt" in app.press(*"roads.csv", "Enter").text
    assert Path("roads.csv").read_text() == text


def test_a_self_loop_is_made_reweighed_saved_deleted_and_brought_back():
    app = pick(editing(), "vertex C").press("Enter")
    assert "make a self-loop" in app.lines[-1]
    assert app.press("Enter", "7", "Enter").lines[0].rstrip().endswith("weight 7 · edge C - C")
    pick(pick(app, "vertex A"), "edge C - C").press("Enter", "9", "Enter", "w", "1", "Enter")
    assert ("C", "C", 9) in load("graph-1.txt").edges and load("graph-1.txt") == app.subject
    assert ("C", "C", 9) not in app.press("d").subject.edges and "vertex C" in app.lines[0]
    assert app.press("u").subject == load("graph-1.txt")


def test_parallel_edges_are_made_saved_and_deleted_one_by_one():
    def weights(graph):
        return sorted(weight for *ends, weight in graph.edges if ends == ["A", "B"])

    app = pick(editing(), "edge A - B").press("Enter", *"5", "Space", *"2,", "Space", "2", "Enter")
    assert weights(app.subject) == [2, 2, 5] and "weight 2, 2, 5" in app.lines[0]
    assert weights(app.press("Enter", "Enter", "w", "1", "Enter").subject) == [2, 2, 5]
    assert load("graph-1.txt") == app.subject
    assert weights(app.press("d", "1").subject) == [2, 5]
    assert weights(app.press("d", "A").subject) == [] and weights(app.press("u").subject) == [2, 5]
