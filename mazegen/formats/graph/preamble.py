"""The lines round a list of edges: titles, counts, a doubtful first line, and a footer."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence, Set
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from ...errors import Ambiguous, Choice, MazeError, counted, quoted
from ...worlds.network import check_limits
from ..lines import Line, fault, two_readings
from .columns import NEEDS_ENDS, heading, heads_edges, role
from .fields import FieldRow, Link, are_numbers, is_number, section
from .graph_file import GraphFile

MOST_TITLES = 10

_COUNT = re.compile("0|[1-9][0-9]{0,11}")
_LAST_LINE = re.compile(r"END|EOF|(0|-1) \1(?: \1)?")
_DIRECTION = re.compile(
    r"\W*(?:this is )?(?:an? )?(?:(?:un)?weighted,? )?(?:(un)?directed|digraph|asym)"
    r"(?:,? (?:un)?weighted| acyclic)?(?: (?:multi)?graph\b.*|[: =]+(?:true|yes))?\W*", re.I)
_AS_EDGE: Choice = "an edge", {"first_line": "edge"}
_AS_HEADING: Choice = "a heading", {"first_line": "heading"}
_AS_COUNTS: Choice = "counts of vertices and edges", {"first_line": "counts"}


class Body(NamedTuple):
    """The rows that hold data, and what the lines above them say."""

    rows: Sequence[FieldRow]
    heading: FieldRow | None = None
    vertex_count: int | None = None
    queries: Sequence[FieldRow] = ()


def has_two_counts(rows: Sequence[FieldRow]) -> bool:
    """Tell whether Sedgewick's two lines come first: how many vertices, and how many edges."""
    return (len(rows) > 2 and len(rows[2].fields) > 1
            and all(len(row.fields) == 1 and _are_counts(row) for row in rows[:2]))


def lists_people(rows: Sequence[FieldRow]) -> bool:
    """Tell whether the first row is a class list's heading, such as `Surname,First name`."""
    if not rows or heading(rows[0].fields):
        return False
    return any(role(word) == "person" and not any(word in row.fields for row in rows[1:])
               for word in rows[0].fields[:2])


def direction_in(text: str) -> bool | None:
    """Return True for a line such as `# Directed graph`, and False for `undirected`."""
    found = _DIRECTION.fullmatch(text[:200])
    return not found[1] if found else None


def said_direction(lines: Iterable[Line]) -> bool | None:
    """Return what one of the first lines says of the graph's direction, if any does."""
    said = (direction_in(text) for _, text in islice(lines, MOST_TITLES))
    return next((way for way in said if way is not None), None)


def note_queries(graph: GraphFile, queries: Sequence[FieldRow]) -> None:
    """Take a judge's lone `s t` or `s` as the ends, and give notice of any other queries."""
    first, names = queries[0], queries[0].fields
    if queries[1:] or not graph.vertices.keys() >= set(names):
        what = "the start of the queries, which are not used"
    elif names[1:]:
        graph.start, graph.goal = names
        what = "the start and the goal"
    else:
        graph.start, what = names[0], "the start"
    graph.note_line(first.number, first.text, what)


def counted_names(count: int, known: Container[str]) -> list[str]:
    """Return the names of numbered vertices. They count from 1, unless a 0 is known."""
    first = 0 if "0" in known else 1
    return list(map(str, range(first, first + count)))


def add_counted(graph: GraphFile, count: int) -> None:
    """Add the counted vertices that no edge names."""
    check_limits(count, 0)
    expected = counted_names(count, graph.vertices)
    if set(graph.vertices) <= set(expected):
        graph.vertices.update(zip(expected, expected))
    elif len(graph.vertices) != count:
        stranger = min(set(graph.vertices) - set(expected))
        raise MazeError(f"it counts {counted(count, 'vertex', 'vertices')}, but the "
                        f"edges name {len(graph.vertices):,}, such as {quoted(stranger)}")


class Preamble:
    """Accounts for the rows of an unsigned list that are not edges."""

    def __init__(self, rows: Sequence[FieldRow], graph: GraphFile) -> None:
        self._rows, self._graph = rows, graph
        if rows and re.fullmatch("[0-9]+ +[0-9]+", rows[0].text):  # perhaps above a CSV
            self._rows = [FieldRow(rows[0].number, rows[0].text.split(), 2), *rows[1:]]
        self._is_parted_alike = self._rows[:1] == rows[:1]

    def body(self) -> Body:
        """Take off the titles, the footer and any heading or counts, and return what is left."""
        if lists_people(self._rows) and not self._graph.hints.format:
            raise Ambiguous(f"line {self._rows[0].number}, {quoted(self._rows[0].text, 30)}, "
                            "heads a list of people", [("a list of edges", {"format": "edges"})])
        titles = self._take_titles()
        self._take_footer()
        if not self._rows:
            return Body([])
        first, asked = self._rows[0], self._graph.hints.first_line
        # The last title may be a heading in words that we do not know.
        above = titles[-1] if titles and len(titles[-1].fields) == len(first.fields) > 2 else None
        try:
            kind = "edge" if above and not heading(first.fields) else self._kind_of_first()
        except Ambiguous:
            if asked is None:
                raise
            kind = ""
        if asked and not (titles and (asked, kind) == ("heading", "edge")):
            kind = asked
        if kind == "counts":
            return self._after_counts()
        if kind == "heading":
            if len(first.fields) == 2 or not heading(first.fields):
                self._graph.note_line(first.number, first.text, "a heading")
            return Body(self._rows[1:], first)
        return Body(self._rows, above)

    def _take_titles(self) -> list[FieldRow]:
        titles = []
        for row in self._rows[:-1][:MOST_TITLES]:
            said = direction_in(row.text)
            if said is not None and not self._recurs(row):
                self._graph.says_directed = said
            elif self._is_title(row):
                titles.append(row)
            else:
                break
            self._rows = self._rows[1:]
        if titles:
            self._graph.note_line(titles[0].number, titles[0].text)
        return titles

    def _take_footer(self) -> None:
        footer = None
        for _ in range(min(MOST_TITLES, len(self._rows) - 1)):
            if not self._is_footer(self._rows[-1]):
                break
            footer, self._rows = self._rows[-1], self._rows[:-1]
        if footer:
            self._graph.note_line(footer.number, footer.text)

    def _is_title(self, row: FieldRow) -> bool:
        """Tell whether a row above the edges cannot be data."""
        fields = row.fields
        if section(row) or Link in map(type, fields) or is_number(fields[0]):
            return False
        if self._is_heading(row):
            return False
        if len(fields) == 2:
            return any(self._is_heading(below) and len(below.fields) > 2
                       for below in self._rows[1:3]) and not heading(fields)
        if len(fields) > 2 and re.search("[0-9]", fields[2]) and not fields[2][0].isalpha():
            return len(fields) > 3 and _is_prose(fields) and not self._recurs(row)
        if len(fields) > 1 and is_number(fields[-1]) and not _is_prose(fields):
            return False  # `New York Los Angeles 4` is a spoilt edge
        return not self._recurs(row)

    def _is_footer(self, row: FieldRow) -> bool:
        """Tell whether the last row is `END`, `0 0`, or a sentence that names no vertex."""
        words = row.text.split()
        if _LAST_LINE.fullmatch(row.text):
            return not self._recurs(row)
        is_one_cell = len(row.fields) == 1 and len(words) > 2
        is_sentence = len(row.fields) == len(words) > 3 and len(self._rows[0].fields) < 4
        return ((is_one_cell or is_sentence) and _is_prose(words) and not is_number(words[-1])
                and not re.search("[,;=]|->|--", row.text) and not any(map(section, self._rows))
                and self._uses.keys().isdisjoint(set(words) - set(row.fields[:2]))
                and not self._recurs(row))

    def _is_heading(self, row: FieldRow) -> bool:
        """Tell whether a row is made of the vocabulary, and has room for the table below it."""
        roles = heading(row.fields)
        if not roles or not heads_edges(roles):
            return bool(roles)
        below = next((other for other in self._rows[:MOST_TITLES] if other.number > row.number),
                     row)
        return max(roles["from"], roles["to"]) < below.width <= row.width + 1

    def _kind_of_first(self) -> str:
        """Return `heading`, `counts` or `edge`, or raise Ambiguous."""
        first, rest = self._rows[0], self._rows[1:]
        if _are_counts(first) and rest:
            return self._kind_of_numbers(first, rest)
        if len(first.fields) != 2 or not rest:
            return "heading" if len(first.fields) > 2 and heading(first.fields) else "edge"
        is_narrower = all(len(row.fields) > 2 for row in rest)
        if not heading(first.fields):
            roles = {role(word) for word in first.fields if len(word) > 1}
            if roles & {"from", "to"} and roles & {"weight", "measure"} and not self._recurs(first):
                raise fault(first.number, NEEDS_ENDS)
            if role(first.fields[1]) in ("weight", "measure") and not self._recurs(first) and any(
                    len(row.fields) == 2 and is_number(row.fields[1]) for row in rest):
                return "heading"  # as in `Edge,Weight`
            kind, is_doubtful = "edge", self._stands_apart(first, rest, is_narrower)
        elif self._recurs(first):
            kind, is_doubtful = "edge", is_narrower
        else:  # `v1 v2` is in doubt above `v3 v4`
            stems = set(map(_stem, first.fields))
            kind, is_doubtful = "heading", len(stems) == 1 and _stem(rest[0].fields[0]) in stems
        if is_doubtful:
            raise _doubt(first, _AS_HEADING, _AS_EDGE)
        if kind == "edge" and all(re.fullmatch(r"\D{3,}", word) and self._uses[word] == 1
                                  for word in first.fields):
            self._graph.note_line(first.number, first.text, "an edge, and not as a heading")
        return kind

    def _stands_apart(self, first: FieldRow, rest: Sequence[FieldRow], is_narrower: bool) -> bool:
        """Tell whether two words are so unlike the edges below that they may be a title."""
        a, b = first.fields
        if self._uses[a] > 1 or is_number(a):
            return False
        if not is_number(b) and all(are_numbers(row.fields[1:2]) for row in rest):
            return True
        if self._uses[b] == 1 and any(len(word) > 2 and role(word) for word in (a, b)):
            return True
        # Either the others all have more, or this alone would be cut off from all other edges.
        return len(a) > 2 and (is_narrower or b.isalpha() and self._uses[b] == 1 and all(
            max(self._uses[name] for name in row.fields) > 1 for row in rest))

    def _kind_of_numbers(self, first: FieldRow, rest: Sequence[FieldRow]) -> str:
        """Return `counts` or `edge` for a first row of whole numbers, or raise Ambiguous."""
        numbers = list(map(int, first.fields))
        if has_two_counts(self._rows) or len(numbers) < 3 and all(
                len(row.fields) > len(numbers) for row in rest):
            return "counts"
        if len(numbers) == 1:
            return "counts" if len(rest[0].fields) > 1 else "edge"
        if len(numbers) == 3 and numbers[0] == numbers[1] and numbers[2] == len(rest):
            raise _doubt(first, _AS_HEADING, _AS_EDGE)  # the size of a sparse matrix
        edges, queries = _edges_and_queries(rest, numbers[1])
        names = {name for row in edges for name in row.fields[:2]}
        if not _could_count(numbers[0], names):
            if numbers[:2] == [len(names), len(rest)]:  # though they do not count from 0 or 1
                raise _doubt(first, _AS_COUNTS, _AS_EDGE)
            return "edge"
        widths = [len(row.fields) for row in rest[:numbers[1] + 1]]
        if len(numbers) == 2 and not queries and set(widths[:-1]) == {3} and widths[-1] == 2:
            raise _doubt(first, _AS_COUNTS, _AS_EDGE)  # a judge's several graphs
        is_alike = all(len(row.fields) == len(edges[0].fields) for row in queries)
        asked = {name for row in queries for name in row.fields}
        asks_of_others = not (asked <= names if queries[1:]
                              else _could_count(numbers[0], names | asked))
        if numbers[1] != len(edges) or is_alike and (asks_of_others or len(queries) >= len(edges)):
            if len(numbers) == 2 and (self._uses[first.fields[1]] == 1 or len(set(numbers)) == 1):
                self._graph.note_line(first.number, first.text, "an edge, since as a count of "
                                      f"edges it should say {len(rest):,}")
            return "edge"
        if len(numbers) > 2:  # a judge's `n m source`
            raise _doubt(first, _AS_COUNTS, _AS_EDGE)
        if queries and is_alike:
            raise _doubt(first, (f"counts, with a query on line {queries[0].number}",
                                 _AS_COUNTS[1]), _AS_EDGE)
        if not queries and self._is_parted_alike and _could_join(first, edges, names):
            raise _doubt(first, _AS_COUNTS, _AS_EDGE)
        self._graph.note_line(first.number, first.text, "counts of the vertices and the edges")
        return "counts"

    def _after_counts(self) -> Body:
        """Return the rows below the counts, which must agree with them."""
        lines = self._rows[:2 if has_two_counts(self._rows) else 1]
        rows = self._rows[len(lines):]
        if not _are_counts(lines[0]):
            raise fault(lines[0].number, f"{quoted(lines[0].text)} is not a count")
        vertices, *more = (int(field) for line in lines for field in line.fields)
        check_limits(vertices, more[0] if more else 0)
        if not more:
            for row in rows:
                if len(row.fields) != len(rows[0].fields):
                    raise fault(row.number, f"{quoted(row.text)} is unlike the first edge, "
                                f"{quoted(rows[0].text)}")
            return Body(rows, vertex_count=vertices)
        edges, queries = _edges_and_queries(rows, more[0])
        if more[0] != len(edges):
            raise Ambiguous(f"line {lines[-1].number}: it promises {counted(more[0], 'edge')}, but "
                            f"{len(rows):,} follow", [_AS_HEADING])
        self._graph.keeps_repeats = True
        return Body(edges, None, vertices, queries)

    def _recurs(self, row: FieldRow) -> bool:
        """Tell whether another row has one of this row's words as a vertex."""
        words = row.fields if len(row.fields) < 5 else row.fields[:2]
        return any(self._uses[word] > (1 if word in row.fields[:2] else 0) for word in words)

    @cached_property
    def _uses(self) -> Counter[str]:
        """Count the different rows that have each name."""
        ends = (fields[::2] if len(fields) == 3 and isinstance(fields[1], Link) else fields[:2]
                for fields in {tuple(row.fields[:3]) for row in self._rows})
        return Counter(chain.from_iterable(map(set, ends)))


def _doubt(row: FieldRow, *choices: Choice) -> Ambiguous:
    return two_readings(row.number, row.text, *choices)


def _are_counts(row: FieldRow) -> bool:
    return all(map(_COUNT.fullmatch, row.fields))


def _edges_and_queries(rows: Sequence[FieldRow],
                       count: int) -> tuple[Sequence[FieldRow], Sequence[FieldRow]]:
    """Part a judge's counted edges from the lines like `s t` round them, if that is what they are.

    Such a line may come first only if it is narrower than the edges.
    """
    if not 0 < count < len(rows):
        return rows, ()
    start = 1 if len(rows[0].fields) < len(rows[1].fields) else 0
    edges, queries = rows[start:start + count], [*rows[:start], *rows[start + count:]]
    names = {name for row in edges for name in row.fields[:2]}
    if len({len(row.fields) for row in edges}) == 1 and all(
            len(row.fields) < 3 and (_are_counts(row) or names.issuperset(row.fields))
            for row in queries):
        return edges, queries
    return rows, ()


def _could_join(first: FieldRow, edges: Sequence[FieldRow], names: Set[str]) -> bool:
    """Tell whether `n m` could as well be one more edge, from the highest vertex to another."""
    n, m = first.fields
    return (n != m and m in names and "0" not in names
            and all(set(row.fields) != {n, m} for row in edges))


def _could_count(count: int, names: Set[str]) -> bool:
    """Tell whether these can be among the names of `count` vertices."""
    if not all(map(_COUNT.fullmatch, names)):
        return len(names) <= count
    highest = count - 1 if "0" in names else count
    return max(map(int, names)) <= highest


def _is_prose(words: Sequence[str]) -> bool:
    """Tell whether words read as a sentence: a capital first, and then some in lower case."""
    return words[0][:1].isupper() and any(word.islower() for word in words[1:])


def _stem(name: str) -> tuple[str, bool]:
    """Return what a name shares with its series: `v` for `v12`, and `City ` for `City A`."""
    stem = name.rstrip("0123456789")
    return (name[:-1] if stem == name else stem), name[-1:].isupper()
