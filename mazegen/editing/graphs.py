"""Changes to a graph: its edges and its vertices."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from itertools import chain, count
from math import dist, floor, log10
from string import ascii_uppercase

from ..errors import MazeError, quoted
from ..formats.graph.fields import INTEGER
from ..graph import Edge, Graph
from ..worlds.network import Position

Drawing = Mapping[Hashable, Position]


def weights_between(graph: Graph, a: Hashable, b: Hashable) -> list[float]:
    """Return the weight of each edge from `a` to `b`."""
    return [edge[2] for edge in graph.edges if _joins(graph, edge, a, b)]


def with_weights(graph: Graph, a: Hashable, b: Hashable, weights: Iterable[float]) -> Graph:
    """Return the graph with one edge from `a` to `b` for each weight, in place of any it had."""
    edges = graph.edges
    place = next((place for place, edge in enumerate(edges) if _joins(graph, edge, a, b)),
                 len(edges))
    others = [edge for edge in edges if not _joins(graph, edge, a, b)]
    others[place:place] = [(a, b, weight) for weight in weights]
    return graph.but(edges=others)


def with_directions(graph: Graph, directed: bool) -> Graph:
    """Return the graph with each edge as two arcs, or with each two opposite arcs as one edge."""
    if directed:
        backwards = [(b, a, weight) for a, b, weight in graph.edges if a != b]
        return graph.but(directed=True, edges=[*graph.edges, *backwards])
    edges: list[Edge] = []
    unpaired: Counter[Edge] = Counter()
    for a, b, weight in graph.edges:
        if a != b and unpaired[b, a, weight]:
            unpaired[b, a, weight] -= 1
        else:
            unpaired[a, b, weight] += 1
            edges.append((a, b, weight))
    return graph.but(directed=False, edges=edges)


def with_moves(graph: Graph, drawn: Drawing, redrawn: Drawing) -> Graph:
    """Return the graph with a position for each vertex of `redrawn`, in the graph's own units.

    `drawn` is where the vertices were before. One that has a position and has not moved keeps
    it exactly, because A* measures its h between positions.
    """
    given = graph.positions
    if not given:
        return graph.but(positions=redrawn)
    across, down = (_scale(given, drawn, axis) for axis in (0, 1))
    scales = across or down or 1, down or across or 1

    def position(name: Hashable, spot: Position) -> Position:
        anchor = name if name in given else min(given, key=lambda other: dist(drawn[other], spot))
        x, y = map(_shifted, given[anchor], drawn[anchor], spot, scales)
        return x, y

    return graph.but(positions={name: position(name, spot) for name, spot in redrawn.items()})


def with_vertex(graph: Graph, name: Hashable, drawn: Drawing, spot: Position) -> Graph:
    """Return the graph with a new vertex. It gets a position only if all the others have one."""
    if len(graph.positions) < graph.world.size:
        return graph.but(vertices=[*graph.vertices, name])
    return with_moves(graph, drawn, {**drawn, name: spot})


def without_vertex(graph: Graph, name: Hashable) -> Graph:
    """Return the graph without a vertex and its edges. A lost start becomes the first name."""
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
    """Return the first letter that is free or, among numbers, the next number."""
    if _is_numbered(graph):
        return str(max(graph.vertices) + 1)
    taken = _spellings(graph)
    return next(name for name in chain(ascii_uppercase, map("V{}".format, count(1)))
                if name.casefold() not in taken)


def new_name(graph: Graph, text: str) -> Hashable:
    """Return a typed name, or refuse it if a vertex has it in any letter case."""
    if not (text := text.strip()):
        raise MazeError("a vertex needs a name")
    if text.casefold() in _spellings(graph):
        raise MazeError(f"there is a vertex called {quoted(text)} already")
    return int(text) if _is_numbered(graph) and INTEGER.fullmatch(text) else text


def _joins(graph: Graph, edge: Edge, a: Hashable, b: Hashable) -> bool:
    return edge[:2] == (a, b) or (not graph.directed and edge[:2] == (b, a))


def _scale(given: Drawing, drawn: Drawing, axis: int) -> float:
    """Return the graph's units in one of the drawing's along an axis, or 0 if it cannot be told."""
    own, on_screen = ([places[name][axis] for name in given] for places in (given, drawn))
    span = max(on_screen) - min(on_screen)
    return (max(own) - min(own)) / span if span else 0


def _shifted(coordinate: float, start: float, end: float, scale: float) -> float:
    """Move a coordinate as its drawing moved, and keep only the digits that a drawing can give."""
    if start == end:
        return coordinate
    return round(coordinate + (end - start) * scale, min(9, 1 - floor(log10(scale))))


def _spellings(graph: Graph) -> set[str]:
    return {str(name).casefold() for name in graph.vertices}


def _is_numbered(graph: Graph) -> bool:
    return all(isinstance(name, int) for name in graph.vertices)
