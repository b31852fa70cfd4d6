"""How the runners in a race are doing, in words."""

from collections.abc import Sequence

from mazegen.analysis.figures import texture
from mazegen.engine.jobs import Job, part
from mazegen.solvers import SOLVERS, solvers_for, sure_solver
from mazegen.structures.weights import TOTAL_WEIGHT

from .document import Document
from .playback import Playback, Subject


def standing(playback: Playback) -> list[str]:
    """Phrases for a runner's title, the most telling first."""
    if playback.floods:
        return playback.result() if playback.done else []
    work = [] if playback.carves else [f"{playback.timeline.board.expanded} expanded"]
    if not playback.done:
        return work
    if playback.failure:
        return [*playback.result(), *work]
    return [*(work or [f"done in {playback.index}"]), *reversed(playback.result())]


def score_rows(playbacks: Sequence[Playback], cheapest: float | None,
               one_route: bool) -> list[list[str]]:
    """The headings, then the runners in the order that they finish."""
    ranked = sorted(playbacks, key=lambda runner: (bool(runner.failure), runner.timeline.total))
    if playbacks[0].carves and playbacks[0].on_graph:
        return [["generator", "steps", "weight"],
                *([runner.name, str(runner.timeline.total), str(runner.totals[TOTAL_WEIGHT])]
                  for runner in ranked)]
    if playbacks[0].carves:
        return [["generator", "steps", "dead ends", "junctions", "moves"],
                *map(_generator_row, ranked)]
    return [["solver", "steps", "expanded", "moves", "cost", "cheapest"],
            *(_solver_row(playback, cheapest, one_route) for playback in ranked)]


def is_cheapest(cost: float, cheapest: float | None, one_route: bool) -> str:
    return "no" if cost != cheapest else "tie" if one_route else "yes"


def tie_remark(document: Document) -> str:
    if not document.one_route:
        return ""
    return ("There is only one route, so all find the same path."
            + " M adds loops and mud." * document.generated)


def winners(rows: list[list[str]]) -> str:
    """The gist of a scoreboard, for when it has no room."""
    (kind, *_), (first, *_), cheapest = rows[0], rows[1], [row[0] for row in rows if "yes" in row]
    if kind == "solver" and all("no path" in row or "missed" in row for row in rows[1:]):
        return "Nobody found a path."
    names = "all" if len(cheapest) == len(rows) - 1 else ", ".join(cheapest)
    return f"First: {first}." + f" Cheapest: {names}." * bool(cheapest)


def trade_off(playbacks: Sequence[Playback]) -> str:
    """In a race of A*'s options: what the quickest saved against the slowest, and what it paid."""
    found = sorted(((each.effort.expanded, each.effort.cost, each.name) for each in playbacks
                    if each.effort and each.effort.cost is not None and each.name[:5] == "astar"))
    if len(found) < 2 or found[0][0] == found[-1][0]:
        return ""
    (fewest, cost, name), (most, their_cost, rival) = found[0], found[-1]
    paid = (f"and paid {cost / their_cost - 1:.0%} more" if cost > their_cost > 0
            else "at no extra cost")
    return f"{name} expanded {1 - fewest / most:.0%} fewer than {rival}, {paid}."


def least_cost(subject: Subject) -> Job[float | None]:
    """Of any path."""
    solver = sure_solver(subject.world)
    yield from (playback := Playback(subject.script(solver), subject)).solving()
    return playback.effort and playback.effort.cost


def solvers_compared(subject: Subject, one_route: bool) -> Job[list[list[str]]]:
    """The scoreboard of a race between all of them."""
    playbacks = [Playback(subject.script(SOLVERS[name]), subject)
                 for name in solvers_for(subject.world)]
    for place, playback in enumerate(playbacks):
        yield from part(playback.solving(), place / len(playbacks), (place + 1) / len(playbacks))
    costs = [each.effort.cost for each in playbacks if each.effort and each.effort.cost is not None]
    return score_rows(playbacks, min(costs, default=None), one_route)


def _generator_row(playback: Playback) -> list[str]:
    figures = texture(playback.maze)
    return [playback.name, str(playback.timeline.total), f"{figures.dead_ends:.0f}%",
            f"{figures.junctions:.0f}%", str(len(playback.made.shortest_path[1:]) or "none")]


def _solver_row(playback: Playback, cheapest: float | None, one_route: bool) -> list[str]:
    assert playback.effort
    steps, expanded, length, cost = playback.effort
    if cost is None:
        outcome = ["-", "-", "missed" if playback.missed else "no path" * bool(playback.failure)]
    else:
        outcome = [str(length), playback.cost,
                   "wrong" if playback.wrong else is_cheapest(cost, cheapest, one_route)]
    return [playback.name, str(steps), str(expanded), *outcome]
