"""The residual network of a flow: where more can still be sent, and how much."""

from functools import cached_property
from heapq import merge
from itertools import chain

from ..worlds.world import Cost, Trait, World


class Residual:
    """A flow, and the room that it leaves.

    On a graph an edge's capacity is its weight. In a maze or a map each move carries 1.
    """

    def __init__(self, world: World) -> None:
        self._world, self._is_graph = world, Trait.GRAPH in world.traits
        self._senders: dict[int, set[int]] = {}  # by vertex: those that have ever sent it flow
        self.flow: dict[tuple[int, int], Cost] = {}  # above 0, and never both ways at once
        self.offsets = list(world.offsets)  # by vertex: to each neighbour that it can send more to
        self._has_closed_edges = self._is_graph and 0 in world.edge_weights()
        if self._has_closed_edges:
            self.offsets = [[offset for offset in offsets if self.capacity(a, a + offset)]
                            for a, offsets in enumerate(world.offsets)]

    def capacity(self, a: int, b: int) -> Cost:
        """Return what the edges from `a` to `b` can carry together."""
        if b - a not in self._world.offsets[a]:
            return 0
        return sum(self._world.weights_between(a, b)) if self._is_graph else 1

    def room(self, a: int, b: int) -> Cost:
        """Return how much more can go from `a` to `b`, counting any flow that can be undone."""
        return self.capacity(a, b) - self.flow.get((a, b), 0) + self.flow.get((b, a), 0)

    def add(self, a: int, b: int, amount: Cost) -> None:
        """Change the flow from `a` to `b`. A negative amount takes some back."""
        self.flow[a, b] = self.flow.get((a, b), 0) + amount
        if not self.flow[a, b]:
            del self.flow[a, b]
        self._senders.setdefault(b, set()).add(a)
        self._refresh(a, b)
        self._refresh(b, a)

    def inflow(self, vertex: int) -> Cost:
        return sum(self.flow.get((tail, vertex), 0) for tail in self._senders.get(vertex, ()))

    def full_edges(self) -> list[tuple[int, int]]:
        """List the edges that have no room, in the order of their ends."""
        world = self._world
        edges = ([(a, b) for a in world.vertices() for b in world.neighbours(a)]
                 if self._has_closed_edges else self.flow)
        return sorted(edge for edge in edges if not self.room(*edge))

    def every_offset(self, vertex: int) -> list[int]:
        """List the offsets of a vertex's edges, full or not, and of its back edges, as ties go."""
        own = self._world.offsets[vertex]
        back = sorted(tail - vertex for tail in self._senders.get(vertex, ())
                      if (tail, vertex) in self.flow and tail - vertex not in own)
        return list(merge(own, back))

    def near_shortest_paths(self, source: int, sink: int) -> set[int] | None:
        """Return a set of vertices that holds every shortest path with room, or None with no path.

        It searches from both ends, and so sees only a small part of a large graph.
        """
        offsets, tails, heads = self.offsets, self._tails, self._world.neighbours
        ahead, behind, front, back = {source}, {sink}, {source}, {sink}
        while front.isdisjoint(back):
            if len(front) <= len(back):
                front = {a + offset for a in front for offset in offsets[a]} - ahead
                ahead |= front
            else:
                back = {a for b in back for a in chain(tails[b], heads(b))
                        if b - a in offsets[a]} - behind
                behind |= back
            if not (front and back):
                return None
        return ahead | behind

    @cached_property
    def _tails(self) -> list[list[int]]:
        """By vertex: those with an arc into it. Two-way edges need no such list."""
        tails: list[list[int]] = [[] for _ in range(self._world.size)]
        if Trait.ONE_WAY in self._world.traits:
            for tail, offsets in enumerate(self._world.offsets):
                for offset in offsets:
                    tails[tail + offset].append(tail)
        return tails

    def _refresh(self, a: int, b: int) -> None:
        """Put `b` among the offsets of `a`, or take it out, as the room between them says."""
        is_listed, has_room = b - a in self.offsets[a], self.room(a, b) > 0
        if is_listed and not has_room:
            self.offsets[a] = [offset for offset in self.offsets[a] if offset != b - a]
        elif has_room and not is_listed:
            listed = {*self.offsets[a], b - a}
            self.offsets[a] = [offset for offset in self.every_offset(a) if offset in listed]
