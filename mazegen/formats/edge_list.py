"""A graph as a list of edges: our own file, Sedgewick's, and CSV with its tables of places."""

from collections.abc import Sequence
from unicodedata import normalize

from ..errors import MazeError, quoted
from ..worlds.network import Position
from . import preamble
from .columns import Columns, heading, section
from .fields import INTEGER, Link, Row, are_numbers, content, is_number, number
from .graph_file import GraphFile
from .lines import fault


def recognises(rows: Sequence[Row]) -> bool:
    if any(section(row) or not row.is_comment and heading(row.fields) for row in rows):
        return True
    lines = [[field for field in row.fields if type(field) is not Link] for row in content(rows)]
    edges = sum(len(fields) in (2, 3) and are_numbers(fields[2:]) and "=" not in "".join(fields)
                and max(field.count(" ") for field in fields) < 4 for fields in lines)
    return 2 * edges >= len(lines) > 0 or preamble.has_counts(content(rows))


def parse(rows: Sequence[Row], directed: bool, is_signed: bool) -> GraphFile:
    reader = _Reader(directed)
    graph = reader.graph
    counts, skipped = (None, 0) if is_signed else preamble.read(content(rows), graph)
    for row in rows:
        try:
            if row.number > skipped or row.is_comment:
                reader.read(row, is_signed)
        except MazeError as error:
            raise error if str(error).startswith("line ") else fault(row.number, error) from None
    if reader.degrees:
        graph.place_on_globe(reader.degrees)
    if counts is not None:
        preamble.add_counted(graph, counts)
    if graph.numbered and not all(map(INTEGER.fullmatch, graph.vertices)):
        raise MazeError("[graph] says `numbered`, but some names are not whole numbers")
    if not is_signed:
        graph.notices += _look_alikes(graph)
    return graph


def _look_alikes(graph: GraphFile) -> list[str]:
    """A notice of two names that may be one, typed in two ways."""
    seen: dict[str, str] = {}
    for name in graph.vertices:
        if (other := seen.setdefault(normalize("NFKC", name).casefold().rstrip("."), name)) != name:
            return [f"{quoted(other)} and {quoted(name)} are taken as two vertices"]
    return []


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
        if name := section(row):
            self._section, self._columns = name, None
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
