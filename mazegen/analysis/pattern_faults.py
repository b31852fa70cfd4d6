"""Find the faults in which cells are fully closed. Only a pattern's should be."""

from ..errors import counted
from ..worlds.grid import Grid, flagged, lanes
from .faults import Fault, Faults, at

CODE = "pattern"


def closed_count(grid: Grid) -> int:
    return grid.inside().count(1) - grid.area


def mostly_closed(grid: Grid) -> Faults:
    """Yield a fault if over four fifths of the cells are closed, which no pattern needs."""
    if not grid.is_masked and 5 * closed_count(grid) > 4 * grid.width * grid.height:
        yield Fault(CODE, None,
                    f"{_say_how_many_closed(grid)}, too many for a pattern; carve into the rest")


def unlike(grid: Grid, wanted: Grid) -> Faults:
    """Yield the differences from a grid of the same size, with its pattern and mask in place."""
    free, wanted_free = lanes(grid.free), lanes(wanted.free)
    closed, opened = (("inside the config's mask", "outside the config's mask, or in its pattern")
                      if wanted.is_masked else
                      ("no part of the config's pattern", "part of the config's pattern"))
    for wrong, what in ((wanted_free & ~free, f"closed, but {closed}"),
                        (free & ~wanted_free, f"open, but {opened}")):
        flags = wrong.to_bytes(grid.size, "little")
        if count := flags.count(1):
            first = flags.index(1)
            others = f" and {counted(count - 1, 'more cell')} are" if count > 1 else " is"
            yield at(grid, CODE, f"{grid.name(first)}{others} {what}", first)


def unlike_a_42(grid: Grid, wanted: Grid) -> Faults:
    """Yield what keeps the closed cells from being a 42. Any modest shape will do for one."""
    if grid.free == wanted.free:
        return
    if closed_count(grid) == 0:
        yield Fault(CODE, None, "no cell is closed, though the 42 has room; draw it in fully "
                    "closed cells, or put PATTERN=none in the config")
    elif 3 * closed_count(grid) >= grid.width * grid.height:
        yield Fault(CODE, None, f"{_say_how_many_closed(grid)}; the 42 must take under a third")
    else:
        for cell in flagged(grid.solid()):
            x, y = grid.point(cell)
            if x in (0, grid.width - 1) or y in (0, grid.height - 1):
                yield at(grid, CODE, f"{grid.name(cell)} is closed, and on the border, which the "
                         "42 must keep off; open a wall into it", cell)


def _say_how_many_closed(grid: Grid) -> str:
    return f"{closed_count(grid):,} of the {grid.width * grid.height:,} cells are fully closed"
