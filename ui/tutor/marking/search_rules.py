"""The rules of a solver's task: how good its path is, and in what order it visits the cells."""

from collections.abc import Iterator

from mazegen.errors import counted

from ..mazes.cases import Case
from ..shared.plain_world import exceeds
from ..shared.run_log import Check, Finding, RunLog
from ..shared.wording import figure, who
from ..tasks import Requirements
from .detours import explain_detour
from .visits import first_out_of_order, first_unconnected, up_to_goal


def search_findings(case: Case, log: RunLog, asked: Requirements) -> Iterator[Finding]:
    """Yield what a run that found a path did wrong, by what was asked of it."""
    task, checks = asked.task, asked.checks(solves=True)
    if task and case.promised and (finding := _fault_in_visits(case, log, task)):
        yield finding
    if Check.CHEAPEST in checks and (words := dearer_path(case, log)):
        yield _detour(case, log, task, Check.CHEAPEST, words)
    if Check.SHORTEST in checks and (words := longer_path(case, log)):
        if task == "bfs":
            yield _detour(case, log, task, Check.SHORTEST, words)
        elif dearer_path(case, log):  # for --shortest, a way round the mud is as good
            yield _detour(case, log, "", Check.SHORTEST, words)


def longer_path(case: Case, log: RunLog) -> str:
    """Say how many more moves a run's path takes than it need, or return ''."""
    moves, fewest = len(log.path) - 1, case.shortest.distance.get(case.world.goal, 0)
    if moves <= fewest:
        return ""
    return f"takes {counted(moves, 'move')} where the shortest takes {fewest}"


def dearer_path(case: Case, log: RunLog) -> str:
    """Say how much more a run's path costs than it need, or return ''."""
    cost, least = case.world.cost(log.path), case.cheapest.distance.get(case.world.goal, 0)
    if not exceeds(cost, least):
        return ""
    return f"costs {figure(cost)} where the cheapest costs {figure(least)}"


def asked_for_all(case: Case, log: RunLog) -> bool:
    """Tell whether a run asked for the neighbours of every cell in reach."""
    return case.shortest.distance.keys() <= {*log.asked, case.world.goal}


def _detour(case: Case, log: RunLog, task: str, check: Check, words: str) -> Finding:
    """Return the fault of a path that is not the best, with its likely cause if there is a task."""
    world, wrong_turn = case.world, None
    best = case.cheapest if check is Check.CHEAPEST else case.shortest
    if task and not (case.promised and first_unconnected(world, up_to_goal(case, log.visits()))):
        cause, wrong_turn = explain_detour(world, best, task, log)
        words += f"; {cause}"
    finding = log.finding_at_end(check, f"{who(log.last_line)} returned a path that {words}")
    return finding._replace(path=log.path, better=best.to(world.goal), wrong_turn=wrong_turn)


def _fault_in_visits(case: Case, log: RunLog, task: str) -> Finding | None:
    """Check that the visits could have found the path, and came in the task's order."""
    world, visits = case.world, log.visits()
    order = up_to_goal(case, visits)
    if bad := first_unconnected(world, order):
        return log.finding_at(visits[bad.cell], Check.VISITS, bad.words)
    # The search may end before it has yielded the last cell that it asked about.
    seen = {*visits, *list(log.asked)[-1:], world.start, world.goal}
    if unseen := [cell for cell in log.path if cell not in seen]:
        return log.finding_at_end(Check.VISITS, f"its path goes through {world.name(unseen[0])}, "
                                  "which it never visited; yield each cell as it is visited")
    unshown = [cell for cell in log.asked if cell not in seen]
    if unshown and not asked_for_all(case, log):  # perhaps in a debug print
        return log.finding_at_end(
            Check.VISITS, f"it asked for the neighbours of {world.name(unshown[0])}, which it "
            "never yielded, so its yields may not show its order")._replace(proven=False)
    if bad := first_out_of_order(case, task, order):
        return log.finding_at(visits[bad.cell], Check.ORDER, bad.words)
    when = [visits[cell] for cell in log.path[:-1] if cell in visits]
    if when != sorted(when) and not log.yields and asked_for_all(case, log):
        return log.finding_at_end(Check.EFFORT if task == "astar" else Check.ORDER,
                                  "its path does not follow its visits")._replace(proven=False)
    return None
