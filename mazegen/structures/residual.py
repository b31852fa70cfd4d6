"""The residual network of a flow: where more can still be sent, and how much."""

from heapq import merge

from ..worlds.world import Cost, Trait, World


class Residual:
    """On a graph an edge's capacity is its weight. In a maze or a map each move carries 1."""

    def __init__(self, world: World) -> None:
        self._world, self._is_graph = world, Trait.GRAPH in world.traits
        self._senders: dict[int, set[int]] = {}  # by vertex: those that have ever sent it flow
        self.flow: dict[tuple[int, int], Cost] = {}  # above 0, and never both ways at once
        self.offsets = list(world.offsets)  # by vertex: to each neighbour that it can send more to
        if self._is_graph and 0 in world.edge_weights():
            for vertex in world.vertices():
                self._refresh(vertex)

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
        self._refresh(a)
        self._refresh(b)

    def every_offset(self, vertex: int) -> list[int]:
        """List the offsets of a vertex's edges, full or not, and of its back edges, as ties go."""
        own = self._world.offsets[vertex]
        back = sorted(tail - vertex for tail in self._senders.get(vertex, ())
                      if (tail, vertex) in self.flow and tail - vertex not in own)
        return list(merge(own, back))

    def _refresh(self, vertex: int) -> None:
        self.offsets[vertex] = [offset for offset in self.every_offset(vertex)
                                if self.room(vertex, vertex + offset)]
