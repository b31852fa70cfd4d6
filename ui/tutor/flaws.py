"""What keeps a list of cells from being a path from the start to the goal."""

from itertools import pairwise
from typing import Any, NamedTuple

from .layout import Layout, Place


class Flaw(NamedTuple):
    sound: int  # how many cells come before it
    words: str  # to follow 'a path that'
    places: tuple[Place, ...]
    wall: bool = False


def first_flaw(layout: Layout, path: list[Place]) -> Flaw | None:
    name, start, goal = layout.name, layout.start, layout.goal
    if (path[0], path[-1]) == (goal, start) and len(path) > 1:
        return Flaw(0, "runs backwards, from goal to start; reverse it", (goal,))
    if path[0] != start:
        return Flaw(0, f"begins at {name(path[0])}, not at the start, {name(start)}", (path[0],))
    seen = {start}
    for sound, (a, b) in enumerate(pairwise(path), 1):
        if b in seen:
            return Flaw(sound, f"holds {name(b)} twice", (b,))
        if b not in layout.moves[a]:
            if layout.size and _side_by_side(a, b):
                return Flaw(sound, f"goes through the wall between {name(a)} and {name(b)}",
                            (a, b), wall=True)
            return Flaw(sound, f"jumps from {name(a)} to {name(b)}, which are not neighbours",
                        (a, b))
        seen.add(b)
    if path[-1] != goal:
        return Flaw(len(path), f"ends at {name(path[-1])}, not at the goal, {name(goal)}",
                    (path[-1],))
    return None


def mended(layout: Layout, path: list[Place]) -> list[Place] | None:
    """The path that was meant, if this one only runs backwards or lacks an end."""
    for way in path, path[::-1]:
        whole = ([layout.start] * (way[0] != layout.start) + way
                 + [layout.goal] * (way[-1] != layout.goal))
        if not first_flaw(layout, whole):
            return whole
    return None


def _side_by_side(a: Any, b: Any) -> bool:
    return bool(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)
