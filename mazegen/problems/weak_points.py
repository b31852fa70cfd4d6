"""Where would it break? Without a bridge or a cut vertex, its part of the graph falls apart."""

from collections.abc import Sequence
from typing import Any

from ..engine.algorithm import Problem
from ..engine.draft import Draft
from ..engine.marks import Mark, Stroke
from ..engine.result import Result, named, named_edges
from ..engine.steps import Shape, Step, Steps
from ..errors import counted
from ..worlds.world import Trait, World

Pair = tuple[int, int]

UNAVOIDABLE = Step("mark those before the {exit}",
                   "Every way from the {entry} to the {exit} crosses the bridge from {a} to {b}.",
                   Shape.WALL, mark=Mark.PATH, stroke=Stroke.PATH, needs=Trait.CELLS)

_MOST_NAMED = 8


class WeakPoints(Result):
    """The `bridges` and the `cut_vertices`, in name order, and the bridges before the goal."""

    def __init__(self, world: World, bridges: Sequence[Pair], cut_vertices: Sequence[int],
                 unavoidable: Sequence[Pair] | None) -> None:
        self.world, self._unavoidable = world, unavoidable
        self._bridges, self._cut_vertices = bridges, cut_vertices

    @property
    def bridges(self) -> list[tuple[Any, Any]]:
        return self._keys(self._sorted_bridges())

    @property
    def cut_vertices(self) -> list[Any]:
        return self.world.keys_of(sorted(self._cut_vertices))

    @property
    def unavoidable(self) -> list[tuple[Any, Any]] | None:
        """The bridges that every path to the goal crosses, in that order. None with no path."""
        return None if self._unavoidable is None else self._keys(self._unavoidable)

    def fields(self) -> dict[str, object]:
        return {"bridges": self.bridges, "cut_vertices": self.cut_vertices,
                "unavoidable": self.unavoidable}

    def sentence(self) -> str:
        world = self.world
        if Trait.GRAPH in world.traits:
            edges = named_edges(world, self._sorted_bridges(), _MOST_NAMED)
            vertices = named(world, sorted(self._cut_vertices), most=_MOST_NAMED)
            return f"Bridges: {edges or 'none'}. Cut vertices: {vertices or 'none'}."
        bridges = counted(len(self._bridges), "bridge")
        if self._unavoidable is None:
            return world.say(f"{bridges}. No way leads from the {{entry}} to the {{exit}}.")
        if not self._unavoidable:
            return world.say(f"{bridges}, and no way to the {{exit}} has to cross one.")
        return world.say(f"{bridges}, and every way to the {{exit}} has to cross "
                         f"{len(self._unavoidable):,}.")

    def figures(self) -> dict[str, float]:
        return {"bridges": len(self._bridges), "cut vertices": len(self._cut_vertices)}

    def phrases(self) -> list[str]:
        bridges = counted(len(self._bridges), "bridge")
        if Trait.GRAPH in self.world.traits or self._unavoidable is None:
            return [bridges]
        return [bridges, f"{len(self._unavoidable):,} unavoidable"]

    def closing_steps(self) -> Steps:
        if UNAVOIDABLE.needs in self.world.traits:
            for a, b in self._unavoidable or ():
                yield UNAVOIDABLE, a, b

    def _sorted_bridges(self) -> list[Pair]:
        return sorted((a, b) if a < b else (b, a) for a, b in self._bridges)

    def _keys(self, pairs: Sequence[Pair]) -> list[tuple[Any, Any]]:
        return [(self.world.key(a), self.world.key(b)) for a, b in pairs]


def _with_a_bridge(draft: Draft) -> Draft:
    """Make a bridge of one edge of the draft's tree, by dropping the edges that go round it."""
    def split_at(bridge: Pair) -> tuple[bool, list[Pair]]:
        """Tell whether both sides have several vertices, and list the edges that can stay."""
        side = draft._replace(edges=[edge for edge in tree if edge != bridge]).moves_from(bridge[0])
        return (1 < len(side) < draft.size - 1,
                [(a, b) for a, b in draft.edges if (a in side) == (b in side) or (a, b) == bridge])

    tree = draft.edges[:draft.size - 1]
    _, edges = max(map(split_at, tree), key=lambda split: (split[0], len(split[1])))
    return draft._replace(edges=edges)


# An unavoidable bridge leads to a cut cell, or to the exit.
WEAK_POINTS = Problem("Where would it break?", Trait.TWO_WAY, has_ends_on_grids=True,
                      shows_mud=False, under_path=Mark.OTHER_SIDE, example=_with_a_bridge)
