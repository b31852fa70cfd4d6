"""Weights and labels, read back from SVG, where they are text."""

from xml.etree import ElementTree

import networkx as nx
import pytest

from mazegen import MazeGenerator
from ui.cli import main

from .reading import SVG, load

FLAGS = "--width 5 --height 4 --seed 7 --pattern none"


def export(line):
    return main(["export", *f"{FLAGS} {line}".split()])


def written(line):
    """Each text by its place: cells are at even places, and walls between them."""
    assert export(f"m.svg {line}") == 0
    first_cell, half_pitch = 68, 32
    return {tuple(round((float(text.get(axis)) - first_cell) / half_pitch) for axis in "xy"):
            text.text for text in ElementTree.parse("m.svg").iter(SVG + "text")}


@pytest.mark.parametrize("algorithm", ["kruskal", "prim-weighted"])
def test_the_weights_on_the_walls_give_the_maze_as_their_lightest_tree(algorithm):
    graph = nx.Graph()
    for (x, y), text in written(f"--algorithm {algorithm} --step 9").items():
        assert (x + y) % 2
        graph.add_edge((x // 2, y // 2), ((x + 1) // 2, (y + 1) // 2), weight=int(text))
    maze = MazeGenerator(5, 4, seed=7, algorithm=algorithm, pattern=None).generate()
    assert len(graph.edges) == 31
    assert set(map(frozenset, nx.minimum_spanning_tree(graph).edges)) == set(
        map(frozenset, maze.passages()))


def test_the_labels_are_the_distances():
    graph = nx.Graph(MazeGenerator(5, 4, seed=7, pattern=None).generate().passages())
    labels = written("--flood --step end")
    assert {(x // 2, y // 2): int(text.split()[-1]) for (x, y), text in labels.items()} == (
        nx.shortest_path_length(graph, (0, 0)))
    assert labels[0, 0] == "S 0" and labels[8, 6].startswith("E ")


@pytest.mark.parametrize("line", ["--solve", "--algorithm kruskal --step 9 --width 100"])
def test_a_plain_result_and_small_cells_have_none(line):
    assert not written(line)


def test_a_step_past_the_end_is_told_the_last_one(capsys):
    total = MazeGenerator(5, 4, seed=7, pattern=None).script().finish().count
    assert export(f"m.png --step {total + 1}") == 2 and f"{total}" in capsys.readouterr().err
    assert export(f"m.png --step {total}") == 0


@pytest.mark.parametrize("out, file", [("m.png --step 2", "m.png"), ("d/", "d/frame-003.png")])
def test_pixels_have_the_weights_too(out, file):
    """Before any wall is opened, only weights can tell two seeds apart."""
    images = set()
    for seed in 1, 2:
        export(f"{out} --algorithm kruskal --width 3 --height 2 --seed {seed} --force")
        images.add(load(file).tobytes())
    assert len(images) == 2
