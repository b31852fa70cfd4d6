"""A graph as a list of edges: our own file, Sedgewick's, and CSV with its tables of places."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..errors import MazeError, counted, quoted
from ..worlds.network import Position, check_limits
from .columns import Columns, heading
from .fields import Link, Row, are_numbers, content, is_number, number, spell
from .graph_file import GraphFile
from .lines import fault, signature
from .trailer import Trailer

SECTIONS = "[edges]", "[vertices]", "[graph]"

_COUNT = re.compile("0|[1-9][0-9]{0,11}")
_INTEGER = re.compile("0|-?[1-9][0-9]{0,99}")


def recognises(rows: Sequence[Row]) -> bool:
    if any(_section(row) or not row.is_comment and heading(row.fields) for row in rows):
        return True
    lines = [[field for field in row.fields if type(field) is not Link] for row in content(rows)]
    edges = sum(len(fields) in (2, 3) and are_numbers(fields[2:]) and "=" not in "".join(fields)
                for fields in lines)
    return 2 * edges >= len(lines) > 0 or has_counts(content(rows))


def has_counts(rows: Sequence[Row]) -> bool:
    """Do Sedgewick's two lines come first: how many vertices, and how many edges?"""
    return (len(rows) > 2 and len(rows[2].fields) > 1
            and all(len(row.fields) == 1 and _COUNT.fullmatch(row.fields[0]) for row in rows[:2]))


def parse(rows: Sequence[Row], directed: bool, is_signed: bool) -> GraphFile:
    reader = _Reader(directed)
    graph = reader.graph
    counts, skipped = (None, 0) if is_signed else _preamble(content(rows), graph)
    for row in rows:
        try:
            if row.number > skipped or row.is_comment:
                reader.read(row, is_signed)
        except MazeError as error:
            raise error if str(error).startswith("line ") else fault(row.number, error) from None
    if reader.degrees:
        graph.place_on_globe(reader.degrees)
    if counts is not None:
        _add_counted(graph, counts)
    if graph.numbered and not all(map(_INTEGER.fullmatch, graph.vertices)):
        raise MazeError("[graph] says `numbered`, but some names are not whole numbers")
    return graph


def write(vertices: Sequence[Any], edges: Iterable[tuple[Any, Any, float]], directed: bool,
          positions: Mapping[Any, Position], estimates: Mapping[Any, float],
          start: Any, goal: Any, edited: bool) -> str:
    """Version 1."""
    names = {vertex: spell(str(vertex)) for vertex in vertices}
    if len(set(names.values())) < len(names):
        raise MazeError("two vertices have names that are written alike, as 1 and '1' are")
    link = " -> " if directed else " "
    lines = [f"{names[a]}{link}{names[b]} {weight}" for a, b, weight in edges]
    lines += ["", "[vertices]"]
    for vertex, name in names.items():
        given = dict(zip("xy", positions.get(vertex, ())), h=estimates.get(vertex))
        lines.append(name + "".join(f" {key}={str(value).removesuffix('.0')}"
                                    for key, value in given.items() if value is not None))
    lines += ["", "[graph]", f"start {names[start]}"]
    lines += [] if goal is None else [f"goal {names[goal]}"]
    lines += ["directed"] * directed
    lines += ["numbered"] * all(hasattr(vertex, "__index__") and bool(_INTEGER.fullmatch(name))
                                for vertex in vertices for name in [str(vertex)])
    return signature("graph") + "\n".join([*lines, str(Trailer(edited=edited))])


class _Reader:
    """How a row reads depends on the last section or heading above it."""

    def __init__(self, directed: bool) -> None:
        self.graph = GraphFile(directed)
        self.degrees: dict[str, Position] = {}
        self._section = "[edges]"
        self._columns: Columns | None = None
        self._width = 0
        self._values: dict[tuple[str, str], tuple[int, float]] = {}

    def read(self, row: Row, is_signed: bool) -> None:
        if section := _section(row):
            self._section, self._columns = section, None
        elif not is_signed and (columns := heading(row.fields)):
            self._section, self._columns, self._width = "[edges]", columns, len(row.fields)
            # A comment such as `# from to weight` only describes plain edges.
            if row.is_comment and [columns.get(role) for role in ("from", "to")] == [0, 1] and (
                    len(row.fields) < 4):
                self._columns = None
        elif row.is_comment:
            pass
        elif self._columns:
            self._table_row(row, self._columns)
        elif self._section == "[edges]":
            self._edge(row)
        elif self._section == "[vertices]":
            self._vertex(row)
        else:
            self._setting(*row.fields)

    def _edge(self, row: Row) -> None:
        fields, link = row.fields, ""
        if len(fields) > 1 and isinstance(fields[1], Link):
            fields, link = [fields[0], *fields[2:]], fields[1]
        if len(fields) not in (2, 3) or Link in map(type, fields) or (
                "" in fields and not row.is_quoted):
            raise MazeError(f"{quoted(' '.join(row.fields))} is not an edge; write two names and "
                            'perhaps a weight, as in `A B 4` or `"New York" -> B 4`')
        a, b = fields[1::-1] if link == "<-" else fields[:2]
        weight = number(fields[2]) if fields[2:] else None
        self.graph.add_edge(row.number, a, b, weight, arc=link not in ("", "--"))
        if link == "<->":
            self.graph.add_edge(row.number, b, a, weight, arc=True)

    def _table_row(self, row: Row, columns: Columns) -> None:
        if len(row.fields) > self._width:
            raise MazeError(f"it has {len(row.fields)} fields, but the heading has {self._width}")
        cells = {role: row.fields[index] for role, index in columns.items()
                 if index < len(row.fields) and row.fields[index]}
        roles = ("from", "to") if {"from", "to"} <= set(columns) else ("name",)
        if missing := [role for role in roles if role not in cells]:
            raise MazeError(f"the `{missing[0]}` column is empty")
        if "name" in roles:
            return self._describe(row, cells["name"], {
                role: cells[role] for role in ("x", "y", "h", "latitude", "longitude")
                if role in cells})
        if "weight" not in columns:  # under any heading, a lone column of numbers is the weights
            others = [field for index, field in enumerate(row.fields)
                      if index not in columns.values() and is_number(field)]
            if len(others) > 1:
                raise MazeError("several columns hold numbers; head one of them `weight`")
            cells.update(zip(["weight"], others))
        self.graph.add_edge(row.number, cells["from"], cells["to"],
                            number(cells["weight"]) if "weight" in cells else None,
                            arc=cells.get("type", "").lower() == "directed")

    def _vertex(self, row: Row) -> None:
        name, *rest = row.fields
        pairs = [field.lower().partition("=")[::2] for field in " ".join(rest).split()]
        if len(dict(pairs)) < len(pairs) or not {"x", "y", "h"} >= set(dict(pairs)):
            raise MazeError("a vertex is a name, in quotes if it has spaces, and then any of "
                            "x=, y= and h=, as in `A x=0 y=1 h=7`")
        self._describe(row, name, dict(pairs))

    def _describe(self, row: Row, name: str, given: dict[str, str]) -> None:
        graph = self.graph
        name = graph.add_vertex(name)
        values = {key: number(field, key) for key, field in given.items()}
        for key, value in values.items():
            line, known = self._values.setdefault((name, key), (row.number, value))
            if known != value:
                raise MazeError(f"{quoted(name)} has another {key} on line {line}; keep one")
        for x, y, places in ("x", "y", graph.positions), ("longitude", "latitude", self.degrees):
            if (x in values) != (y in values):
                raise MazeError(f"{quoted(name)} needs both its {x} and its {y}")
            if x in values:
                places[name] = values[x], values[y]
        if abs(values.get("latitude", 0)) > 90:
            raise MazeError("a latitude is from -90 to 90; are the columns the other way round?")
        if "h" in values:
            graph.estimates[name] = values["h"]

    def _setting(self, key: str, *values: str) -> None:
        key = key.lower()
        if key in ("start", "goal") and len(values) == 1:
            setattr(self.graph, key, values[0])
        elif key in ("directed", "numbered") and not values:
            setattr(self.graph, key, True)
        else:
            raise MazeError("[graph] takes `start NAME`, `goal NAME`, `directed` and `numbered`")


def _section(row: Row) -> str:
    name = row.fields[0].lower()
    return name if name in SECTIONS and len(row.fields) == 1 and not (
        row.is_comment or row.is_quoted) else ""


def _preamble(rows: Sequence[Row], graph: GraphFile) -> tuple[int | None, int]:
    """How many vertices the first lines promise, if they do; and the last of those lines."""
    if has_counts(rows):
        vertices, edges = (int(row.fields[0]) for row in rows[:2])
        check_limits(vertices, edges)
        if edges != len(rows) - 2:
            raise fault(rows[1].number, f"it promises {counted(edges, 'edge')}, but "
                        f"{len(rows) - 2:,} follow")
        return vertices, rows[1].number
    first = rows[0].fields if rows else []
    if len(first) == 2 and all(map(_COUNT.fullmatch, first)) and 0 < int(first[1]) == len(
            rows) - 1 and len(_names(rows[1:])) <= int(first[0]):
        graph.notices.append(f"line {rows[0].number} is taken to count the vertices and the edges")
        return int(first[0]), rows[0].number
    top = rows[:10]
    titles = next((index for index, row in enumerate(top) if heading(row.fields)), None)
    if titles is None or any(_section(row) or len(row.fields) > 2 and is_number(row.fields[2])
                             for row in top[:titles]):
        titles = next((index for index, row in enumerate(top) if not _is_title(row, rows)), 0)
    if not titles:
        return None, 0
    graph.notices.append(f"the lines up to line {rows[titles - 1].number} are taken as headings")
    return None, rows[titles - 1].number


def _is_title(row: Row, rows: Sequence[Row]) -> bool:
    """Words that cannot be an edge, and that name no vertex."""
    fields = row.fields
    is_edge = len(fields) > 1 and (are_numbers(fields[2:3]) or Link in map(type, fields))
    return not (is_edge or _section(row) or heading(fields) or any(map(is_number, fields[:1]))
                or _names(other for other in rows if other is not row) & set(fields[:2]))


def _names(rows: Iterable[Row]) -> set[str]:
    return {name for row in rows for name in row.fields[:2]}


def _add_counted(graph: GraphFile, count: int) -> None:
    """Vertices that no edge names. They are numbered from 0, unless the file goes up to `count`."""
    check_limits(count, 0)
    first = int(str(count) in graph.vertices)
    expected = list(map(str, range(first, first + count)))
    if set(graph.vertices) <= set(expected):
        graph.vertices.update(zip(expected, expected))
    elif len(graph.vertices) > count:
        raise MazeError(f"the first line counts {count:,} vertices, but the edges name "
                        f"{len(graph.vertices):,}")
