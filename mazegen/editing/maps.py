"""Changes to a map: what its tiles are, and where its endpoints stand."""

from collections.abc import Iterable
from copy import copy
from typing import Literal

from ..errors import MazeError
from ..tile_map import TileMap
from ..worlds.grid import Cells, Grid, Point
from ..worlds.words import ON_A_MAP

Ground = Literal["open", "solid", "mud"]


def ground_at(field: TileMap, tile: int) -> Ground:
    if not field.grid.free[tile]:
        return "solid"
    return "mud" if field.mud and field.mud[tile] else "open"


def painted(field: TileMap, tiles: Iterable[int], ground: Ground) -> TileMap:
    """Return the map with some tiles painted. The start and the goal are never made solid."""
    grid = field.grid
    free, mud = bytearray(grid.free), bytearray(field.mud or grid.size)
    for tile in tiles:
        if ground != "solid" or tile not in (grid.entry, grid.exit):
            free[tile], mud[tile] = ground != "solid", ground == "mud"
    return _rebuilt(field, free, mud, field.start, field.goal)


def with_endpoint(field: TileMap, end: str, tile: int) -> TileMap:
    """Return the map with its "entry" or its "exit" moved."""
    grid = field.grid
    if not grid.free[tile]:
        raise MazeError(f"{grid.name(tile)} is solid, so the {ON_A_MAP[end]} cannot go "
                        "there")
    ends = {"entry": field.start, "exit": field.goal, end: grid.point(tile)}
    if ends["entry"] == ends["exit"]:
        raise MazeError("the start and the goal must be on different tiles")
    return _rebuilt(field, grid.free, field.mud, ends["entry"], ends["exit"])


def lean(field: TileMap) -> TileMap:
    """Return the same map, without what has been worked out from it."""
    return _rebuilt(field, field.grid.free, field.mud, field.start, field.goal)


def line(grid: Grid, first: int, last: int) -> list[int]:
    """Return the tiles from one to another, so close that no move can slip between them."""
    (x, y), (far_x, far_y) = grid.points([first, last])
    steps = max(abs(far_x - x), abs(far_y - y), 1)
    return [grid.cell(round(x + (far_x - x) * step / steps), round(y + (far_y - y) * step / steps))
            for step in range(steps + 1)]


def _rebuilt(field: TileMap, free: bytearray, mud: Cells, start: Point, goal: Point) -> TileMap:
    """Return a changed copy, without the check of each muddy tile that slows `TileMap.but`."""
    new = copy(field)
    for worked_out in "world", "_shortest", "least_cost":
        vars(new).pop(worked_out, None)
    new.grid = Grid(field.width, field.height, start, goal, free)
    new.mud = bytes(mud) if 1 in mud else b""
    new.start, new.goal = new.entry, new.exit = start, goal
    return new
