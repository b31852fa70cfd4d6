"""The maps of the Moving AI pathfinding benchmarks."""

import re

from ...errors import MazeError, counted
from ...worlds.grid import check_size
from ..lines import fault, stray
from .floor_plan import FloorPlan, blocks
from .tile_drawing import few_lines

OPEN, SOLID = ".GS", "@OTW"

_TYPE = re.compile(r"\s*type[ \t]+octile\b", re.IGNORECASE)
_SIDE = re.compile(r"(height|width)\s+([0-9]{1,9})")
_WRONG = re.compile(f"[^{OPEN}{SOLID}]", re.IGNORECASE | re.ASCII)


def resembles(text: str) -> bool:
    return bool(_TYPE.match(text))


def parse(text: str) -> FloorPlan:
    lines = [(number, line.strip()) for number, line in few_lines(text) if line.strip()]
    header, rows = [line.lower() for _, line in lines[1:4]], lines[4:]
    sides = {found[1]: int(found[2]) for found in map(_SIDE.fullmatch, header) if found}
    if len(sides) < 2 or header[2:] != ["map"]:
        raise fault(lines[0][0] + 1, "`type octile` must be followed by the lines `height N`, "
                    "`width N` and `map`")
    check_size(width := sides["width"], height := sides["height"])
    for number, row in rows:
        if found := _WRONG.search(row):
            raise stray((number, row), found.start(), f"{OPEN} are open and {SOLID} are solid")
        if len(row) != width:
            raise fault(number, f"it has {counted(len(row), 'tile')}, but the width is {width:,}")
    if len(rows) != height:
        raise MazeError(f"the map has {counted(len(rows), 'row')}, but its height is {height:,}")
    return FloorPlan(blocks(rows, SOLID + SOLID.lower()), diagonals=True)
