"""The home mode: one run, with the lesson panel beside it if that is open."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mazegen.engine.marks import Mark
from mazegen.errors import counted
from mazegen.render.scene import Scene

from ...screen import panel
from ...screen.camera import Camera, View
from ...screen.canvas import Canvas, Line, Rect
from ...screen.chrome import Status, paragraph
from ...screen.events import Mouse
from ...screen.look import Look
from ...screen.maze_view import Writing
from ...state.playback import Playback
from ...state.player import Player
from .. import actions
from .maze_mode import Shot
from .show import Show, focus

if TYPE_CHECKING:
    from ..app import App


class WatchMode(Show):
    name = "watch"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.camera = Camera()
        self.right = self.answered = 0  # the class's score
        self._verdict: tuple[Playback, int, str] | None = None
        self.show(app.document.playback)

    @property
    def playback(self) -> Playback:
        return self.player.playbacks[0]

    @property
    def verdict(self) -> str:
        """How the question about the step on screen was answered."""
        playback, index, text = self._verdict or (None, 0, "")
        return text if playback is self.playback and index == self.playback.timeline.target else ""

    @property
    def can_go_back(self) -> bool:
        return self.playback is not self.app.document.playback

    def show(self, playback: Playback) -> None:
        self.player = Player([playback], self.app.settings.speed)
        self.flooded, self.camera.following = playback.floods, True
        if not playback.done:
            self.player.play()

    def swap(self, playback: Playback) -> None:
        """Put the real run in the place of its blank stand-in."""
        self.player.playbacks = [playback]

    def show_maze(self) -> None:
        self.show(self.app.document.playback)
        self.player.seek(self.player.total)

    def back(self) -> None:
        self.app.jobs.cancel()
        self.show_maze()

    def reset_camera(self) -> None:
        self.camera = Camera()

    def announce(self, verdict: str) -> None:
        self._verdict = self.playback, self.playback.timeline.target, verdict

    def tick(self, now: float, deadline: float) -> None:
        self.playback.may_skip = not self.app.explain
        super().tick(now, deadline)

    def clicked(self, view: View, mouse: Mouse) -> None:
        if self.flooded and (hit := view.hit(mouse.x, mouse.y)) and view.grid.free[hit[0]]:
            actions.solve(self.app, "flood", hit[0])

    def shots(self, body: Rect) -> list[Shot]:
        playback, scene = self.playback, self.playback.scene(self.app.show_path)
        if report := self.app.document.report:
            scene = scene._replace(faults=report.marked)
        if not self.app.explain:
            return [Shot(scene, self.camera, body, focus(playback))]
        board = playback.timeline.board
        writing = Writing(board.watch.labels, board.watch.weights) if board.in_step else Writing()
        if self._marks_next:
            scene = _with_next_out(scene, playback)
        return [Shot(scene, self.camera, panel.split(body)[0], focus(playback), writing, axes=True)]

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        super().draw(canvas, look, body)
        if self.app.explain:
            area = panel.split(body)[1]
            panel.draw_panel(canvas, look, area, self._explanation(look, area))

    def status(self) -> Status:
        name, *rest = self.app.document.title()
        names = [name] if self.playback is self.app.document.playback else [self.playback.name, f"?on {name}"]
        result = self.playback.result() if self.playback.done else []
        if self.app.show_path and self.playback.maze and (self.playback.done or not self.playback.carves):
            path = self.playback.maze.shortest_path
            result = [f"shortest path {len(path) - 1}" if path else "no path"]
        return Status([*names, *rest], [*(f"?{phrase}" for phrase in result), *self.clock()])

    def remarks(self) -> list[str]:
        failed = self.playback.done and self.playback.failure and not self.app.explain
        return [self.playback.failure] if failed else []

    def hints(self) -> list[tuple[str, str]]:
        if self.app.guide:
            return []
        if self.verdict:
            return [("n", "next question"), ("Space", "play on")]
        if not (view := self.views()[0]).whole:
            return [("Z", "zoom out"), ("hjkl", "pan")]
        if view.scale.overview:
            return [("z", "zoom in"), ("f", "flood")]
        return [("Space", "play"), ("arrows", "step")] if self.player.state == "paused" else []

    @property
    def _marks_next(self) -> bool:
        """Not between two questions, where it would answer the second."""
        return not (self.playback.done or self.verdict)

    def _explanation(self, look: Look, area: Rect) -> Sequence[Line]:
        playback, remark = self.playback, self.verdict
        if not remark and playback.done and playback.effort and playback.effort.length is not None:
            remark = (f"Done, with {counted(playback.effort.expanded, 'cell')} expanded. The path "
                      f"has length {playback.effort.length} and cost {playback.effort.cost}.")
        return panel.explanation(look, area, playback.timeline.board,
                                 paragraph(remark, area.width, look.accent), self._marks_next)


def _with_next_out(scene: Scene, playback: Playback) -> Scene:
    spots, wall_spots = dict(scene.spots), dict(scene.wall_spots)
    for item in panel.next_out(playback.timeline.board):
        if len(item.cells) == 2:
            wall_spots.setdefault(sum(item.cells), Mark.NEXT)
        elif item.cells:
            spots.setdefault(item.cells[0], Mark.NEXT)
    return scene._replace(spots=spots, wall_spots=wall_spots)
