"""Prim's heap of the edges that lead out of its tree."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush

from ..engine.watch import Item, Watch
from ..worlds.world import Cost
from .weights import Ranking

PRUNE_ABOVE = 300_000  # edges. The step numbers of a huge maze's seed depend on this.


class EdgeHeap:
    """A heap of edges, each as its rank. `outside` is 1 for each vertex that is not in the tree."""

    def __init__(self, ranking: Ranking, outside: Sequence[int], watch: Watch) -> None:
        def item(rank: int) -> Item:
            weight, *ends = ranking.edge(rank)
            return Item(tuple(sorted(ends)), world.spell(weight))

        world = watch.world
        self._rank, self._edge = ranking
        self._outside, self._offsets, self._limit = outside, world.offsets, PRUNE_ABOVE
        self.items: list[int] = watch.heap("min-heap", [], item)

    def push_edges_out_of(self, vertex: int) -> None:
        """Add each edge from a vertex of the tree to one outside it."""
        outside, rank, items = self._outside, self._rank, self.items
        for offset in self._offsets[vertex]:
            if outside[neighbour := vertex + offset]:
                heappush(items, rank(vertex, neighbour))

    def pop_lightest(self) -> tuple[Cost, int, int]:
        """Remove the lightest edge. Return its weight, an end in the tree, and its other end."""
        edge = weight, a, b = self._edge(heappop(self.items))
        if self._outside[a]:
            return weight, b, a
        if not self._outside[b] and len(self.items) > self._limit:
            self._prune()
        return edge

    def _prune(self) -> None:
        """Drop at once all the edges that no longer lead out of the tree."""
        self.items[:] = filter(self._leads_out, self.items)
        heapify(self.items)
        self._limit = max(PRUNE_ABOVE, 3 * len(self.items))

    def _leads_out(self, rank: int) -> bool:
        _, a, b = self._edge(rank)
        return self._outside[a] != self._outside[b]
