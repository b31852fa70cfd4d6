"""A picture of a maze, whose margin is no way round it."""

import re
from collections.abc import Sequence

from ...worlds.grid import Point
from .floor_plan import FloorPlan


def plan_of(tiles: list[bytes]) -> FloorPlan:
    """Return a picture's map. Round a maze the margin is solid, and two gaps are its ends."""
    inked = [y for y, row in enumerate(tiles) if 1 in row]
    if not inked:
        return FloorPlan(tiles)
    top, bottom = inked[0], inked[-1]
    left, right = min(tiles[y].index(1) for y in inked), max(tiles[y].rindex(1) for y in inked)
    sides = [[(x, top) for x in range(left, right + 1)],
             [(right, y) for y in range(top, bottom + 1)],
             [(x, bottom) for x in range(right, left - 1, -1)],
             [(left, y) for y in range(bottom, top - 1, -1)]]
    is_walled = all(2 * sum(tiles[y][x] for x, y in side) > len(side) for side in sides)
    if not is_walled or not any(0 in row[left + 1:right] for row in tiles[top + 1:bottom]):
        return FloorPlan(tiles)  # it is a field with obstacles
    solid = b"\1" * len(tiles[0])
    rows = [solid[:left] + row[left:right + 1] + solid[right + 1:] if top <= y <= bottom else solid
            for y, row in enumerate(tiles)]
    notices = ["the margin round the maze is taken as solid"] if rows != tiles else []
    return FloorPlan(rows, gaps=_two_gaps(tiles, [place for side in sides for place in side[:-1]]),
                     notices=notices)


def _two_gaps(tiles: Sequence[bytes], border: list[Point]) -> list[Point]:
    """Return the first tile of one gap and the last of the other, if there are just two gaps."""
    walls = bytes(tiles[y][x] for x, y in border)
    turn = walls.index(1)  # so that no gap wraps round
    walls, border = walls[turn:] + walls[:turn], border[turn:] + border[:turn]
    gaps = sorted(sorted((y, x) for x, y in border[run.start():run.end()])
                  for run in re.finditer(b"\0+", walls))
    return [(x, y) for y, x in (gaps[0][0], gaps[1][-1])] if len(gaps) == 2 else []
