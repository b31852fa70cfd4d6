"""The positions and estimates of a graph's vertices, from `[vertices]` or a table of places."""

from collections.abc import Sequence
from math import cos, radians

from ...errors import MazeError, quoted
from ...worlds.network import Position
from ..lines import at_line
from .columns import Roles, check_row
from .fields import FieldRow, coordinate, number
from .graph_file import GraphFile

_KEYS = "x", "y", "h", "latitude", "longitude"


class Places:
    def __init__(self, graph: GraphFile) -> None:
        self._graph = graph
        self._degrees: dict[str, Position] = {}
        self._values: dict[tuple[str, str], tuple[int, float]] = {}  # each with its line

    def read_vertex(self, row: FieldRow) -> None:
        """Read a line such as `A x=0 y=1 h=7`."""
        name, *rest = row.fields
        pairs = [field.lower().partition("=")[::2] for field in " ".join(rest).split()]
        if len(dict(pairs)) < len(pairs) or not {"x", "y", "h"} >= set(dict(pairs)):
            raise MazeError("a vertex is a name, in quotes if it has spaces, and then any of "
                            "x=, y= and h=, as in `A x=0 y=1 h=7`")
        self._record(row.number, name, dict(pairs))

    def read_table(self, rows: Sequence[FieldRow], titles: FieldRow, roles: Roles) -> None:
        """Read the rows under a heading such as `name,x,y`."""
        for line, fields, *_ in rows:
            check_row(line, fields, titles, {"name": roles["name"]})
            with at_line(line):
                self._record(line, fields[roles["name"]], {
                    key: fields[index] for key, index in roles.items()
                    if key in _KEYS and index < len(fields) and fields[index]})

    def finish(self) -> None:
        """Turn longitudes and latitudes into positions: north is up, and both have one scale."""
        if degrees := self._degrees:
            shrink = cos(radians(sum(latitude for _, latitude in degrees.values()) / len(degrees)))
            self._graph.positions.update({name: (round(longitude * shrink, 9), -latitude)
                                          for name, (longitude, latitude) in degrees.items()})

    def _record(self, line: int, name: str, given: dict[str, str]) -> None:
        graph = self._graph
        name = graph.add_vertex(name)
        values = {key: number(field, key) if key == "h" else coordinate(field, key)
                  for key, field in given.items()}
        for key, value in values.items():
            first_line, known = self._values.setdefault((name, key), (line, value))
            if known != value:
                raise MazeError(f"{quoted(name)} has another {key} on line {first_line}; keep one")
        for x, y, places in ("x", "y", graph.positions), ("longitude", "latitude", self._degrees):
            if (x in values) != (y in values):
                raise MazeError(f"{quoted(name)} needs both its {x} and its {y}")
            if x in values:
                places[name] = values[x], values[y]
        if abs(values.get("latitude", 0)) > 90:
            raise MazeError("a latitude is from -90 to 90; are the columns the other way round?")
        if "h" in values:
            graph.estimates[name] = values["h"]
