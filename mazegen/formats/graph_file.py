"""A graph as plain data, gathered line by line, so that a fault can name its lines."""

from collections.abc import Iterator
from math import cos, radians

from ..errors import MazeError, quoted
from ..worlds.network import Position, check_limits
from .lines import fault


class GraphFile:
    def __init__(self, directed: bool = False) -> None:
        self.directed = self._all_arcs = directed
        self.vertices: dict[str, str] = {}  # each name to itself, so that edges share one copy
        self.positions: dict[str, Position] = {}
        self.estimates: dict[str, float] = {}
        self.start: str | None = None
        self.goal: str | None = None
        self.numbered = False  # are its names integers?
        self.weighted = False
        self.notices: list[str] = []
        self._edges: list[tuple[int, str, str, float, bool]] = []
        self._unweighted = 0  # the first such line

    def add_vertex(self, name: str) -> str:
        if name not in self.vertices:
            check_limits(len(self.vertices) + 1, 0)
        return self.vertices.setdefault(name, name)

    def add_edge(self, line: int, a: str, b: str, weight: float | None, arc: bool = False) -> None:
        if a == b:
            raise fault(line, f"an edge leads from {quoted(a)} to itself; remove it")
        if weight is None:
            weight, self._unweighted = 1, self._unweighted or line
        else:
            self.weighted = True
        self.directed |= arc
        self._edges.append((line, self.add_vertex(a), self.add_vertex(b), weight, arc))
        check_limits(0, len(self._edges))

    def place_on_globe(self, degrees: dict[str, Position]) -> None:
        """From longitude and latitude: north is up, and a mile is as long either way."""
        shrink = cos(radians(sum(latitude for _, latitude in degrees.values()) / len(degrees)))
        self.positions.update({name: (round(longitude * shrink, 9), -latitude)
                               for name, (longitude, latitude) in degrees.items()})

    def edges(self) -> Iterator[tuple[str, str, float]]:
        """Each once. Among arrows, a bare line goes both ways."""
        seen: dict[tuple[str, str], tuple[int, float]] = {}
        for line, a, b, weight, arc in self._edges:
            ways = [(a, b)] if arc or self._all_arcs else [(a, b), (b, a)]
            for way in ways if self.directed else [min(ways)]:
                if way not in seen:
                    seen[way] = line, weight
                    yield (*way, weight)
                elif seen[way][1] != weight:
                    first, known = seen[way]
                    raise MazeError(
                        f"{f'lines {first} and {line}: ' * bool(line)}the edge from {quoted(a)} to "
                        f"{quoted(b)} has two weights, {known} and {weight}; keep one"
                        + ", or read the edges as arcs with --directed" * (not self.directed))

    def remarks(self) -> list[str]:
        """The notices, with what shows only once the whole file is read."""
        if not (self.weighted and self._unweighted):
            return self.notices
        return [*self.notices, f"an edge with no weight, as on line {self._unweighted}, weighs 1"]
