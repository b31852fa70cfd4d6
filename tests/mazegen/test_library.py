"""The public face of `mazegen`."""

import doctest
import random
import re
import subprocess
import sys

import numpy
import pytest

from mazegen import Maze, MazeError, MazeGenerator, Wall
from mazegen.algorithms import GENERATORS

from ..program import ROOT
from .samples import RING, plain


def test_the_examples_in_the_docs():
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(source, {}, "library.md", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted == page.count(">>> ") and not results.failed


def test_the_views_of_a_maze():
    maze = Maze.from_hex(RING)
    assert maze.walls(0, 0) == Wall.NORTH | Wall.WEST and maze.walls(1, 1) == 15
    assert maze.to_blocks() == [list(map(int, row)) for row in (
        "1111111", "1000001", "1011101", "1011101", "1011101", "1000001", "1111111")]
    assert str(maze).splitlines() == [
        "+--+--+--+", "|S       |", "+  +--+  +", "|  |##|  |", "+  +--+  +", "|      E |",
        "+--+--+--+"]
    assert len(maze.passages()) == 8


@pytest.mark.parametrize("width", [11, 12])
def test_blocks_agree_with_walls(width):
    maze = plain(width, 9, perfect=False, pattern="42")
    blocks = numpy.array(maze.to_blocks())
    digits = (blocks[:-1:2, 1::2] + 2 * blocks[1::2, 2::2] + 4 * blocks[2::2, 1::2]
              + 8 * blocks[1::2, :-1:2])
    assert digits.tolist() == [[maze.walls(x, y) for x in range(width)] for y in range(9)]


def test_numpy_integers_count_as_integers():
    eight, six, one = numpy.array([8, 6, 1], dtype=numpy.uint8)
    assert plain(eight, six, one, entry=numpy.zeros(2, int)) == plain(8, 6, 1)
    large = plain(30, 30)
    assert large.walls(*numpy.array([29, 29], dtype=numpy.uint8)) == large.walls(29, 29)


@pytest.mark.parametrize("name, value", [
    *(("width", value) for value in (0, -3, 4001, 2.5, "8", None, True, 10**5000)),
    *(("entry", value) for value in ((8, 0), (-1, 0), (7, 5), (1,), "00", (0.5, 0), None, 3)),
    ("height", 0), ("exit", (0, 6)), ("perfect", "False"), ("perfect", None),
    ("seed", 1.5), ("seed", True), ("seed", b"x"), ("seed", "x" * 201), ("seed", 10**200),
    ("algorithm", "nope"), ("algorithm", None), ("algorithm", ["prim"]),
    ("pattern", "4?"), ("pattern", ""), ("pattern", 42),
    ("pattern_file", "missing.txt"), ("pattern_file", 0),
    ("braid", 101), ("braid", 0.5), ("mud", -1), ("mud", "5")],
    ids=lambda value: type(value).__name__)
def test_bad_settings_raise_maze_error(name, value):
    with pytest.raises(MazeError):
        MazeGenerator(**{"width": 8, "height": 6, name: value})


@pytest.mark.parametrize("method, arguments", [
    ("walls", (3, 0)), ("walls", (0, -1)), ("walls", (0.0, 1)), ("cost", ("0", 0)),
    ("solve", ("nope",)), ("solve", (None,)), ("from_hex", (RING.encode(),)), ("load", (0,))])
def test_bad_arguments_raise_maze_error(method, arguments):
    with pytest.raises(MazeError):
        getattr(Maze.from_hex(RING), method)(*arguments)


def test_a_near_miss_gets_a_suggestion():
    with pytest.raises(ValueError, match="did you mean kruskal"):
        MazeGenerator(8, 6, algorithm="kruskall")


def test_it_prints_nothing_and_leaves_global_random_state_alone(capfd):
    before = random.getstate()
    for algorithm in GENERATORS:
        MazeGenerator(6, 6, algorithm=algorithm, perfect=False, mud=30).generate().save("m.txt")
    assert random.getstate() == before and capfd.readouterr() == ("", "")


def test_importing_loads_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import mazegen; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"mazegen"}
