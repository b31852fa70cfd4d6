"""Read the sections of a list of edges: its edges, its vertices and its settings.

Our own graph file is nothing else. `edge_list` first takes the titles and counts off any other.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...errors import MazeError, quoted
from ...worlds.network import ORDERS
from ..hints import Hints
from ..lines import at_line, fault, is_mostly, two_readings
from .columns import NEEDS_ENDS, EdgeColumn, Roles, heading, heads_edges, role, weights
from .fields import (INTEGER, FieldRow, Link, are_numbers, check_name, content, is_number, lines_of,
                     section, split_rows)
from .graph_file import GraphFile
from .places import Places

_LOOSE_LINKS = {"-": "--", "–": "--", "—": "--", "=>": "->"}  # only with a space on each side
# As in `A-B`, `Leeds to York`, `A B`, `AB` and `v1v2`.
_TWO_NAMES = (r"([^-–—>]+?) ?([-–—>]| to ) ?([^-–—>]+)", r"(\w[0-9]*)([ _/])(\w[0-9]*)",
              r"([^\W\d][0-9]*)()([^\W\d][0-9]*)")
_NAME_AND_NUMBER = r".* -?[0-9.]+"


class RowGroup(NamedTuple):
    """The rows under one heading, or under a line such as `[vertices]`."""

    section: str
    heading: FieldRow | None
    rows: list[FieldRow]


def parse_signed(text: str, hints: Hints, version: int) -> GraphFile:
    """Read a file of our own, which has sections but no titles, counts or headings."""
    graph, rows = GraphFile(hints), content(split_rows(lines_of(text), "", is_signed=True))
    graph.keeps_repeats = version > 1
    _Reader(graph, checks_names=False).read(_groups(rows, None, finds_headings=False))
    if version == 1:
        graph.check_direction()
    return graph


def parse_edges(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    """Read rows that are known to be nothing but edges."""
    graph = GraphFile(hints)
    _Reader(graph, checks_names=False).read([RowGroup("[edges]", None, list(rows))])
    graph.check_direction()
    return graph


def fill(graph: GraphFile, rows: Sequence[FieldRow], first_heading: FieldRow | None) -> None:
    """Add the rows of someone else's file, which may have further headings among them."""
    _Reader(graph).read(_groups(rows, first_heading))


def _groups(rows: Sequence[FieldRow], first_heading: FieldRow | None,
            finds_headings: bool = True) -> list[RowGroup]:
    """Part the rows at each section and heading."""
    groups = [RowGroup("[edges]", first_heading, [])]
    for index, row in enumerate(rows):
        if name := section(row):
            groups.append(RowGroup(name, None, []))
        elif finds_headings and _starts_table(row, groups[-1], rows[index + 1:index + 3]):
            groups.append(RowGroup("[edges]", row, []))
        elif not row.is_comment:
            groups[-1].rows.append(row)
    return groups


def _starts_table(row: FieldRow, above: RowGroup, below: Sequence[FieldRow]) -> bool:
    """Tell whether a row is a heading, and cannot be one more row of the table above."""
    if not role(row.fields[0]) and len(row.fields) < 3 or not (roles := heading(row.fields)):
        return False
    if row.is_comment:  # it is any other comment, unless it is all vocabulary or fits the rows
        if above.heading and not above.heading.is_comment and not above.rows:
            return False
        fits = any(other.width == row.width for other in content(below))
        return all(map(role, row.fields)) or fits and all(map(role, row.fields[:2]))
    if len(row.fields) > 2 or above.heading and above.heading.fields == row.fields:
        return True
    if not heads_edges(roles):
        return any(are_numbers(other.fields[1:]) for other in content(below))
    roles_above = heading(above.heading.fields) if above.heading else None
    return above.section != "[edges]" or bool(roles_above and not heads_edges(roles_above))


def without_link(row: FieldRow) -> tuple[list[str], str]:
    """Return a row's other fields, and the arrow or the line between its names."""
    fields = row.fields
    if len(fields) > 1 and type(fields[1]) is Link:
        return [fields[0], *fields[2:]], fields[1]
    if len(fields) > 2 and fields[1] in _LOOSE_LINKS and not row.is_quoted:
        return [fields[0], *fields[2:]], _LOOSE_LINKS[fields[1]]
    return fields, ""


def _without_links(rows: Sequence[FieldRow]) -> tuple[list[list[str]], list[str]]:
    """Return each row's other fields, and each row's link."""
    lines, links = [], []
    for fields, link in map(without_link, rows):  # quicker than zip(*...), which keeps every pair
        lines.append(fields)
        links.append(link)
    return lines, links


def column(lines: Sequence[Sequence[str]], index: int) -> list[str]:
    """Return one field of each line, with "" for a line that is too short."""
    return [fields[index] if index < len(fields) else "" for fields in lines]


def _not_an_edge(row: FieldRow, advice: str = "") -> MazeError:
    if len(row.fields) == 1 and not advice:
        advice = ("; write two names, as in `A B 4`, or list a vertex with no edge under a line "
                  "`[vertices]`")
    return fault(row.number, f"{quoted(row.text)} is not an edge" + (
        advice or '; write two names and perhaps a weight, as in `A B 4` or `"New York" -> B 4`'))


def _check_ends(rows: Sequence[FieldRow]) -> None:
    """Refuse rows in which a weight or a link would pass for a vertex, or for part of one."""
    pairs = [row for row in rows if len(row.fields) == 2 and not row.is_quoted]
    if all(row.fields[1] == "to" and len(row.fields) > 2 for row in rows):
        raise _not_an_edge(rows[0], "; write an arc as in `1 -> 2`")
    if not pairs:
        return
    if len(pairs) < len(rows):
        if not any(is_number(name) for row in rows if len(row.fields) > 2
                   for name in without_link(row)[0][:2]):
            for row in pairs:
                if is_number(row.fields[1]):
                    raise _not_an_edge(row)
    elif all(re.fullmatch(_NAME_AND_NUMBER, b) and " " not in a for _, (a, b), *_ in pairs):
        raise _not_an_edge(pairs[0], "; part two names and a weight alike, as in `A B 4`")


def _with_ends_parted(rows: Sequence[FieldRow], titles: FieldRow | None,
                      graph: GraphFile) -> Sequence[FieldRow]:
    """Return rows like `AB 4` or `A-B,4` as `A B 4`, and any others as they are."""
    title = titles.fields[1] if titles and len(titles.fields) == 2 else ""
    is_headed = role(title) in ("weight", "measure")
    if any(len(row.fields) != 2 for row in rows) or not is_headed and (
            graph.hints.ignores_weights
            or any(is_number(a) or not is_number(b) for _, (a, b), *_ in rows)):
        return rows
    matches = max(([re.fullmatch(pattern, row.fields[0]) for row in rows]
                   for pattern in _TWO_NAMES), key=lambda matches: -matches.count(None))
    found = [match for match in matches if match]
    if not is_headed and not is_mostly(matches):
        return rows
    if None in matches:
        raise _not_an_edge(rows[matches.index(None)])
    if not (is_headed or graph.hints.weight_column):
        ends = f"{quoted(found[0][1])} and {quoted(found[0][3])}"
        raise two_readings(rows[0].number, rows[0].text,
                           (f"a weighted edge between {ends}", {"weight_column": "2"}),
                           ("two vertices", {"weight_column": "none"}))
    weights([EdgeColumn(title, [], 2)], graph)  # which checks any --weight-column
    if not graph.hints.ignores_weights:
        graph.hints = graph.hints._replace(weight_column=None)  # they are moved to column 3
    return [row._replace(fields=[ends[1], Link("->" if ends[2] == ">" else "--"), ends[3],
                                 row.fields[1]]) for row, ends in zip(rows, found)]


class _Reader:
    """Reads each group of rows by its section or its heading."""

    def __init__(self, graph: GraphFile, checks_names: bool = True) -> None:
        self.graph, self._checks_names = graph, checks_names
        self._places = Places(graph)

    def read(self, groups: Sequence[RowGroup]) -> None:
        for group in groups:
            roles = heading(group.heading.fields) if group.heading else None
            if group.section != "[edges]":
                is_settings = group.section == "[graph]"
                read_row = self._setting if is_settings else self._places.read_vertex
                for row in group.rows:
                    with at_line(row.number):
                        read_row(row)
            elif not group.rows:
                continue
            elif not (group.heading and roles):
                self._plain_edges(group.rows, group.heading)
            elif not heads_edges(roles):
                self._table_of_places(group.rows, group.heading, roles)
            elif (roles["from"], roles["to"]) == (0, 1) and group.heading.is_comment and (
                    group.heading.width < 4):
                self._plain_edges(group.rows, None)  # `# from to weight` only describes them
            else:
                self._headed_edges(group.rows, group.heading, roles)
        self._places.finish()
        if self.graph.numbered and not all(map(INTEGER.fullmatch, self.graph.vertices)):
            raise MazeError("[graph] says `numbered`, but some names are not whole numbers")

    def _plain_edges(self, rows: Sequence[FieldRow], titles: FieldRow | None) -> None:
        """Read rows of two names and then numbers. `titles` is a heading in unknown words."""
        if self._checks_names:
            rows = _with_ends_parted(rows, titles, self.graph)
        lines, links = _without_links(rows)
        width = max(3, len(lines[0]))
        if width > 3 and not (self.graph.hints.weight_column or are_numbers(lines[0][2:])):
            raise _not_an_edge(rows[0])
        names = titles.fields if titles and len(titles.fields) == len(lines[0]) > 2 else []
        if titles and {"index", "weight", "measure"} & set(map(role, names[:2])):
            raise fault(titles.number, NEEDS_ENDS)
        shortest = width if names or width > 3 else 2
        for row, fields in zip(rows, lines):
            if not shortest <= len(fields) <= width or Link in map(type, fields) or (
                    self._checks_names and "" in fields[:2]):
                raise _not_an_edge(row)
        if self._checks_names:
            _check_ends(rows)
        cells: list[str] | None = column(lines, 2)
        if (is_asked := bool(self.graph.hints.weight_column)) or width > 3:
            # With the ends in doubt, no word of the heading may pick the weights unasked.
            cells = weights([EdgeColumn(names[index] if names and is_asked else "",
                                        column(lines, index), index + 1)
                             for index in range(2, width)], self.graph)
        elif names:
            self.graph.weights_from = quoted(names[2])
        self._add(rows, column(lines, 0), column(lines, 1), cells, links)

    def _headed_edges(self, rows: Sequence[FieldRow], titles: FieldRow, roles: Roles) -> None:
        """Read rows under a heading that names the column of each end."""
        lines, links = _without_links(rows)
        for row, fields in zip(rows, lines):
            _check_row(row.number, fields, titles, {end: roles[end] for end in ("from", "to")})
        self.graph.keeps_repeats |= "key" in titles.fields  # as pandas writes a multigraph
        if "type" in roles:
            links = ["->" if kind.lower() == "directed" else link
                     for link, kind in zip(links, column(lines, roles["type"]))]
        others = [EdgeColumn(title, column(lines, index), index + 1)
                  for index, title in enumerate(titles.fields)
                  if index not in (roles["from"], roles["to"])
                  and (title or index or self.graph.hints.weight_column)]  # else it is an index
        self._add(rows, column(lines, roles["from"]), column(lines, roles["to"]),
                  weights(others, self.graph), links)

    def _add(self, rows: Sequence[FieldRow], tails: Sequence[str], heads: Sequence[str],
             cells: Sequence[str] | None, links: Sequence[str]) -> None:
        graph, known = self.graph, self.graph.vertices
        for row, a, b, weight, link in zip(rows, tails, heads, cells or [""] * len(rows), links):
            if (a not in known or b not in known) and self._checks_names and not row.is_quoted:
                with at_line(row.number):
                    check_name(a)
                    check_name(b)
            if link == "<-":
                a, b = b, a
            graph.add_edge(row.number, a, b, weight, arc=link not in ("", "--"))
            if link == "<->" and a != b:
                graph.add_edge(row.number, b, a, weight, arc=True)

    def _table_of_places(self, rows: Sequence[FieldRow], titles: FieldRow, roles: Roles) -> None:
        for row in rows:
            _check_row(row.number, row.fields, titles, {"name": roles["name"]})
            with at_line(row.number):
                self._places.read_table_row(row, roles)

    def _setting(self, row: FieldRow) -> None:
        """Apply a line of [graph]."""
        match [row.fields[0].lower(), *row.fields[1:]]:
            case ["start", name]:
                self.graph.start = name
            case ["goal", name]:
                self.graph.goal = name
            case ["directed"]:
                self.graph.says_directed = True
            case ["numbered"]:
                self.graph.numbered = True
            case ["order", order] if order.lower() in ORDERS:
                self.graph.order = order.lower()
            case _:
                raise MazeError("[graph] takes `start NAME`, `goal NAME`, `directed`, `numbered` "
                                "and `order file`")


def _check_row(line: int, fields: Sequence[str], titles: FieldRow, needed: Roles) -> None:
    """Refuse a row that is wider than its heading, or lacks a cell that it needs."""
    if len(fields) > len(titles.fields):
        raise fault(line, f"it has {len(fields)} fields, but the heading has {len(titles.fields)}")
    for key, index in needed.items():
        if index >= len(fields) or not fields[index]:
            raise fault(line, f"the `{key}` column is empty")
