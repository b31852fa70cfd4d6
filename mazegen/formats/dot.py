"""Graphviz's DOT, through pydot, which is loaded only once there is some to read."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from io import StringIO
from itertools import accumulate, product
from typing import Any

from ..errors import MazeError, quoted
from .fields import is_number, number
from .graph_file import GraphFile
from .lines import fault, numbered

MOST_CHARACTERS, MOST_DEPTH = 200_000, 5  # pydot is slow, and far slower in nested braces

_COMMENT = r"(?://|#)[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/"
_START = re.compile(
    rf'(?:\s|{_COMMENT})*(?:strict\s+)?(?:di)?graph\b\s*(?:(?:"[^"]*"|[\w.]+)\s*)?\{{',
    re.IGNORECASE)
_STRING = r'"(?:[^"\\]|\\.)*"?'
_NAME = re.compile(rf"{_STRING}|<.*>|[^:]*", re.DOTALL)  # what follows a colon is a port


def recognises(text: str) -> bool:
    return bool(_START.match(text[:MOST_CHARACTERS]))


def parse(text: str, directed: bool) -> GraphFile:
    dot = _parsed(text)
    graph = GraphFile(directed)
    is_digraph = dot["type"] == "digraph"
    graph.directed |= is_digraph
    lines = _edge_lines(text)
    for kind, item, given in _statements(dot, {}):
        if kind == "nodes":
            _describe(graph, graph.add_vertex(_name(item["name"])), given)
            continue
        tails, heads = (_ends(end) for end in item["points"])
        for a, b in product(tails, heads):
            line = lines[a, b].pop() if lines[a, b] else 0
            way = given.get("dir", "forward" if is_digraph else "none")
            if way == "back":
                a, b = b, a
            try:
                weight = _weight(graph, given)
            except MazeError as error:
                raise fault(line, error) from None
            graph.add_edge(line, a, b, weight, arc=way in ("forward", "back"))
    return graph


def _parsed(text: str) -> Any:
    if len(text) > MOST_CHARACTERS:
        raise MazeError(f"a DOT file holds up to {MOST_CHARACTERS:,} characters; "
                        "write a larger graph as a list of edges")
    braces = re.findall(rf"{_STRING}|([{{}}])", text)
    if max(accumulate((brace == "{") - (brace == "}") for brace in braces), default=0) > MOST_DEPTH:
        raise MazeError(f"its braces are nested over {MOST_DEPTH} deep, which is the limit")
    if "\ufffd" in text:
        raise MazeError("it is not UTF-8; save the file as UTF-8 text")
    try:
        import pydot
    except ImportError:
        raise MazeError("reading DOT needs pydot: pip install pydot") from None
    with redirect_stdout(StringIO()) as said:  # pydot prints a syntax error, and returns None
        try:
            graphs = pydot.graph_from_dot_data(text)
        except RecursionError:
            graphs = None
    if not graphs:
        where = re.search(r"\(line:(\d+), col:(\d+)\)", said.getvalue())
        raise MazeError((f"line {where[1]}, column {where[2]}: " if where else "")
                        + "this is not valid DOT")
    if len(graphs) > 1:
        raise MazeError(f"it holds {len(graphs)} graphs; keep one")
    return graphs[0].obj_dict


def _edge_lines(text: str) -> dict[tuple[str, str], list[int]]:
    """Where each edge is written, last first, since pydot does not say."""
    lines = defaultdict(list)
    for at, line in reversed(list(numbered(text))):
        words = re.findall(rf"{_STRING}|--|->|[\w.]+", line)
        for a, link, b in zip(words, words[1:], words[2:]):
            if link in ("--", "->"):
                lines[_unquoted(a), _unquoted(b)].append(at)
    return lines


def _statements(dot: Any, defaults: Mapping[str, str]) -> Iterator[tuple[str, Any, dict[str, str]]]:
    """Each vertex and edge, in the file's order, with its attributes."""
    items = [(kind, item) for kind in ("nodes", "edges", "subgraphs")
             for group in dot[kind].values() for item in group]
    for kind, item in sorted(items, key=lambda found: found[1]["sequence"]):
        given = {key: _unquoted(str(value)) for key, value in item["attributes"].items()}
        if kind == "subgraphs":
            yield from _statements(item, defaults)
        elif kind == "edges":
            is_weighed = "label" in given or "weight" in given
            yield kind, item, {key: value for key, value in defaults.items()
                               if key == "dir" or not is_weighed} | given
        elif item["name"].lower() == "edge":
            defaults = {**defaults, **given}
        elif item["name"].lower() not in ("node", "graph"):
            yield kind, item, given


def _ends(end: Any) -> list[str]:
    """One vertex, or those in braces."""
    if not isinstance(end, Mapping):
        return [_name(str(end))]
    if end["edges"] or end["subgraphs"]:
        raise MazeError("an edge leads to braces that hold more than names; write it out")
    return list(map(_name, end["nodes"]))


def _weight(graph: GraphFile, given: Mapping[str, str]) -> float | None:
    label = given.get("label", "").strip()
    if "weight" in given:
        return number(given["weight"].strip())
    if label and not is_number(label) and not graph.notices:
        graph.notices.append(f"an edge whose label is not a number, such as {quoted(label)}, "
                             "weighs 1")
    return number(label) if is_number(label) else None


def _describe(graph: GraphFile, name: str, given: Mapping[str, str]) -> None:
    if "pos" in given:
        x, y, *_ = [*given["pos"].rstrip("!").split(","), ""]
        what = f"position of {quoted(name)}:"
        graph.positions[name] = number(x.strip(), what), -number(y.strip(), what)  # DOT's y is up
    if "h" in given:
        graph.estimates[name] = number(given["h"], "h")


def _name(text: str) -> str:
    found = _NAME.match(text)
    return _unquoted(found[0] if found else text)


def _unquoted(text: str) -> str:
    return text[1:-1].replace('\\"', '"') if text.startswith('"') else text
