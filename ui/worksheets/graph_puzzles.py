"""Deal lettered graphs, and work out their tables from the very runs that the screen plays.

There is one function for each kind of problem, whichever algorithm solves it. Each raises
MazeError for a world that does not suit it.
"""

from collections.abc import Sequence
from itertools import pairwise

from mazegen import Graph, MazeError
from mazegen.engine.algorithm import Algorithm
from mazegen.engine.dice import Dice, Seed
from mazegen.engine.jobs import finish
from mazegen.engine.tables import NOWHERE, Table
from mazegen.problems.spanning_tree import Tree
from mazegen.scatter import lettered_graph

from .puzzles import Puzzle, WorldSource, searched

MOST_VERTICES, MOST_EDGES = 20, 40


def dealt_graph(seed: Seed) -> Graph:
    """Return a graph of eight vertices, whose h is two thirds of the true cost, rounded down."""
    graph, numbers = lettered_graph(seed), Dice(seed, "letters").numbers()
    first, *middle, last = graph.vertices
    # The letters are shuffled, or name order would be just left to right.
    name = dict(zip(graph.vertices, [first, *sorted(middle, key=lambda _: next(numbers)), last]))
    return Graph([(name[a], name[b], weight) for a, b, weight in graph.edges], goal=last,
                 positions={name[vertex]: place for vertex, place in graph.positions.items()},
                 estimates={name[vertex]: 2 * cost // 3
                            for vertex, cost in graph.distances(last).items()})


def traversal(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Visit every vertex in reach. The weights are left out, as they would only mislead."""
    graph = _small_graph(source)
    return distances(solver, graph.but(edges=list(dict.fromkeys(edge[:2] for edge in graph.edges))))


def distances(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Find the distance of every vertex in reach."""
    return _searched(solver, _small_graph(source).but(goal=None, estimates={}))


def guided_path(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Find a path to the goal, with each vertex's h on show."""
    graph = _small_graph(source)
    world = graph.world
    if world.exit is None:
        raise MazeError("it has no goal; give one with --to")
    puzzle = _searched(solver, graph)
    if not (path := puzzle.path):
        raise MazeError(f"no path leads from {world.name(world.entry)} to {world.name(world.exit)}")
    h = world.estimate(world.exit).h
    if not any(map(h, world.vertices())):
        raise MazeError("h is 0 everywhere; give each vertex an h to this goal, or a position")
    on_path = set(pairwise(path))
    return puzzle._replace(
        result=f"Path {_listed(graph, path)}, cost {graph.path_cost(path)}.",
        notes={vertex: world.spell(h(vertex)) for vertex in world.vertices()},
        edges=[link if link in on_path else None for link in puzzle.edges])


def spanning_tree(generator: Algorithm, source: WorldSource) -> Puzzle:
    """Find a minimum spanning tree."""
    graph = _small_graph(source).but(goal=None, estimates={})
    if graph.directed:
        raise MazeError("it is directed, and a spanning tree's edges go both ways")
    script = graph.script(generator)
    run = finish(script.tabulate())
    table, tree = run.watch.table, run.result
    assert isinstance(tree, Tree)
    if tree.parts > 1:
        raise MazeError(f"it is in {tree.parts} parts, so no tree spans it")
    puzzle = Puzzle(graph, script, table, f"Total weight {tree.weight:.15g}.")
    if not puzzle.lists_edges:
        return puzzle._replace(edges=_links(table))
    taken = {(a, b) for a, b, _ in tree.taken}
    return puzzle._replace(edges=[edge if edge in taken else None for (edge, *_), _ in table])


def _searched(solver: Algorithm, graph: Graph) -> Puzzle:
    if solver.trusts_weights and graph.world.has_negative:
        raise MazeError(f"it has a negative weight, on which {solver.name} can go wrong")
    script = graph.script(solver)
    table, search = searched(script)
    return Puzzle(graph, script, table, f"Order {_listed(graph, search.expanded)}.",
                  search.expanded, search.route, edges=_links(table))


def _small_graph(source: WorldSource) -> Graph:
    if not isinstance(source, Graph):
        raise MazeError("it is not a graph")
    vertices, edges = source.world.size, len(source.world.edges())
    if vertices > MOST_VERTICES or edges > MOST_EDGES:
        raise MazeError(f"it has {vertices:,} vertices and {edges:,} edges, and no sheet has room "
                        f"for over {MOST_VERTICES} and {MOST_EDGES}")
    if not edges:
        raise MazeError("it has no edges")
    return source


def _listed(graph: Graph, vertices: Sequence[int]) -> str:
    """Join names with spaces, or with dashes if a name has a space of its own."""
    names = list(map(graph.world.name, vertices))
    return (" - " if " " in "".join(names) else " ").join(names)


def _links(table: Table) -> list[tuple[int, int] | None]:
    """Return the edge by which each row's vertex was reached."""
    return [None if previous == NOWHERE else (previous, vertex)
            for (vertex, *_, previous, _), _ in table]
