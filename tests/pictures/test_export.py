import os
import re
from glob import glob
from itertools import pairwise, product
from operator import sub
from pathlib import Path

import pytest
from PIL import Image

from mazegen import Maze, MazeGenerator
from mazegen.engine.marks import Mark
from mazegen.render.palettes import THEMES, rgb
from ui.cli import main

from ..program import run
from .reading import Reading, hex_rows, last_frame, load

DARK = THEMES["dark"].palette()
FLAGS = "--width 5 --height 4 --seed 7 --pattern none"
CONFIG = "WIDTH=5\nHEIGHT=4\nENTRY=0,0\nEXIT=4,3\nPERFECT=yes\nOUTPUT_FILE=maze.txt\n"
MAZE = MazeGenerator(5, 4, seed=7, pattern=None).generate()


@pytest.fixture
def export(capsys):
    def call(line, status=0):
        assert main(["export", *line.split()]) == status
        return capsys.readouterr().err

    return call


def test_a_config_gives_the_picture_and_no_hex_file():
    Path("c.txt").write_text(f"{CONFIG}THEME=light\n")
    result = run("export", "m.png", "c.txt")
    assert result.returncode == 0 and "left out" in result.stderr
    maze = MazeGenerator(5, 4, seed=re.search(r"seed (\S+)", result.stderr)[1]).generate()
    assert Reading(load("m.png"), maze, THEMES["light"].palette()).to_hex() == hex_rows(maze)
    assert sorted(os.listdir()) == ["c.txt", "m.png"]


@pytest.mark.parametrize("out", ["m.png", "m.svg", "m.gif"])
def test_the_flood_colours_by_distance(export, out):
    export(f"{out} {FLAGS} --flood")
    palette = THEMES["dark"].palette(flooded=True)
    seen = Reading(last_frame(out) if out == "m.gif" else load(out), MAZE, palette)
    assert seen.to_hex() == hex_rows(MAZE)
    colours = [seen.pixels[2 * y + 1][2 * x + 1] for x, y in MAZE.solve()[1:-1]]
    assert colours == [rgb(hue) for hue in THEMES["dark"].hues[1:len(colours) + 1]]


@pytest.mark.parametrize("out, theme", [
    *product(["m.png"], THEMES), *product(["m.svg", "m.gif", "d/"], ["dark"])])
def test_a_long_flood_is_a_seamless_gradient(export, out, theme):
    export(f"{out} --width 440 --height 1 --seed 1 --pattern none --flood --theme {theme}")
    image = last_frame(out) if out == "m.gif" else load(max(glob("d/*"), default=out))
    seen = Reading(image, MazeGenerator(440, 1, seed=1).generate(), DARK)
    colours = seen.pixels[1][3:-3:2]
    largest_step = max(max(map(abs, map(sub, *pair))) for pair in pairwise(colours))
    if theme == "mono":  # there are too few greys to count, but none may be seen to jump
        assert largest_step <= 2 and max(colours)[0] - min(colours)[0] > 100
    else:
        assert largest_step <= 20 and len(set(colours)) >= 200


def test_a_png_carries_the_maze_with_its_mud(export):
    export(f"m.png {FLAGS} --mud 30 --solve")
    with Image.open("m.png") as image:
        maze = Maze.from_hex(image.info["a-maze-ing"])
    assert maze.mud and maze == MazeGenerator(5, 4, seed=7, pattern=None, mud=30).generate()


@pytest.mark.parametrize("line", [
    f"m.gif {FLAGS} --solve", f"m.gif {FLAGS} --solution", "m.gif --maze in.txt",
    f"m.png {FLAGS} --solve --solver astar", "m.png --maze in.txt --solution"])
def test_these_end_with_the_path(export, line):
    MAZE.save("in.txt")
    export(line)
    image = last_frame("m.gif") if line.startswith("m.gif") else load("m.png")
    assert Reading(image, MAZE, DARK).cells(DARK[Mark.PATH]) == set(MAZE.solve()[1:-1])


def test_text_with_the_solution(export):
    export(f"m.txt {FLAGS} --solution")
    text = Path("m.txt").read_text()
    assert text.count("**") == len(MAZE.solve()) - 2 and text.replace("*", " ") == f"{MAZE}\n"


@pytest.mark.parametrize("out, file", [("m.svg", "m.svg"), ("d/", "d/frame-001.png")])
def test_only_force_replaces(export, out, file):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text("old")
    assert "--force" in export(f"{out} {FLAGS}", 2)
    assert Path(file).read_text() == "old"
    export(f"{out} {FLAGS} --force")
    assert load(file).width > 100


@pytest.mark.parametrize("line, message", [
    ("m.jpg", ".png, .svg"), ("m.gif --width 2000 --height 2000", "up to 300,000 cells"),
    ("m.txt --flood", "needs colour"), ("m.gif --flood --solution", "not both"),
    ("m.png --maze missing.txt", "cannot read missing.txt"),
    ("m.gif --step 3", "one moment"), ("m.png --step x", "--step"), ("m.png --step=-1", "--step"),
    ("in.txt --maze in.txt --force", "made from")])
def test_refusals_come_before_any_work(export, line, message):
    MAZE.save("in.txt")
    said = export(line, 2)
    assert message in said and "seed" not in said
    assert os.listdir() == ["in.txt"] and Path("in.txt").read_text() == MAZE.to_hex()


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
@pytest.mark.parametrize("out, file", [("out.txt", "out.txt"), ("d/", "d/frame-001.png")])
@pytest.mark.parametrize("text, line", [
    ("#.#\n", "--pattern-file {}"), ("#.#\n", "uses.txt"), (MAZE.to_hex(), "--maze {}"),
    (CONFIG, "{}")])
def test_not_even_force_replaces_an_input(export, link, out, file, text, line):
    Path("d").mkdir()
    source = Path("source" if link else file).absolute()
    source.write_text(text)
    if link:
        link(source, file)
    name = os.path.relpath(source)
    Path("uses.txt").write_text(f"{CONFIG}PATTERN_FILE={name}\n")
    assert "made from" in export(f"{out} {line.format(name)} --force", 2)
    assert Path(file).read_text() == source.read_text() == text


@pytest.mark.parametrize("request_", ["m.png --solution", "m.svg --solve", "m.gif"])
def test_a_bare_grid_with_no_way_through_is_drawn_and_explained(export, request_):
    Path("in.txt").write_text("D7B\nD7E\n")
    said = export(f"{request_} --maze in.txt --width 9")
    assert "no usable exit" in said and "--width" in said
    assert "no solution" in said or "no path" in said
    assert os.path.getsize(request_[:5])


def test_a_failed_write_is_one_message():
    Path("m.png").mkdir()
    result = run("export", "m.png", "--seed", 1)
    assert result.returncode == 1 and result.stderr.startswith("cannot write m.png")
    assert os.listdir() == ["m.png"]


@pytest.mark.parametrize("line, ignored, remedy", [
    (f"x.gif {FLAGS} --solver dfs", "--solver", True),
    (f"x.html {FLAGS} --solver dfs", "--solver", True),
    (f"x.svg {FLAGS} --solver dfs --solution", "--solver", True),
    (f"x.svg {FLAGS} --solver dfs --flood", "--solver", False),
    (f"x.txt {FLAGS} --braid 50 --theme mono", "--braid, --theme", False),
    ("x.svg --maze cut --solver dfs --solution", "--solver", True),
    ("x.html --maze cut --solver dfs --algorithm prim", "--algorithm", False),
    (f"x.gif {FLAGS} --solver dfs --solution", "", False),
    (f"x.svg {FLAGS} --solver dfs --solve --braid 50 --perfect no", "", False),
    ("x.svg --maze cut --solver dfs", "", False)])
def test_a_notice_names_the_flags_that_have_no_effect(export, line, ignored, remedy):
    told = export(line)
    assert "".join(re.findall("ignored, with no effect on this .*: (.*)", told)) == ignored
    assert ("add --solve" in told) == remedy
