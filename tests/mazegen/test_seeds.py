"""What a seed gives is a stored format: its walls, its mud, every step and its worksheets.

The hashes in golden.json were recorded from version 1.0.0, and those in golden_shapes.json when
the other grids were added. None is ever updated.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from mazegen import Maze, MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.algorithms.searches.flood import FLOOD

from ..worksheets.paper import figures, make
from .samples import ISLAND, SEALED, SOLID_ENTRY
from .test_grids import ANYWHERE

GOLDEN = json.loads(Path(__file__).with_name("golden.json").read_text())
GOLDEN_SHAPES = json.loads(Path(__file__).with_name("golden_shapes.json").read_text())
LAYOUTS = [
    dict(width=2, height=1, seed=0),
    dict(width=1, height=9, seed=-7, mud=50),
    dict(width=3, height=3, seed=10**30, perfect=False, braid=0),
    dict(width=6, height=5, seed=3, pattern=None),
    dict(width=9, height=7, seed="caf\u00e9", perfect=False, mud=20),
    dict(width=13, height=11, seed="week 3", entry=(12, 0), exit=(5, 9), perfect=False, braid=40),
    dict(width=21, height=8, seed=5, pattern="B0", entry=(3, 4), exit=(0, 0), mud=35),
    dict(width=37, height=31, seed=99, pattern="OK 8", perfect=False, mud=30),  # it pauses to weigh
]
SHAPED_LAYOUTS = [
    dict(width=2, height=3, seed=0, perfect=False, braid=0),
    dict(width=7, height=8, seed="week 3", perfect=False, braid=60, mud=25),
    dict(width=10, height=9, seed=5, mask="heart"),
]


def digest(items):
    return sha256(repr(list(items)).encode()).hexdigest()[:16]


def steps(script, grid):
    """What each step does, and where. Its words are free to change."""
    run = script.start()
    while run.drain(1):
        step, a, b = run.last
        yield (step.mark and step.mark.name, step.carves, step.sweeps, step.expands, step.rejects,
               step.fails, step.notable, bool(step.question_in(grid)), grid.point(a), grid.point(b))


def generated(name):
    generators = [MazeGenerator(algorithm=name, **layout) for layout in LAYOUTS]
    mazes = [generator.generate() for generator in generators]
    return {"walls": digest((maze.to_hex(), maze.total_weight) for maze in mazes),
            "mud": digest(maze.cost(x, y) for maze in mazes
                          for y in range(maze.height) for x in range(maze.width)),
            "steps": digest(step for generator in generators
                            for step in steps(generator.script(), generator.lattice))}


def solved(name):
    mazes = [MazeGenerator(algorithm=algorithm, **layout).generate()
             for algorithm in ("backtracker", "kruskal") for layout in LAYOUTS]
    mazes += map(Maze.from_hex, (ISLAND, SEALED, SOLID_ENTRY))
    return digest(step for maze in mazes
                  for step in steps(maze.script(SEARCHES.get(name, FLOOD)), maze.lattice))


def shaped(grid):
    """Hash each generator's walls, mud and steps on a grid, and each search's steps there."""
    names = [name for name in GOLDEN["generators"] if grid == "square" or name in ANYWHERE]
    generators = [MazeGenerator(grid=grid, algorithm=name, **layout)
                  for name in names for layout in SHAPED_LAYOUTS
                  if grid != "square" or "mask" in layout]
    mazes = [generator.generate() for generator in generators]
    outlines = [MazeGenerator(23, 21, grid=grid, seed=1, mask=mask, pattern="I").generate()
                for mask in ("heart", "star", "diamond", "ring", "moon")]
    return {"files": digest(maze.to_text() for maze in mazes + outlines),
            "steps": digest(step for generator in generators
                            for step in steps(generator.script(), generator.lattice)),
            "searches": digest(step for name in GOLDEN["solvers"] for maze in mazes[:3] for step
                               in steps(maze.script(SEARCHES.get(name, FLOOD)), maze.lattice))}


def dealt(exercise):
    Path("class.txt").write_text("Ann Example\nRen\u00e9\nAnn Example\n", encoding="utf-8")
    keys = [*make("--names", "class.txt", "--seed", "week3", "--exercises", exercise, out="a")[1],
            *make("--count", 2, "--seed", 7, "--exercises", exercise, out="b")[1]]

    def read(figure):
        if figure.boxes:
            return figure.boxes, sorted(figure.weighted_graph().edges(data="weight"))
        return sorted(figure.maze().edges), sorted(figure.numbers.items()), figure.cells("route")

    return digest(read(figure) for key in keys for figure in figures(key))


@pytest.mark.parametrize("name", GOLDEN["generators"])
def test_each_generator_gives_what_it_always_gave(name):
    assert generated(name) == GOLDEN["generators"][name]


@pytest.mark.parametrize("name", GOLDEN["solvers"])
def test_each_solver_gives_what_it_always_gave(name):
    assert solved(name) == GOLDEN["solvers"][name]


@pytest.mark.parametrize("grid", GOLDEN_SHAPES)
def test_other_grids_and_masks(grid):
    assert shaped(grid) == GOLDEN_SHAPES[grid]


@pytest.mark.parametrize("name", GOLDEN["worksheets"])
def test_each_worksheet_is_what_it_always_was(name):
    assert dealt(name) == GOLDEN["worksheets"][name]


def test_every_generator_is_pinned():
    assert list(GOLDEN["generators"]) == list(GENERATORS)
