"""Someone else's list of edges: a course's, a judge's, or CSV with its tables of places."""

import re
from collections.abc import Sequence

from ...errors import Ambiguous, quoted
from ..hints import Hints
from ..lines import SPREADSHEET_ERROR, at_line, is_mostly
from . import counts, first_row, sections, titles
from .columns import heading
from .edge_rows import not_an_edge
from .fields import FieldRow, are_numbers, check_name, column, content, is_number, section
from .graph_file import GraphFile

_EMPTY_CELLS = "nan", "NaN", "none", "None", "null", "NULL", "n/a", "N/A"
# As in `A-B`, `Leeds to York`, `A B`, `AB` and `v1v2`.
_TWO_NAMES = re.compile(r"[^-–—>]+([-–—>]| to )[^-–—>]+|\w[0-9]*[ _/]\w[0-9]*|([^\W\d][0-9]*){2}")


def resembles(rows: Sequence[FieldRow]) -> bool:
    """Tell whether there is a heading or a section, or half of the rows could be edges."""
    cells = content(rows)
    if any(map(section, rows)) or any(
            heading(row.fields) for row in cells[:titles.MOST_TITLES + 1]):
        return True
    edges = [fields for fields, _ in map(FieldRow.without_link, cells)
             if len(fields) > 1 and are_numbers(fields[2:])
             and all("=" not in field and field.count(" ") < 4 for field in fields)]
    return 2 * len(edges) >= len(cells) > 0


def is_sure(rows: Sequence[FieldRow], is_csv: bool) -> bool:
    """Tell whether rows show more of a graph than any two columns of words would."""
    cells = content(rows)
    if first_row.heads_people(cells):
        return False
    if any(heading(row.fields) or section(row) or row.without_link()[1] for row in rows):
        return True
    lines = [row.fields for row in cells]
    return (not is_csv and any(len(fields) != 2 for fields in lines)
            or not set(column(lines, 0)).isdisjoint(column(lines, 1)))


def are_linked(rows: Sequence[FieldRow]) -> bool:
    """Tell whether most rows are like `A -- B`, whose dashes could pass for a map's floor."""
    linked = [fields for fields, link in map(FieldRow.without_link, rows)
              if link and len(fields) > 1 and "".join(fields[:2]).isalnum()]
    return len(linked) > max(1, len(rows) / 2)


def parse(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    """Read the edges, and whatever the titles, counts and queries round them say."""
    graph, cells = GraphFile(hints), content(rows)
    if first_row.heads_people(cells) and not hints.format:
        raise Ambiguous(f"line {cells[0].number}, {quoted(cells[0].text, 30)}, heads a list of "
                        "people", [("a list of edges", {"format": "edges"})])
    above, data, footer = titles.parted(cells)
    if not data:
        return graph
    comments = [row for row in rows if row.comment]
    prose = [row for row in above if titles.said_direction([row.text]) is None]
    for row in *prose[:1], *footer[:1]:
        graph.note_line(row.number, row.text)
    edges = _read_data(graph, data, prose[-1] if prose else None, comments)
    if graph.says_directed is None:  # arrows outrank a title
        graph.says_directed = titles.said_direction(
            row.comment or row.text for row in (*above, *comments)
            if edges and row.number < edges[0].number)
        graph.lines_are_arcs |= bool(graph.says_directed)
    if hints.format != "edges" and (doubt := _doubtful_name(graph, edges)):
        raise Ambiguous(doubt, [("vertices of those names", {"format": "edges"})])
    graph.check_direction()
    graph.note_look_alikes()
    return graph


def _read_data(graph: GraphFile, rows: Sequence[FieldRow], title: FieldRow | None,
               comments: Sequence[FieldRow]) -> Sequence[FieldRow]:
    """Read the rows between the titles and the footer, and return those that are edges."""
    first = rows[0]
    if title and len(title.fields) == len(first.fields) > 2 and not (
            heading(first.fields) or graph.hints.first_line in ("counts", "tree")):
        _read_edges(graph, rows, title, comments)  # the title is a heading in words of its own
        return rows
    match first_row.kind(rows, graph, is_under_title=title is not None):
        case "edge":
            _read_edges(graph, rows, None, comments)
            return rows
        case "heading":
            _read_edges(graph, rows[1:], first, comments)
            return rows[1:]
        case kind:
            vertices, (edges, queries) = counts.take(rows, graph, is_tree=kind == "tree")
            _read_edges(graph, edges, None, comments)
            counts.add_vertices(graph, vertices)
            if queries:
                counts.apply_queries(graph, queries)
            return edges


def _read_edges(graph: GraphFile, rows: Sequence[FieldRow], first_heading: FieldRow | None,
                comments: Sequence[FieldRow]) -> None:
    """Add edges, and any sections and tables among them. Refuse a name that is not one."""
    groups = sections.grouped(sorted([*comments, *rows]) if comments else rows, first_heading)
    for group in groups:
        if group.is_plain:
            _check_ends(group.rows)
    sections.read(groups, graph)
    if odd := {name for name in graph.vertices if not name.isalnum()}:
        for row in (row for group in groups if group.has_edges for row in group.rows):
            for name in row.fields:
                if name in odd and not row.is_quoted:
                    odd.remove(name)
                    with at_line(row.number):
                        check_name(name)


def _check_ends(rows: Sequence[FieldRow]) -> None:
    """Refuse rows in which a weight or a link would pass for a vertex, or for part of one."""
    if rows and all(len(row.fields) > 2 and row.fields[1] == "to" for row in rows):
        raise not_an_edge(rows[0], "leave out `to`, or write an arc as in `A -> B 4`")
    pairs = [row for row in rows if len(row.fields) == 2 and not row.is_quoted]
    if not pairs:
        return
    if len(pairs) == len(rows):
        if all(" " not in a and re.fullmatch(r".* -?[0-9.]+", b) for _, (a, b), *_ in pairs):
            raise not_an_edge(pairs[0], "part two names and a weight alike, as in `A B 4`")
    elif not any(is_number(name) for row in rows if len(row.fields) > 2 for name in row.ends):
        for row in pairs:
            if is_number(row.fields[1]):  # `C 7` among `A B 4`
                raise not_an_edge(row)


def _doubtful_name(graph: GraphFile, rows: Sequence[FieldRow]) -> str:
    """Return the doubt about a vertex that looks like a list, a blank, an edge or a setting."""
    names = graph.vertices.keys()
    words = [name for name in names if not is_number(name)]
    for name in words:
        if name in _EMPTY_CELLS or SPREADSHEET_ERROR.match(name):
            return f"{quoted(name)} looks like an empty cell; list a lone vertex under `[vertices]`"
        if len(parts := re.split("[,; ] ?", name)) > 1 and names >= set(parts):
            return f"{quoted(name)} is several vertices; write lists as in `A: B, C`"
    are_weighed = all(len(row.fields) == 2 and is_number(row.fields[1])
                      and not is_number(row.fields[0]) for row in rows)  # as in `AB 4`
    if words and (are_weighed and is_mostly(list(map(_TWO_NAMES.fullmatch, words)))
                  or all(re.fullmatch("[A-Za-z]-[A-Za-z]", name) for name in words)):
        return f"{quoted(words[0])} looks like an edge; write its ends apart, as in `A B 4`"
    last = [row.fields[0] for row in rows[-2:]]
    if rows[2:] and list(map(str.lower, last)) == ["start", "goal"] and names >= set(last):
        return f"line {rows[-2].number}: a start and a goal belong under a line `[graph]`"
    return ""
