"""`w`, in each world."""

import os
from math import inf
from pathlib import Path

import pytest

import mazegen
from mazegen import MazeGenerator
from ui.cli import main

from ..pty_screen import Screen
from ..rehearsal import Rehearsal
from .reading import texts

SMALL = "--seed 3 --width 4 --height 3 --pattern none --algorithm kruskal".split()


def save(screen, item, name):
    screen.press("w", item, *name, "Enter")
    assert f"Saved {name}" in screen.text


@pytest.mark.parametrize("example, kind", [("swamp", "map"), ("relaxation", "graph")])
def test_each_kind_of_picture_in_each_world(example, kind):
    with Screen("view", example, "--solver", "greedy", "--paused") as screen:
        screen.sees("greedy")
        for item, name in zip("23561", [f"{kind}-1.png", f"{kind}-1.svg", f"{kind}-1.gif",
                                        f"{kind}-1/", f"{kind}-1.txt"]):
            screen.press("w", item, "Enter").sees(f"Saved {name}")
    assert mazegen.load(f"{kind}-1.png") == mazegen.load(f"{kind}-1.txt") == mazegen.load(example)
    assert len(os.listdir(f"{kind}-1")) > 5


def test_a_still_has_the_weights_only_while_the_panel_is_open():
    screen = Rehearsal(*SMALL, "--paused").press(*["Right"] * 5)
    save(screen, "3", "plain.svg")
    save(screen.press("e"), "3", "numbers.svg")
    assert main(["export", "step.svg", *SMALL, "--step", str(screen.app.work.playback.index)]) == 0
    assert not texts("plain.svg") and len(texts("numbers.svg")) == 17
    assert Path("numbers.svg").read_text() == Path("step.svg").read_text()


def test_keys_pressed_while_it_saves_leave_the_picture_alone():
    screen = Rehearsal(*SMALL, "--paused", "--explain").press(*["Right"] * 5)
    save(screen, "3", "calm.svg")
    screen.press("w", "3", *"busy.svg").app.press("Enter")
    screen.app.work.playback.timeline.seek(12)
    screen.app.work.playback.work(inf)
    screen.settle()
    assert Path("busy.svg").read_text() == Path("calm.svg").read_text()


def test_a_maze_drawn_as_its_graph():
    screen = Rehearsal(*SMALL, "--paused").press(*["Right"] * 5, "G")
    for item, name in enumerate(["g.png", "g.svg", "g.txt", "g.gif"], 2):
        save(screen, str(item), name)
    maze = MazeGenerator(4, 3, seed=3, pattern=None, algorithm="kruskal").generate()
    assert mazegen.load("g.png") == mazegen.load("g.txt") == maze
    assert "A graph of 12 vertices and 17 edges" in Path("g.svg").read_text()
    assert sum(text.isdigit() for text in texts("g.svg")) == 17


def test_too_large_a_maze_is_not_saved_as_a_graph():
    screen = Rehearsal("--width", 60, "--height", 50, "--animation", "no")
    assert "up to 2,500 cells" in screen.press("G", "w", "2", "Enter").text
    assert not Path("maze-1.png").exists()


@pytest.mark.parametrize("grid", ["hexagon", "circle"])
def test_each_kind_of_picture_of_other_grids(grid):
    screen = Rehearsal(*SMALL, "--grid", grid, "--paused").press(*["Right"] * 5, "e")
    for item, name in enumerate(["m.png", "m.svg", "m.txt", "m.gif"], 2):
        save(screen, str(item), name)
    maze = MazeGenerator(4, 3, seed=3, algorithm="kruskal", grid=grid).generate()
    assert mazegen.load("m.png") == mazegen.load("m.txt") == maze
    assert sum(map(str.isdigit, texts("m.svg"))) == len(maze.lattice.edges())
    save(screen, "6", "frames/")
    assert len(os.listdir("frames")) > 5
    save(screen.press("G"), "3", "graph.svg")
    assert f"A graph of {len(maze.cells)} vertices" in Path("graph.svg").read_text()
