"""What does a whole depth-first search find? Two times for each vertex, and each edge's kind."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ..engine.algorithm import Problem
from ..engine.result import Result, named
from ..worlds.world import Trait, World
from .one_way_streets import one_way_streets

_MOST_NAMED = 20


class EdgeLog(list[Any]):
    """Each edge's tail, head and kind in turn. Tuples would slow a large search."""

    def since(self, length: int = 0) -> Iterator[tuple[int, int, str]]:
        """Yield the edges that were added after the log had that length."""
        return zip(self[length::3], self[length + 1::3], self[length + 2::3])


class DepthFirstForest(Result):
    """When each vertex was `discovered` and `finished`, on one clock from 1, and `edge_kinds`."""

    def __init__(self, world: World, discovered: Sequence[int], finished: Sequence[int],
                 edges: EdgeLog) -> None:
        self.world, self._edges = world, edges
        self._discovered, self._finished = discovered, finished

    @cached_property
    def discovered(self) -> dict[Any, int]:
        return self._by_name(self._discovered)

    @cached_property
    def finished(self) -> dict[Any, int]:
        return self._by_name(self._finished)

    @cached_property
    def edge_kinds(self) -> list[tuple[Any, Any, str]]:
        """List each edge once, in the order met, as "tree", "back", "forward" or "cross"."""
        tails, heads, kinds = (self._edges[part::3] for part in range(3))
        return list(zip(self.world.keys_of(tails), self.world.keys_of(heads), kinds))

    def fields(self) -> dict[str, object]:
        return {"discovered": self.discovered, "finished": self.finished,
                "edge_kinds": self.edge_kinds}

    def sentence(self) -> str:
        """Count the edges of each kind and, if they are few, name those outside the forest."""
        if not 0 < self._counts.total() - self._counts["tree"] <= _MOST_NAMED:
            return self.summary()
        arrow = " -> " if Trait.ONE_WAY in self.world.traits else "-"
        by_kind: dict[str, list[str]] = {}
        for a, b, kind in self._edges.since():
            if kind != "tree":
                by_kind.setdefault(kind, []).append(named(self.world, (a, b), arrow))
        listed = (f"{kind.title()}: {', '.join(edges)}." for kind, edges in by_kind.items())
        return " ".join([self.summary(), *listed])

    def summary(self) -> str:
        kinds = ["tree", "back"]
        if Trait.ONE_WAY in self.world.traits:
            kinds += "forward", "cross"
        counts = ", ".join(f"{self._counts[kind]:,} {kind}" for kind in kinds)
        verdict = ("A back edge closes a {loop}." if self._counts["back"]
                   else "With no back edge, there is no {loop}.")
        return f"Edges: {counts}. {self.world.say(verdict)}"

    def figures(self) -> dict[str, float]:
        return {"trees": self.world.area - self._counts["tree"]}

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(self._edges[2::3])

    def _by_name(self, times: Sequence[int]) -> dict[Any, int]:
        vertices = list(self.world.vertices())
        return dict(zip(self.world.keys_of(vertices), map(times.__getitem__, vertices)))


DEPTH_FIRST_FOREST = Problem("What kind is each edge?", example=one_way_streets)
