"""A graph as a Python or JSON literal: a dict, a list of edges or a matrix."""

from collections.abc import Mapping, Sequence, Set
from typing import Any

from ...errors import Ambiguous, MazeError, quoted
from ..hints import Hints
from ..lines import fault
from . import adjacency, attributes, edge_rows, literal_syntax, tables
from .adjacency import NeighbourList
from .attributes import RawEdge, cell
from .columns import heading, heads_edges
from .counts import numbered_names
from .fields import FieldRow, are_numbers, column, is_number
from .graph_file import GraphFile

_COLLECTIONS = list, tuple, set


def parse(text: str, hints: Hints) -> GraphFile:
    """Read the literal by its shape."""
    literal = literal_syntax.found_in(literal_syntax.with_plain_numbers(text))
    if "DiGraph" in literal.call and hints.directed is None:
        hints = hints._replace(directed=True)
    if rows := literal_syntax.printed_rows(literal.text, literal.line):
        graph = _from_numbers(rows, hints)
    elif isinstance(value := literal_syntax.evaluate(literal.text, literal.line), dict):
        graph = _from_dict(value, hints)
    elif not isinstance(value, _COLLECTIONS):
        raise fault(literal.line, f"{quoted(value)} is neither a dict nor a list of edges")
    elif isinstance(value, list) and all(isinstance(item, str) for item in value):
        raise fault(literal.line, "a list of words is not a graph; write an edge as in ('A', 'B')")
    else:
        graph = _from_list(list(value), hints)
    for line in literal.unused:
        graph.note_line(*line)
    return graph


def _from_numbers(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    """Read rows as a matrix, as edges, or as the neighbours of vertex 0, of vertex 1 and so on."""
    widths, indexes = {row.width for row in rows}, set(map(str, range(len(rows))))
    can_be_lists = hints.format in (None, "graph") and all(
        indexes.issuperset(row.fields) and len(set(row.fields)) == row.width for row in rows)
    if can_be_lists or hints.format == "adjacency":
        graph = GraphFile(hints)
        adjacency.fill(graph, [
            NeighbourList(row.number, str(index), [(name, "") for name in row.fields])
            for index, row in enumerate(rows)])
        if hints.format == "adjacency" or len(widths) > 1 and widths != {2, 3}:
            return graph
        if len(widths) > 1 or not (graph.says_directed or graph.has_loop):
            raise Ambiguous("its rows can be read in two ways",
                            [tables.AS_ADJACENCY, tables.AS_EDGES])
    for row in rows:
        if not row.fields:
            raise Ambiguous(f"line {row.number}: a row is empty", [tables.AS_ADJACENCY])
    return tables.read(rows, hints, _from_edges)


def _from_list(items: list[Any], hints: Hints) -> GraphFile:
    """Read a list of edges, of each vertex's neighbours, or of a matrix's rows."""
    if items and not any(isinstance(item, (*_COLLECTIONS, dict)) for item in items):
        items = [items]  # one edge, as in `(0, 1)`
    if items and all(isinstance(item, dict) for item in items):
        return attributes.graph_of(list(map(_raw_edge, items)), hints)
    for item in items:
        if not isinstance(item, _COLLECTIONS):
            raise MazeError(f"{quoted(item)} is not an edge; write (a, b) or (a, b, weight)")
    if hints.format == "adjacency" or all(
            isinstance(item, list) and all(isinstance(pair, (list, tuple)) for pair in item)
            for item in items):
        return _from_dict(dict(enumerate(items)), hints)  # as in `[[(1, 4)], [(0, 4)]]`
    if not all(items):
        raise MazeError("an edge is empty; write (a, b) or (a, b, weight)")
    return _from_tuples(list(map(list, items)), hints)


def _from_tuples(items: Sequence[Sequence[Any]], hints: Hints) -> GraphFile:
    """Read `(a, b)`, `(a, b, weight)`, `(weight, a, b)` or `(a, b, {...})`; or a matrix's rows."""
    if all(len(item) == 3 and isinstance(item[2], dict) for item in items):
        return attributes.graph_of([RawEdge(0, _name(a), _name(b), data) for a, b, data in items],
                                   hints)
    lines = [[*map(_name, item[:2]), *map(cell, item[2:])] for item in items]
    widths = set(map(len, lines))
    if widths == {3} and _is_weight_first(
            column(lines, 0), column(lines, 1), column(lines, 2), hints, 3):
        graph = _from_edges([FieldRow(0, [a, b, weight]) for weight, a, b in lines],
                            hints._replace(weight_column=None))
        graph.weights_from = "column 1"
        return graph
    rows = [FieldRow(0, fields, len(fields)) for fields in lines]
    if widths <= {2, 3} and hints.format != "matrix":
        return _from_edges(rows, hints)
    return tables.read(rows, hints, _from_edges)


def _from_edges(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    graph = GraphFile(hints)
    edge_rows.add_plain(graph, rows)
    graph.check_direction()
    return graph


def _from_dict(lists: Mapping[Any, Any], hints: Hints) -> GraphFile:
    """Read a dict from each vertex to its neighbours, or from each pair of them to a weight."""
    if "edges" in lists or "links" in lists:
        raise MazeError('beside "edges", write "nodes" as in [{"id": "A"}], and each edge as in '
                        '{"source": "A", "target": "B"}; or keep only the list of edges')
    if lists and all(isinstance(key, tuple) and len(key) == 2
                     and not isinstance(value, (*_COLLECTIONS, dict))
                     for key, value in lists.items()):
        return _from_tuples([(*key, value) for key, value in lists.items()], hints)
    graph = GraphFile(hints)
    arcs = {key: _arcs(key, value) for key, value in lists.items()}
    tuples = [pair for key in lists if not isinstance(lists[key], dict) for pair in arcs[key]]
    if tuples and all(isinstance(last, (str, int, float)) for _, last in tuples):
        firsts, lasts = (list(map(cell, values)) for values in zip(*tuples))
        if _is_weight_first(firsts, list(map(str, lists)), lasts, hints, 2):
            arcs = {key: [(name, weight) for weight, name in pairs] for key, pairs in arcs.items()}
            graph.weights_from = "column 1"
        elif hints.weight_column == "2":
            graph.weights_from = "column 2"
    given = [weight for pairs in arcs.values() for _, weight in pairs]
    if any(isinstance(weight, dict) for weight in given):
        edges = [weight if isinstance(weight, dict) else {"weight": weight} for weight in given]
        cells = iter(attributes.weights_of(edges, graph))
    else:
        cells = iter(map(cell, given))
    adjacency.fill(graph, [
        NeighbourList(0, _name(key), [(_name(name), next(cells)) for name, _ in pairs])
        for key, pairs in arcs.items()])
    return graph


def _arcs(key: Any, value: Any) -> list[tuple[Any, Any]]:
    """Return a vertex's neighbours, each with its weight or its attributes, or with None."""
    if isinstance(value, dict):
        return list(value.items())
    if not isinstance(value, _COLLECTIONS):
        raise MazeError(f"the neighbours of {quoted(key)} must be a list or a dict, and not "
                        f"{quoted(value)}")
    items = sorted(value, key=str) if isinstance(value, set) else value

    def is_weighted(item: Any) -> bool:
        is_pair = isinstance(item, (list, tuple)) and len(item) == 2
        return is_pair and (not isinstance(key, tuple) or isinstance(item[0], tuple))

    return [(item[0], item[1]) if is_weighted(item) else (item, None) for item in items]


def _is_weight_first(firsts: Sequence[str], names: Sequence[str], lasts: Sequence[str],
                     hints: Hints, width: int) -> bool:
    """Tell whether tuples are written as for a heap, with the weight first. Ask if they may be.

    `names` are sure to be vertices. Numbered vertices seldom leave gaps, whereas weights do.
    """
    if not firsts or not are_numbers(firsts):
        return False
    if hints.weight_column == "1" or not any(map(is_number, [*names, *lasts])):
        return True
    fits_better = _gaps({*names, *lasts}) == 0 < _gaps({*names, *firsts}) or (
        width == 2 and set(lasts) <= set(names) and not set(firsts) <= set(names))
    if fits_better and hints.weight_column is None:
        raise Ambiguous("a tuple's weight can be its first number or its last",
                        [(f"weights that come {place}", {"weight_column": str(number)})
                         for place, number in (("first", 1), ("last", width))])
    return False


def _gaps(names: Set[str]) -> int:
    """Count the names that are not among the first whole numbers, from 0 or from 1."""
    return len(names - set(numbered_names(len(names), names)))


def _raw_edge(item: Mapping[Any, Any]) -> RawEdge:
    """Read an edge such as `{"from": "A", "to": "B", "km": 4}`."""
    keys = list(item)
    roles = heading(list(map(str, keys)))
    if not roles or not heads_edges(roles):
        raise MazeError(f"{quoted(item)} is not an edge; give it a `from` and a `to`")
    ends = keys[roles["from"]], keys[roles["to"]]
    return RawEdge(0, _name(item[ends[0]]), _name(item[ends[1]]),
                   {key: value for key, value in item.items() if key not in ends})


def _name(value: Any) -> str:
    if not isinstance(value, (str, int, float, tuple)):
        raise MazeError(f"{quoted(value)} is not a vertex's name")
    return str(value)
