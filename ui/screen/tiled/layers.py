"""What a painter has to show of a scene on a tiling, for just the cells in view."""

from collections.abc import Sequence
from functools import lru_cache

from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene
from mazegen.render.tiled_marks import bands, cell_marks, strokes
from mazegen.worlds.grid import Grid

from ..look import DRY

Part = tuple[int | None, ...]  # the cell of a floor, or those that meet; None is the outside

SOLID = Mark.HOLE, Mark.PATTERN


class Patchwork:
    """What a view is cut into: floors, sides between two cells, and posts between more."""

    parts: Sequence[Part]
    cells: Sequence[int]  # all those that the parts name


class Layers:
    """From the bottom up: each cell's ground, the bands over that, and the spots."""

    def __init__(self, scene: Scene, cells: Sequence[int]) -> None:
        self._scene = scene
        self.ground: dict[int | None, int] = dict(zip(cells, cell_marks(scene, cells)))
        self.ground[None] = Mark.HOLE
        self.bands = [*bands(scene, cells), *strokes(scene, cells)]
        self.spots = scene.all_spots()
        self.tops = self.ground.copy()  # the mark that fills each cell
        self.tops.update(self.spots.items())

    def side(self, a: int, b: int) -> int:
        """Return the mark of the wall or the passage between two neighbours."""
        wall = self._scene.grid.edge(a, b)
        return self._scene.wall_spots.get(wall) or (
            self._passage(a, b) if self._scene.opened[wall] else Mark.WALL)

    def marks_of(self, patchwork: Patchwork) -> list[int]:
        """Return the mark of each part of a view."""
        fixed, floors, doors = _sorted_parts(patchwork, self._scene.grid)
        marks, opened, wall_spots = fixed.copy(), self._scene.opened, self._scene.wall_spots
        for place, cell in floors:
            marks[place] = self.tops[cell]
        for place, a, b, wall in doors:
            if wall in wall_spots:
                marks[place] = wall_spots[wall]
            elif opened[wall]:
                marks[place] = self._passage(a, b)
        return marks

    def _passage(self, a: int, b: int) -> int:
        lower = min(self.ground[a], self.ground[b])
        return DRY.get(lower, lower)


@lru_cache(maxsize=8)
def _sorted_parts(patchwork: Patchwork, grid: Grid) -> tuple[
        list[int], list[tuple[int, int]], list[tuple[int, int, int, int]]]:
    """Return each part's mark with every wall closed, and then the parts that a run can change.

    Those are the floors, with their cells, and the sides that can open, with their cells and walls.
    """
    holes = _holes(grid)
    fixed: list[int] = []
    floors, doors = [], []
    for place, part in enumerate(patchwork.parts):
        free = [cell for cell in part if cell is not None and grid.free[cell]]
        if holes.issuperset(part):
            fixed.append(Mark.HOLE)
        else:
            fixed.append(Mark.WALL if free or not holes.isdisjoint(part) else Mark.PATTERN)
        if len(free) == len(part) == 1:
            floors.append((place, free[0]))
        elif len(free) == len(part) == 2 and free[1] - free[0] in grid.around(free[0]):
            doors.append((place, free[0], free[1], grid.edge(*free)))
    return fixed, floors, doors


@lru_cache(maxsize=8)
def _holes(grid: Grid) -> set[int | None]:
    return {None, *grid.holes}
