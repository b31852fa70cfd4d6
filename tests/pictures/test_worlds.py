"""`export` of maps and graphs."""

import os
import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import mazegen
from mazegen import Graph, TileMap
from mazegen.engine.marks import Mark
from mazegen.render.palettes import THEMES, rgb
from mazegen.render.pictures.graph_painter import GraphPainter
from mazegen.render.pictures.grid_page import GridPage
from ui.cli import main

from .reading import last_frame, load, texts

LIGHT = THEMES["light"].palette()
ROADS = Graph([("A", "B", 10), ("A", "C", 2), ("C", "B", 1), ("B", "D", 4)])
POND = TileMap([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 1, 0, 0, 0]],
               goal=(4, 3), mud=[(4, 0)], diagonals=True)


@pytest.fixture
def export(capsys):
    def call(line, status=0):
        assert main(["export", *line.split()]) == status
        return capsys.readouterr().err

    ROADS.save("roads.txt")
    POND.save("pond.txt")
    return call


def colour_at(image, x, y):
    """In a picture of the pond. Whole numbers are the middles of tiles."""
    pitch = (image.width - image.height) // (POND.width - POND.height)
    left = (image.width - pitch * POND.width) // 2
    return image.getpixel((int(left + (x + 0.5) * pitch), int(left + (y + 0.5) * pitch)))


@pytest.mark.parametrize("out", ["w.png", "w.txt"])
@pytest.mark.parametrize("flags, world", [
    ("roads.txt --from C --to D", ROADS.but(start="C", goal="D")),
    ("pond.txt --diagonals no --entry 1,1", POND.but(diagonals=False, start=(1, 1))),
    ("swamp", mazegen.load("swamp"))])
def test_what_is_written_opens_as_the_same_world(export, out, flags, world):
    export(f"{out} --maze {flags}")
    assert mazegen.load(out) == world


@pytest.mark.parametrize("name, world", [("roads.txt", ROADS), ("pond.txt", POND)])
@pytest.mark.parametrize("ending", [".png", ".svg"])
def test_the_library_saves_the_same_picture(export, name, world, ending):
    export(f"command{ending} --maze {name} --theme light")
    world.save(f"library{ending}")
    assert Path(f"command{ending}").read_bytes() == Path(f"library{ending}").read_bytes()


@pytest.mark.parametrize("line", ["m.png --solution", "m.png --solver astar:2", "m.gif"])
def test_a_map_is_tiles_and_its_path_follows_diagonals(export, line):
    export(f"{line} --maze pond.txt --theme light")
    image = last_frame("m.gif") if line == "m.gif" else load("m.png")
    assert max(colour_at(image, 0, 2)) < 100 and colour_at(image, 4, 0) == rgb(LIGHT[Mark.MUD])
    assert colour_at(image, 0.4, 2.4) == colour_at(image, 0, 2)  # solid right up to its corner
    path = POND.solve("astar:2" if "astar" in line else "astar")
    diagonals = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(path[1:-1])
                 if ax != bx and ay != by]
    assert {colour_at(image, *corner) for corner in diagonals} == {rgb(LIGHT[Mark.PATH])}


def test_mud_has_a_texture_whatever_mark_is_on_it(export):
    for flags in "--solve --theme mono", "--solver astar --step 40":
        export(f"m.svg --force --maze swamp {flags}")
        waves = re.findall(r"M\d+ \d+(?:L\d+ \d+){4}", Path("m.svg").read_text())
        assert len(waves) == 2 * sum(mazegen.load("swamp").world.mud) > 0


def test_a_large_map_has_no_lines_between_its_tiles(export):
    field = TileMap([bytes(300)] * 4)
    field.save("wide.txt")
    export("m.svg --maze wide.txt --theme light")
    export("m.png --maze wide.txt --theme light")
    assert len(load("m.png").getcolors()) == 3
    assert load("m.png").width == GridPage(field.world).width
    assert not ImageChops.difference(load("m.png"), load("m.svg")).getbbox()


def test_a_step_on_a_map_has_its_costs(export):
    export("m.svg --maze pond.txt --solver dijkstra --step end")
    assert {"S 0", "1", "1.41", "2.41"} <= set(texts("m.svg"))


def test_a_step_on_a_graph_has_its_distances_and_a_legend(export):
    export("rest.svg --maze roads.txt")
    export("early.svg --maze roads.txt --solve --step 4")
    export("end.svg --maze roads.txt --solve --to D")
    assert sorted(texts("rest.svg")) == sorted([*"ABCD", "10", "2", "1", "4"])
    assert {"∞", "in the heap", "distance", "current"} <= set(texts("early.svg"))
    assert {"3", "path", "goal"} <= set(texts("end.svg")) and "∞" not in texts("end.svg")


def test_a_generator_on_a_graph_shows_its_tree(export):
    assert "ignored" not in export("m.svg --maze roads.txt --algorithm kruskal")
    assert texts("m.svg")[-2:] == ["tree", "not needed"]
    export("frames/ --maze roads.txt --algorithm prim")
    assert len(os.listdir("frames")) == len(list(ROADS.steps("prim"))) + 1


def test_a_gif_of_a_graph_has_a_frame_for_each_step(export):
    export("m.gif --maze roads.txt --solver bfs")
    with Image.open("m.gif") as gif:
        assert gif.n_frames == len(list(ROADS.steps("bfs"))) + 1


@pytest.mark.parametrize("line, message", [
    ("m.png --maze negative-arc --solver dijkstra", "use bellman-ford"),
    ("m.gif --maze negative-arc --solver astar:2", "use bellman-ford"),
    ("m.png --maze negative-arc --algorithm prim", "directed"),
    ("m.png --maze roads.txt --from Z", "Z"), ("m.png --directed", "none is given"),
    ("m.txt --maze pond.txt --solution", "no path"), ("m.gif --maze big.txt", "up to 500"),
    ("roads.txt --maze roads.txt --force", "made from"),
    ("roads.txt --maze pond.txt --force", "is not a tile drawing")])
def test_refusals_leave_nothing(export, line, message):
    Graph(pairwise(range(501))).save("big.txt")
    assert message in export(line, 2)
    assert len(os.listdir()) == 3 and mazegen.load("roads.txt") == ROADS


def test_text_takes_a_graph_too_large_for_a_picture(export):
    (big := Graph(pairwise(range(501)))).save("big.txt")
    export("copy.txt --maze big.txt")
    assert mazegen.load("copy.txt") == big


def test_a_graph_with_no_goal_has_no_solution(export):
    assert "give --to" in export("m.svg --maze roads.txt --solution")


@pytest.mark.parametrize("run", ["--solver dijkstra", "--algorithm kruskal", "--algorithm prim"])
def test_each_frame_of_a_graph_shows_its_own_step(export, monkeypatch, run):
    def seen(scene):
        world = scene.world
        return ([(scene.mark(vertex), scene.label(vertex)) for vertex in world.vertices()],
                [scene.stroke(*world.ends(edge)) for edge in world.edges()])

    def note(painter, scene, once=False):
        drawn.append(seen(scene))
        return paint(painter, scene, once)

    drawn, paint = [], GraphPainter.paint
    monkeypatch.setattr(GraphPainter, "paint", note)
    export(f"run.gif --maze roads.txt {run}")
    frames = drawn[:]
    for step in 0, 1, 2, 3, len(frames) - 1:
        export(f"{step}.png --maze roads.txt {run} --step {step}")
        assert drawn[-1] == frames[step], step
