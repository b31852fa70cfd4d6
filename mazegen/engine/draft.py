"""A small random graph in the making, which a problem can reshape into an example that suits it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Draft(NamedTuple):
    """A graph whose vertices count from 0, left to right, from the start to the goal.

    As it is first drawn, it is connected, no edges cross, each has its lower end first, and the
    first `size - 1` of them are a spanning tree. Weights are dealt afterwards.
    """

    size: int
    edges: Sequence[tuple[int, int]]
    numbers: Iterator[int]  # random ones, from the seed
    directed: bool = False
    weighted: bool = True

    def shuffled_vertices(self) -> list[int]:
        return sorted(range(self.size), key=lambda _: next(self.numbers))

    def pointing_up(self, rank: Sequence[int]) -> "Draft":
        """Make each edge an arc to its end of higher rank, so that there is no cycle."""
        arcs = [(a, b) if (rank[a], a) < (rank[b], b) else (b, a) for a, b in self.edges]
        return self._replace(edges=arcs, directed=True)

    def moves_from(self, start: int) -> dict[int, int]:
        """Count the moves to each vertex in reach, along the edges in either direction."""
        moves, queue = {start: 0}, [start]
        for vertex in queue:
            for other in (a + b - vertex for a, b in self.edges if vertex in (a, b)):
                if other not in moves:
                    moves[other] = moves[vertex] + 1
                    queue.append(other)
        return moves
