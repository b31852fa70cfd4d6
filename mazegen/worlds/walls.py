"""The two views of walls, and the bulk conversions between them.

`bits` holds each cell's four closed sides, as the hex file does. `opened` holds 1 for each open
wall, by the wall's own index (see `grid`), so that opening one is a single store.
"""

from enum import IntFlag

from .grid import Cells, Grid, lanes


class Wall(IntFlag):
    """A cell's closed sides."""

    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8


SIDES = (1, 2, 4, 8)  # in the order of `Grid.directions`
COMPASS = ("north", "east", "south", "west")
CLOSED = 15

_OPEN_SIDES = bytes(4 - (bits & CLOSED).bit_count() for bits in range(256))
_IS_DEAD_END = bytes(sides == 1 for sides in _OPEN_SIDES)


def to_bits(grid: Grid, opened: Cells) -> bytearray:
    """Convert open walls to each cell's closed sides."""
    east, south = lanes(opened[1:2 * grid.size:2]), lanes(opened[grid.stride::2])
    open_sides = south << 8 * grid.stride | east << 1 | south << 2 | east << 8 + 3
    return bytearray((lanes(b"\x0f" * grid.size) ^ open_sides).to_bytes(grid.size, "little"))


def to_opened(grid: Grid, bits: Cells, margin: int = CLOSED) -> bytearray:
    """Convert closed sides to open walls. With `margin=0`, gaps in the border count as open.

    A wall is open only if both of its cells say so.
    """
    within = lanes(grid.inside())
    inside = within * CLOSED
    closed = lanes(bits) & inside | lanes(bytes([margin]) * grid.size) & ~inside
    east = ~(closed >> 1 | closed >> 8 + 3) & (within | within >> 8)
    south = ~(closed >> 2 | closed >> 8 * grid.stride) & (within | within >> 8 * grid.stride)
    return grid.by_wall(east, south)


def open_sides(bits: Cells) -> Cells:
    """Count the ways out of each cell."""
    return bits.translate(_OPEN_SIDES)


def dead_ends(bits: Cells) -> Cells:
    """Return 1 for each cell with a single way out."""
    return bits.translate(_IS_DEAD_END)


def ways(grid: Grid) -> list[tuple[int, ...]]:
    """List the open directions, clockwise from north, for each value of a cell's bits."""
    return [tuple(direction for direction, side in zip(grid.directions, SIDES) if not bits & side)
            for bits in range(CLOSED + 1)]


def makes_open_area(grid: Grid, opened: Cells, cell: int, ahead: int) -> bool:
    """Tell whether opening a dead end's wall `ahead` would leave 3x3 cells with no wall.

    The cell would have only two ways out, so it could only be a corner of that area.
    """
    across = grid.stride if abs(ahead) == 1 else 1
    if not opened[2 * cell + across]:
        across = -across
    middle = 2 * (cell + ahead + across)  # doubled, as wall indices are
    for one, other in (across, ahead), (ahead, across):
        for line in middle - one, middle + one:
            for wall in line - 2 * other, line, line + 2 * other:
                if not opened[wall] and wall != 2 * cell + ahead:
                    return False
    return True
