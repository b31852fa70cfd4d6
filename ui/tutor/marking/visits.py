"""Whether a search's visits are honest, and in its task's order. Any order among ties is right."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazegen.errors import counted

from ..mazes.cases import Case
from ..shared.plain_world import Cell, PlainWorld, exceeds
from ..shared.wording import figure


class BadVisit(NamedTuple):
    """A visit that should not have come when it did."""

    cell: Cell
    words: str  # to follow 'line 12'


def up_to_goal(case: Case, visited: Iterable[Cell]) -> list[Cell]:
    """Return the visits that count: from the start, even if it was not shown, to the goal."""
    world = case.world
    order, reachable = [world.start], len(case.shortest.distance)
    for cell in visited:
        if order[-1] == world.goal or len(order) == reachable:
            break
        if cell != world.start:
            order.append(cell)
    return order


def first_unconnected(world: PlainWorld, order: Sequence[Cell]) -> BadVisit | None:
    """Return the first visit to a cell that no earlier one leads to."""
    known = {world.start}
    for cell in order:
        if cell not in known:
            return BadVisit(cell, f"visited {world.name(cell)} before any cell that leads to it; "
                                  "a search works outwards from the start")
        known.update(world.moves[cell])
    return None


def first_out_of_order(case: Case, task: str, order: Sequence[Cell]) -> BadVisit | None:
    """Return the first visit that the task's algorithm could not have made."""
    if task == "dfs":
        faults = [_not_deepest(case.world, order, on_push) for on_push in (False, True)]
        found = [fault for fault in faults if fault]
        return max(found, key=lambda fault: order.index(fault.cell)) if all(faults) else None
    if task == "bfs":
        return _not_nearest(case, order, by_cost=False)
    return _not_nearest(case, order, by_cost=True) if task == "dijkstra" else None


def _not_nearest(case: Case, order: Sequence[Cell], by_cost: bool) -> BadVisit | None:
    """Return the first visit that comes before one to a nearer cell."""
    distance = (case.cheapest if by_cost else case.shortest).distance

    def far(cell: Cell) -> str:
        words = (f"at cost {figure(distance[cell])}" if by_cost
                 else f"{counted(int(distance[cell]), 'move')} from the start")
        return f"{case.world.name(cell)}, {words}"

    for cell, later in pairwise(order):
        if exceeds(distance[cell], distance[later]):
            rule = ("Dijkstra's algorithm takes the cheapest waiting cell next" if by_cost
                    else "breadth-first search takes the cell that has waited longest")
            return BadVisit(cell, f"visited {far(cell)}, before {far(later)}; {rule}")
    return None


def _not_deepest(world: PlainWorld, order: Sequence[Cell], marks_on_push: bool) -> BadVisit | None:
    """Return the first visit that is not to a cell left waiting by the latest unfinished one."""
    marked = {world.start, world.goal}  # plain code may reach the goal without a sign of it
    visited: set[Cell] = set()
    stack: list[tuple[Cell, list[Cell]]] = []
    for cell in order:
        if cell == world.goal:
            break
        while stack and visited.issuperset(stack[-1][1]):
            stack.pop()
        if stack and cell not in stack[-1][1]:
            last, waiting = stack[-1]
            deeper = next(near for near in waiting if near not in visited)
            return BadVisit(cell, f"visited {world.name(cell)} when it could have gone deeper, "
                                  f"from {world.name(last)} to {world.name(deeper)}; depth-first "
                                  "search takes the newest waiting cell")
        visited.add(cell)
        stack.append((cell, [near for near in world.moves[cell] if near not in marked]))
        if marks_on_push:
            marked.update(world.moves[cell])
    return None
