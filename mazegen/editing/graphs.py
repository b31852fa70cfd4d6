"""Changes to a graph: its edges and its vertices."""

from collections.abc import Hashable
from itertools import chain, count
from string import ascii_uppercase

from ..errors import MazeError, quoted
from ..formats.fields import INTEGER
from ..graph import Edge, Graph


def with_edge(graph: Graph, a: Hashable, b: Hashable, weight: float) -> Graph:
    """A new edge, or a new weight for the one that is there."""
    return graph.but(edges=[*_edges_but(graph, a, b), (a, b, weight)])


def without_edge(graph: Graph, a: Hashable, b: Hashable) -> Graph:
    return graph.but(edges=_edges_but(graph, a, b))


def without_vertex(graph: Graph, name: Hashable) -> Graph:
    """Its edges go too. If it was the start, the first name is; if the goal, there is none."""
    if graph.world.size == 1:
        raise MazeError("a graph needs at least one vertex, so the last one stays")
    return graph.but(
        vertices=[other for other in graph.vertices if other != name],
        edges=[edge for edge in graph.edges if name not in edge[:2]],
        positions={other: place for other, place in graph.positions.items() if other != name},
        estimates={other: h for other, h in graph.estimates.items() if other != name},
        start=None if graph.start == name else graph.start,
        goal=None if graph.goal == name else graph.goal)


def next_name(graph: Graph) -> str:
    """The first letter that is free or, among numbers, the next number."""
    if _is_numbered(graph):
        return str(max(graph.vertices) + 1)
    taken = _spellings(graph)
    return next(name for name in chain(ascii_uppercase, map("V{}".format, count(1)))
                if name.casefold() not in taken)


def new_name(graph: Graph, text: str) -> Hashable:
    """A name as someone typed it, if no vertex has it. Letter case makes no difference."""
    if not (text := text.strip()):
        raise MazeError("a vertex needs a name")
    if text.casefold() in _spellings(graph):
        raise MazeError(f"there is a vertex called {quoted(text)} already")
    return int(text) if _is_numbered(graph) and INTEGER.fullmatch(text) else text


def _edges_but(graph: Graph, a: Hashable, b: Hashable) -> list[Edge]:
    ways = [(a, b)] if graph.directed else [(a, b), (b, a)]
    return [edge for edge in graph.edges if edge[:2] not in ways]


def _spellings(graph: Graph) -> set[str]:
    return {str(name).casefold() for name in graph.vertices}


def _is_numbered(graph: Graph) -> bool:
    return all(isinstance(name, int) for name in graph.vertices)
