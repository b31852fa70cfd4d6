"""Why a path is not the best: where it differs from a better one, and the likely slip."""

from itertools import pairwise

from ..shared.plain_world import Cell, PlainWorld, Routes, exceeds
from ..shared.run_log import RunLog, WrongTurn
from ..shared.wording import figure

_TOO_SOON = {
    "bfs": "take the cell that has waited longest",
    "dijkstra": "take the cell with the lowest total cost next, and stop only when that is "
                "the goal",
    "astar": "order the cells by cost so far plus an estimate that is never too high, and stop "
             "only when the goal comes first",
}
_PASSED_OVER = "keep a cell's cost from the start; on a cheaper way, change cost and parent"


def explain_detour(world: PlainWorld, best: Routes, task: str,
                   log: RunLog) -> tuple[str, WrongTurn | None]:
    """Return the likely cause of a path that is not the best, and the decision that led to it."""
    by_cost, name, path, visits = task != "bfs", world.name, log.path, log.visits()
    if by_cost and not log.used_costs:
        return "it never asks what a move costs, with maze.weight(a, b) or maze.cost(cell)", None

    def through(a: Cell, b: Cell) -> float:
        return best.distance[a] + (world.moves[a][b] if by_cost else 1)

    # The first cell that the path reaches by a worse way than it might, and the two ways there.
    source, astray = next((a, b) for a, b in pairwise(path)
                          if exceeds(through(a, b), best.distance[b]) or b == world.goal)
    rather = best.parent[astray]
    least, paid = figure(best.distance[astray]), figure(through(source, astray))
    way = f"a {'cheaper' if by_cost else 'shorter'} way"
    figures = f"from {name(rather)} it {'costs' if by_cost else 'takes'} {least}, not {paid}."
    reached = visits.get(astray, float("inf"))
    if any(visits.get(cell, reached) >= reached for cell in best.to(astray)[1:-1]):
        cure, a = _TOO_SOON[task], astray
        visit = max((index for index in visits.values() if index < reached), default=-1)
        words = f"Here it takes {name(astray)} too soon, with {way} still to find: {figures}"
    else:
        cure = _PASSED_OVER if by_cost else "set a cell's parent once, when it is first seen"
        a = max(rather, source, key=lambda cell: visits.get(cell, -1))
        visit, verb = visits.get(a, -1), "passes over" if a == rather else "gives up"
        words = f"Here it {verb} {way} to {name(astray)}: {figures}"
    wrong_turn = WrongTurn(visit, a, astray, words)
    # The words name the cell where the two drawn paths meet for good.
    joint, taken, other = next((b, a, other) for (b, a), other in zip(
        pairwise(path[::-1]), best.to(world.goal)[-2::-1]) if a != other)
    return f"it reaches {name(joint)} from {name(taken)}, not {name(other)}: {cure}", wrong_turn
