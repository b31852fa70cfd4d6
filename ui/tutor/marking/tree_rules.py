"""The rules of a generator's task: its tree is the lightest, and its walls open in due order."""

from collections.abc import Iterator
from itertools import pairwise

from ..mazes.cases import Case
from ..shared.plain_world import Cell, Cells, PlainWorld, exceeds
from ..shared.run_log import Check, Finding, RunLog
from ..shared.wording import figure

_TAKES = {"prim": "the lightest wall that leads out of one growing piece",
          "kruskal": "the lightest wall that is left"}


def tree_findings(case: Case, log: RunLog, task: str) -> Iterator[Finding]:
    """Yield what a run that made a perfect maze did wrong, as Prim's or Kruskal's algorithm."""
    world, walls = case.world, log.walls()
    kind = f"--as {task} is the weighted kind, which goes by"
    if heavier := heavier_tree(case, log):
        theirs, ours = set(map(frozenset, walls)), set(map(frozenset, case.lightest))
        heavy = max((wall for wall in walls if frozenset(wall) not in ours), key=world.cost)
        light = next(wall for wall in case.lightest if frozenset(wall) not in theirs)
        cause = "" if log.used_costs else ", which it never calls"
        _, _, line = log.acts[walls.index(heavy)]
        yield Finding(Check.LIGHTEST,
                      f"its tree {heavier}: it opens {_wall(world, heavy)} and leaves "
                      f"{_wall(world, light)} closed; {kind} grid.weight(a, b){cause}",
                      len(walls), line, heavy, wall=True)
    first_misplaced = _first_apart if task == "prim" else _first_too_heavy
    if case.promised and (misplaced := first_misplaced(world, walls)):
        index, words = misplaced
        if heavier or log.opens_as_it_goes:
            yield log.finding_at(index, Check.ORDER, f"{words}; {kind} {_TAKES[task]}")
        else:
            yield log.finding_at(
                index, Check.ORDER, f"{words}, but it may have chosen its walls in another order "
                f"than it opened them. Read the code: it must take {_TAKES[task]}"
            )._replace(proven=False)


def heavier_tree(case: Case, log: RunLog) -> str:
    """Say how much more a run's tree weighs than it need, or return ''."""
    total, least = (sum(case.world.moves[a][b] for a, b in tree)
                    for tree in (log.walls(), case.lightest))
    if log.was_stopped or not exceeds(total, least):
        return ""
    return f"weighs {figure(total)} where the lightest weighs {figure(least)}"


def _first_apart(world: PlainWorld, walls: list[Cells]) -> tuple[int, str] | None:
    """Find the first wall that starts a new piece while the last one could still grow."""
    tree: set[Cell] = set()
    for index, wall in enumerate(walls):
        if tree.isdisjoint(wall):
            if any(near not in tree for cell in tree for near in world.moves[cell]):
                return index, f"opened {_wall(world, wall)}, away from the tree so far"
            tree.clear()
        tree.update(wall)
    return None


def _first_too_heavy(world: PlainWorld, walls: list[Cells]) -> tuple[int, str] | None:
    """Find the first wall that is opened just before a lighter one."""
    for index, (weight, later) in enumerate(pairwise(world.moves[a][b] for a, b in walls)):
        if exceeds(weight, later):
            return index, (f"opened {_wall(world, walls[index])} before "
                           f"{_wall(world, walls[index + 1])}")
    return None


def _wall(world: PlainWorld, wall: Cells) -> str:
    return f"{'-'.join(map(world.name, wall))} (weight {figure(world.cost(wall))})"
