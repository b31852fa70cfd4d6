"""The home mode: one run, with the lesson panel beside it if that is open."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mazegen.errors import counted
from mazegen.marks import Mark
from mazegen.scene import Scene

from ..screen import panel
from ..screen.camera import Camera, View
from ..screen.canvas import Canvas, Line, Rect
from ..screen.chrome import Status, paragraph
from ..screen.events import Mouse
from ..screen.look import Look
from ..screen.maze_view import Writing
from ..session import actions
from ..session.pane import Pane
from ..session.player import Player
from .maze_mode import Shot
from .show import Show, focus

if TYPE_CHECKING:
    from ..session.app import App


class Watch(Show):
    name = "watch"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.camera = Camera()
        self.right = self.answered = 0  # the class's score
        self._verdict: tuple[Pane, int, str] | None = None
        self.show(app.exhibit.pane)

    @property
    def pane(self) -> Pane:
        return self.player.panes[0]

    @property
    def verdict(self) -> str:
        """How the question about the step on screen was answered."""
        pane, index, text = self._verdict or (None, 0, "")
        return text if pane is self.pane and index == self.pane.timeline.target else ""

    @property
    def can_go_back(self) -> bool:
        return self.pane is not self.app.exhibit.pane

    def show(self, pane: Pane) -> None:
        self.player = Player([pane], self.app.settings.speed)
        self.flooded, self.camera.following = pane.floods, True
        if not pane.done:
            self.player.play()

    def swap(self, pane: Pane) -> None:
        """Put the real run in the place of its blank stand-in."""
        self.player.panes = [pane]

    def show_maze(self) -> None:
        self.show(self.app.exhibit.pane)
        self.player.seek(self.player.total)

    def back(self) -> None:
        self.app.chores.cancel()
        self.show_maze()

    def reset_camera(self) -> None:
        self.camera = Camera()

    def announce(self, verdict: str) -> None:
        self._verdict = self.pane, self.pane.timeline.target, verdict

    def tick(self, now: float, deadline: float) -> None:
        self.pane.may_skip = not self.app.explain
        super().tick(now, deadline)

    def clicked(self, view: View, mouse: Mouse) -> None:
        if self.flooded and (hit := view.hit(mouse.x, mouse.y)) and view.grid.free[hit[0]]:
            actions.solve(self.app, "flood", hit[0])

    def shots(self, body: Rect) -> list[Shot]:
        pane, scene = self.pane, self.pane.scene(self.app.show_path)
        if report := self.app.exhibit.report:
            scene = scene._replace(faults=report.marked)
        if not self.app.explain:
            return [Shot(scene, self.camera, body, focus(pane))]
        board = pane.timeline.board
        writing = Writing(board.watch.labels, board.watch.weights) if board.in_step else Writing()
        if self._marks_next:
            scene = _with_next_out(scene, pane)
        return [Shot(scene, self.camera, panel.split(body)[0], focus(pane), writing, axes=True)]

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        super().draw(canvas, look, body)
        if self.app.explain:
            area = panel.split(body)[1]
            panel.draw_panel(canvas, look, area, self._explanation(look, area))

    def status(self) -> Status:
        name, *rest = self.app.exhibit.title()
        names = [name] if self.pane is self.app.exhibit.pane else [self.pane.name, f"?on {name}"]
        result = self.pane.result() if self.pane.done else []
        if self.app.show_path and self.pane.maze and (self.pane.done or not self.pane.carves):
            path = self.pane.maze.shortest_path
            result = [f"shortest path {len(path) - 1}" if path else "no path"]
        return Status([*names, *rest], [*(f"?{phrase}" for phrase in result), *self.clock()])

    def remarks(self) -> list[str]:
        failed = self.pane.done and self.pane.failure and not self.app.explain
        return [self.pane.failure] if failed else []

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
        return not (self.pane.done or self.verdict)

    def _explanation(self, look: Look, area: Rect) -> Sequence[Line]:
        pane, remark = self.pane, self.verdict
        if not remark and pane.done and pane.effort and pane.effort.length is not None:
            remark = (f"Done, with {counted(pane.effort.expanded, 'cell')} expanded. The path "
                      f"has length {pane.effort.length} and cost {pane.effort.cost}.")
        return panel.explanation(look, area, pane.timeline.board,
                                 paragraph(remark, area.width, look.accent), self._marks_next)


def _with_next_out(scene: Scene, pane: Pane) -> Scene:
    spots, wall_spots = dict(scene.spots), dict(scene.wall_spots)
    for item in panel.next_out(pane.timeline.board):
        if len(item.cells) == 2:
            wall_spots.setdefault(sum(item.cells), Mark.NEXT)
        elif item.cells:
            spots.setdefault(item.cells[0], Mark.NEXT)
    return scene._replace(spots=spots, wall_spots=wall_spots)
