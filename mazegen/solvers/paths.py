"""What the solvers share: links back to the start, and the steps that they end with."""

from collections.abc import Callable, Iterator, MutableSequence, Sequence
from itertools import count, repeat

from ..engine.marks import Mark
from ..engine.steps import Shape, Step, Steps
from ..engine.tables import NOWHERE
from ..engine.watch import Watch
from ..worlds.lookups import filled
from ..worlds.world import Trait, World

TRACE = Step("trace the path back", "Follow the links back to the entry: {b} is on the path.",
             mark=Mark.PATH)
NO_WAY = Step("if none is left, there is no path",
              "Every cell in reach has been searched. {sealed}", Shape.NOTHING, fails=True)


def unlinked(world: World, start: int) -> MutableSequence[int]:
    """A link for each vertex: the start comes from itself, and the rest from nowhere as yet."""
    came_from = filled(world.size, NOWHERE)
    came_from[start] = start
    return came_from


def lineage(came_from: Sequence[int], cell: int) -> list[int]:
    """A vertex, the one it was reached from, and so on."""
    cells = [cell]
    while (parent := came_from[cell]) != cell:
        cells.append(cell := parent)
    return cells


def depths(*searches: Sequence[int]) -> Callable[[int], list[str]]:
    """Labels that count each vertex's links."""
    return lambda cell: [str(len(lineage(came_from, cell)) - 1)
                         for came_from in searches if came_from[cell] != NOWHERE]


def trace(backwards: list[int]) -> Steps:
    """The steps that show a path, given from the exit to the entry."""
    return zip(repeat(TRACE), backwards[:1] + backwards, backwards)


def no_way(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    """How a search ends that has nothing left to look at. With no goal, that is no failure."""
    if goal is not None:
        watch.facts["sealed"] = lambda: sealed(world, start, goal)
        yield NO_WAY, 0, 0


def sealed(world: World, start: int, goal: int) -> str:
    """Why there is no path."""
    if Trait.NAMED in world.traits:
        return f"No path leads from {world.name(start)} to {world.name(goal)}."
    return world.say("The entry is sealed off." if not world.offsets[start]
                     else "The exit is sealed off." if not world.offsets[goal]
                     else "The entry and the exit are sealed off from each other.")


def tickets(ties: str) -> Iterator[int]:
    """What to put behind a heap entry's priority. Where these are equal too, the name decides."""
    return repeat(0) if ties == "name" else count()


def order_rule(world: World) -> list[str]:
    return ["Neighbours go in name order."] * (Trait.NAMED in world.traits)


def tie_rule(world: World) -> list[str]:
    return ["Ties go to the first name."] * (Trait.NAMED in world.traits)
