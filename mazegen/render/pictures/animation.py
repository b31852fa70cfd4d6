"""Turn a run into a limited number of frames, at the pace that the screen would show it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from ...engine.board import Board
from ...engine.jobs import Job, part
from ...engine.pace import Pace
from ..graph_scene import board_graph
from ..layout.plan import text_room
from ..moments import Showing
from .folder import MOST_FRAMES
from .graph_page import graph_page
from .graph_painter import GraphPainter
from .grid_painter import painter_for
from .inks import Inks
from .map_shapes import suited

_WHOLE_RUN, _SLOWEST_FRAME, _LAST_FRAME = 10_000, 400, 3_000  # milliseconds


class Animation(NamedTuple):
    showing: Showing
    pace: Pace
    palette: Sequence[int]

    def steps(self) -> list[int]:
        """Return the steps to show: always the first and the last, and all of a short run."""
        total, gaps = self.pace.total, MOST_FRAMES - 1
        if total <= gaps:
            return list(range(total + 1))
        return sorted({0, total, *(self.pace.step_at(gap / gaps) for gap in range(1, gaps))})

    def shoot(self, keep: Callable[[Image.Image, int], Job[None]]) -> Job[None]:
        """Paint each frame and pass it to `keep`, with the milliseconds that it should last."""
        board, steps = Board(self.showing.script), self.steps()
        paint = yield from part(self._painter(), 0, 0)
        for number, step in enumerate(steps):
            start, end, done = number / len(steps), (number + 1) / len(steps), step == steps[-1]
            yield from part(board.skip_to(step), start, start)
            scene = self.showing.scene(board, done, not done)  # it rests on the plain result
            frame = yield from part(paint(scene), start, end)
            lasts = _LAST_FRAME if done else min(_SLOWEST_FRAME, _WHOLE_RUN // len(steps))
            yield from part(keep(frame, lasts), end, end)

    def _painter(self) -> Job[Callable[[Any], Job[Image.Image]]]:
        """Return what paints each frame. Cells are larger if they will hold numbers."""
        script = self.showing.script
        if self.showing.is_graph:
            room = text_room(board_graph(Board(script), done=False))
            page = yield from graph_page(script.world, has_legend=True, room=room)
            return GraphPainter(page, self.palette).paint
        watch = script.opening()
        inks = Inks(suited(self.palette, script.grid), bool(watch.turn))
        largest_pitch = 80 if watch.weights or watch.labels else 40
        return painter_for(script.grid, inks, (1200, largest_pitch)).paint
