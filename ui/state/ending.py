"""The last steps of a maze's making, kept so that End and then Left are instant.

A board takes seconds to replay a large maze from its seed. Until it arrives, the picture is worked
out backwards from the finished maze instead. It has the walls, but no trail and no frontier.
"""

from collections import deque
from itertools import filterfalse, islice

from mazegen.engine.board import blank_marks
from mazegen.engine.marks import Mark
from mazegen.engine.run import Run, Script, walls_opened
from mazegen.engine.steps import Event, Shape
from mazegen.engine.timeline import Timeline
from mazegen.render.scene import Scene

STEPS_KEPT = 5_000
_FAR_BEHIND = 20_000  # steps that cannot be replayed within a frame or two


class Ending:
    """Stands in for a timeline's board, while that is far behind a target near the end."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._kept: deque[Event] = deque(maxlen=STEPS_KEPT)
        self._finished_walls = bytearray()
        self._was_needed = False
        self._last_scene: tuple[int, Scene] | None = None

    def recording(self) -> Script:
        """Return the timeline's script, changed to leave its last steps here. Run it once."""
        def start() -> Run:
            run = script.start()
            self._finished_walls = run.opened
            run.steps = filterfalse(self._kept.append, run.steps)  # which passes every step on
            return run

        script = self._timeline.script
        return script._replace(start=start)

    @property
    def is_needed(self) -> bool:
        """Tell whether to show this, not the board.

        Once shown, it stays until the board arrives.
        """
        target = self._timeline.target
        behind = target - self._timeline.index
        return behind > 0 and (self._was_needed or behind > _FAR_BEHIND and target >= self._first)

    def note_progress(self) -> None:
        """Remember whether it is needed. Call this before and after the board moves."""
        self._was_needed = self.is_needed

    @property
    def index(self) -> int:
        """The step that it shows: the target, or else the earliest that is kept."""
        return max(self._timeline.target, self._first)

    @property
    def event(self) -> Event:
        return self._kept[self.index - self._first]

    def previous_notable(self) -> int | None:
        """Return the last notable step before the one that it shows, if that is kept."""
        return next((index for index in reversed(range(self._first, self.index))
                     if self._kept[index - self._first][0].notable), None)

    def scene(self) -> Scene:
        """Return the picture of the step that it shows, which each frame asks for many times."""
        if not self._last_scene or self._last_scene[0] != self.index:
            self._last_scene = self.index, self._undo_later_steps()
        return self._last_scene[1]

    @property
    def _first(self) -> int:
        return self._timeline.total - len(self._kept) + 1

    def _undo_later_steps(self) -> Scene:
        """Return the finished maze, with the walls of all the later steps closed again."""
        grid = self._timeline.script.grid
        opened, marks = self._finished_walls.copy(), blank_marks(grid)
        for event in islice(reversed(self._kept), self._timeline.total - self.index):
            for wall in walls_opened(grid, event):
                opened[wall] = 0
                for cell in grid.ends(wall):
                    if not any(opened[grid.edge(cell, other)] for other in grid.neighbours(cell)):
                        marks[cell] = Mark.UNSEEN
        step, _, cell = self.event
        return Scene(grid, opened, marks,
                     spots={} if step.shape is Shape.NOTHING else {cell: Mark.CURRENT})
