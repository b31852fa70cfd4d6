"""What the searches' exercises in a maze share: that maze, and the tests of whether it suits."""

from itertools import pairwise

from ...engine.algorithm import Record
from ...problems.path import as_search
from ...worlds.terrain import MUD_COST

# A maze with loops, small enough for the screen to write distances in its cells, at 80x24.
LOOPY = dict(width=6, height=5, exit=(5, 4), algorithm="kruskal", perfect=False, pattern=None)
MUD_RULE = f"Entering a cell costs 1, or {MUD_COST} if it is mud (shaded, with a ripple)."


def moves(run: Record) -> int:
    """Count the moves of the path that a search has found."""
    return len(as_search(run.watch.result).route) - 1


def _starts_in_mud(run: Record) -> bool:
    world = run.watch.world
    return bool(world.mud and world.mud[world.entry])


def _keeps_to_a_branch(run: Record) -> bool:
    return sum(b not in run.watch.world.neighbours(a) for a, b in pairwise(run.expanded)) < 2


MUDDY_START = {"S is in mud, which does not count": _starts_in_mud}
DULL_ORDER = {
    "the search hardly turns to another branch": _keeps_to_a_branch,
    "the search is soon over": lambda run: len(run.expanded) < run.watch.world.area * 2 // 3}
