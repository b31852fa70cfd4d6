"""Graphs as they are drawn: what can be read off the screen."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from benchmarks.inputs import random_edges
from mazegen import MazeGenerator, load
from mazegen.algorithms import ALGORITHMS, find_generator, find_solver
from mazegen.engine.board import Board
from mazegen.engine.marks import Stroke
from mazegen.examples import GRAPHS
from mazegen.graph import Graph
from mazegen.render.graph_scene import board_graph, resting_graph
from mazegen.render.layout.curves import cells_of
from mazegen.render.layout.nudging import left_of
from mazegen.render.layout.plan import text_room
from mazegen.render.layout.stress import crossings
from ui.screen.canvas import Canvas, Rect, text_width
from ui.screen.graph.graph_camera import GraphCamera
from ui.screen.graph.graph_view import draw_graph
from ui.screen.look import Appearance, Look
from ui.screen.short_names import short_names

from .viewing import Viewing

BESIDE_PANEL, FULL_WIDTH = Rect(0, 0, 42, 21), Rect(0, 0, 80, 21)
DETOUR = Graph([("A", "B", 10), ("A", "C", 2), ("C", "B", 1), ("B", "D", 4), ("C", "D", 9)],
               goal="D")


def planar(seed):
    """Random points, joined in a random order wherever an edge crosses no other, then thinned."""
    dice = Random(seed)
    points = [complex(dice.random(), dice.random()) for _ in range(dice.randint(4, 10))]
    pairs, edges = list(combinations(range(len(points)), 2)), []
    dice.shuffle(pairs)
    for pair in pairs:
        if not crossings(points, [*edges, pair]):
            edges.append(pair)
    kept = dice.sample(edges, dice.randint(len(points) - 1, len(edges)))
    names = "ABCDEFGHIJ"[:len(points)]
    return Graph([(names[a], names[b], dice.randint(2, 30)) for a, b in kept], vertices=names)


def after(graph, solver, steps):
    board = Board(graph.script(find_solver(solver)))
    board.forward(steps)
    return board_graph(board, done=board.index < steps)


def view_of(world, area=BESIDE_PANEL, camera=None, scene=None):
    camera, room = camera or GraphCamera(), text_room(scene or resting_graph(world))
    while (view := camera.view(world, room, area)).progress is not None:
        camera.lay_out(world, room, area)
    return view


def screen(scene, area=BESIDE_PANEL, camera=None, style="blocks"):
    """Its rows as one text, and the legend as another."""
    look, view = Look(Appearance(style=style), False), view_of(scene.world, area, camera, scene)
    canvas = Canvas(area.width, area.height, look.text, plain=style == "ascii")
    legend = draw_graph(canvas, look, view, scene)
    rows = ["".join(text for _, line in row for text, _ in line) for row in canvas.rows]
    assert max(map(text_width, rows)) <= area.width
    return "\n".join(rows), " ".join(text for item in legend for text, _ in item)


def pierced(plan):
    return [(pair, vertex) for pair, route in plan.routes.items()
            for vertex, ((x, y), width) in enumerate(zip(plan.spots, plan.widths))
            if vertex not in pair and any(row == y and 0 <= column - left_of(x, width) < width
                                          for column, row in cells_of(route.curve))]


def crossed(plan):
    """How many pairs of edges cross. One that bends is taken as many short straight ones."""
    points, pieces = [], []
    for route in plan.routes.values():
        line = route.curve.points(0.7 if route.curve.bend else 0)
        pieces += [(len(points) + step, len(points) + step + 1) for step in range(len(line) - 1)]
        points += line
    return crossings(points, pieces)


def numbers(text):
    return Counter(re.findall(r"-?[\d.]*\d", text.replace("−", "-")))


def test_planar_graphs_read_beside_the_panel():
    untangled = 0
    for seed in range(200):
        graph = planar(seed)
        text, _ = screen(after(graph, "dijkstra", 0))
        view = view_of(graph.world)
        assert view.whole and not pierced(view.sheet.plan), seed
        assert sorted(re.findall(r"[ (]([A-J])[ )]", text)) == graph.vertices, seed
        assert numbers(text) == Counter(str(weight) for _, _, weight in graph.edges), seed
        untangled += not crossed(view.sheet.plan)
    print(f"{untangled} of 200 have no crossing")
    assert untangled >= 180


@pytest.mark.parametrize("seed", [525, 2679, 2930])
def test_an_edge_along_the_margin_finds_a_way_round_the_vertices_there(seed):
    assert not pierced(view_of(planar(seed).world).sheet.plan)


def test_twenty_named_towns_fit_the_whole_width():
    towns = ("Ashford Barnsley Carlisle Dover Exeter Falmouth Grimsby Hereford Ipswich Jarrow "
             "Kendal Lancaster Margate Northampton Oxford Penzance Reading Salisbury Truro York"
             ).split()
    pairs = [(town, (town + 1) % 15) for town in range(15)] + [
        (0, 5), (2, 15), (15, 16), (7, 17), (17, 18), (9, 13), (11, 19), (6, 14)]
    graph = Graph([(towns[a], towns[b], 70 + 7 * a + b) for a, b in pairs])
    text, _ = screen(after(graph, "dijkstra", 0), FULL_WIDTH)
    assert view_of(graph.world, FULL_WIDTH).whole
    assert sorted(re.findall(r"[A-Za-z]+", text)) == towns
    assert numbers(text) == Counter(str(weight) for _, _, weight in graph.edges)


@pytest.mark.parametrize("name", GRAPHS)
def test_a_weight_keeps_three_columns_from_the_distance_before_it(name):
    plan = view_of(load(name).world).sheet.plan
    close = {(left_of(x, width) + width + gap, y)
             for (x, y), width in zip(plan.spots, plan.widths) for gap in range(3)}
    assert close.isdisjoint(route.weight for route in plan.routes.values())


@pytest.mark.parametrize("name", ["dfs", "bfs", "dijkstra", "bellman-ford", "backtracker"])
def test_a_look_back_along_a_tree_edge_does_not_reject_it(name):
    graph = Graph([("A", "B", 1), ("B", "C", 1), ("A", "C", 5), ("C", "D", 1)])
    board = Board(graph.script((find_generator if name == "backtracker" else find_solver)(name)))
    strokes = {}
    for _ in range(60):
        board.forward(1)
        step, a, b = board.event
        if step.rejects:
            edge = "".join(sorted(graph.world.keys_of((a, b))))
            strokes.setdefault(edge, set()).add(board_graph(board, done=False).stroke(a, b))
    assert strokes["AB"] == strokes["CD"] == {Stroke.TESTED}
    assert Stroke.REJECTED in strokes["BC" if name == "bfs" else "AC"]


def test_in_a_race_names_take_the_room_that_only_a_rival_needs_for_labels():
    app = Viewing("roads", "--race", "dijkstra,astar,bfs,dfs")
    assert [app.text.count(town) for town in ("Dale", "Glen", "Jura")] == [3, 3, 3]


def test_a_distance_shows_beside_its_name_and_nothing_moves():
    texts = [screen(after(DETOUR, "dijkstra", steps))[0] for steps in range(20)]
    assert len({tuple(map(text.index, "ABCD")) for text in texts}) == 1
    seen = [re.search(r"B[ )] *(\d+|∞)", text)[1] for text in texts]
    assert list(dict.fromkeys(seen)) == ["∞", "10", "3"]


def test_the_legend_keeps_still_during_a_run():
    legends = {screen(after(DETOUR, "dijkstra", steps))[1] for steps in range(12)}
    assert len(legends) == 1
    assert re.findall(r"[a-z]+", *legends) == (
        "current in the heap done tree rejected distance start goal".split())


@pytest.mark.parametrize("style, heads", [("blocks", "▶▼◀▲"), ("ascii", ">v<^")])
def test_opposite_arcs_each_have_a_weight_and_a_head(style, heads):
    graph = Graph([("A", "B", 3), ("B", "A", -5), ("B", "C", 7), ("C", "B", 8)], directed=True)
    text, legend = screen(resting_graph(graph.world), style=style)
    assert numbers(text) == Counter(["3", "-5", "7", "8"])  # no line reads as a minus sign
    assert sum(map(text.count, heads)) == 4
    assert (text + legend).isascii() == (style == "ascii")


def test_an_edge_bends_around_a_vertex_in_its_way():
    graph = Graph([("A", "B", 2), ("B", "C", 3), ("A", "C", 9), ("B", "D", 4)],
                  positions={"A": (4, 10), "B": (20, 10), "C": (36, 10), "D": (20, 38)})
    view = view_of(graph.world)
    assert view.positions() == graph.positions
    assert not pierced(view.sheet.plan)


def test_wide_and_long_names_stay_inside_at_any_size():
    graph = Graph([("北京", "上海", 12), ("上海", "Zu\u0308rich", 1 / 3), ("北京", "Llanfair" * 9, 2)])
    text, _ = screen(resting_graph(graph.world))
    assert all(part in text for part in ("北京", "上海", "Zu\u0308rich", "Llanfair", "~0.333"))
    for width in range(1, 30):
        screen(after(graph, "bfs", 3), Rect(0, 0, width, 1 + width // 2))


def test_moving_one_vertex_leaves_the_others():
    for seed in range(30):
        graph = planar(seed)
        for dx, dy in (2, 0), (0, 1), (0, 1), (-2, 0):
            view = view_of(graph.world)
            before, wanted = view.positions(), view.moved(1, dx, dy)
            graph = graph.but(positions=wanted)
            assert view_of(graph.world).positions() == wanted == {**before, "B": wanted["B"]}


def test_a_new_vertex_finds_room():
    view = view_of(DETOUR.world)
    positions = {**view.positions(), "E": view.vacancy()}
    assert view_of(DETOUR.but(positions=positions).world).positions() == positions


def test_a_click_finds_a_vertex_or_an_edge():
    view, rows = view_of(DETOUR.world), screen(resting_graph(DETOUR.world))[0].split("\n")
    hits = {text: view.hit(row.index(text), y)
            for text in ("C", "10", "9") for y, row in enumerate(rows) if text in row}
    assert hits == {"C": (2,), "10": (0, 1), "9": (2, 3)}
    assert view.hit(99, 0) is None


def test_the_cursor_and_tags_show():
    scene = resting_graph(DETOUR.world)._replace(chosen=(2,), tags={(0,): "x", (3, 1): "y"})
    assert sorted(re.findall(r"\[(.)]", screen(scene)[0])) == ["C", "x", "y"]


def test_a_large_graph_follows_and_zooms_out():
    graph = Graph([(f"v{n}", f"v{n // 2}", 2) for n in range(1, 60)])
    camera, scene = GraphCamera(), resting_graph(graph.world)
    for vertex in 0, 31, 59:
        view = view_of(graph.world, camera=camera)
        camera.follow(view, vertex, now=0, patience=0)
        assert not view.whole and f"v{vertex}" in screen(scene, camera=camera)[0]
    camera.zoom_by(-9, graph.world, text_room(scene), BESIDE_PANEL)
    assert view_of(graph.world, camera=camera).whole


def test_a_maze_shows_its_weights_on_edges_and_its_mud_on_vertices():
    board = Board(MazeGenerator(4, 4, seed=1, algorithm="kruskal").script())
    board.forward(5)
    text, legend = screen(board_graph(board, done=False))
    assert sorted(map(int, numbers(text).elements())) == list(range(1, 25))
    assert "edge weight" in legend
    world = MazeGenerator(6, 6, seed=1, mud=20).generate().world
    text, legend = screen(resting_graph(world, world.mud))
    assert text.count("5") == sum(world.mud) > 0 and "cost to enter" in legend


@pytest.mark.parametrize("name", ["prim", "kruskal", "backtracker", "wilson", "aldous-broder"])
def test_every_step_of_a_tree_leaves_the_text_whole(name):
    board = Board(DETOUR.script(find_generator(name, DETOUR.world)))
    while board.forward(1):
        text, _ = screen(board_graph(board, done=False), style="ascii")
        assert numbers(text) == Counter(["10", "2", "1", "4", "9"])


def tangle(vertices, edges):
    dice = Random(1)
    pairs = dice.sample(list(combinations(range(vertices), 2)), edges)
    return Graph([(f"v{a}", f"v{b}", dice.randint(10, 99)) for a, b in pairs],
                 positions={f"v{n}": (dice.random(), dice.random()) for n in range(vertices)})


def test_a_weight_never_runs_into_another_number():
    plan = view_of(tangle(16, 70).world, FULL_WIDTH).sheet.plan
    weights = [route.weight for route in plan.routes.values() if route.weight]
    ends = {(x + 2, y) for x, y in weights} | {
        (left_of(x, width) + width, y) for (x, y), width in zip(plan.spots, plan.widths)}
    assert len(weights) > 50 and ends.isdisjoint(weights)


def test_a_tangle_shows_only_the_edges_in_use_and_says_so():
    def dots(scene, note):
        text, legend = screen(scene, FULL_WIDTH)
        assert legend.startswith(note)
        return len(re.findall("[\u2801-\u28ff]", text))

    for graph in tangle(25, 200), tangle(120, 2100):
        assert 0 < dots(resting_graph(graph.world), "dense: only the edges of v0") < 80 * 21 // 2
        assert dots(after(graph, "dijkstra", 10**6), "dense: only edges in use")
    assert "dense" not in screen(resting_graph(tangle(10, 30).world), FULL_WIDTH)[1]


@pytest.mark.parametrize("directed", [False, True])
def test_a_tangle_leaves_out_no_edge_that_a_run_is_using(directed):
    edges = [(a, b, 2 + a * b % 7) for a, b in combinations(range(7), 2) if b - a < 4]
    graph = Graph(edges, directed=directed, goal=6)
    pairs = list(map(graph.world.ends, graph.world.edges()))
    for algorithm in filter(lambda one: one.fits(graph.world), ALGORITHMS.values()):
        board = Board(graph.script(algorithm))
        while board.forward(1):
            scene = board_graph(board, done=False)
            links = scene.links_in_use()
            assert all({(a, b), (b, a)} & links for a, b in pairs
                       if scene.stroke(a, b) > Stroke.PLAIN), algorithm.name


def test_a_large_lattice_is_laid_out_flat():
    edges = [(n, n + step) for n in range(150) for step in (1, 15)
             if n + step < 150 and (step == 15 or n % 15 < 14)]
    plan = view_of(Graph(edges).world, FULL_WIDTH).sheet.plan
    assert plan.is_clear() and not pierced(plan) and not crossed(plan)


@pytest.mark.parametrize("width, short", [
    (9, ["Newc…Tyne", "Newc…Lyme", "Newport", "Aberystw…"]), (3, ["NuT", "NuL", "N", "Abe"])])
def test_names_that_begin_alike_are_cut_so_that_they_differ(width, short):
    names = ["Newcastle-upon-Tyne", "Newcastle-under-Lyme", "Newport", "Aberystwyth"]
    assert short_names(names, width) == short


def test_a_tangle_is_thinned_even_on_a_sheet_that_it_would_not_cover():
    edges = "".join(f"{a} {b} {weight}\n" for a, b, weight in random_edges(500, each=2))
    Path("tangle.txt").write_text(edges)
    app = Viewing("tangle.txt", size=(200, 50))
    while not app.settle().app.base.is_ready():
        pass
    assert "dense:" in app.text and not app.views[0].sheet.is_dense
