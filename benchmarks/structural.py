"""Orders, components and the like against networkx, with the making of each graph included.

Each job checks that both sides get the same answer, or one that is as right.
"""

import sys
from random import Random
from statistics import geometric_mean, median, mode

from mazegen import Graph

from .inputs import random_edges
from .searches import SEEDS, ratio
from .timing import figures_from, heading, peers_python, row

SIZES = 20, 20_000


def random_arcs(vertices, seed, cycles):
    """Return four arcs for each vertex. Without `cycles`, all follow one shuffled order."""
    rng = Random(seed)
    names = [f"v{number}" for number in range(vertices)]
    renamed = dict(zip(names, rng.sample(names, vertices)))
    arcs = [(renamed[a], renamed[b]) for a, b, _ in random_edges(vertices, seed)]
    return [arc[::-1] if cycles and rng.random() < 0.5 else arc for arc in arcs]


def sort(name):
    def job(vertices, seed):
        import networkx as nx

        def forward_arcs(order):
            place = {vertex: number for number, vertex in enumerate(order)}
            return sum(place[a] < place[b] for a, b in arcs)

        arcs = random_arcs(vertices, seed, cycles=False)
        return (lambda: Graph(arcs, directed=True).run(name).order,
                lambda: list(nx.topological_sort(nx.DiGraph(arcs))), forward_arcs)

    return job


def components(vertices, seed):
    import networkx as nx

    arcs = random_arcs(vertices, seed, cycles=True)
    return (lambda: Graph(arcs, directed=True).run("kosaraju").components,
            lambda: list(nx.strongly_connected_components(nx.DiGraph(arcs))),
            lambda parts: sum(len(part) ** 2 for part in parts))


def forest(vertices, seed):
    """networkx only tells tree edges from the rest, and keeps no times."""
    import networkx as nx

    def theirs():
        return [edge for edge in nx.dfs_labeled_edges(nx.DiGraph(arcs))
                if edge[0] != edge[1] and edge[2] != "reverse"]

    arcs = random_arcs(vertices, seed, cycles=True)
    return lambda: Graph(arcs, directed=True).run("dfs-forest").edge_kinds, theirs, len


def two_sides(vertices, seed):
    import networkx as nx

    pairs = random_arcs(vertices, seed, cycles=True)
    edges = [(f"a{int(a[1:]) // 2}", f"b{int(b[1:]) // 2}") for a, b in pairs]
    return (lambda: Graph(edges).run("bipartite").sides,
            lambda: [nx.bipartite.color(nx.Graph(edges))], lambda sides: sum(map(len, sides)))


def bridges(vertices, seed):
    import networkx as nx

    edges = random_arcs(vertices, seed, cycles=True)
    return (lambda: Graph(edges).run("bridges").bridges, lambda: list(nx.bridges(nx.Graph(edges))),
            len)


def flow(vertices, seed):
    """The source has the most arcs out and the sink the most in, so there are many paths."""
    import networkx as nx

    def theirs():
        graph = nx.DiGraph()
        graph.add_weighted_edges_from(arcs, "capacity")
        return nx.maximum_flow_value(graph, source, sink, flow_func=nx.flow.edmonds_karp)

    rng = Random(seed)
    arcs = [(a, b, rng.randint(1, 99)) for a, b in random_arcs(vertices, seed, cycles=True)]
    source = mode(a for a, _, _ in arcs)
    sink = mode(b for _, b, _ in arcs if b != source)
    return lambda: Graph(arcs, directed=True).run("edmonds-karp", source, sink).value, theirs, int


def compiled(name, kind, function, cycles):
    """Return a job against one of rustworkx's functions. It has none for a maximum flow."""
    def job(vertices, seed):
        import rustworkx

        def theirs():
            graph = getattr(rustworkx, kind)()
            names = list({name for arc in arcs for name in arc})
            index = dict(zip(names, graph.add_nodes_from(names)))
            graph.add_edges_from_no_data([(index[a], index[b]) for a, b in arcs])
            return getattr(rustworkx, function)(graph)

        arcs = random_arcs(vertices, seed, cycles)
        return JOBS[name](vertices, seed)[0], theirs, len

    return job


JOBS = {"topological-sort": sort("topological-sort"), "kahn": sort("kahn"), "kosaraju": components,
        "dfs-forest": forest, "bipartite": two_sides, "bridges": bridges, "edmonds-karp": flow}
COMPILED = {f"{name}, against rustworkx (compiled, no steps)": compiled(name, *how)
            for name, *how in [("kahn", "PyDiGraph", "topological_sort", False),
                               ("kosaraju", "PyDiGraph", "strongly_connected_components", True),
                               ("bridges", "PyGraph", "bridges", True)]}


def main():
    heading("Orders, components, bridges and flow: times as fast as networkx", "Algorithm",
            *(f"{size:,} vertices" for size in SIZES))
    ratios = {name: figures_from(__name__, name, python=peers_python()) for name in JOBS}
    ratios["geometric mean"] = list(map(geometric_mean, zip(*ratios.values())))
    ratios |= {name: figures_from(__name__, name, python=peers_python()) for name in COMPILED}
    for name, figures in ratios.items():
        row(name, *(f"{figure:.2f}" for figure in figures))


if __name__ == "__main__":
    chosen = (JOBS | COMPILED)[sys.argv[1]]
    print(*(median(ratio(*chosen(size, seed)) for seed in SEEDS) for size in SIZES))
