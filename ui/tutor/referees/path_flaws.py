"""What keeps a list of cells from being a path from the start to the goal."""

from itertools import pairwise
from typing import Any, NamedTuple

from ..shared.plain_world import Cells, PlainWorld


class PathFlaw(NamedTuple):
    """One thing that is wrong with a path."""

    sound: int  # how many cells come before it
    words: str  # to follow 'a path that'
    cells: Cells
    wall: bool = False


def first_flaw(world: PlainWorld, path: Cells) -> PathFlaw | None:
    """Return the first thing that is wrong with a path, or None if it is valid."""
    name, start, goal = world.name, world.start, world.goal
    if (path[0], path[-1]) == (goal, start) and start != goal:
        return PathFlaw(0, "runs backwards, from goal to start; reverse it", (goal,))
    if path[0] != start:
        return PathFlaw(0, f"begins at {name(path[0])}, not at the start, {name(start)}",
                        (path[0],))
    seen = {start}
    for sound, (a, b) in enumerate(pairwise(path), 1):
        if b in seen:
            return PathFlaw(sound, f"holds {name(b)} twice", (b,))
        if b not in world.moves[a]:
            if world.size and _side_by_side(a, b):
                return PathFlaw(sound, f"goes through the wall between {name(a)} and {name(b)}",
                                (a, b), wall=True)
            return PathFlaw(sound, f"jumps from {name(a)} to {name(b)}, which are not neighbours",
                            (a, b))
        seen.add(b)
    if path[-1] != goal:
        return PathFlaw(len(path), f"ends at {name(path[-1])}, not at the goal, {name(goal)}",
                        (path[-1],))
    return None


def mended(world: PlainWorld, path: Cells) -> Cells | None:
    """Return the path that was meant, if this one only runs backwards or lacks an end."""
    for way in path, path[::-1]:
        whole = way if way[0] == world.start else (world.start, *way)
        if whole[-1] != world.goal:
            whole = (*whole, world.goal)
        if not first_flaw(world, whole):
            return whole
    return None


def _side_by_side(a: Any, b: Any) -> bool:
    return bool(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)
