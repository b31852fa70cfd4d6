"""A run as a limited number of frames, at the pace that the screen would show it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from ..engine.jobs import Job, part
from ..engine.pace import Pace
from ..engine.run import Script
from ..worlds.grid import Cells
from .easel import Easel
from .folder import MOST_FRAMES
from .inks import Inks
from .layout import Layout
from .scene import board_scene
from .seeker import Seeker

_SHOWING, _SLOWEST_FRAME, _LAST_FRAME = 10_000, 400, 3_000  # milliseconds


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

    def shoot(self, keep: Callable[[Image.Image, int], Job[None]]) -> Job[None]:
        """Hand over each frame as it is made, with the milliseconds that it should last."""
        seeker, steps = Seeker(self.script), self.steps()
        board, easel = seeker.board, self._easel()
        for number, step in enumerate(steps):
            start, end, done = number / len(steps), (number + 1) / len(steps), step == steps[-1]
            yield from part(seeker.seek(step), start, start)
            scene = board_scene(board, done, self.mud)
            scene = scene if done else scene.with_writing(board.watch)  # it rests on the result
            frame = yield from part(easel.paint(scene), start, end)
            lasts = _LAST_FRAME if done else min(_SLOWEST_FRAME, _SHOWING // len(steps))
            yield from part(keep(frame, lasts), end, end)

    def _easel(self) -> Easel:
        """All frames share their colours and size. Cells are larger if they will hold numbers."""
        run = self.script.start()
        run.drain(1)
        numbered = run.watch.weights or run.watch.labels
        return Easel(Inks(self.palette, bool(run.watch.turn)),
                     Layout(self.script.grid, 1200, largest_pitch=80 if numbered else 40))
