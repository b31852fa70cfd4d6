"""The Trivial Graph Format: a line for each vertex, a lone `#`, and a line for each edge."""

import re

from ...errors import MazeError, quoted
from ..hints import Hints
from ..lines import fault, numbered
from . import attributes
from .attributes import RawEdge
from .graph_file import GraphFile

_VERTICES = re.compile(r"(?:[ \t]*[0-9]+(?:[ \t]+[^-+.,0-9\s<→][^\n]*|[ \t]*)\n+)+#[ \t]*$", re.M)


def resembles(text: str) -> bool:
    """Tell whether lines like `1 Oak` come first, and then a lone `#`."""
    return bool(_VERTICES.match(text))


def parse(text: str, hints: Hints) -> GraphFile:
    """Read the vertices above the `#`, and the edges below it."""
    lines = iter([(number, line.split(None, 2), line.strip())
                  for number, line in numbered(text) if line.strip()])
    labels: dict[str, str] = {}
    for number, (key, *_), line in lines:
        if line == "#":
            break
        if key in labels:
            raise fault(number, f"the vertex {quoted(key)} is listed twice")
        labels[key] = line[len(key):].strip()
    else:
        raise MazeError("TGF needs a line `#` below its vertices; --format edges reads edges alone")
    graph = GraphFile(hints)
    names = graph.add_labelled(labels)
    edges = []
    for number, words, line in lines:
        if len(words) < 2 or not names.keys() >= set(words[:2]):
            raise fault(number, f"{quoted(line)} does not join two of the vertices above the #")
        edges.append(RawEdge(number, names[words[0]], names[words[1]],
                             {"edge label": "".join(words[2:])}))
    if not names:
        raise MazeError("it lists no vertex")
    attributes.add_edges(graph, edges)
    graph.check_direction()
    return graph
