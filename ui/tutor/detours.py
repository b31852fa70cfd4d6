"""Why a path is not the best: where it first goes astray, and the slip that would explain it."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from .layout import Layout, Place, exceeds

_TOO_SOON = {
    "bfs": "take the cell that has waited longest",
    "dijkstra": "take the cell with the lowest total cost next, and stop only when that is "
                "the goal",
    "astar": "order the cells by cost so far plus an estimate that is never too high, and stop "
             "only when the goal comes first",
}
_PASSED_OVER = ("keep each cell's whole cost from the start, with nothing else in it, and when a "
                "cheaper way turns up, change both its cost and its parent")


def cause_of_detour(layout: Layout, task: str, path: Sequence[Place], visited: Sequence[Place],
                    used: Collection[str]) -> str:
    by_cost = task != "bfs"
    if by_cost and not used:
        return "it never asks what a move costs, with maze.weight(a, b) or maze.cost(cell)"
    best, name = layout.cheapest if by_cost else layout.shortest, layout.name
    taken, place = next(
        (a, b) for a, b in pairwise(path)
        if exceeds(best.distance[a] + (layout.moves[a][b] if by_cost else 1), best.distance[b])
        or b == layout.goal)
    before = set(visited[:visited.index(place)] if place in visited else visited)
    better = best.to(place)
    if missed := [cell for cell in better[1:-1] if cell not in before]:
        return (f"it settled for {name(place)} from {name(taken)} before visiting "
                f"{name(missed[0])}, on the better way there: {_TOO_SOON[task]}")
    return (f"it comes to {name(place)} from {name(taken)}, though it had seen the better way from "
            f"{name(better[-2])}: "
            + (_PASSED_OVER if by_cost else "set a cell's parent once, when it is first seen"))
