"""A graph as plain data, which each reader fills in."""

from collections import Counter
from collections.abc import Mapping
from unicodedata import normalize

from ...errors import Ambiguous, Choice, MazeError, quoted, size_and_direction
from ...worlds.network import MAX_EDGES, Position, check_limits
from ..hints import Hints
from ..lines import fault
from .fields import number

Edge = tuple[str, str, float]

_DIRECTIONS: list[Choice] = [("a directed graph", {"directed": True}),
                             ("an undirected graph", {"directed": False})]


class GraphFile:
    def __init__(self, hints: Hints) -> None:
        self.hints = hints
        self.says_directed: bool | None = None  # None where the file does not tell
        self.lines_are_arcs = bool(hints.directed)  # or else a bare line among arrows is two arcs
        self.is_counted = False  # a judge's count comes first
        self.keeps_repeats = False  # is an edge that is given twice two edges?
        self.vertices: dict[str, str] = {}  # each name to itself, so that edges share one copy
        self.positions: dict[str, Position] = {}
        self.estimates: dict[str, float] = {}
        self.start: str | None = None
        self.goal: str | None = None
        self.numbered = False  # are its names integers?
        self.order = "name"  # of its edges, unless the file asks for its own
        self.weighted = False
        self.weights_from = ""  # the column or the attribute, as a notice names it
        self.has_unused_capacities = False  # then a flow must not take the weights for them
        self.notices: list[str] = []
        self._ignores_weights = hints.ignores_weights
        self._edges: list[tuple[int, str, str, float, bool]] = []
        self._unweighted: tuple[int, str, str] | None = None  # the first such edge

    @property
    def directed(self) -> bool:
        return bool(self.says_directed) if self.hints.directed is None else self.hints.directed

    @property
    def has_loop(self) -> bool:
        return any(a == b for _, a, b, _, _ in self._edges)

    def add_vertex(self, name: str) -> str:
        """Add a vertex if it is new, and return the one copy of its name."""
        if name not in self.vertices:
            check_limits(len(self.vertices) + 1, 0)
        return self.vertices.setdefault(name, name)

    def add_labelled(self, labels: Mapping[str, str]) -> dict[str, str]:
        """Add vertices, and return each one's name: its label if all have their own, or its key."""
        has_labels = len(set(labels.values()) - {""}) == len(labels)
        return {key: self.add_vertex(label if has_labels else key) for key, label in labels.items()}

    def add_edge(self, line: int, a: str, b: str, weight: str = "", arc: bool = False) -> None:
        """Add an edge, with its weight as it is written. A fault names the line, unless it is 0."""
        value: float = 1
        try:
            if weight and not self._ignores_weights:
                value, self.weighted = number(weight), True
            elif not self._unweighted:
                self._unweighted = line, a, b
            self._edges.append((line, self.add_vertex(a), self.add_vertex(b), value, arc))
            if len(self._edges) > MAX_EDGES:
                check_limits(0, len(self._edges))
        except MazeError as error:
            raise fault(line, error) from None
        if arc:
            self.says_directed = True

    def note_line(self, line: int, text: str, what: str = "text") -> None:
        """Give notice of how a line is taken, where it is not plain data."""
        self.notices.append(f"line {line}, {quoted(text, 30)}, is taken as {what}")

    def direct_unless_symmetric(self) -> tuple[str, str] | None:
        """Make it undirected if each arc has its opposite. Otherwise return one that has none."""
        arcs = {(a, b, weight) for _, a, b, weight, _ in self._edges}
        one_way = next(((a, b) for _, a, b, weight, _ in self._edges
                        if (b, a, weight) not in arcs), None)
        self.says_directed = one_way is not None
        return one_way

    def check_direction(self) -> None:
        """Raise Ambiguous if nothing gives the direction, and the edges may well be arcs."""
        if self.says_directed is not None or self.hints.directed is not None:
            return
        backwards = {(b, a) for _, a, b, _, _ in self._edges if b < a}
        pairs = {(a, b) for _, a, b, _, _ in self._edges if (a, b) in backwards}
        if not pairs:
            return
        both_ways = [edge for edge in self._edges if tuple(sorted(edge[1:3])) in pairs]
        lines = {(a, b): line for line, a, b, _, _ in reversed(both_ways)}
        given = {(a, b, weight) for _, a, b, weight, _ in both_ways}
        for line, a, b, weight, _ in both_ways:
            if self.is_counted or (b, a, weight) not in given:
                first, second = sorted([line, lines[b, a]])
                how = "and both are counted" if self.is_counted else "with two weights"
                raise Ambiguous(f"lines {first} and {second} join {quoted(a)} and {quoted(b)} "
                                f"both ways, {how}", _DIRECTIONS)

    def edges(self) -> list[Edge]:
        """Return the graph's edges, in the file's order."""
        return self._arcs() if self.directed else self._two_way_edges()

    def remarks(self, edges: int) -> list[str]:
        """Return the notices: what was read, and then what was chosen or passed over."""
        opening = size_and_direction(len(self.vertices), edges, self.directed)
        if self.weighted and self.weights_from:
            opening += f", weights from {self.weights_from}"
        notices = [opening, *self.notices]
        if self.weighted and self._unweighted:
            line, a, b = self._unweighted
            where = f"on line {line}" if line else f"from {quoted(a)} to {quoted(b)}"
            notices.append(f"an edge with no weight, as {where}, weighs 1")
        if repeat := self._first_repeat():
            notices.append(f"{repeat} is given again, and counts once; to keep both, list each "
                           "edge on a line, under a first line `# a-maze-ing graph 2`")
        return notices

    def _first_repeat(self) -> str:
        """Quote the first edge that is dropped for being the same as an earlier one, if any is."""
        seen = set[Edge]()
        for line, a, b, weight, arc in () if self.keeps_repeats else self._edges:
            if (a, b, weight) in seen:
                edge = f"{a} -> {b}" if arc else f"{a} {b}"
                text = quoted(f"{edge} {weight}" if self.weighted else edge)
                return f"line {line}: {text}" if line else text
            seen.add((a, b, weight))
        return ""

    def note_doubtful_order(self) -> None:
        """Give notice if the edges' order, as it has been read, is not all that the file shows."""
        if any(line == 0 for line, *_ in self._edges):
            self.notices.append("this format's reader may regroup the edges; for an exact order, "
                                "list them as in `A -> B 4`")
        elif not self.directed and len(self.edges()) < len(self._edges):
            self.notices.append("an edge that is listed both ways goes where it is first listed; "
                                "--directed keeps each vertex's own order")

    def note_look_alikes(self) -> None:
        """Give notice of two names that may be one, typed in two ways."""
        seen: dict[str, str] = {}
        for name in self.vertices:
            other = seen.setdefault(normalize("NFKC", name).casefold().rstrip("."), name)
            if other != name:
                self.notices.append(f"{quoted(other)} and {quoted(name)} are taken as two vertices")
                return

    def _arcs(self) -> list[Edge]:
        arcs = []
        for _, a, b, weight, arc in self._edges:
            arcs.append((a, b, weight))
            if not (arc or self.lines_are_arcs or a == b):
                arcs.append((b, a, weight))
        return arcs if self.keeps_repeats else list(dict.fromkeys(arcs))

    def _two_way_edges(self) -> list[Edge]:
        """Return the edges without their direction. An arc and its opposite make one edge."""
        if not self.keeps_repeats:
            return list(dict.fromkeys((a, b, weight) if a < b else (b, a, weight)
                                      for _, a, b, weight, _ in self._edges))
        edges, unpaired, are_arcs = [], Counter[Edge](), self._counts_each_edge_both_ways()
        for _, a, b, weight, has_arrow in self._edges:
            arc = has_arrow or are_arcs
            if arc and unpaired[b, a, weight]:
                unpaired[b, a, weight] -= 1
                continue
            edges.append((a, b, weight))
            if arc and a != b:
                unpaired[a, b, weight] += 1
        return edges

    def _counts_each_edge_both_ways(self) -> bool:
        """Tell whether several edges are all listed both ways. One alone may be a parallel pair."""
        if not self.is_counted or self.hints.directed is None:  # then `check_direction` has asked
            return False
        arcs = Counter((a, b, weight) for _, a, b, weight, _ in self._edges)
        return len(arcs) > 2 and all(arcs[b, a, weight] == times
                                     for (a, b, weight), times in arcs.items())
