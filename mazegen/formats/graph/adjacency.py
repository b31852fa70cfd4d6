"""A graph as adjacency lists: a line for each vertex, with its neighbours."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ...errors import MazeError, quoted
from ..hints import Hints, first_line_as
from ..lines import Line, at_line, fault, is_mostly, two_readings, uncommented
from .fields import LINKS, check_name, is_number, lines_of
from .graph_file import GraphFile
from .titles import MOST_TITLES

Neighbour = tuple[str, str]  # a name, and a weight that may be empty

_WORD = r"[^\s,:;()\[\]{}]+"
_WEIGHT = r"[-+]?[0-9.]+(?:[eE][-+]?[0-9]+)?"
_NAME = rf"(?:\"[^\"]*\"|{_WORD}(?: {_WORD}){{0,3}})"
_WITH_COLON = re.compile(rf"(?![^:]*(?:{LINKS}| - ))({_NAME}) ?:(.*)")
_WITH_PAIRS = re.compile(rf"({_WORD})((?:\s+{_WORD},{_WEIGHT})*)")
_BARE = re.compile(rf"((?:(?!->|→)[^,])+?(?=\s*(?:->|→))|{_NAME}(?=\s*,)|\S+)\s*(?:->|→|,)?(.*)")
_WEIGHTED = [re.compile(rf"[\s,]*(?:{item})(?![^\s,])") for item in (
    rf"\(({_NAME}), ?({_WEIGHT})\)", rf"({_NAME}) ?\(({_WEIGHT})\)",
    rf"({_NAME}) ?[:=] ?({_WEIGHT})")]
# `A B: 4` and `a:1 b:1`
_EDGE_WITH_COLONS = re.compile(r"\S+ \S+ ?: ?[-+0-9.]+|[^\s:]+:\S+\s+[^\s:]+:\S.*")
_LIST_END = re.compile(r"(?:^|\s*(?:->|→)\s*)(?:none|null|nil|[-∅/])$", re.I)
_PAIR = re.compile(rf"(?<!\S)({_WORD}),({_WEIGHT})")


class NeighbourList(NamedTuple):
    line: int
    name: str
    neighbours: list[Neighbour]


def resembles(lines: Sequence[Line]) -> bool:
    """Tell whether most lines are like `A: B, C`, or like `1 2,7 3,2`."""
    texts = [text for _, text in uncommented(lines)]
    heads = [found[1] for text in texts if (found := _WITH_COLON.fullmatch(text))
             and not re.search("[:=] ?[^-+0-9. ]", found[2])]
    is_edges = all(map(_EDGE_WITH_COLONS.fullmatch, texts))
    return 2 * len(heads) > len(texts) and not is_edges or _has_pairs(texts)


def parse(text: str, hints: Hints) -> GraphFile:
    """Read the lists, below any titles."""
    graph, lines = GraphFile(hints), uncommented(lines_of(text))
    texts = [line for _, line in lines]
    has_colons = is_mostly(list(map(_WITH_COLON.fullmatch, texts)))
    grammar = _WITH_COLON if has_colons else _WITH_PAIRS if _has_pairs(texts) else _BARE
    titles = list(takewhile(lambda line: not grammar.fullmatch(line[1]), lines[:MOST_TITLES]))
    entries = _entries(lines[len(titles):], grammar)
    fill(graph, _without_title(entries, graph))
    for number, title in titles:
        if title.split()[0] in graph.vertices and title != str(len(graph.vertices)):
            raise _not_a_list(number, title)
    if titles:
        graph.note_line(*titles[0])
    # networkx's own files give an undirected edge only at its first end.
    if (hints.ending == ".adjlist" or "\n# GMT " in text[:1000]) and _only_looks_ahead(entries):
        graph.says_directed = False
    graph.note_look_alikes()
    return graph


def fill(graph: GraphFile, entries: Sequence[NeighbourList]) -> None:
    """Add each list's arcs. The graph is undirected if every edge is listed both ways."""
    heads = {entry.name for entry in entries}
    if len(entries) > 2 and all(len(entry.neighbours) == len(entries) for entry in entries) and any(
            dict(entry.neighbours).keys() != heads and "0" in dict(entry.neighbours)
            for entry in entries):
        raise MazeError("these lists look like the rows of a matrix; write a matrix as rows of "
                        "numbers alone, with any names along the top")
    if {"vertices", "edges"} <= set(map(str.lower, heads)):
        raise MazeError("a list of vertices and one of edges are not a graph here; write an edge a "
                        "line, as in `A B 4`")
    has_numbers = any(map(is_number, heads))
    for line, name, neighbours in entries:
        with at_line(line):
            graph.add_vertex(name)
        for other, weight in neighbours:
            if not has_numbers and is_number(other):
                raise fault(line, f"{quoted(other)} is no vertex; write a neighbour with a "
                            "weight as in `A: B(4), C(2)`")
            graph.add_edge(line, name, other, weight, arc=True)
    graph.direct_unless_symmetric()


def _entries(lines: Sequence[Line], grammar: re.Pattern[str]) -> list[NeighbourList]:
    """Read each line as a name and its neighbours, which all of the lines must part alike."""
    split = []
    for number, line in lines:
        if not (found := grammar.fullmatch(line)):
            raise _not_a_list(number, line)
        split.append((number, found[1], _unbracketed(found[2])))
    has_pairs = _are_pairs([rest for _, _, rest in split], needs_two=grammar is _WITH_COLON)
    # Where a name has a space in it, spaces cannot part the neighbours.
    has_commas = any("," in rest or rest and " " in name and name[0] != '"'
                     for _, name, rest in split)
    entries = []
    for number, name, rest in split:
        with at_line(number):
            entries.append(NeighbourList(number, _name(name),
                                         _neighbours(rest, has_pairs, has_commas)))
    return entries


def _has_pairs(texts: Sequence[str]) -> bool:
    """Tell whether most lines are a name and then `name,weight` pairs, and some name recurs."""
    lists = [found for text in texts if (found := _WITH_PAIRS.fullmatch(text))]
    heads = {found[1] for found in lists}
    return 2 * len(lists) > len(texts) and any(
        other in heads for found in lists for other, _ in _PAIR.findall(found[2]))


def _are_pairs(lists: Sequence[str], needs_two: bool) -> bool:
    """Tell whether neighbours are written `2,7 3,2`. After a colon, `2,7` alone is two of them."""
    return all(_PAIR.fullmatch(item) for text in lists for item in text.split()) and (
        not needs_two or any(len(text.split()) > 1 for text in lists))


def _unbracketed(text: str) -> str:
    """Return a list of neighbours without the brackets round it, and with commas for `;`."""
    text = text.strip().replace(";", ",")
    return text[1:-1].strip() if text[:1] + text[-1:] in ("[]", "{}") else text


def _neighbours(text: str, has_pairs: bool, has_commas: bool) -> list[Neighbour]:
    if not (text := _LIST_END.sub("", text)):
        return []
    if has_pairs:
        return [(_name(name), weight) for name, weight in _PAIR.findall(text)]
    if re.search("[(:=]", text):
        for pattern in _WEIGHTED:
            if weighted := _weighted(pattern, text):
                return weighted
    if not has_commas:
        return [(_name(item), "") for item in re.findall(r'"[^"]*"|\S+', text)
                if item not in ("->", "→")]
    if re.fullmatch(rf"(?:{_WORD} {_WEIGHT}(?:, ?|$))+", text):
        raise MazeError(f"{quoted(text)} may hold weights or names; write a weight as in "
                        '`A: B(4)`, and such a name as in `A: "Room 4"`')
    return [(_name(item.strip()), "") for item in text.split(",")]


def _weighted(pattern: re.Pattern[str], text: str) -> list[Neighbour]:
    """Return the weighted neighbours, if the text is made of nothing but the pattern."""
    neighbours, end = [], 0
    while found := pattern.match(text, end):
        neighbours.append((_name(found[1]), found[2]))
        end = found.end()
    return neighbours if end == len(text) else []


def _name(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        return text[1:-1]
    if not re.fullmatch(_NAME, text) or '"' in text or re.search(f"{LINKS}|=|\ufffd", text):
        raise MazeError(f"{quoted(text)} is not a vertex's name; write a list as in `A: B, C`, or "
                        "with weights as in `A: B(4), C(2)`")
    check_name(text)
    return text


def _without_title(entries: Sequence[NeighbourList], graph: GraphFile) -> Sequence[NeighbourList]:
    """Drop a first line such as `Graph:`, if the user says that it is no vertex."""
    if len(entries) < 2:
        return entries
    first, *rest = entries
    if graph.hints.first_line in ("heading", "counts"):
        return rest
    names = {name for entry in rest for name in (entry.name, *dict(entry.neighbours))}
    if not (graph.hints.first_line or first.neighbours) and len(first.name) > max(map(len, names)):
        raise two_readings(first.line, first.name, first_line_as("heading"),
                           first_line_as("edge", "a vertex"))
    return entries


def _only_looks_ahead(entries: Sequence[NeighbourList]) -> bool:
    """Tell whether no list names a vertex whose own list is above it."""
    lines = {entry.name: entry.line for entry in entries}
    return all(lines.get(other, entry.line) >= entry.line
               for entry in entries for other, _ in entry.neighbours)


def _not_a_list(line: int, text: str) -> MazeError:
    return fault(line, f"{quoted(text)} is not a vertex and its neighbours; write a list as in "
                 "`A: B, C`, or with weights as in `1 2,7 3,2`")
