import pytest

from mazegen import TileMap, load
from mazegen.engine.marks import MARK_BITS, Mark
from mazegen.engine.run import Script
from ui.screen.events import Mouse
from ui.state.document import Document

from ..pty_screen import Screen
from .viewing import Viewing


def solid(field):
    return {(x, y) for y, row in enumerate(field.to_blocks()) for x, bit in enumerate(row) if bit}


def at(app, *places, pane=0):
    return [app.views[pane].corner(*place) for place in places]


def test_dragging_an_obstacle_across_the_path_moves_the_path():
    def path_rows():
        return {y for y, line in enumerate(screen.lines[:-2]) if "**" in line}

    with Screen("view", "field", "--theme", "mono") as screen:
        screen.sees("x edit").press("x").sees("cost 24", "** path")
        (row,) = path_rows()
        screen.mouse(40, row - 3).mouse(40, row + 5, button=32).sees("cost 32")
        assert min(path_rows()) == row - 4 and screen.text.count("##") == 9  # with the legend's
        screen.mouse(40, row + 5, release=True).press("u").sees("cost 24").lacks("edited")
        assert path_rows() == {row}


def test_keys_paint_erase_move_the_ends_and_save():
    app = Viewing("field").press("x", "Space", "Up", "Up", "N", "Shift-Right", "Space")
    assert solid(app.subject) == {(19, 10), (19, 8), (19, 7)}
    app.press("b", "E", "Right", "d", "Down", "O", "Down", "I")
    field = app.subject
    assert [x for x in range(39) if field.cost(x, 7) == 5] == [20, 21, 22]
    assert (field.start, field.goal) == ((22, 9), (22, 8)) and "cost 1 " in app.lines[0]
    assert "must be on different tiles" in app.press("O").text
    assert "The start cannot be solid" in app.press("b", "Space").text
    assert "Saved map-1.txt" in app.press("w", "1", "Enter").text and load("map-1.txt") == field
    assert app.press(*"u" * 20).subject == load("field").but(
        blocks=[bytes(39)] * 20, start=(7, 10), goal=(31, 10))
    assert app.press(*"U" * 20).subject == field


def test_a_drag_leaves_no_gap_spares_the_ends_and_is_one_undo():
    app = Viewing("field").press("x")
    before = app.subject
    app.drag(*at(app, (12, 0), (25, 13), (21, 19)))
    assert "no path" in app.lines[0]
    wall = solid(app.subject)
    app.drag(*at(app, (7, 9), (7, 11)))
    assert solid(app.subject) - wall == {(7, 9), (7, 11)}
    app.drag(*at(app, (12, 0), (14, 2)))
    assert wall - solid(app.subject) == {(12, 0), (13, 1), (14, 2)}
    assert solid(app.press("u", "u").subject) == wall and app.press("u").subject == before
    assert app.press(Mouse("right", *at(app, (3, 3))[0])).subject.cost(3, 3) == 5


@pytest.mark.parametrize("racers", ["dijkstra,astar", "dijkstra,astar,astar:2,bfs"])
def test_every_pane_of_a_race_follows_and_esc_runs_it_again(racers):
    app, count = Viewing("trap", "--race", racers).press("x"), racers.count(",") + 1
    app.drag(*at(app, (16, 5), (13, 6), (5, 10), pane=1))
    assert app.subject.goal == (5, 10) and app.text.count("cost 3") == count
    assert app.press("Esc").lines[0].startswith(" race")
    assert app.press("End").text.count("cost 3") == count


def test_the_solver_on_screen_follows_and_esc_plays_it():
    app = Viewing("swamp", "--solver", "bfs", "--solve").press("x", "Space")
    assert app.lines[0].startswith(" bfs") and app.app.base.results[0].result.length == 16
    assert app.press("Esc").lines[0].startswith(" bfs") and "playing" in app.lines[0]


def test_on_a_large_map_keys_do_not_wait_for_the_run():
    TileMap([bytes(200)] * 200).save("large.txt")
    app = Viewing("large.txt").press("x")
    for key in "Space", "Right", "Space":
        app.app.press(key)
        app.app.tick(0, 0)
    assert app.app.jobs and solid(app.subject) == {(100, 100), (101, 100)}
    assert "path" in app.lines[-2]  # the old one stays meanwhile


def test_a_map_is_drawn_before_its_path_is_found(monkeypatch):
    app = Viewing("rooms")
    unsolved = app.subject.but()
    app.app.work.visit(Document.of_world(app.app.work.settings, "rooms", unsolved))
    monkeypatch.setattr(Script, "answer", lambda _: pytest.fail("the frame waited for a search"))
    assert "finding the path" in app.text
    assert "cheapest path" in app.settle().press("p").text


def test_old_marks_give_way_to_fresh_paint_until_the_run_catches_up():
    app = Viewing("field").press("x")
    editor = app.app.top
    assert editor.scene().marks[editor.cell] & MARK_BITS == Mark.PATH
    app.app.press("Space")
    scene = editor.scene()
    assert scene.marks[editor.cell] == Mark.PATTERN and editor.cell not in scene.path
    assert editor.cell + 1 in scene.path
