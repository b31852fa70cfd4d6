"""Each generator is the textbook's, and stays the same from one version to the next."""

from collections import Counter
from hashlib import sha256
from itertools import islice

import networkx as nx
import pytest

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS, find_generator
from mazegen.engine.board import Board

from .referee import Referee
from .samples import plain

every_generator = pytest.mark.parametrize("algorithm", GENERATORS)

# Walls, then steps. A change in the first column changes the maze of every seed that users hold.
# To print the table: python -m tests.mazegen.test_generators
GOLDEN = {
    "backtracker": ("a33f91343aec", "e1c5b8ebcf37"),
    "prim": ("dde211c5b306", "efe1f876ef1e"),
    "prim-weighted": ("3d4d84a98945", "112c7affc236"),
    "kruskal": ("3d4d84a98945", "c1c89c50d064"),
    "hunt-and-kill": ("c0b94d1c5a23", "848a2a84fa7a"),
    "wilson": ("41481f6eade3", "b4c912dedb2f"),
    "aldous-broder": ("cd18030afafd", "42bd37675bc2"),
    "growing-tree": ("734314a3456c", "9578029fa6a7"),
    "eller": ("8515d2b18719", "1120038b64d9"),
    "sidewinder": ("6a8ec0a07c9d", "021b4407bea0"),
    "binary-tree": ("b63c5d6ff77f", "b4a06d6343ea"),
    "division": ("d281e2db897c", "764c15ff4768"),
}
# Percentages of the cells, as Walter Pullen's Daedalus 3.5 makes them at 100x100.
DEAD_ENDS = {"backtracker": 10.0, "hunt-and-kill": 10.2, "division": 23.1, "binary-tree": 25.0,
             "sidewinder": 27.7, "wilson": 29.3, "aldous-broder": 29.3, "eller": 30.0,
             "kruskal": 30.4, "prim-weighted": 30.4, "prim": 32.3}
HAVE_VARIANTS = "hunt-and-kill", "division", "eller"  # which move the figure by a few points


def hashes(algorithm):
    walls, steps = sha256(), sha256()
    for options in dict(seed=42), dict(seed="cat", perfect=False, braid=60, mud=25):
        generator = MazeGenerator(20, 15, algorithm=algorithm, **options)
        maze, script = generator.generate(), generator.script()
        costs = bytes(maze.cost(x, y) for y in range(maze.height) for x in range(maze.width))
        walls.update(maze.to_hex().encode() + costs)
        board = Board(script)
        while board.forward(1):
            step, a, b = board.event
            steps.update(f"{script.listing(step).index(step)} {a} {b};".encode())
    return walls.hexdigest()[:12], steps.hexdigest()[:12]


@every_generator
def test_each_generator_keeps_its_golden_hashes(algorithm):
    assert hashes(algorithm) == GOLDEN[algorithm]


@every_generator
def test_a_perfect_maze_is_a_spanning_tree(algorithm):
    graph = nx.Graph(plain(41, 30, algorithm=algorithm, pattern="42").passages())
    assert nx.is_tree(graph) and len(graph) == 41 * 30 - 18


@pytest.mark.parametrize("width, height, pattern", [(6, 5, None), (20, 15, "42"), (40, 31, "OK")])
def test_kruskal_and_weighted_prim_find_the_minimum_spanning_tree(width, height, pattern):
    prim, kruskal = (MazeGenerator(width, height, seed=3, algorithm=name, pattern=pattern)
                     for name in ("prim-weighted", "kruskal"))
    weight_of, cell = prim.script().finish().watch.weights, prim.lattice.cell
    maze = prim.generate()
    graph = nx.grid_2d_graph(width, height)
    graph.remove_nodes_from(Referee(maze.to_hex()).solid)
    weights = {(a, b): weight_of(cell(*a) + cell(*b)) for a, b in graph.edges}
    nx.set_edge_attributes(graph, weights, "weight")
    tree = nx.minimum_spanning_tree(graph)
    assert sorted(weights.values()) == list(range(1, len(weights) + 1))
    assert nx.utils.edges_equal(tree.edges, maze.passages())
    assert maze.total_weight == kruskal.generate().total_weight == tree.size("weight")
    assert list(prim.removals()) != list(kruskal.removals())


def test_loops_depend_on_the_walls_and_not_on_the_order_of_carving():
    assert (plain(20, 15, algorithm="kruskal", perfect=False, braid=50)
            == plain(20, 15, algorithm="prim-weighted", perfect=False, braid=50))


def dead_end_share(algorithm):
    maze = plain(100, 100, algorithm=algorithm)
    return sum(map(maze.to_hex().split("\n\n")[0].count, "7BDE")) / 100


@pytest.mark.parametrize("algorithm", DEAD_ENDS)
def test_dead_end_shares(algorithm):
    margin = 3 if algorithm in HAVE_VARIANTS else 0.9  # one maze varies by about 0.3
    assert dead_end_share(algorithm) == pytest.approx(DEAD_ENDS[algorithm], abs=margin)


def test_the_growing_tree_lies_between_its_parents():
    assert DEAD_ENDS["backtracker"] + 5 < dead_end_share("growing-tree") < DEAD_ENDS["prim"] - 5


@pytest.mark.parametrize("algorithm, uniform", [
    ("wilson", True), ("aldous-broder", True), ("kruskal", False)])
def test_the_192_trees_of_a_3x3_grid_are_equally_likely(algorithm, uniform):
    each, critical = 60, 257.1  # chi-square with 191 degrees of freedom, at p = 0.001
    generator, trees = MazeGenerator(3, 3, algorithm=algorithm, pattern=None), Counter()
    for generator.seed in range(192 * each):
        trees[bytes(generator.script().finish().opened)] += 1
    assert len(trees) == 192
    assert (sum((count - each) ** 2 / each for count in trees.values()) < critical) == uniform


@every_generator
@pytest.mark.parametrize("perfect", [True, False])
def test_removals_are_the_mazes_passages_once_each(algorithm, perfect):
    generator = MazeGenerator(13, 9, seed=5, algorithm=algorithm, perfect=perfect)
    removals = [tuple(sorted(pair)) for pair in generator.removals()]
    assert sorted(removals) == sorted(generator.generate().passages())


def test_removals_are_lazy_and_in_order():
    taken = []

    def counted_steps(*args):
        for event in GENERATORS["backtracker"].steps(*args):
            taken.append(event)
            yield event

    spy = GENERATORS["backtracker"]._replace(steps=counted_steps)
    (a, b), (c, _) = islice(MazeGenerator(50, 50, algorithm=spy).removals(), 2)
    assert a == (0, 0) and c == b and len(taken) == 3


@pytest.mark.parametrize("spelling, name", [
    ("DFS", "backtracker"), ("backtracking", "backtracker"), ("auto", "backtracker"),
    ("Prim's", "prim"), ("prims", "prim"), ("hunt_and_kill", "hunt-and-kill"),
    ("Recursive Division", "division")])
def test_a_generator_is_found_by_other_spellings(spelling, name):
    assert find_generator(spelling).name == name


def test_sweeping_a_crowded_heap_leaves_prims_tree_unchanged(monkeypatch):
    prim = MazeGenerator(30, 20, seed=1, algorithm="prim-weighted")
    maze, steps = prim.generate(), prim.script().finish().count
    monkeypatch.setattr("mazegen.structures.edge_heap.PRUNE_ABOVE", 20)
    assert prim.generate() == maze and prim.script().finish().count < steps


if __name__ == "__main__":
    for name in GENERATORS:
        print('    "%s": ("%s", "%s"),' % (name, *hashes(name)))
