"""Add rows that are each an edge to a graph: plain ones, or a table under a heading."""

from collections.abc import Sequence

from ...errors import MazeError, quoted
from ..lines import fault
from .columns import NEEDS_ENDS, EdgeColumn, Roles, check_row, role, weights
from .fields import FieldRow, Link, are_numbers, column
from .graph_file import GraphFile


def add_plain(graph: GraphFile, rows: Sequence[FieldRow], titles: FieldRow | None = None) -> None:
    """Add rows of two names and then numbers. `titles` is a heading in unknown words."""
    lines, links = _without_links(rows)
    width, is_asked = max(3, len(lines[0])), bool(graph.hints.weight_column)
    if width > 3 and not (is_asked or are_numbers(lines[0][2:])):
        raise not_an_edge(rows[0])
    names = titles.fields if titles and len(titles.fields) == len(lines[0]) > 2 else []
    if titles and {"index", "weight", "measure"} & set(map(role, names[:2])):
        raise fault(titles.number, NEEDS_ENDS)
    shortest = width if names or width > 3 else 2
    for row, fields in zip(rows, lines):
        if not shortest <= len(fields) <= width or Link in map(type, fields) or (
                "" in fields[:2] and not row.is_quoted):
            raise not_an_edge(row)
    cells = column(lines, 2)
    if is_asked or width > 3:
        # With the ends in doubt, no word of the heading may pick the weights unasked.
        cells = weights([EdgeColumn(names[index] if names and is_asked else "",
                                    column(lines, index), index + 1)
                         for index in range(2, width)], graph)
    elif names and role(names[2]) in ("weight", "measure"):  # or else it may be a title
        graph.weights_from = quoted(names[2])
    _add(graph, rows, column(lines, 0), column(lines, 1), cells, links)


def add_table(graph: GraphFile, rows: Sequence[FieldRow], titles: FieldRow, roles: Roles) -> None:
    """Add rows under a heading that names the column of each end."""
    lines, links = _without_links(rows)
    ends = {end: roles[end] for end in ("from", "to")}
    for row, fields in zip(rows, lines):
        check_row(row.number, fields, titles, ends)
    graph.keeps_repeats |= "key" in titles.fields  # as pandas writes a multigraph
    if "type" in roles:
        links = ["->" if kind.lower() == "directed" else link
                 for link, kind in zip(links, column(lines, roles["type"]))]
    others = [EdgeColumn(title, column(lines, index), index + 1)
              for index, title in enumerate(titles.fields) if index not in ends.values()
              and (title or index or graph.hints.weight_column)]  # else it is an index
    _add(graph, rows, column(lines, ends["from"]), column(lines, ends["to"]),
         weights(others, graph), links)


def not_an_edge(row: FieldRow, advice: str = "") -> MazeError:
    """Return the error for a row, with advice of its own or else the usual."""
    usual = ('write two names and perhaps a weight, as in `A B 4` or `"New York" -> B 4`'
             if row.fields[1:] else "write two names, as in `A B 4`, or list a vertex with no "
             "edge under a line `[vertices]`")
    return fault(row.number, f"{quoted(row.text)} is not an edge; {advice or usual}")


def _without_links(rows: Sequence[FieldRow]) -> tuple[list[list[str]], list[str]]:
    """Return each row's other fields, and each row's link."""
    lines, links = [], []
    for row in rows:  # quicker than zip(*...), which keeps every pair
        fields, link = row.without_link()
        lines.append(fields)
        links.append(link)
    return lines, links


def _add(graph: GraphFile, rows: Sequence[FieldRow], tails: Sequence[str], heads: Sequence[str],
         cells: Sequence[str], links: Sequence[str]) -> None:
    for row, a, b, weight, link in zip(rows, tails, heads, cells or [""] * len(rows), links):
        if link == "<-":
            a, b = b, a
        graph.add_edge(row.number, a, b, weight, arc=link not in ("", "--"))
        if link == "<->" and a != b:
            graph.add_edge(row.number, b, a, weight, arc=True)
