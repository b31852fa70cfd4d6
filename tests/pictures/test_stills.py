import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import mazegen
from mazegen import Graph, MazeError, MazeGenerator
from mazegen.engine.jobs import finish
from mazegen.engine.marks import Mark
from mazegen.formats.trailer import Trailer
from mazegen.render.palettes import THEMES, rgb
from mazegen.render.pictures import picture_files

from ..program import ROOT
from .reading import BOX, SVG, Reading, hex_rows, load, render

DARK = THEMES["dark"].palette()
MAZE = MazeGenerator(13, 9, seed=1, perfect=False, mud=20).generate()

both_kinds = pytest.mark.parametrize("path", ["m.png", "m.svg"])


def picture(path, maze, palette=DARK, solution=False):
    scene = maze.scene()
    scene = scene.with_path(maze.shortest_path) if solution else scene
    finish(picture_files.save_still(path, scene, palette))
    return Reading(load(path), maze, palette)


@both_kinds
@pytest.mark.parametrize("width, height", [(1, 2), (7, 1), (20, 15), (901, 19)])
def test_the_walls_read_back(path, width, height):
    maze = MazeGenerator(width, height, seed=2, perfect=False, pattern="80").generate()
    assert picture(path, maze).to_hex() == hex_rows(maze)


@both_kinds
@pytest.mark.parametrize("theme", THEMES)
def test_the_solution_and_the_mud_show_and_hide_no_wall(path, theme):
    palette = THEMES[theme].palette()
    seen, route = picture(path, MAZE, palette, solution=True), MAZE.solve()
    muddy = {(x, y) for x in range(13) for y in range(9) if MAZE.cost(x, y) > 1}
    ends = {MAZE.entry, MAZE.exit}
    assert seen.to_hex() == hex_rows(MAZE)
    assert seen.cells(palette[Mark.PATH]) - ends == set(route) - ends
    assert seen.cells(palette[Mark.MUD]) - ends == muddy - set(route) != set()
    for (ax, ay), (bx, by) in zip(route, route[1:]):
        assert seen.pixels[ay + by + 1][ax + bx + 1] == rgb(palette[Mark.PATH])


@both_kinds
def test_posts_stand_even_where_no_wall_meets_them(path):
    maze = MazeGenerator(40, 30, seed=1, perfect=False, pattern=None).generate()
    assert {post for row in picture(path, maze).pixels[::2] for post in row[::2]} == {
        rgb(DARK[Mark.WALL])}


@both_kinds
def test_in_print_the_two_ends_differ_in_shape(path):
    seen = picture(path, MAZE, THEMES["mono"].palette())
    shapes = set()
    for cell in MAZE.entry, MAZE.exit:
        grey = seen.cell_image(*cell).convert("L").tobytes()
        assert max(grey) - min(grey) > 128
        shapes.add(bytes(level == grey[0] for level in grey))
    assert len(shapes) == 2


def test_svg_is_plain_and_merges_runs():
    picture("m.svg", MazeGenerator(200, 1, seed=1).generate())
    root = ElementTree.parse("m.svg").getroot()
    assert {name for node in root.iter() for name in node.attrib} == {
        "width", "height", "viewBox", "id", "fill", "d"}
    (walls,) = root.find(f"{SVG}g[@id='walls']")
    assert len(re.findall(BOX, walls.get("d"))) == 4


def test_a_notebook_gets_svg_without_pillow():
    code = ("import sys, mazegen; print(mazegen.MazeGenerator(9, 7, seed=3).generate()"
            "._repr_svg_()); assert 'PIL' not in sys.modules")
    text = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    maze = MazeGenerator(9, 7, seed=3).generate()
    seen = Reading(render(ElementTree.fromstring(text)), maze, THEMES["light"].palette())
    assert seen.to_hex() == hex_rows(maze)


def test_a_notebook_shows_a_map_and_a_small_graph():
    assert "A map of" in ElementTree.fromstring(mazegen.load("swamp")._repr_svg_())[0].text
    texts = ElementTree.fromstring(mazegen.load("roads")._repr_svg_()).findall("{*}text")
    assert {text.text for text in texts} >= set(mazegen.load("roads").vertices)
    assert Graph([(n, n + 1) for n in range(99)])._repr_svg_() is None


def test_text_is_the_drawing_and_then_its_mud():
    finish(picture_files.save_still("m.txt", MAZE.scene(), DARK))
    drawing, mud = Path("m.txt").read_bytes().decode().split("# mud ")
    assert drawing == f"{MAZE}\n" and Trailer.read(f"# mud {mud}").muddy(MAZE.lattice) == MAZE.mud


@pytest.mark.parametrize("path, width, height", [
    ("m.svg", 1000, 1000), ("M.GIF", 600, 500), ("frames/", 600, 500), ("m.png", 2000, 2000)])
def test_a_picture_past_its_limit_is_refused(path, width, height):
    picture_files.check(path, width, height)
    with pytest.raises(MazeError, match=f"up to {width * height:,} cells"):
        picture_files.check(path, width + 1, height)


@pytest.mark.parametrize("path", ["m.jpg", "frames", "png", "m.gif"])
def test_other_endings_are_refused(path):
    with pytest.raises(MazeError, match=r"\.png, \.svg"):
        finish(picture_files.save_still(path, MAZE.scene(), DARK))
