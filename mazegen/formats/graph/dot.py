"""A graph in Graphviz's DOT: what its statements mean."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import product
from typing import Any

from ...errors import quoted
from ...worlds.network import check_limits
from ..hints import Hints
from ..lines import fault
from . import dot_syntax
from .attributes import RawEdge
from .fields import coordinate, is_number, number
from .graph_file import GraphFile

Attributes = dict[str, str]

_WEIGHTS = "weight", "label", "len", "xlabel", "headlabel", "taillabel"
_NAME = re.compile(rf"{dot_syntax.STRING}|<.*>|[^:]*", re.DOTALL)  # what follows a colon is a port


def parse(text: str, hints: Hints) -> GraphFile:
    dot, graph = dot_syntax.parse(text), GraphFile(hints)
    graph.says_directed = is_digraph = dot["type"].lower() == "digraph"
    walker = _Walker(graph, _edge_lines(text, is_digraph), dot["strict"])
    walker.walk(dot, {})
    sources: dict[str, None] = {}
    for line, a, b, given in walker.edges.values():
        way = given.get("dir") or ("forward" if is_digraph else "none")
        if way == "back":
            a, b = b, a
        if source := _weight_attribute(graph, given):
            sources[source] = None
        graph.add_edge(line, a, b, given.get(source, ""), arc=way in ("forward", "back"))
    graph.weights_from = " and ".join(map(quoted, sources))
    return graph


class _Walker:
    """Goes through the statements in the file's order, and gathers the vertices and the edges."""

    def __init__(self, graph: GraphFile, lines: dict[tuple[str, str], list[int]],
                 is_strict: bool) -> None:
        self.graph, self._lines, self._is_strict = graph, lines, is_strict
        self.edges: dict[Hashable, RawEdge] = {}  # by their ends if it is strict, or else by number

    def walk(self, dot: Any, defaults: Attributes) -> list[str]:
        """Read a graph or a subgraph, and return the names of its vertices."""
        names = []
        items = [(kind, item) for kind in ("nodes", "edges", "subgraphs")
                 for group in dot[kind].values() for item in group]
        for kind, item in sorted(items, key=lambda found: found[1]["sequence"]):
            given = {_unquoted(key): _unquoted(str(value)).strip()
                     for key, value in item["attributes"].items()}
            if kind == "subgraphs":
                names += self.walk(item, defaults)
            elif kind == "edges":
                tails, heads = (self._ends(end, defaults) for end in item["points"])
                for a, b in product(tails, heads):
                    self._add_edge(a, b, given, defaults)
                names += tails + heads
            elif item["name"].lower() == "edge":
                defaults = defaults | given
            elif item["name"].lower() not in ("node", "graph"):
                names.append(self.graph.add_vertex(_name(item["name"])))
                _describe(self.graph, names[-1], given)
        return list(dict.fromkeys(names))

    def _add_edge(self, a: str, b: str, given: Attributes, defaults: Attributes) -> None:
        """Add an edge or, in a strict graph, change the one that has the same ends."""
        ends = (a, b) if self.graph.says_directed else frozenset([a, b])
        key = ends if self._is_strict else len(self.edges)
        if is_number(given.get("label", "")):  # which outranks a default weight
            defaults = {**defaults, "weight": ""}
        line = self._lines[a, b].pop() if self._lines.get((a, b)) else 0
        edge = self.edges.get(key) or RawEdge(line, a, b, defaults)
        self.edges[key] = edge._replace(attributes={**edge.attributes, **given})
        check_limits(0, len(self.edges))

    def _ends(self, end: Any, defaults: Attributes) -> list[str]:
        """Return one vertex, or all of those in braces."""
        return self.walk(end, defaults) if isinstance(end, Mapping) else [_name(str(end))]


def _edge_lines(text: str, is_digraph: bool) -> dict[tuple[str, str], list[int]]:
    """Return where each edge is written, last first, and refuse the other kind of graph's edges.

    pydot tells neither.
    """
    right, wrong = ("->", "--") if is_digraph else ("--", "->")
    tokens, lines = list(dot_syntax.tokens(text)), defaultdict(list)
    for (_, a), (line, link), (_, b) in zip(tokens, tokens[1:], tokens[2:]):
        if link == wrong:
            raise fault(line, f"a {'digraph' if is_digraph else 'graph'} joins its vertices with "
                        f"{right}, and not with {wrong}")
        if link == right:
            lines[_unquoted(a), _unquoted(b)].append(line)
    return {ends: found[::-1] for ends, found in lines.items()}


def _weight_attribute(graph: GraphFile, given: Mapping[str, str]) -> str:
    """Return the name of the attribute that holds an edge's weight, or "" if none does."""
    if asked := graph.hints.weight_column:
        return asked if given.get(asked) else ""
    graph.has_unused_capacities |= "capacity" in given
    if given.get("weight"):
        return "weight"
    source = next((name for name in _WEIGHTS if is_number(given.get(name, ""))), "")
    if not source and given.get("label") and not graph.notices:
        graph.notices.append("an edge whose label is not a number, such as "
                             f"{quoted(given['label'])}, weighs 1")
    return source


def _describe(graph: GraphFile, name: str, given: Mapping[str, str]) -> None:
    """Record a vertex's position and h."""
    if given.get("pos"):
        x, y, *_ = [*given["pos"].rstrip("!").split(","), ""]
        what = f"position of {quoted(name)}:"
        graph.positions[name] = coordinate(x.strip(), what), -coordinate(y.strip(), what)  # y is up
    if given.get("h"):
        graph.estimates[name] = number(given["h"], "h")


def _name(text: str) -> str:
    found = _NAME.match(text)
    return _unquoted(found[0] if found else text)


def _unquoted(text: str) -> str:
    return text[1:-1].replace('\\"', '"') if text.startswith('"') else text
