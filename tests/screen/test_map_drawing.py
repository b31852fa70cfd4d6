import pytest

from mazegen import TileMap, load
from ui.screen.events import Mouse

from .viewing import Viewing

LOOKS = [{"style": style, "colours": colours}
         for style in ("ascii", "lines", "blocks", "auto") for colours in (256, 8, 0)]
RACERS = "dijkstra", "astar", "astar:2", "greedy"


def tile(app, cells, x, y):
    left, top = app.views[0].corner(x, y)
    return tuple(cells[top][left:left + 2])


@pytest.mark.parametrize("looks", LOOKS, ids=str)
def test_each_kind_of_tile_has_one_look_of_its_own(looks):
    app = Viewing("swamp", "--solver", "dijkstra", "--solve", **looks).press("Home")
    app.press(*["Right"] * 60)
    field, cells, scene = app.subject, app.cells(), app.app.work.playback.scene()
    kinds = {}
    for y in range(field.height):
        for x in range(field.width):
            cell = field.grid.cell(x, y)
            kind = scene.all_spots().get(cell, scene.marks[cell]), field.mud[cell]
            kinds.setdefault(kind, set()).add(tile(app, cells, x, y))
    assert len(kinds) >= 9 and all(len(looks) == 1 for looks in kinds.values())
    assert len(set.union(*kinds.values())) == len(kinds)
    assert looks["style"] != "ascii" or "".join(app.lines[1:-2]).isascii()


@pytest.mark.parametrize("looks", LOOKS, ids=str)
def test_a_diagonal_path_is_drawn_on_just_its_tiles(looks):
    (field := load("trap").but(diagonals=True)).save("trap.txt")
    app = Viewing("trap.txt", **looks).press("p")
    cells, path = app.cells(), field.solve()[1:-1]
    assert {(x, y) for x in range(19) for y in range(15)
            if tile(app, cells, x, y) == tile(app, cells, *path[0])} == set(path)


@pytest.mark.parametrize("name", ["trap", "rooms", "swamp"])
@pytest.mark.parametrize("flags", [[], ["--explain"], *(
    ["--race", ",".join(RACERS[:count])] for count in (2, 3, 4))], ids=str)
def test_the_examples_fit_with_every_tile(name, flags):
    app = Viewing(name, *flags).press("End")
    halves = len(app.views) > 2
    assert {(view.whole, view.area[2:]) for view in app.views} == {
        (True, (19, 8) if halves else (38, 15))}


def test_half_blocks_in_ascii_are_seven_bit_and_show_the_path():
    app = Viewing("trap", "--race", ",".join(RACERS), style="ascii", colours=0).press("End")
    for left, top, width, height in (view.area for view in app.views):
        text = "".join(line[left:left + width] for line in app.lines[top:top + height])
        assert text.isascii() and set("SE*#") <= set(text)


@pytest.mark.parametrize("size", [(80, 24), (121, 40)])
def test_the_field_fills_the_terminal(size):
    (view,) = Viewing("field", size=size).views
    assert view.whole and view.area.width >= size[0] - 3 and view.area.height == size[1] - 4


def test_at_rest_there_is_no_clock_and_the_legend_has_a_maps_words():
    lines = Viewing("swamp").lines
    assert [word for word in lines[-2].split() if word[1:].isalpha()] == [
        "start", "goal", "solid", "mud"]
    assert "step" not in lines[0] + Viewing("relaxation").lines[0]


def test_the_legend_of_a_race_explains_every_pane():
    app = Viewing("swamp", "--race", "astar,dfs").press("x")
    assert "frontier" in app.lines[-2] and "mud" in app.lines[-2]


def test_large_tiles_have_labels_and_any_have_tags():
    app = Viewing("trap", "--solver", "dijkstra", "--solve", "--explain", size=(120, 40))
    left, top = app.press("End").views[0].corner(2, 7)
    assert app.lines[top][left:left + 4].strip() == "3"
    app = Viewing("trap", "--solver", "bfs", "--solve", "--paused").press(*["Right"] * 30, "n")
    left, top, width, height = app.views[0].area
    assert {"a", "b"} <= {char for line in app.lines[top:top + height]
                          for char in line[left:left + width].lower()}


def test_a_large_map_starts_whole_and_zooms_in_on_the_mouse():
    TileMap([bytes(600)] * 400, (5, 5), (15, 5)).save("large.txt")
    app = Viewing("large.txt")
    assert app.views[0].whole and "S" in "".join(app.lines[1:-2])
    left, top, width, height = app.views[0].area
    app.press(Mouse("wheel-up", left + width // 2, top + height // 2), *"zzzzz")
    view = app.views[0]
    assert not view.scale.overview and 300 in view.xs and 200 in view.ys
    assert view.hit(*view.corner(300, 200)) == (view.grid.cell(300, 200), 0)
    assert app.press("l").views[0].xs.start > view.xs.start


def test_a_flood_is_poured_from_a_chosen_tile():
    app = Viewing("trap").press("F", "Up", "Up", "Enter", "Home", "Right")
    assert app.app.work.playback.event[2] == app.subject.grid.cell(2, 8)
    assert "distance" in app.press("End").lines[-2]


def test_an_overview_keeps_thin_walls_and_gives_its_scale():
    rows = [bytearray(400) for _ in range(400)]
    rows[203][7:300] = b"\1" * 293
    for row in rows[5:150]:
        row[333] = 1
    TileMap(rows).save("walls.txt")
    app = Viewing("walls.txt", theme="mono")
    picture = app.lines[1:-2]
    assert max(line.count("▀") + line.count("▄") for line in picture) == 30
    assert sum("█" in line for line in picture) == 6  # and a half at each end
    assert "1 square: 10×10 tiles" in app.lines[-2] and "z zoom in" in app.press("x").lines[-1]


def test_a_long_skip_says_how_far_it_has_got():
    TileMap([bytes(200)] * 200).save("open.txt")
    app = Viewing("open.txt").press("s", "3", "Home")
    app.app.press("End")
    app.app.tick(0, 0)
    assert "skipping ahead 0%" in app.lines[0] and "done" in app.settle().lines[0]


def test_a_huge_map_shows_the_same_run_though_it_begins_in_a_thread(monkeypatch):
    def moments():
        app = Viewing("swamp").press("e", "T", "s", "4", "Space")
        return [app.press(key).text for key in ("Home", "Right", "PgDn", "PgDn", "End", "Left")]

    usual = moments()
    monkeypatch.setattr("mazegen.worlds.lookups.MOST_CELLS_AT_ONCE", 7)
    assert moments() == usual
