"""Modes in which the arrows move a cursor over the finished maze, or over a map."""

from mazegen import Maze
from mazegen.engine.marks import Mark
from mazegen.render.scene import Scene
from mazegen.worlds.grid import Grid

from ...screen.canvas import Rect
from ...screen.chrome import Status
from ...screen.grid.writing import Writing
from ...screen.tiled.bearings import neighbour_toward
from ...state.workspace import Workspace
from ..commands import ARROWS, Command, compass
from ..shots import MazeShot, Place, Shot
from ..window import Window
from .world_mode import WorldMode, for_its_grid


class CursorMode(WorldMode):
    def __init__(self, window: Window, work: Workspace) -> None:
        super().__init__(window, work)
        self.cell = self.grid.entry

    @classmethod
    def start(cls, window: Window, work: Workspace) -> None:
        window.close_all()
        work.rest()
        window.open(cls(window, work))

    @property
    def maze(self) -> Maze:
        return self.work.document.maze

    @property
    def grid(self) -> Grid:
        return self.work.document.playback.script.grid

    def scene(self) -> Scene:
        scene = self.work.document.playback.finished(self.work.show_path and not self.work.jobs)
        return scene._replace(spots={self.cell: Mark.CURRENT})

    def writing(self) -> Writing:
        return Writing()

    def shots(self, body: Rect) -> list[Shot]:
        cameras = self.work.cameras
        return [for_its_grid(MazeShot(self.scene(), cameras.maze, body, self.cell, self.writing()),
                             cameras)]

    def status(self) -> Status:
        muddy = any(self.work.playback.mud[self.cell:self.cell + 1])  # which the cursor hides
        return Status(self.work.document.title(),
                      [self.name, self.grid.name(self.cell) + (" mud" if muddy else "")])

    def move(self, way: int) -> None:
        grid = self.grid
        if grid.tiling:
            self.cell = neighbour_toward(grid, self.cell, way)
        elif grid.holds(*grid.point(cell := self.cell + grid.directions[way])):
            self.cell = cell
        self.work.cameras.resume_following()

    def flood(self) -> None:
        if self.grid.free[self.cell]:
            self.work.run("flood", self.cell)
        else:
            self.work.notices.say(self.grid.say("Paint cannot spread from a closed cell."))


class PickSource(CursorMode):
    name = "pick"

    def clicked(self, place: Place) -> None:
        self.cell = place[0]
        self.flood()


ARROW_KEYS: list[Command[CursorMode]] = compass(
    ARROWS, "go {}", lambda mode, way: mode.move(way), "arrows move")
COMMANDS = [*ARROW_KEYS,
            Command("Enter f F", "pour the paint here", CursorMode.flood, "pour", waits=True)]
PickSource.commands = COMMANDS
