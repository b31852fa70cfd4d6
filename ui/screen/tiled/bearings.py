"""Directions on the screen between the cells of any grid, in turns clockwise from straight up."""

from math import atan2, remainder, tau

from mazegen.worlds.grid import Grid

_ARROWS = "↑↗→↘↓↙←↖"


def bearing(grid: Grid, cell: int, other: int) -> float:
    (x, y), (to_x, to_y) = grid.centre(cell), grid.centre(other)
    return atan2(to_x - x, y - to_y) / tau % 1


def angle_between(one: float, other: float) -> float:
    """Return the smaller angle between two bearings, rounded so that equal angles tie."""
    return round(abs(remainder(one - other, 1)), 6)


def arrow_toward(grid: Grid, cell: int, other: int) -> str:
    return _ARROWS[round(len(_ARROWS) * bearing(grid, cell, other)) % len(_ARROWS)]


def neighbour_toward(grid: Grid, cell: int, way: int) -> int:
    """Return the neighbour in an arrow key's direction, or else the cell. A tie keeps its row."""
    angle, _, nearest = min((angle_between(bearing(grid, cell, cell + offset), way / 4),
                             grid.point(cell + offset)[1] != grid.point(cell)[1], cell + offset)
                            for offset in grid.around(cell) if offset)
    return nearest if angle < 1 / 4 else cell
