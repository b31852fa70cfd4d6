"""Modes in which the arrows move a cursor over the finished maze."""

from typing import TYPE_CHECKING

from mazegen import Maze
from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene

from ...screen.camera import View
from ...screen.canvas import Rect
from ...screen.chrome import Status
from ...screen.events import Mouse
from .. import actions
from .maze_mode import MazeMode, Shot

if TYPE_CHECKING:
    from ..app import App


class CursorMode(MazeMode):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.close_all()
        app.watch.show_maze()
        self.cell = self.maze.grid.entry

    @property
    def maze(self) -> Maze:
        return self.app.document.maze

    def scene(self) -> Scene:
        scene = self.app.document.playback.finished(self.app.show_path and not self.app.jobs)
        return scene._replace(spots={self.cell: Mark.CURRENT})

    def shots(self, body: Rect) -> list[Shot]:
        return [Shot(self.scene(), self.app.watch.camera, body, self.cell)]

    def status(self) -> Status:
        muddy = any(self.maze.mud[self.cell:self.cell + 1])  # which the cursor hides
        return Status(self.app.document.title(),
                      [self.name, self.maze.grid.name(self.cell) + " mud" * muddy])

    def move(self, way: int) -> None:
        grid = self.maze.grid
        if grid.holds(*grid.point(cell := self.cell + grid.directions[way])):
            self.cell = cell
        self.app.watch.camera.following = True

    def flood(self) -> None:
        if self.maze.grid.free[self.cell]:
            actions.solve(self.app, "flood", self.cell)
        else:
            self.app.say("Paint cannot spread from a closed cell.")


class PickSource(CursorMode):
    name = "pick"

    def clicked(self, view: View, mouse: Mouse) -> None:
        if hit := view.hit(mouse.x, mouse.y):
            self.cell = hit[0]
            self.flood()


def pick_source(app: "App") -> None:
    app.open(PickSource(app))
