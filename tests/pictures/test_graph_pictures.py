"""What a graph's scene says, where its vertices go, and its pictures."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from mazegen import MazeError
from mazegen.algorithms import find_generator, find_solver
from mazegen.engine.board import Board
from mazegen.engine.jobs import finish
from mazegen.engine.marks import SETS, Mark, Stroke
from mazegen.graph import Graph
from mazegen.render.graph_scene import board_graph, resting_graph
from mazegen.render.layout.placement import laid_out
from mazegen.render.palettes import THEMES
from mazegen.render.pictures.gif import Gif
from mazegen.render.pictures.graph_page import graph_page
from mazegen.render.pictures.graph_painter import GraphPainter
from mazegen.render.pictures.graph_picture import GraphPicture, graph_svg
from mazegen.render.pictures.shapes import Polygon, Polyline, Text

DETOUR = Graph([("A", "B", 10), ("A", "C", 2), ("C", "B", 1), ("B", "D", 4), ("C", "D", 9)],
               goal="D")
PALETTE = THEMES["light"].palette()


def scenes(script):
    board = Board(script)
    while board.forward(1):
        yield board_graph(board, done=False)
    yield board_graph(board, done=True)


def result(graph, solver):
    return list(scenes(graph.script(find_solver(solver))))[-1]


def edges_with(scene, *strokes):
    world = scene.world
    return [world.name(a) + world.name(b) for a, b in map(world.ends, world.edges())
            if scene.stroke(a, b) in strokes]


def test_an_edge_is_tested_taken_and_then_replaced():
    strokes = [scene.stroke(0, 1) for scene in scenes(DETOUR.script(find_solver("dijkstra")))]
    assert list(dict.fromkeys(strokes))[:4] == [
        Stroke.PLAIN, Stroke.TESTED, Stroke.TREE, Stroke.TURNED_DOWN]
    assert edges_with(result(DETOUR, "dijkstra"), Stroke.PATH) == ["AC", "BC", "BD"]


def test_the_goal_side_searches_against_the_arrows():
    graph = Graph(map(tuple, "AB BC CD DE ED".split()),
                  directed=True, goal="E")
    seen = [(edges_with(scene, Stroke.TESTED), edges_with(scene, Stroke.TREE))
            for scene in scenes(graph.script(find_solver("bidirectional")))]
    assert [tested for tested, _ in seen if tested] == [["AB"], ["DE"], ["BC"], ["CD"]]
    assert not any("ED" in tree for _, tree in seen)


def test_a_negative_cycle_stands_out():
    graph = Graph([("A", "B", 1), ("B", "C", -2), ("C", "B", 1), ("C", "D", 1)], directed=True)
    scene = result(graph, "bellman-ford")
    assert edges_with(scene, Stroke.CYCLE) == ["BC", "CB"]
    assert [vertex for vertex in range(4) if scene.mark(vertex) == Mark.FAULT] == [1, 2]


def test_kruskal_colours_each_set():
    graph = Graph([("A", "B", 1), ("C", "D", 2), ("B", "C", 3), ("D", "E", 4)])
    scene = next(scene for scene in scenes(graph.script(find_generator("kruskal")))
                 if edges_with(scene, Stroke.TESTED) == ["CD"])
    a, b, c, d, e = map(scene.mark, range(5))
    assert a == b != c == d and {a, c} <= set(SETS) and e == Mark.UNSEEN


def test_a_layout_is_the_same_each_time_and_keeps_given_positions():
    assert finish(laid_out(DETOUR.world)) == finish(laid_out(DETOUR.but().world))
    places = finish(laid_out(DETOUR.but(positions={"A": (0, 0), "D": (500, 100)}).world))
    assert (places[0], places[3]) == (0, 500 + 100j)
    assert all(0 < place.real < 500 for place in places[1:3])


def test_arcs_flow_to_the_right_and_parts_lie_apart():
    arcs = [(5, 4), (5, 3), (4, 2), (3, 2), (2, 1), (0, 6)]
    places = finish(laid_out(Graph(arcs, directed=True).world))
    assert all(places[a].real < places[b].real for a, b in arcs)
    assert min(abs(places[a] - places[b]) for a in (0, 6) for b in range(1, 6)) >= 0.99


def test_an_svg_has_each_name_weight_and_distance_as_text():
    scene = result(Graph([("<A>", "B&", 2.5), ("B&", "C", 4)], directed=True), "dijkstra")
    root = ElementTree.fromstring(graph_svg(scene, finish(graph_page(scene.world)), PALETTE))
    assert sorted(text.text for text in root.findall("{*}text")) == sorted(
        ["<A>", "B&", "C", "2.5", "4", "0", "2.5", "6.5"])


def test_frames_survive_a_gif():
    painter, file = GraphPainter(finish(graph_page(DETOUR.world)), PALETTE), BytesIO()
    frames = [finish(painter.paint(scene))
              for scene in (resting_graph(DETOUR.world), result(DETOUR, "dijkstra"))]
    gif = Gif(file)
    for frame in frames:
        finish(gif.add(frame, 100))
    gif.end()
    with Image.open(file) as image:
        image.seek(1)
        shown = image.convert("RGB")
    first, last = (ImageChops.difference(shown, frame.convert("RGB")).getbbox() for frame in frames)
    assert first and not last


@pytest.mark.parametrize("solver", ["dijkstra", "bellman-ford"])
def test_a_frame_that_is_painted_over_the_last_is_the_same_as_a_fresh_one(solver):
    graph = Graph([("WWW", "B", 1000), ("WWW", "Chalfont", 2), ("Chalfont", "B", 1), ("B", "B", 3),
                   ("B", "Chalfont", 4)], directed=True)
    page = finish(graph_page(graph.world))
    painter = GraphPainter(page, PALETTE)
    for step, scene in enumerate(scenes(graph.script(find_solver(solver)))):
        frame = finish(painter.paint(scene, once=True))
        if step % 3 == 2:
            assert frame == finish(GraphPainter(page, PALETTE).paint(scene, once=True)), step


def test_the_weight_of_a_short_arc_leaves_its_head_in_sight():
    graph = Graph([("A", "B", 7), ("B", "C", 8)], directed=True)
    page = finish(graph_page(graph.world, size=(20, 3), room=0))
    shapes = list(GraphPicture(page, PALETTE).shapes(resting_graph(graph.world)))
    tips = [complex(*shape.points[0]) for shape in shapes if isinstance(shape, Polygon)]
    weights = [complex(*shape.centre) for shape in shapes
               if isinstance(shape, Text) and shape.text.isdigit()]
    assert len(tips) == len(weights) == 2
    assert min(abs(tip - weight) for tip in tips for weight in weights) > 1.8 * page.unit


def test_too_large_a_graph_is_refused():
    with pytest.raises(MazeError, match="up to 500 vertices"):
        finish(graph_page(Graph(vertices=range(501)).world))


def test_the_way_into_a_negative_cycle_is_not_called_rejected():
    graph = Graph([("A", "B", 1), ("B", "C", -2), ("C", "B", 1)], directed=True)
    assert edges_with(result(graph, "bellman-ford"), Stroke.PLAIN) == ["AB"]


def test_a_self_loop_and_parallel_edges_are_in_a_picture():
    scene = resting_graph(Graph([("A", "A", 3), ("A", "B", 5), ("A", "B", 2)], directed=True).world)
    page = finish(graph_page(scene.world))
    shapes = list(GraphPicture(page, PALETTE).shapes(scene))
    assert sorted(shape.text for shape in shapes if isinstance(shape, Text)) == [
        "2, 5", "3", "A", "B"]
    assert sum(isinstance(shape, Polygon) for shape in shapes) == 2  # the arrowheads
    loop = max((shape.points for shape in shapes if isinstance(shape, Polyline)), key=len)
    vertex = page.pixel(complex(*page.plan.spots[0]))
    gaps = [abs(complex(*point) - vertex) / page.unit for point in loop]
    assert max(gaps[0], gaps[-1]) < 2 < 3 < max(gaps)
    assert all(0 < x < page.size[0] and 0 < y < page.size[1] for x, y in loop)
