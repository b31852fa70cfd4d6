"""Deal lettered graphs, and work out their tables from the very runs that the screen plays.

Each function raises MazeError for a world that does not suit it.
"""

from collections.abc import Callable
from itertools import pairwise

from mazegen import Graph, MazeError
from mazegen.analysis.outcome import Outcome, follow
from mazegen.engine.dice import Dice, Seed
from mazegen.engine.jobs import finish
from mazegen.engine.run import Script
from mazegen.engine.tables import NOWHERE, Table
from mazegen.engine.watch import Watch
from mazegen.generators import GENERATORS
from mazegen.scatter import lettered_graph
from mazegen.solvers import SOLVERS
from mazegen.solvers.heuristics import Heuristic

from .as_asked import examined
from .exam_tables import KruskalTable, PrimTable, QueueTable, StackTable
from .puzzles import Puzzle, Source

MOST_VERTICES, MOST_EDGES = 20, 40


def dealt_graph(seed: Seed) -> Graph:
    """Between A and H its letters are shuffled, or name order would be just left to right.

    h is two thirds of the true cost, rounded down, and so is consistent.
    """
    graph, numbers = lettered_graph(seed), Dice(seed, "letters").numbers()
    first, *middle, last = graph.vertices
    name = dict(zip(graph.vertices, [first, *sorted(middle, key=lambda _: next(numbers)), last]))
    return Graph([(name[a], name[b], weight) for a, b, weight in graph.edges], goal=last,
                 positions={name[vertex]: place for vertex, place in graph.positions.items()},
                 estimates={name[vertex]: 2 * cost // 3
                            for vertex, cost in graph.distances(last).items()})


def breadth_first(source: Source) -> Puzzle:
    puzzle, order = _traversal("bfs", source, QueueTable)
    return puzzle._replace(flaw="the order is that of the names" * (order == sorted(order)))


def depth_first(source: Source) -> Puzzle:
    puzzle, order = _traversal("dfs", source, StackTable)
    is_one_line = list(pairwise(order)) == list(puzzle.edges[1:])
    return puzzle._replace(flaw="the search never backs up to go on" * is_one_line)


def dijkstra(source: Source) -> Puzzle:
    graph = _small_graph(source).but(goal=None, estimates={})
    script, outcome = _searched("dijkstra", graph, QueueTable)
    return Puzzle(graph, script, outcome.table, _order(graph, outcome), _unrelaxed(script),
                  edges=_links(outcome.table))


def astar(source: Source) -> Puzzle:
    graph = _small_graph(source)
    world = graph.world
    if world.exit is None:
        raise MazeError("it has no goal; give one with --to")
    script, outcome = _searched("astar", graph, QueueTable)
    if outcome.failure:
        raise MazeError(f"no path leads from {world.name(world.entry)} to {world.name(world.exit)}")
    h = world.estimate(world.exit).h
    if not any(map(h, world.vertices())):
        raise MazeError("h is 0 everywhere; give each vertex an h to this goal, or a position")
    path, order = outcome.path, outcome.order
    unguided = graph.script(SOLVERS["dijkstra"]).finish().expanded
    flaw = ("h overestimates, so the path may not be the cheapest"
            if Heuristic().overestimates(world)
            else "A* never leaves its path" if len(order) == len(path)
            else "h saves nothing" if len(order) >= unguided else _unrelaxed(script))
    on_path = set(pairwise(path))
    return Puzzle(graph, script, outcome.table,
                  f"Path {' '.join(map(world.name, path))}, cost {graph.path_cost(path)}.",
                  flaw, notes={vertex: world.spell(h(vertex)) for vertex in world.vertices()},
                  edges=[link if link in on_path else None for link in _links(outcome.table)])


def prim(source: Source) -> Puzzle:
    puzzle, tree = _spanned("prim-weighted", source, PrimTable)
    weights = [weight for *_, weight in tree]
    return puzzle._replace(
        flaw="the edges come lightest first, as Kruskal's do" * (weights == sorted(weights)),
        edges=[None, *((a, b) for a, b, _ in tree)])


def kruskal(source: Source) -> Puzzle:
    puzzle, tree = _spanned("kruskal", source, KruskalTable)
    assert puzzle.table
    taken = {(a, b) for a, b, _ in tree}
    edges = [row.values[0] if row.values[0] in taken else None for row in puzzle.table]
    return puzzle._replace(flaw="under two edges are rejected" * (edges.count(None) < 2),
                           edges=edges)


def _traversal(solver: str, source: Source,
               table: Callable[[Watch], Table]) -> tuple[Puzzle, list[int]]:
    """With no weights, which would only mislead."""
    graph = _small_graph(source)
    graph = graph.but(edges=[edge[:2] for edge in graph.edges], goal=None, estimates={})
    script, outcome = _searched(solver, graph, table)
    return Puzzle(graph, script, outcome.table, _order(graph, outcome), "",
                  edges=_links(outcome.table)), outcome.order


def _searched(solver: str, graph: Graph,
              table: Callable[[Watch], Table]) -> tuple[Script, Outcome]:
    if SOLVERS[solver].trusts_weights and graph.world.has_negative:
        raise MazeError(f"it has a negative weight, on which {solver} can go wrong")
    script = graph.script(examined(SOLVERS[solver], table))
    return script, finish(follow(script))


def _spanned(generator: str, source: Source, table: Callable[[Watch], Table]
             ) -> tuple[Puzzle, list[tuple[int, int, float]]]:
    graph = _small_graph(source).but(goal=None, estimates={})
    if graph.directed:
        raise MazeError("it is directed, and a spanning tree's edges go both ways")
    script, world = graph.tree_script(examined(GENERATORS[generator], table)), graph.world
    outcome = finish(follow(script))
    if (parts := world.size - len(outcome.tree)) > 1:
        raise MazeError(f"it is in {parts} parts, so no tree spans it")
    total = world.spell(sum(weight for *_, weight in outcome.tree))
    return Puzzle(graph, script, outcome.table, f"Total weight {total}.", ""), outcome.tree


def _small_graph(source: Source) -> Graph:
    if not isinstance(source, Graph):
        raise MazeError("it is not a graph")
    vertices, edges = source.world.size, len(source.world.edges())
    if vertices > MOST_VERTICES or edges > MOST_EDGES:
        raise MazeError(f"it has {vertices:,} vertices and {edges:,} edges, and no sheet has room "
                        f"for over {MOST_VERTICES} and {MOST_EDGES}")
    return source


def _links(table: Table) -> list[tuple[int, int] | None]:
    """The edge by which each row's vertex was reached."""
    return [None if previous == NOWHERE else (previous, vertex)
            for (vertex, *_, previous, _), _ in table]


def _order(graph: Graph, outcome: Outcome) -> str:
    return f"Order {' '.join(map(graph.world.name, outcome.order))}."


def _unrelaxed(script: Script) -> str:
    reached = [vertex for step, _, vertex in script.start().steps if step.links]
    return "no distance is ever lowered" * (len(reached) == len(set(reached)))
