"""The walls of a map that an overview would miss, since it shows only one tile in so many."""

from functools import lru_cache

from mazegen.worlds.grid import Grid, Point, flagged, lanes

_SHORTEST = 8  # tiles; shorter runs come about by chance


@lru_cache(maxsize=2)
def crossed_squares(grid: Grid, side: int) -> set[Point]:
    """Of the squares that the map is cut into, those that a straight wall runs through."""
    free, length, found = grid.free, max(side, _SHORTEST), set[Point]()
    wall, every = bytes(length), lanes(b"\1" * grid.width)
    for y, row in enumerate(map(grid.row, range(grid.height))):
        end = row.start
        while (start := free.find(wall, end, row.stop)) >= 0:
            end = free.find(1, start, row.stop) % (grid.size + 1)  # not found is past the end
            xs = range(start - row.start, min(end, row.stop) - row.start)
            found.update((x, y // side) for x in range(xs[0] // side, xs[-1] // side + 1))
    for top in range(0, grid.height, side) if grid.height >= length else ():
        solid, first = every, max(0, min(top, grid.height - length))
        for row in map(grid.row, range(first, first + length)):
            if not (solid := solid & ~lanes(free[row.start:row.stop])):
                break
        columns = flagged(solid.to_bytes(grid.width, "little"))
        found.update((x // side, top // side) for x in columns)
    return found
