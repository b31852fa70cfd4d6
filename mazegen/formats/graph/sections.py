"""Read the sections of a list of edges: its edges, its vertices and its settings.

Our own graph file is nothing else. `edge_list` first takes the titles and counts off any other.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import MazeError
from ...worlds.network import ORDERS
from ..hints import Hints
from ..lines import at_line
from . import edge_rows
from .columns import Roles, heading, heads_edges, role
from .fields import INTEGER, FieldRow, are_numbers, content, lines_of, section, split_rows
from .graph_file import GraphFile
from .places import Places


class RowGroup(NamedTuple):
    """The rows under one heading, or under a line such as `[vertices]`."""

    section: str
    heading: FieldRow | None
    rows: list[FieldRow]

    @property
    def roles(self) -> Roles:
        """What the heading's columns hold, or nothing if its words are unknown."""
        return self.heading and heading(self.heading.fields) or {}

    @property
    def is_plain(self) -> bool:
        """Tell whether each row is two names and perhaps a weight."""
        return self.section == "[edges]" and not self.roles

    @property
    def has_edges(self) -> bool:
        return self.is_plain or heads_edges(self.roles)


def parse_signed(text: str, hints: Hints, version: int) -> GraphFile:
    """Read a file of our own, which has sections but no titles, counts or headings."""
    graph, rows = GraphFile(hints), content(split_rows(lines_of(text), "", is_signed=True))
    graph.keeps_repeats = version > 1
    read(grouped(rows, None, finds_headings=False), graph)
    if version == 1:
        graph.check_direction()
    return graph


def grouped(rows: Sequence[FieldRow], first_heading: FieldRow | None,
            finds_headings: bool = True) -> list[RowGroup]:
    """Part the rows at each section and heading."""
    groups = [RowGroup("[edges]", first_heading, [])]
    for index, row in enumerate(rows):
        if name := section(row):
            groups.append(RowGroup(name, None, []))
        elif finds_headings and _starts_table(row, groups[-1], rows[index + 1:index + 3]):
            groups.append(RowGroup("[edges]", None if _describes_plain_edges(row) else row, []))
        elif not row.comment:
            groups[-1].rows.append(row)
    return [group for group in groups if group.rows]


def read(groups: Sequence[RowGroup], graph: GraphFile) -> None:
    """Add each group of rows to a graph, by its section or its heading."""
    places = Places(graph)
    for group in groups:
        roles = group.roles
        if group.is_plain:
            edge_rows.add_plain(graph, group.rows, group.heading)
        elif group.heading and heads_edges(roles):
            edge_rows.add_table(graph, group.rows, group.heading, roles)
        elif group.heading:
            places.read_table(group.rows, group.heading, roles)
        else:
            for row in group.rows:
                with at_line(row.number):
                    if group.section == "[vertices]":
                        places.read_vertex(row)
                    else:
                        _apply_setting(row, graph)
    places.finish()
    if graph.numbered and not all(map(INTEGER.fullmatch, graph.vertices)):
        raise MazeError("[graph] says `numbered`, but some names are not whole numbers")


def _starts_table(row: FieldRow, above: RowGroup, below: Sequence[FieldRow]) -> bool:
    """Tell whether a row is a heading, and cannot be one more row of the table above."""
    if not role(row.fields[0]) and len(row.fields) < 3 or not (roles := heading(row.fields)):
        return False
    if row.comment:  # it is any other comment, unless it is all vocabulary or fits the rows
        if above.heading and not above.heading.comment and not above.rows:
            return False
        fits = any(other.width == row.width for other in content(below))
        return all(map(role, row.fields)) or fits and all(map(role, row.fields[:2]))
    if above.section == "[graph]" and len(row.fields) == 2:  # as `start v` is
        return False
    if len(row.fields) > 2 or above.heading and above.heading.fields == row.fields:
        return True
    if not heads_edges(roles):
        return any(are_numbers(other.fields[1:]) for other in content(below))
    return not above.has_edges


def _describes_plain_edges(row: FieldRow) -> bool:
    """Tell whether a heading is a comment like `# from to weight`, which changes nothing."""
    return bool(row.comment) and row.width < 4 and [*map(role, row.fields[:2])] == ["from", "to"]


def _apply_setting(row: FieldRow, graph: GraphFile) -> None:
    """Apply a line of [graph]."""
    match [row.fields[0].lower(), *row.fields[1:]]:
        case ["start", name]:
            graph.start = name
        case ["goal", name]:
            graph.goal = name
        case ["directed"]:
            graph.says_directed = True
        case ["numbered"]:
            graph.numbered = True
        case ["order", order] if order.lower() in ORDERS:
            graph.order = order.lower()
        case _:
            raise MazeError("[graph] takes `start NAME`, `goal NAME`, `directed`, `numbered` and "
                            "`order file`")
