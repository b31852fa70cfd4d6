"""Mazes of other grids and of masks are written, opened again and checked."""

import json
import re
from pathlib import Path

import pytest

from mazegen import Maze, MazeError, load

from ..mazegen.test_grids import GRIDS, made
from ..program import ROOT, call, run
from .test_check import check, write_config

SMALL = """\
# a-maze-ing maze 1
grid triangle
width 3
height 2
entry 0,0
exit 2,0
solid 1,1
mud 1,0

0,0: 1,0 0,1
1,0: 2,0 0,0
2,0: 1,0
0,1: 0,0

path 0,0 1,0 2,0
"""


def test_a_file_of_version_1_reads_and_writes_as_it_always_has():
    Path("m.txt").write_text(SMALL)
    maze = load("m.txt")
    assert (maze.grid, maze.cells) == ("triangle", [(0, 0), (1, 0), (2, 0), (0, 1)])
    assert maze.solve() == [(0, 0), (1, 0), (2, 0)] and maze.cost(1, 0) == 5
    assert maze.to_text() == SMALL and load("m.txt", start="0,1").entry == (0, 1)


@pytest.mark.parametrize("grid", ["square", *GRIDS])
def test_what_is_saved_opens_whole(grid):
    maze = made(grid, 31, 29, mask="heart", pattern="O", perfect=False, mud=20)
    maze.save("m.txt")
    maze.save("m.txt")  # over a file of its own kind
    for again in load("m.txt"), Maze.load("m.txt"):
        assert again == maze and again.cells == maze.cells and str(again) == str(maze)
    assert maze != made(grid, 31, 29, mask="heart", pattern="O", perfect=False)


def test_an_edited_file_is_read_with_its_comments_and_spaces():
    text = SMALL.replace(",", ", ").replace("\n", " # ours: see 1,1\r\n").replace("grid", "Grid\t")
    Path("m.txt").write_text("\ufeff" + text, encoding="utf-8")
    assert load("m.txt").to_text() == SMALL


BROKEN = [("2,0: 1,0\n", "", "walls-disagree"), ("0,1: 0,0", "0,1:", "walls-disagree"),
          ("2,0: 1,0", "2,0: 1,0 0,1", "walls-disagree"), ("mud 1,0", "mud 2,1", "walls-disagree"),
          ("solid 1,1", "solid 0,1", "walls-disagree"), ("exit 2,0", "exit 0,0", "endpoints"),
          ("exit 2,0", "exit 2,1", "endpoints"), ("grid triangle", "grid kite", "unreadable"),
          ("width 3\n", "", "unreadable"), ("width 3", "width 3000000", "unreadable"),
          ("0,1: 0,0", "0,1: 0,9", "unreadable"), ("0,1: 0,0", "0,1 0,0", "unreadable"),
          ("0,1: 0,0", "0,1: 0,0\n0,1:", "unreadable"), ("maze 1", "maze 2", "unreadable")]
FAULTY = [("0,1: 0,0", "0,1: 0,0\n2,1:", "unreachable"), ("path 0,0 1,0 2,0", "", "path"),
          ("path 0,0 1,0", "path 0,0", "path"), ("path 0,0", "path 0,0 0,1 0,0", "path"),
          ("path 0,0 1,0 2,0", "path 0,0 1,0", "path")]


def test_check_finds_a_broken_file_and_load_makes_no_guess():
    for number, (old, new, _) in enumerate(BROKEN + FAULTY):
        Path(str(number)).write_text(SMALL.replace(old, new))
    _, reports = check(*range(len(BROKEN + FAULTY)))
    for report, (*_, code) in zip(reports, BROKEN + FAULTY, strict=True):
        assert code in [problem["code"] for problem in report["problems"]], report
    for number in range(len(BROKEN)):
        with pytest.raises(MazeError):
            load(str(number))


@pytest.mark.parametrize("keys", [
    dict(GRID="circle", PERFECT=False, MUD=20), dict(GRID="hexagon", MASK="star"),
    dict(MASK="heart", PERFECT=False, ALGORITHM="eller")], ids=str)
def test_the_main_job_writes_a_file_that_passes_with_its_config(keys):
    Path("out.txt").write_text(SMALL)
    write_config(WIDTH=16, HEIGHT=13, EXIT="15,12", SEED=3, **keys)
    drawing = run("c.txt").stdout
    assert drawing.isascii() and check("out.txt", "--config", "c.txt")[0] == 0
    if "GRID" in keys:
        assert call("view", "out.txt").stdout == drawing
    else:
        assert Maze.from_hex(Path("out.txt").read_text()).width == 16
    write_config(WIDTH=16, HEIGHT=13, EXIT="15,12", **keys | dict(MASK="diamond"))
    _, (report,) = check("out.txt", "--config", "c.txt")
    assert "pattern" in [problem["code"] for problem in report["problems"]]


def test_a_config_with_a_generator_that_needs_rows_is_refused_with_its_line():
    write_config(GRID="circle", ALGORITHM="eller")
    result = call("c.txt")
    assert result.returncode == 2 and "line 8: ALGORITHM: eller needs a square" in result.stderr
    assert not Path("out.txt").exists()


def test_commands_that_cannot_use_such_a_file_say_why():
    Path("m.txt").write_text(SMALL)
    assert "not a config; open it with `view`" in call("m.txt").stderr
    tried = call("try", ROOT / "examples" / "my_solver.py", "--maze", "m.txt")
    assert tried.returncode == 2 and "only on squares" in tried.stderr


def test_a_square_maze_loads_no_code_for_the_other_shapes():
    write_config()
    loaded = run("c.txt", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "mazegen.worlds.grid" in loaded
    assert not re.findall(r"tiled|tilings|masking|outlines|PIL", loaded)


def test_trace_and_stats_work_on_another_grid():
    Path("m.txt").write_text(SMALL)
    assert json.loads(call("trace", "m.txt", "--solver", "astar", "--json").stdout)["cost"] == 6
    figures = json.loads(call("stats", "--grid", "circle", "--height", 7, "--runs", 1,
                              "--json").stdout)
    assert len(figures["generators"]) == 8 and figures["solvers"]["bfs"]["shortest"] == 100
    assert figures["generators"]["prim"]["dead_ends"] > 0
    assert figures["generators"]["prim"]["bias"] is None


def test_a_grid_that_is_too_narrow_blames_the_width():
    result = call("--grid", "triangle", "--width", 1, "--height", 4)
    assert result.stderr.startswith("--width: a triangle grid must be at least 2 wide")
