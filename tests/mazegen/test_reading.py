"""Hex files and pattern files, as people write them and as accidents leave them."""

from pathlib import Path
from random import Random

import pytest

from mazegen import Maze, MazeError, MazeGenerator
from mazegen.analysis.rules import viewable
from mazegen.decorate import patterns
from mazegen.formats.grid import maze_file

from .samples import RING, judge_file, plain

FORMS = {
    "lower case": RING.lower(),
    "spaces": "9 5 3\n A\tF A \nC 5 6\n\n0, 0\n2 ,2\nE E S S\n",
    "blank lines": "\n\n953\nAFA\nC56\n\n \n0,0\n\n2,2\n\nEESS\n\n\n",
    "no blank line": RING.replace("\n\n", "\n"),
    "brackets": RING.replace("0,0", "(0, 0)").replace("2,2", "[2,2]"),
    "comments": "# ring\n953 # top\nAFA\nC56\n# ends\n0,0  # entry\n2,2# exit\nEESS # way\n# end",
    "CRLF": RING.replace("\n", "\r\n"),
    "BOM": "\ufeff" + RING,
    "no final newline": RING.rstrip(),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(form):
    Path("m.txt").write_bytes(FORMS[form].encode())
    assert Maze.load("m.txt").to_hex() == Maze.from_hex(FORMS[form]).to_hex() == RING
    assert judge_file(maze_file.read("m.txt")).valid


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_is_told_by_its_mark(encoding):
    Path("m.txt").write_bytes(f"\ufeff{RING}".encode(encoding))
    assert Maze.load("m.txt").to_hex() == RING


@pytest.mark.parametrize("trailer", [
    "# mud 1-2,0 0,1\n", "#MUD: 1, 0\t2,0 0,1 # wet", "# mud 1-2,0\r\n# mud 0,1\r\n",
    "# mud 20%\r# mud 20, or so\r# mud 1-2,0 0,1\r# edited\r"])
def test_mud_lines_in_each_form(trailer):
    maze = Maze.from_hex(RING + trailer)
    assert {(x, y) for x in range(3) for y in range(3) if maze.cost(x, y) > 1} == {
        (1, 0), (2, 0), (0, 1)}


@pytest.mark.parametrize("mud, message", [
    ("3,0", "3,0 is outside the 3x3 grid"), ("0-999999999,1", "outside"), ("0,0 0,3", "outside"),
    ("2-1,0", "'2-1,0' in the `# mud` line"), ("0,0 1;1", "'1;1' in"), ("-1,0", "'-1,0' in"),
    ("0,0,1,1", "'0,0,1,1' in"), ("0,0 1", "'1' in"), ("0," + "9" * 5000, "'0,999")],
    ids=lambda value: value[:20])
def test_a_bad_mud_line_is_named(mud, message):
    Path("m.txt").write_text(f"{RING}# mud {mud}\n")
    with pytest.raises(MazeError, match=f"^m.txt: .*{message}"):
        maze_file.read("m.txt")


def test_a_faulty_files_walls_are_kept_as_they_were():
    assert Maze.from_hex("153\nAEA\nC56\n\n0,0\n2,2\n").to_hex().startswith("153\nAEA\nC56\n")


@pytest.mark.parametrize("content, message", [
    (b"", "no grid"), (b"# only this\n\n", "no grid"),
    (b"953\nAFA\nC5", "line 3 has 2 digits, but the first row has 3"),
    (b"953\nAFAA\nC56\n\n0,0\n2,2\n", "line 2 has 4 digits"),
    (b"953\nAGA\nC56\n\n0,0\n2,2\n", "line 2: 'G' is not a hex digit"),
    (b"953\nAFA\nC56\n\n0,0\n", "the entry and the exit"),
    (b"953\nAFA\nC56\n\n0,0\n3,2\n", "exit 3,2 is outside"),
    (b"WIDTH=20\n", "line 1: 'W'"), (b"\x1b[2J\n", r"'\\x1b'"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not UTF-8 text"), (b"\xff\xfe\xfd", "not a hex digit"),
    (b"F\n", "2 to 4,000,000 cells"), (b"F" * 4001, "from 1 to 4,000"),
    (b"F\n" * 4001, "over 4,000 rows"), ((b"F" * 4000 + b"\n") * 1001, "makes 4,004,000")],
    ids=lambda value: str(value[:20]))
def test_a_broken_file_gets_one_clear_message(content, message):
    Path("m.txt").write_bytes(content)
    with pytest.raises(MazeError, match=f"^m.txt.*{message}") as error:
        Maze.load("m.txt")
    assert str(error.value).isprintable()


@pytest.mark.parametrize("read, megabytes", [(Maze.load, 32), (patterns.from_file, 1)])
def test_an_oversized_file_is_refused(read, megabytes):
    with open("big.txt", "wb") as file:
        file.truncate(megabytes * 1_000_000 + 1)
    with pytest.raises(MazeError, match=f"big.txt is over the limit of {megabytes} MB"):
        read("big.txt")


@pytest.mark.parametrize("name", ["missing.txt", ".", "", "a\0b"])
def test_a_file_that_cannot_be_opened(name):
    with pytest.raises(MazeError, match="cannot read"):
        Maze.load(name)


@pytest.mark.parametrize("text", [
    "X.X\nXXX\n", "x x\r\nxxx", "\ufeff#.#\n###\n", "\n\n   # #  \n   ###\n\n", "\t#-#\n\t###",
    "█ █\n███\n", "#o#\n###\n", "# my logo, xmas box\nX.X\nXXX\n", "## v2\n#logo\n# #\n###\n",
    "X.X\n  # x marks the spot\nXXX\n# 标志\n", "█ █\r\n███\r\n".encode("utf-16")])
def test_pattern_files_in_each_form(text):
    Path("p.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    assert patterns.from_file("p.txt").solid == {(0, 0), (2, 0), (0, 1), (1, 1), (2, 1)}


@pytest.mark.parametrize("row, columns", [
    ("# # #", {0, 2, 4}), ("# X x", {0, 2, 4}), ("# XX", {0, 2, 3}), ("# oo #", {0, 5}),
    ("# oXo #", {0, 3, 6}), ("#", {0}), ("# # top row", {0, 2})])
def test_a_row_that_starts_like_a_comment_stays_a_row(row, columns):
    Path("p.txt").write_text(row)
    assert patterns.from_file("p.txt").solid == {(x, 0) for x in columns}


@pytest.mark.parametrize("text, message", [("...\n", "no solid cell"), ("#" * 251, "limit is 250")])
def test_a_bad_pattern_file(text, message):
    Path("p.txt").write_text(text)
    with pytest.raises(MazeError, match=f"p.txt.*{message}"):
        MazeGenerator(9, 9, pattern_file="p.txt")


def mutants(original, count):
    rng = Random(count)
    scraps = [*(bytes([byte]) for byte in b"0Ff7X#, \t\r\n(-NSEW\0\xff\x1b\x0c"), b"", b"\n\n",
              b"9" * 5000, "\u00df\u0663\u2028\ufeff".encode()]
    for _ in range(count):
        data = bytearray(original)
        for _ in range(rng.randint(1, 3)):
            start = rng.randint(0, len(data))
            data[start:start + rng.choice([0, 1, 1, 1, 6, 99])] = rng.choice(scraps)
        yield bytes(data)


def open_hex_file(name):
    file = maze_file.read(name)
    assert all(problem.message.isprintable() for problem in judge_file(file).problems)
    maze = viewable(file)
    assert Maze.from_hex(maze.to_hex()) == maze


def open_pattern_file(name):
    assert MazeGenerator(9, 8, seed=1, pattern_file=name).generate().solve()


@pytest.mark.parametrize("read, original, count", [
    (open_hex_file, plain(4, 3).to_hex(), 1500), (open_hex_file, "D7\n\n0,0\n1,0\nE\n", 500),
    (open_pattern_file, ".XX.\nX..X\n.XX.\n", 400)], ids=["hex", "tiny hex", "pattern"])
def test_damaged_files_give_a_result_or_a_message(read, original, count):
    refused = 0
    for data in mutants(original.encode(), count):
        Path("f.txt").write_bytes(data)
        try:
            read("f.txt")
        except MazeError as error:
            refused += 1
            assert "f.txt" in str(error) and str(error).isprintable() and len(str(error)) < 200
    assert 0 < refused < count * 0.9
