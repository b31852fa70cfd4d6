"""What the latest step did to union-find's forest."""

from array import array
from collections.abc import MutableSequence, Sequence
from functools import cached_property


class Forest:
    """Union-find's parents, now and a step ago, so that union-find itself records nothing."""

    def __init__(self, parents: Sequence[int]) -> None:
        self.parents = parents
        # Each vertex that has a new parent, with its old one: itself, if it was a root.
        self.moved: dict[int, int] = {}

    def follow(self, a: int, b: int) -> None:
        """Note which vertices have moved. Only those between an edge and its roots can have."""
        before, parents, moved = self._before, self.parents, {}
        for vertex in a, b:
            while True:
                old = before[vertex]
                if old != parents[vertex]:
                    moved[vertex], before[vertex] = old, parents[vertex]
                if old == vertex:
                    break
                vertex = old
        self.moved = moved

    def way_up(self, vertex: int) -> list[int]:
        """List a vertex, its parent, and so on to its root."""
        way = [vertex]
        while self.parents[vertex] != vertex:
            way.append(vertex := self.parents[vertex])
        return way

    @cached_property
    def _before(self) -> MutableSequence[int]:
        return array("i", range(len(self.parents)))
