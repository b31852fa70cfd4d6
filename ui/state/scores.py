"""How the runners in a race are doing, in words."""

from collections.abc import Mapping, Sequence

from mazegen.algorithms import SEARCHES, SOLVERS, fitting, sure_solver
from mazegen.analysis.figures import texture
from mazegen.engine.jobs import Job, part
from mazegen.engine.steps import PAUSE_EVERY
from mazegen.problems.path import Search
from mazegen.problems.spanning_tree import TOTAL_WEIGHT

from .document import Document
from .playback import Playback, Subject


def standing(playback: Playback) -> list[str]:
    """Return phrases for a runner's title, the most telling first."""
    work = [f"{playback.timeline.board.expanded} expanded"] if playback.search else []
    if not playback.done:
        return work
    if playback.failure or playback.floods:
        return [*playback.phrases(), *work]
    return [*(work or [f"done in {playback.index}"]), *reversed(playback.phrases())]


def score_rows(playbacks: Sequence[Playback], cheapest: float | None,
               one_route: bool, memory: Mapping[Playback, int] = {}) -> list[list[str]]:
    """Return the headings, then a row for each runner in the order that they finish."""
    ranked = sorted(playbacks, key=lambda runner: (bool(runner.failure), runner.timeline.total))
    scores = [_scores(runner, cheapest, one_route) for runner in ranked]
    if memory:
        scores = [{"memory": str(memory.get(runner, "-")), **score}
                  for runner, score in zip(ranked, scores)]
    headings = list(dict.fromkeys(heading for score in scores for heading in score))
    return [["generator" if ranked[0].carves else "solver", "steps", *headings],
            *([runner.name, str(runner.timeline.total), *(score.get(key, "-") for key in headings)]
              for runner, score in zip(ranked, scores))]


def is_cheapest(cost: float, cheapest: float | None, one_route: bool) -> str:
    """Answer the scoreboard's last column."""
    return "no" if cost != cheapest else "tie" if one_route else "yes"


def tie_remark(document: Document) -> str:
    """Say why a race of searches ends in a tie, if there is only one route."""
    if not document.one_route:
        return ""
    remedy = " M adds loops and mud." if document.generated else ""
    return f"There is only one route, so all find the same path.{remedy}"


def winners(rows: list[list[str]]) -> str:
    """Give the gist of a scoreboard, for when it has no room."""
    _, *runners = rows
    if all("no path" in row or "missed" in row for row in runners):
        return "Nobody found a path."
    first, cheapest = f"First: {runners[0][0]}.", [row[0] for row in runners if "yes" in row]
    if not cheapest:
        return first
    return f"{first} Cheapest: {'all' if len(cheapest) == len(runners) else ', '.join(cheapest)}."


def trade_off(playbacks: Sequence[Playback]) -> str:
    """Say what the quickest of one search's variants saved against the slowest, and paid."""
    families = [runner.script.algorithm.family for runner in playbacks]
    family = max(families, key=families.count)
    found = sorted((len(search.expanded), search.cost, runner.name) for runner in playbacks
                   if (search := runner.search) and search.cost is not None
                   and runner.script.algorithm.family == family)
    if len(found) < 2 or found[0][0] == found[-1][0]:
        return ""
    (fewest, cost, name), (most, their_cost, rival) = found[0], found[-1]
    paid = (f"and paid {cost / their_cost - 1:.0%} more" if cost > their_cost > 0
            else "at no extra cost")
    return f"{name} expanded {1 - fewest / most:.0%} fewer than {rival}, {paid}."


def least_cost(subject: Subject) -> Job[float | None]:
    """Find what the cheapest path costs."""
    playback = Playback(subject.script(sure_solver(subject.world)), subject)
    yield from playback.rehearse()
    return playback.search.cost if playback.search else None


def memory_used(playbacks: Sequence[Playback]) -> Job[dict[Playback, int]]:
    """Count the most vertices that each of our own searches has to remember at once.

    That is each one that it marks, unless it says otherwise.
    """
    memory = {}
    for playback in playbacks:
        if playback.search and playback.script.algorithm.family in SOLVERS:
            run, marked = playback.script.start(), bytearray(playback.script.world.size)
            for count, (step, _, vertex) in enumerate(run.own_steps):
                if step.mark is not None:
                    marked[vertex] = True
                if count % PAUSE_EVERY == 0:
                    yield count / playback.timeline.total
            memory[playback] = run.watch.memory() if run.watch.memory else marked.count(True)
    return memory


def solvers_compared(subject: Subject, one_route: bool) -> Job[list[list[str]]]:
    """Make the scoreboard of a race between all the searches that fit."""
    playbacks = [Playback(subject.script(SEARCHES[name]), subject)
                 for name in fitting(SEARCHES, subject.world)]
    for place, playback in enumerate(playbacks):
        yield from part(playback.rehearse(), place / len(playbacks), (place + 1) / len(playbacks))
    costs = [each.search.cost for each in playbacks if each.search and each.search.cost is not None]
    return score_rows(playbacks, min(costs, default=None), one_route)


def _scores(playback: Playback, cheapest: float | None, one_route: bool) -> dict[str, str]:
    """Return a runner's entries on the scoreboard, by heading."""
    if playback.search:
        return _search_scores(playback, playback.search, cheapest, one_route)
    if playback.carves and not playback.on_graph:
        figures = texture(playback.maze)
        return {"dead ends": f"{figures.dead_ends:.0f}%", "junctions": f"{figures.junctions:.0f}%",
                "moves": str(len(playback.made.shortest_path[1:]) or "none")}
    return {"weight" if name == TOTAL_WEIGHT else name: str(figure)
            for name, figure in playback.result.figures().items()}


def _search_scores(playback: Playback, search: Search, cheapest: float | None,
                   one_route: bool) -> dict[str, str]:
    scores = {"expanded": str(len(search.expanded)), "moves": "-", "cost": "-"}
    if search.cost is None:
        verdict = "missed" if playback.missed else "no path" if search.failure else ""
    else:
        scores.update(moves=str(search.length), cost=search.spelled_cost)
        verdict = "wrong" if playback.wrong else is_cheapest(search.cost, cheapest, one_route)
    return {**scores, "cheapest": verdict}
