"""Someone else's list of edges: a course's, a judge's, or CSV with its tables of places."""

import re
from collections.abc import Sequence

from ...errors import Ambiguous, quoted
from ..hints import Hints
from . import preamble, sections
from .columns import heading
from .fields import FieldRow, are_numbers, content, section
from .graph_file import GraphFile
from .sections import column, without_link


def resembles(rows: Sequence[FieldRow]) -> bool:
    """Tell whether there is a heading or a section, or half of the rows could be edges."""
    if any(map(section, rows)) or any(
            heading(row.fields) for row in content(rows)[:preamble.MOST_TITLES + 1]):
        return True
    lines = [without_link(row)[0] for row in content(rows)]
    edges = [fields for fields in lines if len(fields) > 1 and are_numbers(fields[2:])
             and all("=" not in field and field.count(" ") < 4 for field in fields)]
    return 2 * len(edges) >= len(lines) > 0 or preamble.has_two_counts(content(rows))


def is_sure(rows: Sequence[FieldRow], is_csv: bool) -> bool:
    """Tell whether rows show more of a graph than any two columns of words would."""
    cells = content(rows)
    if preamble.lists_people(cells):
        return False
    if any(heading(row.fields) or section(row) or without_link(row)[1] for row in rows):
        return True
    lines = [row.fields for row in cells]
    return (not is_csv and any(len(fields) != 2 for fields in lines)
            or not set(column(lines, 0)).isdisjoint(column(lines, 1)))


def are_linked(rows: Sequence[FieldRow]) -> bool:
    """Tell whether most rows are like `A -- B`, whose dashes could pass for a map's floor."""
    linked = [fields for fields, link in map(without_link, rows)
              if link and len(fields) > 1 and "".join(fields[:2]).isalnum()]
    return len(linked) > max(1, len(rows) / 2)


def parse(rows: Sequence[FieldRow], hints: Hints) -> GraphFile:
    """Read the edges, and whatever the titles, counts and queries round them say."""
    graph = GraphFile(hints)
    comments = [row for row in rows if row.is_comment]
    body = preamble.Preamble(content(rows), graph).body()
    says_directed, graph.says_directed = graph.says_directed, None
    if says_directed is None:
        says_directed = preamble.said_direction((row.number, row.comment) for row in comments
                                                if body.rows and row.number < body.rows[0].number)
    sections.fill(graph, sorted([*comments, *body.rows]) if comments else body.rows, body.heading)
    if graph.says_directed is None and says_directed is not None:  # arrows outrank a title
        graph.says_directed = says_directed
        graph.lines_are_arcs |= says_directed
    if body.vertex_count is not None:
        preamble.add_counted(graph, body.vertex_count)
    if body.queries:
        preamble.note_queries(graph, body.queries)
    if hints.format != "edges" and (doubt := _doubtful_name(graph, body.rows)):
        raise Ambiguous(doubt, [("vertices of those names", {"format": "edges"})])
    graph.check_direction(is_counted=body.vertex_count is not None)
    graph.note_look_alikes()
    return graph


def _doubtful_name(graph: GraphFile, rows: Sequence[FieldRow]) -> str:
    """Return the doubt about a vertex that looks like a list, a blank, an edge or a setting."""
    names = graph.vertices.keys()
    words = [name for name in names if not name.isdigit()]
    for name in words:
        if name.lower() in ("nan", "none", "null", "n/a"):
            return f"{quoted(name)} looks like an empty cell; list a lone vertex under `[vertices]`"
        if len(parts := re.split("[,; ] ?", name)) > 1 and names >= set(parts):
            return f"{quoted(name)} is several vertices; write lists as in `A: B, C`"
    if words and all(re.fullmatch("[A-Za-z]-[A-Za-z]", name) for name in words):
        return f"{quoted(words[0])} looks like an edge; write one a line, as in `A B 4`"
    last = [row.fields[0] for row in rows[-2:]]
    if rows[2:] and list(map(str.lower, last)) == ["start", "goal"] and names >= set(last):
        return f"line {rows[-2].number}: a start and a goal belong under a line `[graph]`"
    return ""
