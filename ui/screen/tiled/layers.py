"""What a painter has to show of a scene on a tiling, for just the cells in view."""

from collections.abc import Collection, Sequence

from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene
from mazegen.render.tiled_marks import bands, cell_marks, strokes

from ..look import DRY

SOLID = Mark.HOLE, Mark.PATTERN


class Layers:
    """From the bottom up: each cell's ground, the bands over that, and the spots."""

    def __init__(self, scene: Scene, cells: Sequence[int]) -> None:
        self._scene = scene
        self.ground: dict[int | None, int] = dict(zip(cells, cell_marks(scene, cells)))
        self.ground[None] = Mark.HOLE  # beyond the border
        self.bands = [*bands(scene, cells), *strokes(scene, cells)]
        self.spots = scene.all_spots()

    def top(self, cell: int | None) -> int:
        """Return the mark that fills a cell."""
        return self.ground[cell] if cell not in self.spots else self.spots[cell]

    def between(self, cells: Collection[int | None]) -> int:
        """Return the mark of a side between two cells, or of a post between more."""
        marks = [self.ground[cell] for cell in cells]
        if (lowest := min(marks)) in SOLID and lowest == max(marks):
            return lowest
        scene, (a, b, *more) = self._scene, cells
        if more or a is None or b is None or b - a not in scene.grid.around(a):
            return Mark.WALL
        wall = scene.grid.edge(a, b)
        return scene.wall_spots.get(wall) or (DRY.get(lowest, lowest) if scene.opened[wall]
                                              else Mark.WALL)
