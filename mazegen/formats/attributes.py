"""Edges that come with named attributes, as networkx and JSON give them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import MazeError
from .columns import Column, role, weights
from .graph_file import GraphFile
from .lines import fault

_MOST_ATTRIBUTES = 100


class Record(NamedTuple):
    """An edge as it is written."""

    line: int  # 0 if it is not known
    tail: str
    head: str
    attributes: Mapping[Any, Any]


def cell(value: object) -> str:
    """Return a value as it would stand in a table."""
    return "" if value is None else str(value).strip()


def weights_of(records: Sequence[Mapping[Any, Any]], graph: GraphFile) -> list[str]:
    """Return each edge's weight as text, from the attribute that holds them, or else ""."""
    names = [name for name in dict.fromkeys(name for record in records for name in record)
             if role(str(name)) != "index"]
    if len(names) > _MOST_ATTRIBUTES:
        raise MazeError(f"its edges have over {_MOST_ATTRIBUTES} attributes, which is the limit")
    columns = [Column(str(name), [cell(record.get(name)) for record in records]) for name in names]
    return weights(columns, graph) or [""] * len(records)


def add_edges(graph: GraphFile, records: Sequence[Record], arcs: bool = False) -> None:
    cells = weights_of([record.attributes for record in records], graph)
    for (line, tail, head, _), weight in zip(records, cells):
        try:
            graph.add_edge(line, tail, head, weight, arcs)
        except MazeError as error:
            raise fault(line, error) from None
