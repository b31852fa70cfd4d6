"""The walls of a map that an overview would miss, since it shows only one tile in so many."""

from functools import lru_cache

from mazegen.worlds.grid import Grid, flagged, lanes

_SHORTEST = 8  # tiles; shorter runs come about by chance


@lru_cache(maxsize=4)
def crossed_squares(grid: Grid, xs: range, ys: range) -> list[bytearray]:
    """Return 1 for each square of an overview that a straight wall runs through."""
    length, rows = max(xs.step, _SHORTEST), [bytearray(len(xs)) for _ in ys]
    for top, squares in zip(ys, rows):
        for y in range(grid.height)[top:top + ys.step]:
            _mark_across(squares, grid, xs, y, length)
        if grid.height >= length:
            _mark_down(squares, grid, xs, min(top, grid.height - length), length)
    return rows


def _mark_across(squares: bytearray, grid: Grid, xs: range, y: int, length: int) -> None:
    tiles = grid.free[grid.cell(xs.start, y):grid.cell(xs.stop, y)] + b"\1"
    wall, end = bytes(length), 0
    while (start := tiles.find(wall, end)) >= 0:
        end = tiles.index(1, start)
        first, last = start // xs.step, (end - 1) // xs.step
        squares[first:last + 1] = b"\1" * (last + 1 - first)


def _mark_down(squares: bytearray, grid: Grid, xs: range, top: int, length: int) -> None:
    width = xs.stop - xs.start
    solid = lanes(b"\1" * width)
    for y in range(top, top + length):
        if not (solid := solid & ~lanes(grid.free[grid.cell(xs.start, y):grid.cell(xs.stop, y)])):
            return
    for x in flagged(solid.to_bytes(width, "little")):
        squares[x // xs.step] = True
