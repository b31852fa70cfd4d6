"""A run as a limited number of frames, at the pace that the screen would show it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from ..engine.board import Board
from ..engine.jobs import Job, part
from ..engine.pace import Pace
from ..engine.run import Script
from ..worlds.grid import Cells
from .bitmap import paint
from .folder import MOST_FRAMES
from .layout import Layout
from .scene import board_scene

_SHOWING, _SLOWEST_FRAME, _LAST_FRAME = 10_000, 400, 3_000  # milliseconds
_SLICE = 1000  # steps


class Film(NamedTuple):
    script: Script
    pace: Pace
    mud: Cells
    palette: Sequence[int]

    def steps(self) -> list[int]:
        """The steps to show: always the first and the last, and all of a short run."""
        total, gaps = self.pace.total, MOST_FRAMES - 1
        if total <= gaps:
            return list(range(total + 1))
        return sorted({0, total, *(self.pace.step_at(gap / gaps) for gap in range(1, gaps))})

    def shoot(self, keep: Callable[[Image.Image, int], None]) -> Job[None]:
        """Hand over each frame as it is made, with the milliseconds that it should last."""
        board, steps = Board(self.script), self.steps()
        layout = Layout(board.grid, longest_side=1200, largest_pitch=40)
        for number, step in enumerate(steps):
            start, end, done = number / len(steps), (number + 1) / len(steps), step == steps[-1]
            while board.forward(min(_SLICE, step - board.index)):
                yield start
            scene = board_scene(board, done, self.mud)
            frame = yield from part(paint(scene, self.palette, layout), start, end)
            keep(frame, _LAST_FRAME if done else min(_SLOWEST_FRAME, _SHOWING // len(steps)))
