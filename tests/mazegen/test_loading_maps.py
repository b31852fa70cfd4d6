"""Other people's maps and drawings open as what they show, or are refused with the cause."""

from pathlib import Path
from textwrap import indent

import pytest
from PIL import Image

from mazegen import Maze, MazeError, MazeGenerator, TileMap, load
from mazegen.analysis.rules import viewable
from mazegen.formats.detection import Format, format_of
from mazegen.loading import open_world

BLOCKS = [[1, 1, 1, 1], [0, 0, 1, 0], [1, 0, 0, 0]]
SMALL = TileMap(BLOCKS, (0, 1), (3, 1))
DRAWN = Maze.from_hex("D3B\nD46\n\n0,0\n2,0\n")


def opened(text, **options):
    Path("w.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return open_world("w.txt", **options)


@pytest.mark.parametrize("text", [
    "####\nS #E\n#   \n", "####\nA #B\n#\n", "@@@@\r\ns-@f\r\n@---", "****\rP.*T\r*...\r",
    "XxXX\nS.xG\nX...\n", "\ufeff████\nS █E\n█\n", "%%%%\nPG%.\n% o\n",
    "####\nS.#E\n#...\n".encode("utf-16"),
    "Maze 1\n------\n4 3\n\n####\nS.#E\n#...\n\nFind the way!\n",
    "# A comment\n  ####\n  S.#E\n  #...\n", "####\n\nS.#E\n\n#...\n",
    "--- Puzzle 1 ---\n------------\n####\nS.#E\n#...\n------------\nanswer: 5\n------------\n",
    "----\n####\nS.#E\n#...\n----\n",
    "#,#,#,#\nS,,#,E\n#,,,\n", "# # # #\nS . # E\n# . . .\n",
    "1111\nS01E\n1000\n", "1,1,1,1\ns,0,1,f\n1,0,0,0\n", "4 3\n1 1 1 1\nA 0 1 B\n1 0 0 0\n",
    "1;1;1;1\nS;0;1;E\n1;0;0;0\n;;;\n", '"1"\t"1"\t"1"\t"1"\nS\t0\t1\tE\n1\t0\t0\t0\n',
    "maze = [[1, 1, 1, 1],  # north\n        ['S', 0, 1, 'E'],\n        [1, 0, 0, 0]]\n",
    '[[1,1,1,1],["S",0,1,"E"],[1,0,0,0]]', "1.0 1.0 1.0 1.0\nS 0.0 1.0 E\n1.0 0.0 0.0 0.0\n"])
def test_one_map_in_many_hands(text):
    assert opened(text).world == SMALL


@pytest.mark.parametrize("text", [
    "+--+--+--+\n|S    |E |\n+--+  +  +\n|        |\n+--+--+--+\n",
    "+--+--+--+\n|S  **|E |\n+--+  +  +\n|   ** **|\n+--+--+--+\n",
    "3 2\n+-+-+-+\nS   | E\n+-+ + +\n|     |\n+-+-+-+\n",
    "+-+-+ +\n    | |\n+-+ + +\n|     |\n+-+-+-+",
    "+s+-+ +\n|   | |\n+-+ + +\n|     |\n+-+-+-+\nThat is all.",
    "  o---o---o---o\n  | S     | G |\n  o---o   o   o\n  |           |\n  o---o---o---o\n",
    "+-+-+-+\n\n|S  |E|\n\n+-+ + +\n\n|     |\n\n+-+-+-+\n",
    "D 3 B\nD 4 6\n\n0,0\n2,0\n"])
def test_one_maze_in_many_hands(text):
    assert opened(text).world == DRAWN


@pytest.mark.parametrize("mask, width, height", [
    ("ring", 15, 11), ("heart", 9, 20), ("moon", 30, 9), ("diamond", 120, 90),
    ("##\n##\n", 9, 4), ("#####\n#...#\n#####\n", 5, 3), ("#.#\n#.#\n###\n", 3, 3)])
def test_a_masked_maze_s_drawing_opens_with_its_outline_and_its_places(mask, width, height):
    if "#" in mask:
        Path("mask.txt").write_text(mask)
    maze = MazeGenerator(width, height, mask="mask.txt" if "#" in mask else mask, seed=1).generate()
    for text in str(maze), indent(str(maze).lstrip("\n"), "  ", lambda line: line[0] != "#"):
        assert opened(text).world.to_text() == maze.to_text()


def test_a_comma_after_each_row_makes_no_matrix_of_a_map():
    assert opened("0,1,0,\n0,0,0,\n1,1,0,\n0,0,0,\n").world.to_blocks()[2] == [1, 1, 0]


def test_moving_ai_has_diagonals_unless_told():
    text = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"
    assert opened(text).world == TileMap([[0, 0, 0, 1], [1, 1, 1, 0]], diagonals=True)
    assert not opened(text, diagonals=False).world.diagonals


@pytest.mark.parametrize("scale", [1, 5])
def test_a_png_is_read_at_any_whole_scale(scale):
    image = Image.frombytes("L", (4, 3), bytes(255 - 255 * tile for tile in sum(BLOCKS, [])))
    image.resize((4 * scale, 3 * scale), Image.NEAREST).save("m.png")
    assert load("m.png", goal="3,1") == SMALL


def picture(*rows):
    pixels = bytes(255 * (tile != "#") for row in rows for tile in row)
    Image.frombytes("L", (len(rows[0]), len(rows)), pixels).save("m.png")
    return load("m.png")


@pytest.mark.parametrize("top, bottom, path", [
    (".#####.", ".#####.", [(2, 2), (3, 2), (4, 2), (4, 3), (4, 4)]),
    (".###.#.", ".#.###.", [(4, 1), (4, 2), (4, 3), (4, 4), (3, 4), (2, 4), (2, 5)])])
def test_the_margin_round_a_pictured_maze_is_solid(top, bottom, path):
    maze = picture(".......", top, ".#...#.", ".###.#.", ".#...#.", bottom, ".......")
    assert maze.solve() == path


def test_a_pictured_field_keeps_its_open_edge():
    assert picture(".....", ".###.", ".###.", ".....").goal == (4, 3)


@pytest.mark.parametrize("text, ends, notice", [
    ("#..\n..#\n", ((1, 0), (1, 1)), "no goal is marked, so it is 1,1"),
    ("E..\n...\n", ((2, 1), (0, 0)), "no start is marked, so it is 2,1"),
    ("E#S..E\n.#....\n", ((2, 0), (5, 0)), "of the 2 goals, the nearest is taken: 5,0"),
    ("..E\nES.\n.E.\n", ((1, 1), (0, 1)), "of the 3 goals, the nearest is taken: 0,1"),
    ("S.#.\n.E\n", ((0, 0), (1, 1)), "short rows, such as line 2, are filled with solid tiles"),
    ("S.#\n..E\n#??\n", ((0, 0), (2, 1)), "line 3, '#??', is taken as text, not as tiles"),
    ("+-+-+\n|   |\n+-+-+\n", ((0, 0), (1, 0)), "no exit is marked, so it is 1,0"),
    ("+-+ +\n|   |\n+ +-+\n", ((0, 0), (1, 0)),
     "no exit is marked, so it is the gap in the border at 1,0")])
def test_a_notice_says_what_was_chosen(text, ends, notice):
    world, notices, *_ = opened(text)
    assert (world.entry, world.exit) == ends and notice in notices


def test_ends_that_are_given_win_and_need_no_notice():
    world, notices, *_ = opened("#..\n..#\n", start=" (0, 1)", goal=(2, 0))
    assert (world.start, world.goal, notices) == ((0, 1), (2, 0), [])


@pytest.mark.parametrize("text, options, cause", [
    ("#####\n#S?E#\n#####\n", {}, "line 2, column 3: '?' does not fit"),
    ("@@@\n-S#\n", {}, "line 2, column 3: '#' does not fit"),
    ("#S#\n#A#\n", {}, "two starts, S on line 1 and A on line 2"),
    ("###\nS.E\n\n###\n", {}, "line 3: an empty line"),
    ("0,1,0\n0,1\n0,0,0\n", {}, "line 2: it has 2 tiles, but line 1 has 3"),
    ("0,1,0\n0,1,?\n0,0,0\n", {}, "line 2, column 5: '?'"),
    ("0,NaN,0\n0,1,0\n0,0,0\n", {}, "line 1, column 3: 'N'"),
    ("+-+-+\n|S ?|\n+-+-+\n", {}, "line 2, column 4: '?'"),
    ("+--+--+\n|S  | |\n+--+--+\n", {}, "line 2, column 5: '|'"),
    ("+--+--+\n|S    |\n+--+- +\n", {}, "line 3, column 5"),
    ("+-+-+\n|S E|\n+-+-+\n|   |\n", {}, "line 4: the drawing must end"),
    ("+-+-+\n|S E|\n+-+-+\n# drawn from 1,0 of 2x1\n", {}, "larger than its `# drawn from` line"),
    ("type octile\nheight 9999\nwidth 2\nmap\n", {}, "height is '9999'"),
    ("type octile\nheight 3\nwidth 2\nmap\n..\n", {}, "1 row, but its height is 3"),
    ("#." * 2001 + "\n" + ".." * 2001, {}, "width is '4002'"),
    ("#.\n" * 20_000, {}, "over 4,000 rows"),
    ("###\n###\n", {}, "no open tile"),
    ("#.\n..\n", {"start": "0,0"}, "solid"),
    ("#.\n..\n", {"goal": "B"}, "'B' is not a place"),
    ("D3B\nD46\n", {}, "followed by the entry and the exit"),
    ("D3B\nD46\n", {"goal": "7,7", "from_hex": viewable}, "outside the maze"),
    ("# a-maze-ing map 2\nS.E\n", {}, "version 2"),
    ("Dear class, here is no maze at all.\n", {}, "a wall drawing, a tile drawing"),
    (" \n", {}, "empty")], ids=lambda value: repr(value)[:30])
def test_a_bad_file_gets_its_name_and_the_cause(text, options, cause):
    with pytest.raises(MazeError, match="^w.txt: ") as caught:
        opened(text, **options)
    assert cause in str(caught.value)


@pytest.mark.parametrize("text, format", [
    ("0110\n0000\n", Format.BITS), ("0110\n0000\n\n0,0\n1,1\n", Format.HEX),
    ("D3B\nD46\n", Format.HEX), ("D 3 B\nD 4 6\n", Format.HEX), ("D57\n", Format.HEX),
    ("A B 4\nB C 2\n", Format.EDGES), ("A B 1\nB E 1\n", Format.EDGES),
    ("0,1,1\n1,0,0\n1,0,0\n", Format.BITS), ("0,2,1\n2,0,0\n1,0,0\n", Format.MATRIX),
    ("A,B,E\n0,1,1\n1,0,0\n1,0,0\n", Format.MATRIX), ("a,b\nb,c\n", Format.CSV),
    ("/* x */ digraph {", Format.DOT), ("WIDTH = 10\nHEIGHT = 10\nENTRY=0,0\n", None),
    ("# ----\n# Roads\n# ----\nA B 4\n", Format.EDGES), ("#####\nWIDTH=9\n#####\n", None),
    ("# a long licence\n" * 99 + "A B 4\n", Format.EDGES),
    ("".join("7," * y + "0" + ",7" * (199 - y) + "\n" for y in range(200)), Format.MATRIX),
    ("A B 4\n" * 50_000, Format.EDGES), (("01" * 999 + "\n") * 99, Format.BITS), ("\0\1", None)],
    ids=lambda value: repr(value)[:30])
def test_the_head_tells_the_format(text, format):
    Path("w.txt").write_text(text)
    assert format_of("w.txt") is format
    assert format_of("missing") is format_of(".") is None


def test_a_format_can_be_forced():
    assert opened("0110\n0000\n", format="hex", from_hex=viewable).world.width == 4
    assert opened("0,1,1\n1,0,0\n1,0,0\n", format="graph").world.edges == [
        ("0", "1", 1), ("0", "2", 1)]
    with pytest.raises(MazeError, match="one of hex, tiles, walls, graph"):
        load("w.txt", format="gif")


def test_a_faulty_hex_file_comes_back_as_it_was_written():
    found = opened("D3B\nD46\n# edited\n", from_hex=viewable, goal="2,0")
    assert (found.world, found.hex_file.exit, found.hex_file.trailer.edited) == (DRAWN, None, True)
