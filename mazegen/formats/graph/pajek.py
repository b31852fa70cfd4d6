"""Pajek's `.net`: `*Vertices`, and then `*Edges` or `*Arcs`.

networkx cannot serve: it passes over a bad weight, and takes `*Arcs` after `*Edges` for more edges.
"""

import re

from ...errors import quoted
from ...worlds.network import check_limits
from ..hints import Hints
from ..lines import fault, numbered
from .graph_file import GraphFile

_START = re.compile(r"(?i)(?:\s*(?:%|\*network).*\n){0,50}\s*\*vertices[ \t]+([0-9]{1,12})\b.*")
_LABEL = re.compile(r'\s*\S+\s+(?:"([^"]*)"|(\S+))')


def resembles(text: str) -> bool:
    return bool(_START.match(text))


def parse(text: str, hints: Hints) -> GraphFile:
    """Read the vertices with their labels, and then each section of edges or arcs."""
    if not (start := _START.match(text)):
        raise fault(1, "a Pajek file starts with a line such as `*Vertices 4`")
    check_limits(count := int(start[1]), 0)
    labels = {str(key): str(key) for key in range(1, count + 1)}
    section, edges = "*vertices", []
    for number, line in numbered("\n" * start[0].count("\n") + text[start.end():]):
        word, *rest = line.split() or ["%"]
        if word.lower() in ("*edges", "*arcs"):
            section = word.lower()
        elif word in labels and section == "*vertices":
            if label := _LABEL.match(line):
                labels[word] = label[1] or label[2] or word
        elif word in labels and rest and rest[0] in labels:
            edges.append((number, word, rest[0], "".join(rest[1:2]), section == "*arcs"))
        elif not word.startswith("%"):
            raise fault(number, f"{quoted(line)} does not fit; a Pajek file is read if it has "
                        f"*Vertices, and then *Edges or *Arcs between 1 and {count:,}")
    graph = GraphFile(hints)
    graph.says_directed, graph.keeps_repeats = False, True
    names = graph.add_labelled(labels)
    for number, a, b, weight, is_arc in edges:
        graph.add_edge(number, names[a], names[b], weight, is_arc)
    return graph
