"""Searches and spanning trees in every world, against networkx, pathfinding and rustworkx.

Each job runs in the peers' environment, and checks that both sides get the same answer.
"""

import sys
from functools import partial
from math import isclose
from statistics import geometric_mean, median

from mazegen import Graph, MazeGenerator, TileMap

from .inputs import random_blocks, random_edges
from .timing import best_of, figures_from, heading, peers_python, row

SEEDS = range(1000, 1003)


def in_mud(solver, side, seed):
    """Both have their maze, or their graph, already built."""
    import networkx as nx

    maze = MazeGenerator(side, side, seed=seed, pattern=None, perfect=False, mud=20).generate()
    graph, ends = nx.DiGraph(), (maze.entry, maze.exit)
    graph.add_weighted_edges_from((a, b, maze.cost(*b)) for pair in maze.passages()
                                  for a, b in (pair, pair[::-1]))
    theirs = {"dijkstra": partial(nx.dijkstra_path, graph, *ends),
              "astar": partial(nx.astar_path, graph, *ends,
                               lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])),
              "bidirectional": partial(nx.bidirectional_shortest_path, graph, *ends)}[solver]
    measure = len if solver == "bidirectional" else partial(nx.path_weight, graph, weight="weight")
    return partial(maze.solve, solver), theirs, measure


def on_a_graph(job, vertices, seed):
    import networkx as nx

    def theirs():
        graph = nx.Graph()
        graph.add_weighted_edges_from(edges)
        if job == "dijkstra":
            return sum(nx.single_source_dijkstra_path_length(graph, "v0").values())
        if job == "bellman-ford":
            return nx.bellman_ford_path_length(graph, "v0", "v9")
        return sum(data["weight"] for *_, data in nx.minimum_spanning_edges(graph, job))

    def ours():
        graph = Graph(edges)
        if job == "dijkstra":
            return sum(graph.distances("v0").values())
        if job == "bellman-ford":
            return graph.path_cost(list(map(graph.world.vertex, graph.solve(job, "v0", "v9"))))
        return graph.spanning_tree(job)[1]

    edges = random_edges(vertices, seed)
    return ours, theirs, float


def compiled(vertices, seed):
    import rustworkx

    def theirs():
        graph = rustworkx.PyGraph()
        names = list({name for edge in edges for name in edge[:2]})
        index = dict(zip(names, graph.add_nodes_from(names)))
        graph.add_edges_from([(index[a], index[b], weight) for a, b, weight in edges])
        return sum(rustworkx.dijkstra_shortest_path_lengths(graph, index["v0"], float).values())

    edges = random_edges(vertices, seed)
    return on_a_graph("dijkstra", vertices, seed)[0], theirs, float


def on_a_map(side, seed):
    from pathfinding.core.diagonal_movement import DiagonalMovement
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    def theirs():
        grid = Grid(matrix=blocks, inverse=True)
        finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
        return [(node.x, node.y) for node in finder.find_path(
            grid.node(0, 0), grid.node(side - 1, side - 1), grid)[0]]

    blocks = random_blocks(side, seed)
    return (lambda: TileMap(blocks, diagonals=True).solve("astar"), theirs,
            lambda path: sum(abs(complex(*a) - complex(*b)) for a, b in zip(path, path[1:])))


MAZE, GRAPH = (20, 200), (20, 20_000)
JOBS = {
    **{f"{name} on a muddy maze, against networkx": (partial(in_mud, name), MAZE)
       for name in ("dijkstra", "astar", "bidirectional")},
    **{f"{name} on a graph, against networkx": (partial(on_a_graph, name), GRAPH)
       for name in ("dijkstra", "prim", "kruskal", "bellman-ford")},
    "dijkstra on a graph, against rustworkx (compiled, no steps)": (compiled, GRAPH),
    "astar on a map, against pathfinding": (on_a_map, MAZE)}


def ratio(ours, theirs, measure):
    """Of the best times. The two take turns."""
    def timed(side):
        return best_of(lambda: answers.update({side: side()}), runs=1, at_least=0.02)

    answers = {}
    times = [(timed(ours), timed(theirs)) for _ in range(2)]
    assert isclose(measure(answers[ours]), measure(answers[theirs]))
    own, peer = map(min, zip(*times))
    return peer / own


def main():
    heading("Searches and spanning trees", "Job", "20x20, or 20 vertices",
            "200x200, or 20,000 vertices")
    ratios = {title: figures_from(__name__, title, python=peers_python()) for title in JOBS}
    three = [ratios[f"{name} on a graph, against networkx"]
             for name in ("dijkstra", "prim", "kruskal")]
    ratios["geometric mean of dijkstra, prim and kruskal"] = map(geometric_mean, zip(*three))
    for title, figures in ratios.items():
        row(title, *(f"{figure:.2f}" for figure in figures))


if __name__ == "__main__":
    job, sizes = JOBS[sys.argv[1]]
    print(*(median(ratio(*job(size, seed)) for seed in SEEDS) for size in sizes))
