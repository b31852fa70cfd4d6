"""Saving loses nothing."""

import errno
import os
import stat
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import Maze, MazeError, load
from mazegen.formats.grid import maze_file

from .samples import RING, mazes, plain

MAZE = plain()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


def test_missing_folders_are_made_and_lines_end_in_a_bare_newline():
    MAZE.save(Path("a/b/m.txt"))
    assert Path("a/b/m.txt").read_bytes() == MAZE.to_hex().encode()
    assert Maze.load("a/b/m.txt") == MAZE and os.listdir("a/b") == ["m.txt"]


@settings(max_examples=40)
@given(mazes(), st.booleans())
def test_mud_and_the_edited_mark_open_again(maze, edited):
    maze.save_hex("m.txt", edited=edited)
    assert Maze.load("m.txt") == maze and maze_file.read("m.txt").trailer.edited == edited
    maze.save_hex("m.txt", with_mud=False)
    assert Path("m.txt").read_text() == maze.to_hex()


def test_the_trailing_lines():
    text = RING + "# mud 0-2,0 0,1 2,2\n# edited\n"
    Maze.from_hex(text).save_hex("m.txt", edited=True)
    assert Path("m.txt").read_text() == text


@pytest.mark.parametrize("old", ["", RING, RING.lower(), RING.replace("EESS\n", ""),
                                 RING + "# mud 1,0\n# edited\n", RING + "# mud 9,9\n"])
def test_it_replaces_an_empty_file_or_a_maze(old):
    Path("m.txt").write_text(old)
    MAZE.save("m.txt")
    assert Maze.load("m.txt") == MAZE


@pytest.mark.parametrize("old", [
    b"WIDTH=20\nHEIGHT=15\n", b"# only a comment\n", b"1234\n5678\n", b"cafe\nbeef\n\n1,2\n",
    b"\0\1\2", RING.encode() + b"my notes\n", RING.replace("EESS", "my notes").encode()])
def test_it_refuses_to_replace_anything_else(old):
    Path("notes.txt").write_bytes(old)
    with pytest.raises(MazeError, match="notes.txt exists and is not a maze file"):
        MAZE.save("notes.txt")
    assert Path("notes.txt").read_bytes() == old


@pytest.mark.parametrize("old", ["# by Ann\n" + RING, "A B 4  # toll\n", "#####\n#SEE#\n#####\n"])
def test_it_refuses_to_drop_a_comment_or_a_goal(old):
    Path("mine.txt").write_text(old)
    with pytest.raises(MazeError, match="not replaced, because its line [12], .* would be lost"):
        load("mine.txt").save("mine.txt")
    assert Path("mine.txt").read_text() == old


@pytest.mark.parametrize("name", ["m.gif", "m.JPG", "m.pdf", ".", "new/", "", "a\0b", None, 1])
def test_it_needs_the_name_of_a_file(name):
    with pytest.raises(MazeError):
        MAZE.save(name)
    assert os.listdir() == []


@pytest.mark.parametrize("call", ["os.fsync", "os.replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "disk full"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_and_no_litter(call, error):
    Path("m.txt").write_text(RING)
    with patch(call, side_effect=error), pytest.raises(type(error)):
        MAZE.save("m.txt")
    assert Path("m.txt").read_text() == RING and os.listdir() == ["m.txt"]


@posix_only
def test_a_symlink_stays_one_and_the_file_keeps_its_mode():
    real, link = Path("real.txt"), Path("link.txt")
    real.write_text(RING)
    real.chmod(0o640)
    link.symlink_to(real)
    MAZE.save(link)
    assert link.is_symlink() and Maze.load(real) == MAZE
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


@posix_only
def test_a_device_is_written_into_and_not_replaced():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        MAZE.save("pipe")
        assert reader.read() == MAZE.to_hex()
    assert Path("pipe").is_fifo()
