"""Where a pattern goes: in the middle or, if it breaks a rule there, as near as it can."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush

from ..worlds.grid import Grid, Point
from .loops import required_corridors, required_loops
from .patterns import Pattern, reachable

_ENOUGH_ROOM = 3  # a wider gap to the border adds nothing to what the rules ask for


def place(pattern: Pattern, grid: Grid, perfect: bool) -> bool:
    """Make the pattern's cells solid, and say whether there was a place for them."""
    width, height = grid.width, grid.height
    spare_x, spare_y = width - pattern.width, height - pattern.height
    if spare_x < 0 or spare_y < 0:
        return False
    kept_open = [grid.point(grid.entry), grid.point(grid.exit)]
    if not perfect:
        kept_open += required_corridors(grid)
    fewest_loops = 0 if perfect else required_loops(grid)

    @cache
    def leaves_a_maze(left: int, right: int, top: int, bottom: int) -> bool:
        """Tell whether the free cells stay connected, in a small grid with the same gaps."""
        trial = Grid(left + pattern.width + right, top + pattern.height + bottom)
        _stamp(pattern, trial, left, top)
        return (trial.area > 0 and reachable(trial, trial.free.index(1)) == trial.free
                and trial.most_loops >= fewest_loops)

    middle = width // 2 - pattern.width // 2, height // 2 - pattern.height // 2
    for left, top in nearest_first(middle, spare_x, spare_y):
        gaps = (min(gap, _ENOUGH_ROOM) for gap in (left, spare_x - left, top, spare_y - top))
        if (not any((x - left, y - top) in pattern.solid for x, y in kept_open)
                and leaves_a_maze(*gaps)):
            _stamp(pattern, grid, left, top)
            return True
    return False


def _stamp(pattern: Pattern, grid: Grid, left: int, top: int) -> None:
    for x, y in pattern.solid:
        grid.free[grid.cell(left + x, top + y)] = False
    grid.holes = [grid.cell(left + x, top + y) for x, y in pattern.holes]


def nearest_first(middle: Point, last_x: int, last_y: int) -> Iterator[Point]:
    """Yield every position, by its distance from the middle. Ties go up, then left."""
    middle_x, middle_y = middle
    heap, seen = [(0, middle_y, middle_x)], {middle}
    while heap:
        _, top, left = heappop(heap)
        yield left, top
        for x, y in (left, top - 1), (left - 1, top), (left + 1, top), (left, top + 1):
            if 0 <= x <= last_x and 0 <= y <= last_y and (x, y) not in seen:
                seen.add((x, y))
                heappush(heap, ((x - middle_x) ** 2 + (y - middle_y) ** 2, y, x))
