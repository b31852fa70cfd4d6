"""Faulty and degenerate files get a result or a message from every command, never a traceback."""

import os
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazegen.algorithms import SEARCHES
from ui.cli import main

from ..mazegen.samples import ISLAND, RING, SEALED, SOLID_ENTRY, SOLID_EXIT

DEGENERATE = [
    "FFF\nFFF\n\n0,0\n2,1\nEE\n", "FF\n", "00\n", "F\nF\n\n0,0\n0,1\nS\n", "D7\n\n0,0\n1,0\nE\n",
    "D7\n\n0,0\n0,0\n\n", "EF\n\n0,0\n1,0\n", "FD7F\n\n0,0\n3,0\n# mud 0-3,0\n", "", "F\n",
    SEALED, SOLID_ENTRY, SOLID_EXIT, ISLAND, RING + "# mud 9,9\n"]


@st.composite
def hex_files(draw):
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    digits = draw(st.sampled_from(["0123456789ABCDEF", "FFFD7", "F0", "5A"]))
    rows = [draw(st.text(digits, min_size=width, max_size=width)) for _ in range(height)]
    point = st.builds("{},{}".format, st.integers(0, width), st.integers(0, height))
    footer = [draw(point), draw(point), draw(st.text("NESW?", max_size=4))]
    trailer = draw(st.just("") | point.map("# mud {}\n# edited".format))
    return "\n".join([*rows, "", *footer[:draw(st.sampled_from([3, 2, 1, 0]))], trailer])


def with_degenerate_files(test):
    for text in DEGENERATE:
        test = example(text=text)(test)
    return given(text=hex_files())(test)


def survives(line, text):
    """Run a command on the file m.txt, which it must leave alone."""
    Path("m.txt").write_text(text)
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = main(line.split())
    assert status in (0, 1, 2) and "unrecognized" not in err.getvalue()
    assert err.getvalue() or (status != 2 and out.getvalue())
    assert Path("m.txt").read_text() == text
    assert not [name for name in os.listdir() if name.startswith(".")]


@pytest.mark.parametrize("line", [
    "check m.txt", "check m.txt --json --config c.txt", "view m.txt", "view m.txt --solve",
    *(f"export {out} --maze m.txt --force {flag}" for out in ("o.txt", "o.svg", "o.png", "o.gif")
      for flag in ("", "--solution", "--flood")),
    "export o/ --maze m.txt --force"])
@settings(max_examples=12)
@with_degenerate_files
def test_commands_that_read_a_maze(line, text):
    Path("c.txt").write_text("WIDTH=3\nHEIGHT=2\nENTRY=0,0\nEXIT=2,1\nOUTPUT_FILE=o\nPERFECT=no\n")
    survives(line, text)


@pytest.mark.parametrize("solver", SEARCHES)
@settings(max_examples=20)
@with_degenerate_files
def test_each_solver_survives_a_faulty_file(solver, text):
    survives(f"export o.txt --maze m.txt --force --solve --solver {solver}", text)


@pytest.mark.parametrize("line", [
    "m.txt", "stats m.txt --runs 1", "lesson m.txt", "try m.txt", "init m.txt",
    "check m.txt --config m.txt", "export o.txt --force --pattern-file m.txt",
    "worksheet o.html --force --exercises bfs --names m.txt"])
@settings(max_examples=3)
@given(text=hex_files())
@example(text="")
@example(text=DEGENERATE[0])
def test_a_maze_where_another_file_belongs(line, text):
    survives(line, text)
