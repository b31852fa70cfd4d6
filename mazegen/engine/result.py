"""What a run came to. Each problem has its own kind of result."""

from collections.abc import Sequence

from ..worlds.world import Trait, World
from .steps import Steps

_MOST_NAMED = 40


class Result:
    """An algorithm's answer. It is made from vertex numbers, and gives the user's own names."""

    failure = ""  # a sentence on why there is no answer, if there is none
    cycle_to_blame: Sequence[int] = ()  # with its first vertex again at the end
    cycle_name = "cycle"  # for the legend
    origin: object = None  # what the library needs to draw it

    def fields(self) -> dict[str, object]:
        """Return the attributes that `trace --json` prints."""
        return {}

    def sentence(self) -> str:
        """Say what the answer is."""
        return self.failure

    def summary(self) -> str:
        """Say the answer briefly, for the lesson panel.

        If this is empty, the last step's text shows.
        """
        return "" if self.failure else self.sentence()

    def remark(self) -> str:
        """Say what the finished picture does not tell by itself."""
        return self.failure

    def figures(self) -> dict[str, float]:
        """Return the numbers that sum it up, by name, for scoreboards and captions."""
        return {}

    def phrases(self) -> list[str]:
        """Sum it up in a few words each, for the status line."""
        return [f"{name} {figure}" for name, figure in self.figures().items()]

    def closing_steps(self) -> Steps:
        """Yield the steps that show it, which follow the algorithm's own."""
        return iter(())

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.fields() == other.fields()

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.fields().items())
        return f"{type(self).__name__}({fields})"


def named(world: World, vertices: Sequence[int], between: str = ", ",
          most: int = _MOST_NAMED) -> str:
    """List some vertices for a sentence. Of too many, only the first and last few are named."""
    if len(vertices) <= most:
        return between.join(map(world.name, vertices))
    return between.join([*map(world.name, vertices[:3]), "...", *map(world.name, vertices[-3:])])


def named_edges(world: World, edges: Sequence[tuple[int, int]], most: int = _MOST_NAMED) -> str:
    """List some edges for a sentence. Of too many, the rest are only counted."""
    link = "->" if Trait.ONE_WAY in world.traits else "-"
    names = ", ".join(f"{world.name(a)}{link}{world.name(b)}" for a, b in edges[:most])
    return f"{names} and {len(edges) - most:,} more" if edges[most:] else names
