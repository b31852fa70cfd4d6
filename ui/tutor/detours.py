"""Why a path is not the best: where it differs from a better one, and the likely slip."""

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
_PASSED_OVER = "keep a cell's cost from the start; on a cheaper way, change cost and parent"


def cause_of_detour(layout: Layout, task: str, path: Sequence[Place], visited: Sequence[Place],
                    used: Collection[str]) -> str:
    by_cost = task != "bfs"
    if by_cost and not used:
        return "it never asks what a move costs, with maze.weight(a, b) or maze.cost(cell)"
    best, name = layout.cheapest if by_cost else layout.shortest, layout.name
    # The words name a place on both drawn paths; the slip shows best where theirs first strays.
    better = best.to(layout.goal)
    joint, taken, rather = next(
        (b, a, other) for (b, a), other in zip(pairwise(path[::-1]), better[-2::-1]) if a != other)
    astray = next(
        b for a, b in pairwise(path)
        if exceeds(best.distance[a] + (layout.moves[a][b] if by_cost else 1), best.distance[b])
        or b == layout.goal)
    before = set(visited[:visited.index(astray)] if astray in visited else visited)
    if not before.issuperset(best.to(astray)[1:-1]):
        cure = _TOO_SOON[task]
    else:
        cure = _PASSED_OVER if by_cost else "set a cell's parent once, when it is first seen"
    return f"it reaches {name(joint)} from {name(taken)}, not {name(rather)}: {cure}"
