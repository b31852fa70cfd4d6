"""A judge's file: `n` or `n m` to count the vertices and the edges, the edges, and any queries."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence, Set
from typing import NamedTuple

from ...errors import Ambiguous, counted, quoted
from ...worlds.network import check_limits
from ..hints import first_line_as
from ..lines import fault
from .fields import FieldRow, names_in, recurs
from .graph_file import GraphFile

_COUNT = re.compile("0|[1-9][0-9]{0,11}")


class CountedEdges(NamedTuple):
    """The rows below the counts."""

    edges: Sequence[FieldRow]
    queries: Sequence[FieldRow] = ()  # such as `s t`


def numbers_in(row: FieldRow) -> list[int]:
    """Return a row's numbers if it has nothing but counts, and otherwise none."""
    words = row.text.split()
    return list(map(int, words)) if all(map(_COUNT.fullmatch, words)) else []


def has_two_lines(rows: Sequence[FieldRow]) -> bool:
    """Tell whether Sedgewick's two lines come first: how many vertices, and how many edges."""
    return (len(rows) > 2 and len(rows[2].fields) > 1
            and all(len(numbers_in(row)) == 1 for row in rows[:2]))


def readings(rows: Sequence[FieldRow]) -> list[str]:
    """List what a first row of whole numbers can be, in the words of `--first-line`."""
    if has_two_lines(rows):
        return ["counts"]
    first, *rest = rows
    n, *more = numbers_in(first)
    others = _readings_with_edge_count(first, rest) if more else ["counts"]
    is_same = more[:1] == [n - 1] and "counts" in others  # a tree's `n q` reads as `n m` does
    if is_same or more and len(rest) != n - 1 + more[0]:
        return others
    edges, queries = _split(rest, n - 1)
    if not queries or not _is_tree(edges, n):
        return others
    if more:
        return ["tree", *others] if _can_number(n, names_in(rest)) else others
    if not _look_alike(queries[:1], edges):  # a count of the queries, or a query with no weight
        return ["tree"]
    return others if queries[1:] else ["tree", *others]


def _readings_with_edge_count(first: FieldRow, rest: Sequence[FieldRow]) -> list[str]:
    """List what `n m` or `n m source` can be, by how well it counts the rows below it."""
    n, m, *more = numbers_in(first)
    if not more and all(len(row.fields) > len(first.fields) for row in rest):
        return ["counts"]
    if n == m and more == [len(rest)]:  # the size of a sparse matrix
        return ["heading", "edge"]
    edges, queries = _split(rest, m)
    names = names_in(edges)
    if not _can_number(n, names):  # they may still be counts, of names such as 10, 20 and 30
        return ["counts", "edge"] if (n, m) == (len(names), len(rest)) else ["edge"]
    if len(edges) != m:
        *widths, next_width = (len(row.fields) for row in rest[:m + 1])
        has_several_graphs = not more and set(widths) == {3} and next_width == 2
        return ["counts", "edge"] if has_several_graphs else ["edge"]
    if queries and _look_alike(queries, edges):  # any list has more lines than a small `m` counts
        fits = names >= names_in(queries) if queries[1:] else _can_number(n, names_in(rest))
        return ["counts", "edge"] if fits and len(queries) < m else ["edge"]
    is_doubtful = more or not queries and _can_be_edge(first, edges, names)
    return ["counts", "edge"] if is_doubtful else ["counts"]


def may_be_miscounted(rows: Sequence[FieldRow]) -> bool:
    """Tell whether a first edge looks like `n m` with a wrong `m`."""
    match numbers_in(rows[0]):
        case [n, m] if rows[1:]:
            return (n == m or not recurs(rows[0], rows, [str(m)])) and _can_number(
                n, names_in(rows[1:]))
    return False


def take(rows: Sequence[FieldRow], graph: GraphFile, is_tree: bool) -> tuple[int, CountedEdges]:
    """Return the count of vertices and the rows below the counts, which must agree with them."""
    lines = rows[:2 if has_two_lines(rows) else 1]
    rows = rows[len(lines):]
    if not numbers_in(lines[0]):
        raise fault(lines[0].number, f"{quoted(lines[0].text)} is not a count")
    n, *more = (number for line in lines for number in numbers_in(line))
    if not (more or is_tree):
        for row in rows:
            if len(row.fields) != len(rows[0].fields):
                raise fault(row.number, f"{quoted(row.text)} is unlike the first edge, "
                            f"{quoted(rows[0].text)}")
        return n, CountedEdges(rows)
    m = n - 1 if is_tree else more[0]
    check_limits(n, m)
    if len((below := _split(rows, m)).edges) != m:
        raise Ambiguous(f"line {lines[-1].number}: it promises {counted(m, 'edge')}, but "
                        f"{len(rows):,} follow", [first_line_as("heading"), first_line_as("edge")])
    graph.keeps_repeats = True
    return n, below


def numbered_names(count: int, known: Container[str]) -> list[str]:
    """Return the names of numbered vertices. They count from 1, unless a 0 is known."""
    first = 0 if "0" in known else 1
    return list(map(str, range(first, first + count)))


def add_vertices(graph: GraphFile, count: int) -> None:
    """Add the counted vertices that no edge names."""
    check_limits(count, 0)
    graph.is_counted = True
    expected = numbered_names(count, graph.vertices)
    if not (strangers := graph.vertices.keys() - expected):
        graph.vertices.update(zip(expected, expected))
    elif len(graph.vertices) != count:
        mismatch = (f"it counts {counted(count, 'vertex', 'vertices')}, but the edges name "
                    f"{len(graph.vertices):,}, such as {quoted(min(strangers))}")
        if len(graph.vertices) > count:
            raise Ambiguous(mismatch, [first_line_as("edge")])
        graph.notices.append(f"{mismatch}; the others have no names, and are left out")


def apply_queries(graph: GraphFile, queries: Sequence[FieldRow]) -> None:
    """Take a lone `s t` or `s` as the ends, and give notice of any other queries."""
    first, names = queries[0], queries[0].fields
    if queries[1:] or not graph.vertices.keys() >= set(names):
        what = "the start of the queries, which are not used"
    elif names[1:]:
        graph.start, graph.goal = names
        what = "the start and the goal"
    else:
        graph.start, what = names[0], "the start"
    graph.note_line(first.number, first.text, what)


def _split(rows: Sequence[FieldRow], count: int) -> CountedEdges:
    """Part `count` edges from the queries round them. If the others are no queries, all are edges.

    A query may come first only if it is narrower than the edges.
    """
    if not 0 < count < len(rows):
        return CountedEdges(rows)
    start = 1 if len(rows[0].fields) < len(rows[1].fields) else 0
    edges, queries = rows[start:start + count], [*rows[:start], *rows[start + count:]]
    names = names_in(edges)
    are_queries = all(len(row.fields) < 3 and (numbers_in(row) or names.issuperset(row.fields))
                      for row in queries)
    if are_queries and _look_alike(edges, edges):
        return CountedEdges(edges, queries)
    return CountedEdges(rows)


def _look_alike(rows: Sequence[FieldRow], edges: Sequence[FieldRow]) -> bool:
    """Tell whether each of some rows has as many fields as the first edge."""
    return all(len(row.fields) == len(edges[0].fields) for row in rows)


def _can_number(count: int, names: Set[str]) -> bool:
    """Tell whether these can be among the names of `count` vertices."""
    if not all(map(_COUNT.fullmatch, names)):
        return len(names) <= count
    highest = count - 1 if "0" in names else count
    return max(map(int, names)) <= highest


def _can_be_edge(first: FieldRow, edges: Sequence[FieldRow], names: Set[str]) -> bool:
    """Tell whether `n m` could as well be one more edge, from the highest vertex to another."""
    ends = set(first.fields)
    return (len(ends) == 2 and first.fields[1] in names and "0" not in names
            and all(set(row.fields) != ends for row in edges))


def _is_tree(edges: Sequence[FieldRow], size: int) -> bool:
    """Tell whether `size - 1` edges join all of `size` vertices."""
    neighbours = defaultdict[str, set[str]](set)
    for row in edges:
        for name in row.ends:
            neighbours[name].update(row.ends)
    reached, frontier = set[str](), set(edges[0].ends)
    while frontier:
        reached |= frontier
        frontier = {other for name in frontier for other in neighbours[name]} - reached
    return len(reached) == size
