"""Whether a search's visits are honest, and in its task's order. Any order among ties is right."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazegen.errors import counted

from .layout import Layout, Place, exceeds
from .wording import figure


class Fault(NamedTuple):
    place: Place  # the first that should not have been visited then
    words: str  # to follow 'line 12'


def up_to_goal(layout: Layout, visited: Iterable[Place]) -> list[Place]:
    """The visits that count: the start's is taken as read, and any after the goal's are spare."""
    order, reachable = [layout.start], len(layout.shortest.distance)
    for place in visited:
        if order[-1] == layout.goal or len(order) == reachable:
            break
        if place != layout.start:
            order.append(place)
    return order


def out_of_the_blue(layout: Layout, order: Sequence[Place]) -> Fault | None:
    known = {layout.start}
    for place in order:
        if place not in known:
            return Fault(place, f"visited {layout.name(place)} before any cell that leads to it; "
                                "a search works outwards from the start")
        known.update(layout.moves[place])
    return None


def left_out(layout: Layout, visited: Collection[Place], path: Sequence[Place],
             asked: Sequence[Place]) -> str:
    """A cell that it must have looked at."""
    for places, how in (path, "its path goes through"), (asked, "it asked for the neighbours of"):
        for place in places:
            if place not in visited and place not in (layout.start, layout.goal):
                return f"{how} {layout.name(place)}, which it never visited"
    return ""


def out_of_order(layout: Layout, task: str, order: Sequence[Place]) -> Fault | None:
    if task == "dfs":
        faults = [_not_deepest(layout, order, on_push) for on_push in (False, True)]
        found = [fault for fault in faults if fault]
        return max(found, key=lambda fault: order.index(fault.place)) if all(faults) else None
    if task == "bfs":
        return _not_nearest(layout, order, by_cost=False)
    return _not_nearest(layout, order, by_cost=True) if task == "dijkstra" else None


def _not_nearest(layout: Layout, order: Sequence[Place], by_cost: bool) -> Fault | None:
    distance = (layout.cheapest if by_cost else layout.shortest).distance

    def far(place: Place) -> str:
        words = (f"at cost {figure(distance[place])}" if by_cost
                 else f"{counted(int(distance[place]), 'move')} from the start")
        return f"{layout.name(place)}, {words}"

    for place, later in pairwise(order):
        if exceeds(distance[place], distance[later]):
            rule = ("Dijkstra's algorithm takes the cheapest waiting cell next" if by_cost
                    else "breadth-first search takes the cell that has waited longest")
            return Fault(place, f"visited {far(place)}, before {far(later)}; {rule}")
    return None


def _not_deepest(layout: Layout, order: Sequence[Place], marks_on_push: bool) -> Fault | None:
    """Each visit must be to a cell that the latest unfinished cell has left waiting."""
    marked = {layout.start, layout.goal}  # plain code may reach the goal without a sign of it
    visited: set[Place] = set()
    stack: list[tuple[Place, list[Place]]] = []
    for place in order:
        if place == layout.goal:
            break
        while stack and visited.issuperset(stack[-1][1]):
            stack.pop()
        if stack and place not in stack[-1][1]:
            last, waiting = stack[-1]
            deeper = next(near for near in waiting if near not in visited)
            return Fault(place, f"visited {layout.name(place)} when it could have gone deeper, "
                                f"from {layout.name(last)} to {layout.name(deeper)}; depth-first "
                                "search takes the newest waiting cell")
        visited.add(place)
        stack.append((place, [near for near in layout.moves[place] if near not in marked]))
        if marks_on_push:
            marked.update(layout.moves[place])
    return None
