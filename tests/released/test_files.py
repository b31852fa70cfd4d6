"""The files that each release saved open whole. Those in `files` are never written again."""

from pathlib import Path

import pytest

from mazegen import Graph, MazeGenerator, TileMap, load

from ..worksheets.paper import replayed

FILES = Path(__file__).with_name("files")
ODD = 'a "#" -> b'

SAVED_BY_1_1 = {
    "towns": Graph([("Ash", "New York", 2.5), ("Ash", "Côte", 1), ("Côte", "New York", 1),
                    ("New York", ODD, 4)], start="Côte", goal=ODD, estimates={"Ash": 6, "Côte": 5},
                   positions={"Ash": (0, 0), "Côte": (1, 2.5), "New York": (3, 0), ODD: (5, 2)}),
    "arcs": Graph([(1, 2, 4), (2, 1, 5), (2, 10, -1)], directed=True, vertices=[7]),
    "bits": Graph([(0, 1)]),
    "marsh": TileMap([[0, 0, 1, 0], [0, 0, 0, 0], [1, 0, 0, 0]], start=(3, 0), goal=(0, 0),
                     mud=[(0, 0), (1, 1), (2, 1)], diagonals=True),
    "spot": TileMap([[0, 1], [0, 0]], start=(0, 1), goal=(0, 1)),
    "muddy": MazeGenerator(6, 5, seed=4, perfect=False, mud=30, pattern=None).generate()}
SAVED_BY_1_2 = {
    "parallel": Graph([("B", "C", 2), ("B", "C", 2), ("C", "B", 5), ("A", "A", 1), ("B", "A", 3)],
                      keep_repeats=True, goal="C"),
    "ordered": Graph([("S", "Z", 1), ("S", "A", 1), ("Z", "A", 2)], directed=True, order="file"),
    **{grid: MazeGenerator(4, 5, grid=grid, seed=2, perfect=False, mud=20).generate()
       for grid in ("hexagon", "triangle", "circle")}}
SAVED = SAVED_BY_1_1 | SAVED_BY_1_2


@pytest.mark.parametrize("name", [*(f"{name}.txt" for name in SAVED),
                                  "bits.png", "marsh.png", "muddy.png"])
def test_a_saved_file_opens_as_the_same_world(name):
    assert load(FILES / name) == SAVED[Path(name).stem]


@pytest.mark.parametrize("name", SAVED)
def test_a_world_is_still_written_as_its_release_wrote_it(name):
    text = (FILES / f"{name}.txt").read_text(encoding="utf-8")
    assert SAVED[name].to_text(edited="# edited" in text) == text


@pytest.mark.parametrize("code, name, answer", [
    ("1700-0000-44HD", "towns.txt", f"Order Côte Ash New York {ODD}."),
    ("1800-0000-44H9", "towns.txt", f"Order Côte Ash New York {ODD}."),
    ("1900-0000-15MV", "towns.txt", f"Order Côte Ash New York {ODD}."),
    ("1A00-0000-007J", "towns.txt", f"Path Côte New York {ODD}, cost 5."),
    ("1B00-0000-15MW", "towns.txt", "Total weight 6."),
    ("1C00-0000-15M4", "towns.txt", "Total weight 6."),
    ("1000-0000-3XSK", "muddy.txt", "E is number 27."),
    ("1100-0000-3XS2", "muddy.txt", "E is number 20."),
    ("1400-0000-3XSX", "muddy.txt", "E is at distance 13."),
    ("1600-0000-51J6", "muddy.txt", "E is number 20, with g = 13.")])
def test_a_code_that_1_1_printed_for_a_teachers_file_replays(code, name, answer, capsys):
    command = ["worksheet", "--replay", code, "--maze", str(FILES / name)]
    assert replayed(command, capsys)[1].replace(" - ", " ") == answer  # 1.1 had no dashes
