"""What saving over a file would drop from it: its comments, a title, further goals."""

import os
import re
from collections.abc import Iterable, Iterator

from ..errors import MazeError, quoted
from .files import MOST_BYTES, StrPath, is_device, read_text, shown, unix_lines
from .lines import Line, numbered, signed_as

# Endings that promise something else than the text that we write.
PICTURES = ".gif", ".html", ".jpeg", ".jpg", ".pdf", ".png", ".svg"
OTHER_FORMATS = (*PICTURES, ".csv", ".dot", ".gml", ".graphml", ".gv", ".json", ".map", ".net")

_OUR_COMMENT = (r"(?i)# ?(a-maze-ing \w+ [0-9]+|edited|diagonals"
                r"|(mud|masked|start|goal):? [-0-9, ]+)")
_NAME = r'(?:"(?:[^"\\]|\\.)*"|([^\s#"]+))'
_NUMBER = r"[-+]?[0-9.][-+0-9.eE]*"
_GRAPH_LINE = (
    r"\[(?:edges|vertices|graph)\]|directed|numbered|order file"
    rf"|(?:start|goal)\s+{_NAME}"
    rf"|{_NAME}(?:\s+[xyh]={_NUMBER})*"
    rf"|{_NAME}\s+(?:(?:->|--?)\s+)?{_NAME}(?:\s+{_NUMBER})?")


def check_nothing_lost(path: StrPath, kind: str) -> None:
    """Refuse to replace a maze, map or graph file that holds more than we would write."""
    if lost := loss(path, kind):
        raise MazeError(f"{shown(path)} is not replaced, because {lost}; choose another name")


def loss(path: StrPath, kind: str) -> str:
    """Say which line of a file of this kind saving would drop first, or return "" if none."""
    if not os.path.isfile(path) or is_device(path):
        return ""
    text = unix_lines(read_text(path, MOST_BYTES))
    lines = [(number, content) for number, line in numbered(text)
             if (content := line.strip()) and not re.fullmatch(_OUR_COMMENT, content)]
    if not lines:
        return ""
    if kind == "graph":
        lost = _beyond_a_graph(lines, text)
    elif kind == "map":
        lost = _beyond_a_map(lines)
    else:
        lost = (line for line in lines if "#" in line[1])
    return next((f"its line {number}, {quoted(line, 30)}, would be lost" for number, line in lost),
                "")


def _beyond_a_map(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines that hold anything but our own tiles, one start and one goal."""
    starts = goals = 0
    for number, line in lines:
        starts, goals = starts + line.count("S"), goals + line.count("E")
        if starts > 1 or goals > 1 or line.strip("#.~ SE"):
            yield number, line


def _beyond_a_graph(lines: Iterable[Line], text: str) -> Iterator[Line]:
    """Yield the lines that hold anything but an edge, a vertex or a setting."""
    vertices = None if signed_as(text) else _vertices(text)
    for number, line in lines:
        match = re.fullmatch(_GRAPH_LINE, line)
        # A title of two words looks like an edge, but it names no vertex.
        if not match or (vertices and not vertices.issuperset(filter(None, match.groups()))):
            yield number, line


def _vertices(text: str) -> set[str]:
    from .graph.graph_file import GraphFile  # late, since the main job needs no reader
    from .reading import parse

    graph = parse(text)
    return set(graph.vertices) if isinstance(graph, GraphFile) else set()
