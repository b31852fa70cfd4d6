"""The last steps of a maze's making, kept so that they show with no replay from the seed."""

from collections import deque
from itertools import filterfalse, islice

from mazegen import MazeGenerator
from mazegen.engine.board import blank_marks
from mazegen.engine.marks import Mark
from mazegen.engine.run import Run, Script, walls_opened
from mazegen.engine.steps import Event, Shape
from mazegen.render.scene import Scene
from mazegen.worlds.grid import Grid

STEPS_KEPT = 5_000


class Ending(Run):
    """A run that keeps its last steps. Once it is drained, it can picture any of them."""

    def __init__(self, run: Run) -> None:
        vars(self).update(vars(run))
        self._kept: deque[Event] = deque(maxlen=STEPS_KEPT)
        self.steps = filterfalse(self._kept.append, run.steps)

    @property
    def first(self) -> int:
        """The earliest step that it can picture."""
        return self.count - len(self._kept) + 1

    def event(self, index: int) -> Event:
        return self._kept[index - self.first]

    def notable_before(self, index: int) -> int | None:
        return next((earlier for earlier in range(index - 1, self.first - 1, -1)
                     if self.event(earlier)[0].notable), None)

    def scene(self, grid: Grid, index: int) -> Scene:
        """The walls and the current cell. Trails and frontiers have to wait for the replay."""
        opened, marks = self.opened.copy(), blank_marks(grid)
        for event in islice(reversed(self._kept), self.count - index):
            for wall in walls_opened(grid, event):
                opened[wall] = 0
                for cell in grid.ends(wall):
                    if not any(opened[grid.edge(cell, other)] for other in grid.neighbours(cell)):
                        marks[cell] = Mark.UNSEEN
        step, _, cell = self.event(index)
        return Scene(grid, opened, marks,
                     spots={} if step.shape is Shape.NOTHING else {cell: Mark.CURRENT})


class EndingGenerator(MazeGenerator):
    """Each of its runs is an `Ending`."""

    def script(self) -> Script:
        script = super().script()
        return script._replace(start=lambda: Ending(script.start()))
