"""Deal lettered graphs, and work out their tables from the very runs that the screen plays."""

from collections.abc import Sequence
from itertools import pairwise

from mazegen import Graph, MazeError
from mazegen.engine.algorithm import NEEDS, Algorithm, OnAGraph
from mazegen.engine.dice import Dice, Seed
from mazegen.engine.jobs import finish
from mazegen.engine.step_tables import StepTable
from mazegen.problems.path import Search
from mazegen.problems.spanning_tree import Tree
from mazegen.scatter import lettered_graph
from mazegen.worlds.world import Trait

from .puzzles import Puzzle, WorldSource
from .sheet_runs import with_rows_spoken

MOST_VERTICES, MOST_EDGES = 20, 40


def dealt_graph(seed: Seed, place: OnAGraph) -> Graph:
    """Return a graph of eight vertices, whose h is two thirds of the true cost, rounded down.

    If it is to have arcs, one in four points left. If it is to have negative weights, one in four
    is, by chance.
    """
    graph, numbers = lettered_graph(seed), Dice(seed, "letters").numbers()
    first, *middle, last = graph.vertices
    # The letters are shuffled, or name order would be just left to right.
    name = dict(zip(graph.vertices, [first, *sorted(middle, key=lambda _: next(numbers)), last]))
    edges = []
    for a, b, weight in graph.edges:
        if Trait.ONE_WAY in place.traits and next(numbers) % 4 == 0 and a != first:
            a, b = b, a
        if Trait.NEGATIVE in place.traits and next(numbers) % 4 == 0:
            weight = -weight
        edges.append((name[a], name[b], weight))
    return _as_printed(place, Graph(
        edges, Trait.ONE_WAY in place.traits, goal=last,
        positions={name[vertex]: position for vertex, position in graph.positions.items()},
        estimates={name[vertex]: 2 * cost // 3 for vertex, cost in graph.distances(last).items()}))


def worked_out(algorithm: Algorithm, place: OnAGraph, source: WorldSource) -> Puzzle:
    """Fill in an exercise's table, or raise MazeError if the world does not suit it."""
    graph = _as_printed(place, _small_graph(source))
    if algorithm.problem.takes_edges and graph.directed:
        raise MazeError("it is directed, and a spanning tree's edges go both ways")
    if lacking := algorithm.lacks(graph.world):
        raise MazeError(f"that exercise needs {NEEDS[lacking]}")
    if algorithm.trusts_weights and graph.world.has_negative:
        raise MazeError(f"it has a negative weight, on which {algorithm.name} can go wrong")
    script = graph.script(with_rows_spoken(algorithm))
    run = finish(script.tabulate())
    table, result = run.watch.table, run.result
    assert isinstance(table, StepTable)
    answer = place.answer(result) if place.answer else result.sentence()
    puzzle = Puzzle(graph, script, table, answer, edges=table.links())
    if isinstance(result, Tree):
        if result.parts > 1:
            raise MazeError(f"it is in {result.parts} parts, so no tree spans it")
        return puzzle._replace(result=f"Total weight {result.weight:.15g}.")
    if not isinstance(result, Search) or result.cycle_to_blame:
        return puzzle
    if place.guided:
        return _with_path(puzzle, graph, result.route)
    return puzzle._replace(result=result.summary() if result.passes
                           else f"Order {_listed(graph, result.expanded)}.")


def _as_printed(place: OnAGraph, graph: Graph) -> Graph:
    """Return the graph without what the exercise ignores, which would only mislead."""
    if not place.guided:
        edges = graph.edges if place.weighted else dict.fromkeys(e[:2] for e in graph.edges)
        return graph.but(edges=list(edges), goal=None, estimates={})
    if graph.goal is None:
        raise MazeError("it has no goal; give one with --to")
    return graph


def _with_path(puzzle: Puzzle, graph: Graph, path: Sequence[int]) -> Puzzle:
    """Return a guided search's puzzle with each vertex's h on show, and only its path marked."""
    world = graph.world
    if not path:
        raise MazeError(f"no path leads from {world.name(world.entry)} to "
                        f"{world.name(world.vertex(graph.goal))}")
    h = world.estimate(world.exit).h
    if not any(map(h, world.vertices())):
        raise MazeError("h is 0 everywhere; give each vertex an h to this goal, or a position")
    on_path = set(pairwise(path))
    return puzzle._replace(
        result=f"Path {_listed(graph, path)}, cost {graph.path_cost(path)}.",
        notes={vertex: world.spell(h(vertex)) for vertex in world.vertices()},
        edges=[link if link in on_path else None for link in puzzle.edges])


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
