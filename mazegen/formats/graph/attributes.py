"""Edges that come with named attributes, as networkx and JSON give them."""

from collections.abc import Mapping, Sequence
from numbers import Number
from typing import Any, NamedTuple

from ...errors import MazeError, quoted
from ..hints import Hints
from .columns import EdgeColumn, role, weights
from .graph_file import GraphFile

_MOST_ATTRIBUTES = 100


class RawEdge(NamedTuple):
    """An edge as it is written, before any attribute is chosen as its weight."""

    line: int  # 0 if it is not known
    tail: str
    head: str
    attributes: Mapping[Any, Any]


def cell(value: object) -> str:
    """Return a value as it would stand in a table."""
    return "" if value is None else str(value).strip()


def weights_of(edges: Sequence[Mapping[Any, Any]], graph: GraphFile) -> list[str]:
    """Return each edge's weight as text, from the attribute that holds them, or else ""."""
    names = [name for name in dict.fromkeys(name for edge in edges for name in edge)
             if role(str(name)) != "index"]
    if len(names) > _MOST_ATTRIBUTES:
        raise MazeError(f"its edges have over {_MOST_ATTRIBUTES} attributes, which is the limit")
    columns = [EdgeColumn(str(name), [cell(edge.get(name)) for edge in edges]) for name in names]
    return weights(columns, graph) or [""] * len(edges)


def weight_attribute(edges: Sequence[Mapping[Any, Any]], graph: GraphFile) -> Any:
    """Return the attribute whose numbers are the weights, or else "weight", and tell `graph`."""
    numbers = [{name: value for name, value in edge.items() if name == "weight"
                or isinstance(value, Number) and not isinstance(value, bool)} for edge in edges]
    weights_of(numbers, graph)
    return next((name for name in set().union(*numbers) if quoted(name) == graph.weights_from),
                "weight")


def graph_of(edges: Sequence[RawEdge], hints: Hints) -> GraphFile:
    """Return the graph of edges that say nothing of their direction."""
    graph = GraphFile(hints)
    add_edges(graph, edges)
    graph.check_direction()
    return graph


def add_edges(graph: GraphFile, edges: Sequence[RawEdge], arcs: bool = False) -> None:
    cells = weights_of([edge.attributes for edge in edges], graph)
    for (line, tail, head, _), weight in zip(edges, cells):
        graph.add_edge(line, tail, head, weight, arcs)
