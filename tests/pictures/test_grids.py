"""Pictures of mazes of hexagons, triangles and rings, and of mazes with a mask."""

import re
from itertools import pairwise
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import mazegen
from mazegen import MazeError, MazeGenerator
from mazegen.algorithms import find_algorithm
from mazegen.algorithms.searches.flood import FLOOD
from mazegen.engine.board import Board
from mazegen.engine.jobs import finish
from mazegen.engine.marks import Mark
from mazegen.engine.pace import rehearse
from mazegen.render.graph_scene import resting_graph
from mazegen.render.moments import Showing
from mazegen.render.palettes import THEMES, rgb
from mazegen.render.pictures import picture_files
from mazegen.render.pictures.grid_painter import painter_for
from mazegen.render.pictures.inks import Inks
from mazegen.render.pictures.tiled_page import TiledPage
from mazegen.render.scene import board_scene
from ui.cli import main

from .reading import SVG, Reading, last_frame, load, texts

DARK = THEMES["dark"].palette()
WALL, PATH, PAPER = (rgb(DARK[mark]) for mark in (Mark.WALL, Mark.PATH, Mark.FLOOR))

each_tiling = pytest.mark.parametrize("grid", ["hexagon", "triangle", "circle"])


def save(path, scene):
    finish(picture_files.save_still(path, scene, DARK))


def sides_by_colour(image, maze, colour, *size):
    """The sides whose middles have about a colour, as the places on both sides. None is outside."""
    grid, page, found = maze.lattice, TiledPage(maze.lattice, *size), set()
    for cell in grid.vertices():
        for side in grid.tiling.sides(cell):
            pixel = image.getpixel(tuple(int(page.margin + page.pitch * x) for x in side.along(.5)))
            if dist(pixel, colour) < 40:
                is_inside = side.beyond is not None and grid.free[side.beyond]
                found.add(frozenset([grid.point(cell), is_inside and grid.point(side.beyond)
                                     or None]))
    return found


def closed_walls(maze):
    grid = maze.lattice
    return {frozenset(grid.points([a, b])) for a in grid.vertices()
            for b in grid.neighbours(a)} - set(map(frozenset, maze.passages()))


def inner(sides):
    return {side for side in sides if None not in side}


@each_tiling
@pytest.mark.parametrize("mask", [None, "heart"])
def test_the_walls_and_the_solution_read_back(grid, mask):
    maze = MazeGenerator(11, 9, seed=2, grid=grid, mask=mask, perfect=False, mud=20).generate()
    save("m.png", maze.scene().with_path(maze.shortest_path))
    assert inner(sides_by_colour(load("m.png"), maze, WALL)) == closed_walls(maze)
    assert sides_by_colour(load("m.png"), maze, PATH) == set(map(frozenset, pairwise(maze.solve())))


def test_a_round_maze_is_open_at_its_entry_alone_and_has_true_arcs():
    maze = MazeGenerator(9, 9, seed=1, grid="circle").generate()
    for path in "m.png", "m.svg":
        save(path, maze.scene())
    walls = sides_by_colour(load("m.png"), maze, WALL)
    assert {place for place in maze.cells
            if place[1] == 4 and frozenset([place, None]) not in walls} == {maze.entry}
    root = ElementTree.parse("m.svg").getroot()
    (path,) = root.find(f"{SVG}g[@id='walls']")
    assert set(re.findall(r"A(\S+)", path.get("d"))) == {str(64 * ring) for ring in range(1, 6)}
    assert texts("m.svg") == ["S", "E"]
    assert not {"style", "class"} & {name for node in root.iter() for name in node.attrib}


@each_tiling
def test_a_gif_ends_on_the_maze(grid):
    generator = MazeGenerator(4, 3, seed=1, grid=grid)
    script, maze = generator.script(), generator.generate()
    finish(picture_files.save_run("m.gif", Showing(script), finish(rehearse(script))[1], DARK))
    assert inner(sides_by_colour(last_frame("m.gif"), maze, WALL, 1200, 40)) == closed_walls(maze)


@each_tiling
@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal", "wilson"])
def test_repainting_only_changes_leaves_no_trace(grid, algorithm):
    script = MazeGenerator(6, 5, seed=4, grid=grid, algorithm=algorithm, perfect=False).script()
    inks, board = Inks(DARK, flooded=False), Board(script)
    reused = painter_for(script.grid, inks, (200, 30))
    while board.forward(1 + board.index):
        scene = board_scene(board, done=False)
        frames = [finish(painter.paint(scene)).convert("RGB")
                  for painter in (reused, painter_for(script.grid, inks, (200, 30)))]
        assert ImageChops.difference(*frames).reduce(3).convert("L").getextrema()[1] < 48


@each_tiling
def test_a_step_has_its_weights_or_its_labels(grid):
    generator = MazeGenerator(4, 5, seed=1, grid=grid, algorithm="kruskal")
    save("m.svg", finish(Showing(generator.script()).at(3, done=False)))
    assert len(set(filter(str.isdigit, texts("m.svg")))) == len(generator.lattice.edges())
    maze = generator.generate()
    script = maze.script(FLOOD)
    save("m.svg", finish(Showing(script).at(maze.lattice.area, done=True)))
    assert sorted(int(text.split()[-1]) for text in texts("m.svg")) == sorted(
        maze.distances().values())


@pytest.mark.parametrize("grid", ["square", "hexagon", "triangle", "circle"])
def test_a_png_and_a_drawing_open_again_and_a_notebook_gets_svg(grid):
    maze = MazeGenerator(9, 9, seed=1, grid=grid, mask="heart", mud=20).generate()
    maze.save("m.png")
    finish(picture_files.save_still("m.txt", maze.scene(), DARK, maze))
    assert mazegen.load("m.png") == mazegen.load("m.txt") == maze
    drawing = str(maze).partition("# drawn from")[0]
    assert all(line.rstrip() in Path("m.txt").read_text() for line in drawing.splitlines())
    assert ElementTree.fromstring(maze._repr_svg_()).tag == SVG + "svg"


def test_nothing_is_drawn_beyond_a_mask_of_squares():
    Path("mask.txt").write_text("#####\n##...\n##...\n")
    maze = MazeGenerator(5, 3, seed=1, mask="mask.txt").generate()
    for path in "m.png", "m.svg":
        save(path, maze.scene())
        pixels = Reading(load(path), maze, DARK).pixels
        assert {pixel for row in pixels[3:] for pixel in row[5:]} == {PAPER}
        assert {*pixels[2][4:], *(row[4] for row in pixels[2:])} == {WALL}


@pytest.mark.parametrize("grid", ["square", "hexagon"])
def test_ends_too_small_for_their_letters_get_badges(grid):
    save("m.svg", MazeGenerator(400, 2, seed=1, grid=grid).generate().scene())
    root = ElementTree.parse("m.svg").getroot()
    entry, exit = (float(badge.get("cx")) for badge in root.iter(SVG + "circle"))
    assert texts("m.svg") == ["S", "E"] and entry < 36 and exit > int(root.get("width")) - 36


@pytest.mark.parametrize("grid", ["square", "circle"])
def test_strokes_show_on_their_passages(grid):
    maze = MazeGenerator(7, 5, seed=1, grid=grid, perfect=False, braid=30, pattern=None).generate()
    script = maze.script(find_algorithm("bridges", maze.world))
    save("m.png", finish(Showing(script).at(script.finish().count, done=True, writing=False)))
    red = rgb(DARK[Mark.REJECTED])
    if grid == "square":
        pixels = Reading(load("m.png"), maze, DARK).pixels
        seen = {frozenset([a, b]) for a, b in maze.passages()
                if pixels[a[1] + b[1] + 1][a[0] + b[0] + 1] == red}
    else:
        seen = sides_by_colour(load("m.png"), maze, red)
    on_the_route = set(map(frozenset, pairwise(maze.solve())))  # which have the path's colour
    assert seen == set(map(frozenset, maze.run("bridges").bridges)) - on_the_route != set()


def test_as_a_graph_a_round_maze_stays_round():
    maze = MazeGenerator(9, 9, seed=1, grid="circle").generate()
    save("m.svg", resting_graph(maze.world, maze.mud))
    root = ElementTree.parse("m.svg").getroot()
    assert root[0].text == f"A graph of {len(maze.cells)} vertices and {len(maze.cells) - 1} edges"
    assert int(root.get("width")) == pytest.approx(int(root.get("height")), rel=0.05)


def test_a_picture_never_replaces_its_mask(capsys):
    Image.new("1", (8, 8)).save("blot.png")
    before = Path("blot.png").read_bytes()
    assert main(["export", "blot.png", "--mask", "blot.png", "--force"]) == 2
    assert "made from" in capsys.readouterr().err and Path("blot.png").read_bytes() == before


def test_a_circle_is_limited_by_its_own_count_of_cells():
    picture_files.check("m.gif", 4000, 101, "circle")
    with pytest.raises(MazeError, match="up to 40,000 cells, and this circle grid makes 68,827"):
        picture_files.check("m.gif", 20, 301, "circle")
