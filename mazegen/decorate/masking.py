"""Lay pictures over a grid of any kind: a mask for the maze to fill, or a pattern to wind round."""

from itertools import islice
from math import dist, floor

from ..errors import MazeError, counted
from ..worlds.grid import Grid, Point, flagged
from .outlines import Outline
from .patterns import Pattern, collect_part, reachable
from .placement import nearest_first

MAX_MASKED_CELLS = 500_000

_NUDGE = 1e-6  # so that a centre on the line between two pixels goes one way on every machine
_MOST_PLACES = 200  # that a pattern is tried in
_MOST_SEARCHES = 8  # of the whole grid, to see what a pattern would cut off


def apply_mask(outline: Outline, grid: Grid) -> list[str]:
    """Keep only the cells in the outline's largest part. Return notices for the user."""
    if (cells := grid.free.count(1)) > MAX_MASKED_CELLS:
        raise MazeError(f"a maze with a mask holds up to {MAX_MASKED_CELLS:,} cells, "
                        f"and this size makes {cells:,}")
    covered = _covered(outline, grid)
    unseen = covered.copy()
    part = max((collect_part(grid, first, unseen) for first in flagged(unseen)),
               key=len, default=[])
    if len(part) < 2:
        raise MazeError(f"the mask {outline.name} has no room for a maze at {grid.width}x"
                        f"{grid.height}; make the maze larger, or the shape thicker")
    grid.free, grid.is_masked = bytearray(grid.size), True
    for cell in part:
        grid.free[cell] = True
    grid.holes = list(flagged(grid.solid()))
    notices = _move_endpoints(grid)
    left_out = covered.count(1) - len(part)
    if left_out > len(part) / 20:  # more than a few specks
        notices.append(f"the mask is in several parts at this size; the maze fills the largest, "
                       f"and leaves out {counted(left_out, 'cell')}")
    return notices


def _covered(outline: Outline, grid: Grid) -> bytearray:
    """Return 1 for each cell whose centre is on a dark pixel, with the outline scaled to fit."""
    (width, height), (across, down), rows = outline.size, grid.extent, outline.rows
    scale = max(width / across, height / down)  # pixels for each unit
    if grid.tiling and grid.tiling.is_round:
        scale = 2 * outline.radius() / across
    covered = bytearray(grid.size)
    for cell in grid.vertices():
        x, y = grid.centre(cell)
        column = floor((x - across / 2) * scale + width / 2 + _NUDGE)
        row = floor((y - down / 2) * scale + height / 2 + _NUDGE)
        if 0 <= column < width and 0 <= row < height:
            covered[cell] = rows[row][column]
    return covered


def _move_endpoints(grid: Grid) -> list[str]:
    """Move each endpoint that is outside the mask to the nearest cell inside. Return notices."""
    def nearest_inside(end: int, taken: int) -> int:
        if grid.free[end]:
            return end
        spot = grid.centre(end)
        # Rounded, so that cells which are equally near tie on every machine.
        return min((cell for cell in grid.vertices() if cell != taken),
                   key=lambda cell: round(dist(grid.centre(cell), spot), 6))

    was = grid.entry, grid.exit
    grid.entry = nearest_inside(grid.entry, grid.exit)
    grid.exit = nearest_inside(grid.exit, grid.entry)
    moves = [f"the {name} moves to {grid.name(new)}" for name, old, new
             in zip(("entry", "exit"), was, (grid.entry, grid.exit)) if new != old]
    return [f"to be inside the mask, {' and '.join(moves)}"] if moves else []


def overlay(pattern: Pattern, grid: Grid) -> bool:
    """Make a pattern's cells solid, near the middle. Tell whether there was a place for them."""
    across, down = grid.tiling.pattern_scale if grid.tiling else (1, 1)
    under: dict[Point, list[int]] = {}  # the cells in each square of the pattern's size
    for cell in flagged(grid.inside()):
        x, y = grid.centre(cell)
        square = floor(x / across + _NUDGE), floor(y / down - _NUDGE)
        under.setdefault(square, []).append(cell)
    spare_x = floor(grid.extent[0] / across) - pattern.width
    spare_y = floor(grid.extent[1] / down) - pattern.height
    if min(spare_x, spare_y) < 0:
        return False

    def cells(squares: frozenset[Point], left: int, top: int) -> list[int]:
        return [cell for x, y in squares for cell in under.get((left + x, top + y), ())]

    def has_room(corner: Point) -> bool:
        left, top = corner
        return all((left + x, top + y) in under for x, y in pattern.solid) and all(
            grid.free[cell] and cell not in (grid.entry, grid.exit)
            for cell in cells(pattern.solid, left, top))

    corners = islice(nearest_first((spare_x // 2, spare_y // 2), spare_x, spare_y), _MOST_PLACES)
    for corner in islice(filter(has_room, corners), _MOST_SEARCHES):
        if _make_solid(grid, cells(pattern.solid, *corner)):
            grid.holes += cells(pattern.holes, *corner)
            return True
    return False


def _make_solid(grid: Grid, cells: list[int]) -> bool:
    """Make some cells solid, with any small pocket that they close, unless they part the maze."""
    before, grid.free = grid.free, grid.free.copy()
    for cell in cells:
        grid.free[cell] = False
    reached = reachable(grid, grid.entry)
    in_pockets = grid.free.count(1) - reached.count(1)
    fits = bool(reached[grid.exit]) and in_pockets <= len(cells) / 4
    grid.free = reached if fits else before
    return fits
