"""A map or a drawn maze as plain data, and the letters that mark its ends."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import MazeError
from ...worlds.grid import Point
from ..lines import Line
from ..trailer import Trailer

STARTS, GOALS = "SAPsap", "EBGFTebgft"
MARKS = STARTS + GOALS
MARKS_ADVICE = "S, A or P marks the start and E, B, G, F or T a goal"


class FloorPlan(NamedTuple):
    rows: list[bytes]  # of a map, 1 for each solid tile; of a maze, each cell's four bits
    start: Point | None = None
    goals: Sequence[Point] = ()  # in reading order
    mud: Sequence[Point] = ()
    diagonals: bool = False
    trailer: Trailer = Trailer()
    notices: Sequence[str] = ()
    gaps: Sequence[Point] = ()  # cells at a gap in the border, one for each end with no mark
    is_maze: bool = False


def places(rows: Sequence[Line], chars: str) -> Iterator[Point]:
    """Yield each place that holds any of the characters, in reading order."""
    pattern = re.compile(f"[{re.escape(chars)}]")
    return ((found.start(), y) for y, (_, row) in enumerate(rows)
            for found in pattern.finditer(row))


def marked_start(rows: Sequence[Line]) -> Point | None:
    starts = places(rows, STARTS)
    first, second = next(starts, None), next(starts, None)
    if first and second:
        one, other = (f"{rows[y][1][x]} on line {rows[y][0]}" for x, y in (first, second))
        raise MazeError(f"there are two starts, {one} and {other}; keep one")
    return first


def blocks(rows: Sequence[Line], solid: str) -> list[bytes]:
    """Return rows of ASCII tiles as bytes, with 1 for each solid one."""
    table = bytes(chr(code) in solid for code in range(256))
    return [row.encode().translate(table) for _, row in rows]
