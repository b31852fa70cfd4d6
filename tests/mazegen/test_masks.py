"""A mask gives a maze its outline, on any grid."""

from pathlib import Path
from random import Random

import networkx as nx
import pytest
from PIL import Image, ImageDraw

from mazegen import MazeError, MazeGenerator
from mazegen.algorithms import GENERATORS
from mazegen.decorate.outlines import OUTLINES
from mazegen.worlds.grid import GRIDS

from .test_grids import ANYWHERE, graph_of, made

ELL = {(x, y) for x in range(4) for y in range(6) if x < 2 or y > 3}


def write_ell(name="ell.txt"):
    Path(name).write_text("# The letter L\n\n" + "..##....\n" * 4 + "..####\n" * 2)
    return name


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("mask", OUTLINES)
def test_a_built_in_outline_holds_a_spanning_tree(grid, mask):
    maze = made(grid, 17, 15, mask=mask, algorithm="wilson")
    graph = graph_of(maze)
    assert nx.is_tree(graph) and {maze.entry, maze.exit} < set(graph)
    assert 25 < len(graph) < len(made(grid, 17, 15, pattern=None).cells) or mask == "ring"
    assert "##" not in str(maze)


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_generator_spans_a_ragged_mask(algorithm):
    for seed in range(12):
        chance = Random(seed)
        Path("m.txt").write_text("\n".join("".join(chance.choices("###.", k=9)) for _ in range(8)))
        for grid in GRIDS if algorithm in ANYWHERE and seed < 3 else ["square"]:
            settings = dict(seed=seed, mask="m.txt", algorithm=algorithm, mud=50)
            assert nx.is_tree(graph_of(made(grid, 9 + seed, 8 + seed, **settings)))
            assert nx.is_connected(graph_of(made(grid, 9, 8, perfect=False, **settings)))


def test_a_mask_is_scaled_without_distortion_and_centred():
    assert set(made("square", 4, 6, mask=write_ell()).cells) == ELL
    assert set(made("square", 10, 6, mask="ell.txt").cells) == {(x + 3, y) for x, y in ELL}
    assert {(x // 2, y // 2) for x, y in made("square", 8, 12, mask="ell.txt").cells} == ELL


@pytest.mark.parametrize("mode, ground, ink", [
    ("1", "white", "black"), ("RGB", "white", "gold"), ("RGB", "lightgrey", "navy"),
    ("RGBA", (0, 0, 0, 0), "white"), ("RGBA", (0, 0, 0, 0), "pink"), ("LA", (0, 0), "black")])
@pytest.mark.parametrize("scale", [1, 37])
def test_a_picture_of_any_size_and_colour_gives_its_shape(mode, ground, ink, scale):
    picture = Image.new(mode, (60 * scale, 9 * scale + 5), ground)
    for x, y in ELL:
        left, top = (x + 5) * scale, y * scale + 3
        ImageDraw.Draw(picture).rectangle((left, top, left + scale - 1, top + scale - 1), ink)
    picture.save("ell.png")
    assert set(made("square", 4, 6, mask="ell.png").cells) == ELL


def test_the_maze_fills_the_largest_part_and_its_ends_move_inside():
    Path("m.txt").write_text("#.###\n#.###\n")
    generator = MazeGenerator(5, 2, mask="m.txt")
    assert (generator.entry, generator.exit, len(generator.generate().cells)) == ((2, 0), (4, 1), 6)
    assert "the entry moves to (2,0)" in generator.notices[0] and "2 cells" in generator.notices[1]


def test_a_pattern_goes_inside_a_mask_if_it_is_asked_for():
    plain, marked = (set(made("square", 21, 21, mask="heart", **more).cells)
                     for more in ({}, {"pattern": "42"}))
    assert marked < plain and len(plain - marked) == 21 * 21 - len(made("square", 21, 21).cells)


def test_a_file_wins_over_an_outline_of_its_name():
    assert set(made("square", 4, 6, mask=write_ell("heart")).cells) == ELL


@pytest.mark.parametrize("content, size, message", [
    (b"#.\n.#\n", (2, 2), "no room for a maze"), (b"...\n", (5, 5), "no shape"),
    (b"\x89PNG\r\n\x1a\nxx", (5, 5), "damaged"), (b"\xff\xd8\xff\0\0##", (5, 5), "neither a PNG"),
    (b"##\n##\n", (1000, 1000), "up to 500,000 cells"), (None, (5, 5), "those are heart, star")])
def test_a_mask_that_cannot_be_used_says_why(content, size, message):
    if content:
        Path("m").write_bytes(content)
    with pytest.raises(MazeError, match=message):
        MazeGenerator(*size, mask="m")
