"""What we write, we open; and no text at all can crash a reader."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import Graph, MazeError, MazeGenerator, TileMap, load
from mazegen.engine.jobs import finish
from mazegen.formats.trailer import Trailer
from mazegen.loading import open_world
from mazegen.render.palettes import THEMES
from mazegen.render.pictures.picture_files import save_still

from ..program import ROOT
from .test_loading_maps import DRAWN, SMALL, opened

ODD_NAMES = ["#", "->", "a--b", "", " ", '"', "\\", "a\nb", "[graph]", "from", "to", "x=1", "007",
             "1", "e\u0301", "é", "\ufffd", "# edited", "a,b", "start", "\u2028", "\0",
             "___"]
NUMBERS = st.integers(-99, 99) | st.decimals(-99, 99, places=2).map(float) | st.floats(1e-9, 1e9)


@st.composite
def graphs(draw):
    kind = draw(st.sampled_from([st.sampled_from(ODD_NAMES) | st.text(max_size=4), st.integers()]))
    names = draw(st.lists(kind, min_size=1, max_size=6, unique=True))
    directed, name = draw(st.booleans()), st.sampled_from(names)
    edges = draw(st.lists(st.tuples(name, name, st.just(1) | NUMBERS), max_size=12))
    return Graph(edges, directed, keep_repeats=True,
                 vertices=names, positions=draw(st.dictionaries(name, st.tuples(NUMBERS, NUMBERS))),
                 estimates=draw(st.dictionaries(name, NUMBERS)), start=draw(name),
                 goal=draw(st.none() | name))


@st.composite
def maps(draw):
    width, height = draw(st.sampled_from([(1, 2), (2, 1), (1, 5), (3, 3), (7, 4)]))
    places = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    start, goal, mud = draw(places), draw(places), draw(st.sets(places))
    solid = draw(st.sets(places)) - {start, goal, *mud}
    return TileMap([[(x, y) in solid for x in range(width)] for y in range(height)],
                   start, goal, mud, draw(st.booleans()))


@st.composite
def mazes(draw):
    width, height = draw(st.sampled_from([(1, 2), (2, 1), (3, 3), (4, 2), (13, 9)]))
    return MazeGenerator(width, height, seed=draw(st.integers(0, 999)),
                         mud=draw(st.integers(0, 99)),
                         perfect=width < 9 or draw(st.booleans())).generate()


@settings(max_examples=300)
@given(graphs() | maps() | mazes(), st.booleans())
def test_every_world_survives_as_text(world, edited):
    found = opened(world.to_text(edited))
    assert (found.world, Trailer.read(world.to_text(edited)).edited) == (world, edited)
    assert found.notices == ([repr(world)[len("<Graph of "):-1]] if world.kind == "graph" else [])


@settings(max_examples=20)
@given(maps() | mazes())
def test_a_picture_carries_its_world(world):
    world.save("w.png")
    assert load("w.png") == world


def test_a_graph_is_saved_as_a_picture_too():
    graph = Graph([("Zoé", "東京", 2.5)], directed=True, goal="東京")
    graph.save("g.png")
    graph.save("g.svg")
    assert load("g.png") == graph and ">2.5<" in Path("g.svg").read_text(encoding="utf-8")


def test_a_picture_carries_a_world_of_over_a_megabyte():
    field = TileMap([bytes(1100)] * 1000)
    finish(save_still("w.png", SMALL.scene(), THEMES["light"].palette(), field))
    assert load("w.png") == field


@settings(max_examples=40)
@given(mazes())
def test_an_exported_drawing_opens_as_its_maze(maze):
    finish(save_still("w.txt", maze.scene().with_path(maze.shortest_path), []))
    assert load("w.txt") == maze


def test_version_1_stays_as_it_is():
    field = TileMap([[0, 1, 0], [0, 0, 0]], mud=[(0, 0), (1, 1)], diagonals=True)
    text = "# a-maze-ing map 1\nS#.\n.~E\n# diagonals\n# mud 0,0\n# edited\n"
    assert (field.to_text(edited=True), opened(text).world) == (text, field)
    graph = Graph([("A", "B 2", 0.5)], True, positions={"A": (0, 1.5)}, estimates={"A": 7},
                  goal="B 2")
    text = ('# a-maze-ing graph 1\nA -> "B 2" 0.5\n\n[vertices]\nA x=0 y=1.5 h=7\n"B 2"\n\n'
            '[graph]\nstart A\ngoal "B 2"\ndirected\n')
    assert (graph.to_text(), opened(text).world) == (text, graph)


WORLDS = [DRAWN, SMALL, Graph([("A", "B")])]


@pytest.mark.parametrize("world", WORLDS, ids=repr)
def test_saving_replaces_only_an_empty_file_or_its_own_kind(world):
    others = [other.to_text() for other in WORLDS if other is not world]
    for text in *others, "Ann Lee\nBo Chen\n", "from,to,weight\nA,B,1\n", "WIDTH=9\n", "0,1\n0,0\n":
        Path("old").write_text(text)
        with pytest.raises(MazeError, match="old exists and is not a"):
            world.save("old")
        assert Path("old").read_text() == text
    for text in "", world.to_text(edited=True):
        Path("old").write_text(text)
        world.save("old")
        assert open_world("old").world == world and not Trailer.read(Path("old").read_text()).edited
    with pytest.raises(MazeError, match="folder"):
        world.save(".")


def test_names_that_would_be_written_alike_are_refused():
    with pytest.raises(MazeError, match="written alike"):
        Graph([(1, "1")]).save("g.txt")


SEEDS = [world.to_text() for world in WORLDS] + [
    str(DRAWN), "+-+ +\nS   |\n+-+-+\n", "%%%\nP.%\n", "#,.\nS,E\n", "[[0,1],\n[0,0]]",
    "type octile\nheight 1\nwidth 2\nmap\n..\n", "2\n1\n0 1 .5\n", ",A,B\nA,0,2\nB,2,0\n",
    "0 2 3\n2 0 1\n3 1 0\n", "name,lat,lon\nA,1,2\nfrom,to,w\nA,B,1\n",
    'graph { a [pos="1,2"]; a -- {b c} [weight=2] }']
PIECES = st.sampled_from([*"\n\n\t ,;#+-|o\"\\[]{}=01 9SE~.é²", "", "->",
                          "\n# mud 9,9", "\n# goal 9,9"])


@settings(max_examples=500)
@given(st.sampled_from(SEEDS), st.sampled_from([None, None, "hex", "tiles", "walls", "graph"]),
       st.lists(st.tuples(st.integers(0, 80), st.integers(0, 9), PIECES), max_size=4))
def test_a_mangled_file_opens_or_is_refused(text, format, edits):
    for at, cut, piece in edits:
        at %= len(text) + 1
        text = text[:at] + piece + text[at + cut // 3:]
    with suppress(MazeError):
        world = opened(text, format=format).world
        assert opened(world.to_text()).world == world


@given(st.integers(8, 400), st.binary(max_size=3), st.booleans())
def test_a_mangled_picture_opens_or_is_refused(at, junk, is_cut):
    SMALL.save("w.png")
    data = Path("w.png").read_bytes()
    data = data[:at] + junk + data[at + len(junk):] * (not is_cut)
    with suppress(MazeError):
        assert isinstance(opened(data).world, TileMap)


def test_the_readers_load_on_first_use():
    code = "import sys, mazegen; print({*sys.modules} & {'mazegen.formats.reading', 'pydot'})"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "set()\n"
