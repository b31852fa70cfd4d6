"""Iterative deepening: depth-first searches to a limit of 0, 1, 2 and so on.

It remembers only the path that it is on, so where there are loops it walks every one of the ways
to a vertex, and their number can explode.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from math import inf

from ...engine.algorithm import Algorithm, Card, Inputs, Labels
from ...engine.marks import Mark
from ...engine.steps import Ask, Event, Question, Shape, Step, StepsTo
from ...engine.tables import Column, Table
from ...engine.watch import LEFT_OUT, Watch
from ...errors import counted
from ...problems.path import NO_WAY, PATH, TRACE, Search, exhausted, found
from ...worlds.world import Trait, World
from .links import order_rule

MOST_STEPS = 500_000

WHICH_WAY = Question("The limit is {limit}. The search has just come to {a}, at depth "
                     "{depth_of_a}. Which way next?", Ask.DIRECTION)

START = Step("  push the {entry}", "A new search from {b}, which goes no deeper than {limit}.",
             mark=Mark.TRAIL, links=True, expands=True, notable=True)
ENTER = Step("  push each neighbour in turn",
             "{b} is not on the stack, so go there: depth {depth}.",
             mark=Mark.TRAIL, links=True, expands=True, question=WHICH_WAY)
AT_LIMIT = Step("  at the limit, pop and forget it",
                "{a} is at the limit of {limit}, so back up to {b}.", Shape.LOOP, mark=Mark.FLOOR,
                question=WHICH_WAY)
BACK = Step("  with none left, do the same", "{a} has no neighbour left to try, so back up to {b}.",
            Shape.LOOP, mark=Mark.FLOOR, question=WHICH_WAY)
FOUND = Step("  if it is the {exit}, stop",
             "{b} is the {exit}. No lower limit reached it, so no path has fewer moves.",
             notable=True)
ROUND_OVER = Step("  go on if there may be more",
                  "Every path within the limit of {limit} has been tried. {why}", Shape.NOTHING)

_DEPTH_LIMIT = "depth limit"
_MOST_LISTED = 20  # visits in a row of the table


def iterative_deepening(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    stack = watch.stack("stack", list[int]())
    distances: dict[int, int] = {}  # the answer, if there is no goal
    limit, may_be_more = -1, True
    _show(watch, stack, distances, lambda: (limit, may_be_more))

    while may_be_more:
        limit += 1
        may_be_more = yield from depth_limited(world, inputs, limit, stack, distances)
        if stack[-1] == inputs.goal:
            yield FOUND, stack[-1], stack[-1]
            return found(world, inputs, stack)
        yield ROUND_OVER, 0, 0
    return exhausted(world, inputs, lambda vertex: distances.get(vertex, inf))


def depth_limited(world: World, inputs: Inputs, limit: int, stack: list[int],
                  distances: dict[int, int]) -> StepsTo[bool]:
    """Try each path of up to `limit` moves, and tell whether a longer one could find more.

    If it reaches the goal, it leaves the path on the stack.
    """
    start, goal, offsets, may_be_more = inputs.start, inputs.goal, world.offsets, False
    stack[:], on_stack = [start], {start}
    untried = [iter(offsets[start])]  # for each cell on the stack, the ways that it has left
    yield START, start, start

    while (cell := stack[-1]) != goal:
        at_limit = len(stack) > limit
        if at_limit and (goal is not None or distances.setdefault(cell, limit) == limit):
            may_be_more = True
        for offset in () if at_limit else untried[-1]:
            neighbour = cell + offset
            if neighbour not in on_stack:
                stack.append(neighbour)
                on_stack.add(neighbour)
                untried.append(iter(offsets[neighbour]))
                yield ENTER, cell, neighbour
                break
        else:
            if cell == start:
                break
            on_stack.remove(stack.pop())
            untried.pop()
            yield AT_LIMIT if at_limit else BACK, cell, stack[-1]
    return may_be_more


class RoundTable(Table):
    """A row for each limit, with the number of visits and, on a graph, their order."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._world, self._visits, self._order = world, 0, list[str]()
        self.columns = Column("limit"), Column("visits")
        if Trait.GRAPH in world.traits:
            self.columns += (Column("order"),)

    def follow(self, event: Event) -> None:
        step, _, vertex = event
        if step is START:
            self._visits, self._order = 0, []
            self._add(event)
        if step.expands:
            self._visits += 1
            if self._visits <= _MOST_LISTED + 1:
                self._order.append(self._world.name(vertex) if self._visits <= _MOST_LISTED
                                   else LEFT_OUT)
            row = self._count - 1, self._visits, " ".join(self._order)
            self._rows[-1], self.cause = row[:len(self.columns)], event


def _show(watch: Watch, stack: Sequence[int], distances: Mapping[int, int],
          latest: Callable[[], tuple[int, bool]]) -> None:
    """Tell the watch what to show. `latest` gives the limit, and if there may be more beyond it."""
    def has_just_come(event: Event) -> bool:
        """Tell whether a step is the first from its vertex. What was tried before is not drawn."""
        step, a, b = event
        before = stack[:-1] if step is ENTER else [*stack, a]
        ways = [other for other in watch.world.neighbours(a) if other not in before]
        return step is AT_LIMIT or ways[:1] == ([b] if step is ENTER else [])

    watch.table = RoundTable(watch.world)
    watch.labels = lambda vertex: [str(stack.index(vertex))] if vertex in stack else []
    watch.totals[_DEPTH_LIMIT] = lambda: latest()[0]
    watch.memory = lambda: len(distances) or latest()[0] + 1
    watch.is_obvious = lambda event: not has_just_come(event)
    watch.facts.update(
        limit=lambda: latest()[0], depth=lambda: len(stack) - 1,
        why=lambda: "The limit goes up by 1." if latest()[1] else "There is no more to find.")
    watch.edge_facts["depth_of_a"] = lambda a, _: stack.index(a) if a in stack else len(stack)


def _nearer_goal(world: World, inputs: Inputs) -> str:
    """Try the run, and if it takes too many steps, say how near the goal would have to be."""
    watch = Watch(world)
    if not next(islice(iterative_deepening(world, inputs, watch), MOST_STEPS, None), None):
        return ""
    moves = counted(watch.totals[_DEPTH_LIMIT]() - 1, "move")
    return f"a goal within {moves} here, to keep to its limit of {MOST_STEPS:,} steps"


ALGORITHM = Algorithm(
    "iterative-deepening", PATH, iterative_deepening,
    code=("for each limit, from 0 up:", START, ENTER, "    (unless it is on the stack)", AT_LIMIT,
          BACK, FOUND, ROUND_OVER, NO_WAY, TRACE),
    legend={Mark.TRAIL: "on the stack"},
    labels=Labels("depth", "depth", unset=""),
    aliases=("iddfs", "ids", "iterative deepening search", "iterative deepening dfs"),
    goal_wanted=_nearer_goal,
    rules=order_rule,
    card=Card(
        tagline="the fewest moves, in little memory",
        idea="Search depth first to a limit, and start afresh with a limit of one more until the "
             "{exit} is found. Remember nothing but the path so far.",
        time=f"O(b^d), with b ways on from a {{cell}} and d moves to go. A run of over "
             f"{MOST_STEPS:,} steps is refused.",
        memory="O(d): only the stack.",
        result="Always the fewest moves, as breadth-first search does. It takes no notice of "
               "{mud}.",
        elsewhere="Chess engines, and puzzles whose states are too many to store."))
