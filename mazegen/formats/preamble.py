"""What may come before a list's first edge: titles, or counts of the vertices and the edges."""

import re
from collections.abc import Iterable, Sequence

from ..errors import MazeError, counted
from ..worlds.network import check_limits
from .columns import heading, roles, section
from .fields import Link, Row, are_numbers, is_number
from .graph_file import GraphFile
from .lines import fault

_COUNT = re.compile("0|[1-9][0-9]{0,11}")


def has_counts(rows: Sequence[Row]) -> bool:
    """Do Sedgewick's two lines come first: how many vertices, and how many edges?"""
    return (len(rows) > 2 and len(rows[2].fields) > 1
            and all(len(row.fields) == 1 and _COUNT.fullmatch(row.fields[0]) for row in rows[:2]))


def read(rows: Sequence[Row], graph: GraphFile) -> tuple[int | None, int]:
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
    if len(first) == 2 and set(roles(first)) in ({"from", "weight"}, {"to", "weight"}):
        raise fault(rows[0].number, "a heading needs a column for each end, as in from,to,weight")
    top = rows[:10]
    titles = next((index for index, row in enumerate(top) if heading(row.fields)), None)
    if titles is None or any(section(row) or len(row.fields) > 2 and is_number(row.fields[2])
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
    return not (is_edge or section(row) or heading(fields) or any(map(is_number, fields[:1]))
                or _names(other for other in rows if other is not row) & set(fields[:2]))


def _names(rows: Iterable[Row]) -> set[str]:
    return {name for row in rows for name in row.fields[:2]}


def add_counted(graph: GraphFile, count: int) -> None:
    """Vertices that no edge names. They are numbered from 0, unless the file goes up to `count`."""
    check_limits(count, 0)
    first = int(str(count) in graph.vertices)
    expected = list(map(str, range(first, first + count)))
    if set(graph.vertices) <= set(expected):
        graph.vertices.update(zip(expected, expected))
    elif len(graph.vertices) > count:
        raise MazeError(f"the first line counts {count:,} vertices, but the edges name "
                        f"{len(graph.vertices):,}")
