"""Hexagons, triangles, rings and outlines on the screen."""

import shlex
from itertools import product

import networkx as nx
import pytest

from mazegen.engine.marks import Mark
from ui.app.farewell import farewell
from ui.screen.events import Mouse

from ..pty_screen import Screen
from ..rehearsal import Rehearsal
from .lesson_stops import at, played
from .viewing import Viewing

KEYS = {"hexagon": "2", "triangle": "3", "circle": "4"}
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
every_grid = pytest.mark.parametrize("grid", KEYS)


def shaped(grid, *keys, seed=3, size=(80, 24), **looks):
    app = Rehearsal("--seed", seed, size=size)
    app.app.appearance = app.app.appearance._replace(**looks)
    return app.press("S", KEYS[grid], *keys)


def view_of(app):
    return app.app.base.views()[0]


def regions(app, belongs, corners_join=False):
    """Split the quarters of characters whose colour `belongs` into connected sets."""
    area, cells = view_of(app).area, app.cells()
    graph = nx.Graph()
    for y, x, quarter in product(range(area.top, area.bottom), range(area.left, area.right),
                                 range(4)):
        char, style = cells[y][x]
        if belongs(style.fg if max(0, QUARTERS.find(char)) >> quarter & 1 else style.bg):
            graph.add_node((2 * x + quarter % 2, 2 * y + quarter // 2))
    steps = [(1, 0), (0, 1), (1, 1), (1, -1)] if corners_join else [(1, 0), (0, 1)]
    graph.add_edges_from([((x, y), (x + dx, y + dy)) for x, y in graph for dx, dy in steps
                          if (x + dx, y + dy) in graph])
    return list(nx.connected_components(graph))


def rooms(app):
    """Return the regions between the walls that hold the centre of a cell."""
    view, wall = view_of(app), colour(app, Mark.WALL)
    centres = {(int(2 * (view.area.left + x)), int(2 * (view.area.top + y)))
               for cell in range(view.tiling.size) for x, y in [view.anchor((cell,))]}
    return [room for room in regions(app, wall.__ne__) if room & centres]


def colour(app, mark):
    return view_of(app).look_in(app.app.look).solids[mark]


def test_two_keys_reach_a_round_maze_and_help_names_the_first():
    with Screen().sees("S shape") as screen:
        screen.press("?").sees("S  shape: hexagons").press("S").sees("4  circle").press("4")
        screen.sees("5 rings").press("End").sees("done", "▄")


@every_grid
@pytest.mark.parametrize("size", [(80, 24), (132, 43)])
def test_a_new_shape_fills_the_terminal(grid, size):
    app = shaped(grid, size=size)
    view, body = view_of(app), app.app.body
    assert view.whole and view.area.height > body.height - 4
    assert grid == "circle" or view.area.width > body.width - 6


@every_grid
def test_walls_have_no_gaps_and_every_opening_is_open(grid):
    app = shaped(grid, "Home")
    assert len(rooms(app)) == view_of(app).tiling.size
    [inside] = rooms(app.press("End"))
    assert min(y for _, y in inside) > 2 * view_of(app).area.top  # it does not leak outside


@every_grid
@pytest.mark.parametrize("seed", range(3))
def test_the_path_is_one_band_from_the_entry_to_the_exit(grid, seed):
    app = shaped(grid, "End", "p", seed=seed)
    on_route = {colour(app, mark) for mark in (Mark.ENTRY, Mark.PATH, Mark.EXIT)}
    assert len(regions(app, on_route.__contains__, corners_join=True)) == 1


@every_grid
@pytest.mark.parametrize("looks", [{"style": "ascii"}, {"unicode": False}, {"colours": 0}])
def test_plain_terminals_get_seven_bits(grid, looks):
    app = shaped(grid, "End", "p", **looks)
    drawing = "".join(app.lines[1:-2])
    assert drawing.isascii() and set("/\\_SE*") <= set(drawing) and view_of(app).whole


@every_grid
def test_a_step_looks_the_same_after_rewinding(grid):
    app = shaped(grid, "Home", *["Right"] * 12)
    before = app.cells()
    assert app.press("End", "Home", *["Right"] * 14, "Left", "Left").cells() == before


def test_the_end_of_a_large_maze_shows_whole_and_can_be_stepped_back_from():
    app = Rehearsal("--grid", "hexagon", "--width", 150, "--height", 90, "--seed", 1)
    app.press("End", "Left", *"ZZZZ")
    assert view_of(app).whole and view_of(app).overview and "@" in app.text


def test_bridges_show_on_the_passages():
    app = shaped("hexagon", "End")
    app.app.work.run("bridges")
    stroke = app.settle().press("End").app.work.playback.scene().passage_mark
    maze = app.app.work.document.maze
    mark = stroke(*maze.shortest_path[:2])
    assert max(map(len, regions(app, colour(app, mark).__eq__, corners_join=True))) > 500


@every_grid
def test_hints_and_the_up_arrow_lead_to_the_exit(grid):
    app = shaped(grid, "g")
    moves = len(app.app.work.document.maze.shortest_path) - 1
    app.press(*["n", "Up"] * moves)
    assert "You reached the exit" in app.text and f"You took {moves} moves" in app.text


def test_a_hint_that_comes_after_a_move_is_dropped():
    app = Rehearsal("--grid", "hexagon", "--width", 90, "--height", 60, "--seed", 1).press("g")
    app.app.press("n")
    app.app.tick(0, deadline=0)
    app.app.press("Up")
    play = app.settle().press("Left").app.top
    assert not play.hinted and play.aim in play.maze.world.neighbours(play.cell)


def test_left_and_right_aim_at_each_open_way_and_down_goes_back():
    app = shaped("hexagon", "M", "g", "Up", "Up")
    play, world = app.app.top, app.app.work.document.maze.world
    ways, here = world.neighbours(play.cell), play.cell
    assert sorted(app.press("Right").app.top.aim for _ in ways) == sorted(ways)
    aim = play.aim
    assert app.press("Right", "Left").app.top.aim == aim
    assert app.press("Down").app.top.aim == here == app.press("Up").app.top.cell


@every_grid
def test_a_click_walks_to_a_neighbour_but_never_through_a_wall(grid):
    def click(cell):
        place = view_of(app).centred((cell,), 1)
        return app.press(Mouse("press", *place), Mouse("release", *place)).app.top.cell

    app = shaped(grid, "a", "2", "g")
    entry, second, *_, exit = app.app.work.document.maze.shortest_path
    assert click(exit) == entry and click(second) == second


def test_what_needs_squares_is_not_offered_or_says_so():
    app = Rehearsal("--algorithm", "eller").press("S", "2")
    assert "eller needs squares" in app.text and "backtracker" in app.lines[0]
    assert "Editing stays with squares" in app.press("x").text and app.app.top.name == "watch"
    assert "wilson" in app.press("a").text and "sidewinder  " not in app.text
    assert "Only for squares: eller" in app.text


def test_a_saved_round_maze_opens_and_gives_way_to_one_of_any_size():
    maze = shaped("circle").app.work.document.maze
    maze.save("rings.txt")
    app = Viewing("rings.txt")
    assert app.app.work.document.maze == maze and "5 rings" in app.lines[0]
    assert "3 rings" in app.press("o", "9").lines[0]


@pytest.mark.parametrize("keys", ["S2", "S4", "S5", "S3S6", "S5S4", "S4S1"])
def test_the_parting_line_brings_a_shape_back(keys):
    app = Rehearsal("--seed", 5).press(*keys)
    words = shlex.split(farewell(app.app))
    again = Rehearsal(*words[next(place for place, word in enumerate(words) if word[:2] == "--"):])
    assert again.app.work.document.maze == app.app.work.document.maze


def test_the_demo_visits_every_grid_and_an_outline():
    app, seen = Rehearsal("--demo", "--seed", 1, "--animation", "no"), set()
    for _ in range(30):
        settings = app.settle(4).settle(4).app.work.settings
        seen.add((settings.grid, settings.mask))
    assert seen == {("square", None), ("square", "heart"), *((grid, None) for grid in KEYS)}


def test_the_lesson_counts_trees_and_shortest_paths_on_every_grid():
    carved, searched = set(), set()
    for moment in played("shapes"):
        maze, graph = moment.maze, nx.Graph(list(moment.maze.passages()))
        if f"{len(graph)} cells" in moment.caption:
            assert nx.is_tree(graph) and f" {len(graph) - 1} " in moment.caption
            carved.add(maze.grid)
        if f"{nx.shortest_path_length(graph, maze.entry, maze.exit)} moves" in moment.caption:
            searched.add(maze.grid)
    assert carved == set(KEYS) and searched == {"square", *KEYS}
    assert "●" in at("shapes", "A graph is all").text


def test_an_outline_that_turns_rings_into_squares_says_so():
    assert "these cells are squares" in shaped("circle", "End", "S", "6").text


@pytest.mark.parametrize("shape", "25")
def test_a_panel_that_cuts_a_maze_off_offers_a_size_that_fits(shape):
    app = Rehearsal("--seed", 3).press("S", shape, "End", "e")
    was = app.app.work.settings
    assert "hides part of the maze" in app.text
    assert view_of(app.press("o", "8", "End", "s", "1")).whole
    assert (app.app.work.settings.grid, app.app.work.settings.mask) == (was.grid, was.mask)
