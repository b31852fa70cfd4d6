"""Which way? A search finds a path to its goal or, with no goal, how far away each vertex is."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import repeat
from math import inf
from typing import Any

from ..engine.algorithm import Inputs, Problem, Record
from ..engine.marks import Mark
from ..engine.result import Result, named
from ..engine.steps import Shape, Step, Steps
from ..errors import counted
from ..worlds.world import Cost, Trait, World

TRACE = Step("trace the path back", "Follow the links back to the {entry}: {b} is on the path.",
             mark=Mark.PATH, traces=True)
NO_WAY = Step("if the {exit} is unreached: no path", "{failure}", Shape.NOTHING, fails=True)
NEGATIVE_CYCLE = Step("  still changing in pass V: fail", "{failure}", Shape.NOTHING, fails=True,
                      needs=Trait.GRAPH)

_MOST_IN_PANEL = 8  # vertices of a path
_MOST_IN_CYCLE = 12
_LONGEST_WORD = 16


class Search(Result):
    """A `path` with its `length` and `cost`, or else `distances`; and the `order` of expansion."""

    cycle_name = "negative cycle"
    route: Sequence[int] = ()  # the path's vertices
    expanded: Sequence[int] = ()
    passes = 0  # over all the edges, if that is how it works
    last_step: Step | None = None  # says why it failed

    def __init__(self, world: World, inputs: Inputs,
                 distance_to: Callable[[int], float] = lambda vertex: inf) -> None:
        self.world, self.start, self.goal = world, inputs.start, inputs.goal
        self.distance_to = distance_to  # as a user counts it

    @property
    def path(self) -> list[Any] | None:
        return self.world.keys_of(self.route) or None

    @property
    def length(self) -> int | None:
        """The number of moves in the path."""
        return len(self.route) - 1 if self.route else None

    @property
    def cost(self) -> float | None:
        return self.world.number(self._cost) if self.route else None

    @property
    def order(self) -> list[Any]:
        return self.world.keys_of(self.expanded)

    @property
    def distances(self) -> dict[Any, float] | None:
        """By name, for each vertex in reach. Only a search with no goal has them."""
        if self.failure or self.goal is not None:
            return None
        return {self.world.key(vertex): distance for vertex in self.world.vertices()
                if (distance := self.distance_to(vertex)) != inf}

    def fields(self) -> dict[str, object]:
        if self.goal is None:
            return {"distances": self.distances, "order": self.order}
        return {"path": self.path, "length": self.length, "cost": self.cost, "order": self.order}

    def sentence(self) -> str:
        world = self.world
        if self.route:
            return (f"{named(world, self.route, ' -> ')}: {self._moves}, at a cost of "
                    f"{self.spelled_cost}, with {len(self.expanded):,} expanded.")
        return self.failure or (f"{len(self.distances or ()):,} of the {world.area:,} vertices are "
                                f"in reach of {world.name(self.start)}.")

    def summary(self) -> str:
        world = self.world
        if self.failure:
            return ""
        done = f"Done, in pass {self.passes}." if self.passes else f"Done, with {self._effort}."
        if not self.route:
            return done
        path = "The path"
        if Trait.GRAPH in world.traits and len(self.route) <= _MOST_IN_PANEL:
            is_one_word = len(named(world, self.route, "")) <= _LONGEST_WORD
            path += " " + named(world, self.route, "→" if is_one_word else " → ")
        return f"{done} {path} has {self._moves}, and costs {self.spelled_cost}."

    @cached_property
    def _effort(self) -> str:
        """Say how many vertices were expanded, and how often if some were more than once."""
        times, count = len(self.expanded), len(set(self.expanded))
        cells = f"{count:,} " + self.world.say("{cell}" if count == 1 else "{cells}")
        return f"{cells} expanded" if times == count else f"{times:,} expansions of {cells}"

    def figures(self) -> dict[str, float]:
        work: dict[str, float] = {"expanded": len(self.expanded)}
        if not self.route:
            return work
        return {**work, "moves": len(self.route) - 1, "cost": self.world.number(self._cost)}

    def phrases(self) -> list[str]:
        if self.route:
            return [self._moves, f"cost {self.spelled_cost}"]
        if self.cycle_to_blame:
            return [self.cycle_name]
        return ["no path"] if self.failure else []

    def closing_steps(self) -> Steps:
        if self.last_step:
            return iter([(self.last_step, 0, 0)])
        backwards = list(reversed(self.route))
        return zip(repeat(TRACE), backwards[:1] + backwards, backwards)

    def disagreement(self, truth: "Search") -> str:
        """Say how it differs from the result of a search that heeds negative weights."""
        if truth.cycle_to_blame:
            return f"Wrong: {truth.failure}"
        for vertex in self.world.vertices() if self.goal is None else [self.goal]:
            least, ours = truth.distance_to(vertex), self.distance_to(vertex)
            if least < ours < inf:
                return (f"Wrong: {self.world.name(vertex)} can be reached for {least:.15g}, not "
                        f"{ours:.15g}. Negative weights need bellman-ford.")
        return ""

    @property
    def spelled_cost(self) -> str:
        """The cost as text. A map's diagonals would otherwise give it a dozen decimals."""
        return self.world.spell(self._cost)

    @cached_property
    def _cost(self) -> Cost:
        return self.world.path_cost(self.route)

    @property
    def _moves(self) -> str:
        return counted(len(self.route) - 1, "move")


def as_search(result: Result) -> Search:
    """Tell the type checker that a result is a search's."""
    assert isinstance(result, Search)
    return result


def found(world: World, inputs: Inputs, route: Sequence[int]) -> Search:
    """Make the result of a search that has reached its goal."""
    search = Search(world, inputs, lambda vertex: (
        world.number(world.path_cost(route)) if vertex == inputs.goal else inf))
    search.route = route
    return search


def exhausted(world: World, inputs: Inputs,
              distance_to: Callable[[int], float] = lambda vertex: inf) -> Search:
    """Make the result of a search that has nothing left to look at. With a goal, it has failed."""
    search = Search(world, inputs, distance_to)
    if inputs.goal is not None:
        search.failure = (world.say("Every {cell} in reach has been searched. ")
                          + _why_no_path(world, inputs.start, inputs.goal))
        search.last_step = NO_WAY
    return search


def gave_up(world: World, inputs: Inputs, why: str) -> Search:
    """Make the result of a search whose own last step has said why it stops."""
    search = Search(world, inputs)
    search.failure = why
    return search


def negative_cycle(world: World, inputs: Inputs, cycle: Sequence[int]) -> Search:
    """Make the result of a search that has met a negative cycle."""
    why = (f"{named(world, cycle, ' -> ', _MOST_IN_CYCLE)} is a negative cycle, of weight "
           f"{world.spell(world.path_cost(cycle))}, so no path through it is the cheapest.")
    if Trait.TWO_WAY in world.traits and len(set(cycle)) > 1:
        why += (" A negative edge that goes both ways is one: walk to and fro. If the edges are "
                "meant to be one-way, open the graph as directed.")
    search = gave_up(world, inputs, why)
    search.cycle_to_blame, search.last_step = cycle, NEGATIVE_CYCLE
    return search


def _why_no_path(world: World, start: int, goal: int) -> str:
    if Trait.GRAPH in world.traits:
        return f"No path leads from {world.name(start)} to {world.name(goal)}."
    if not world.offsets[start]:
        return world.say("The {entry} is sealed off.")
    if not world.offsets[goal]:
        return world.say("The {exit} is sealed off.")
    return world.say("The {entry} and the {exit} are sealed off from each other.")


def _conclude(record: Record) -> Result:
    if isinstance(search := record.watch.result, Search):
        search.expanded = record.expanded
        search.passes = record.watch.totals.get("pass", int)()
    return search


PATH = Problem("Which way?", has_ends=True, conclude=_conclude)
