"""Edit a maze's walls, mud and endpoints. The shortest path and the rules follow each change."""

from collections.abc import Mapping

from mazegen import Maze
from mazegen.analysis.rules import examine
from mazegen.editing import mazes
from mazegen.engine.jobs import Job
from mazegen.engine.marks import Mark
from mazegen.errors import counted
from mazegen.render.scene import Scene

from ....screen.chrome import Status
from ....screen.events import Mouse
from ....screen.grid.camera import View
from ....state.document import shortest_phrase
from ....state.workspace import Workspace
from ...commands import Command, compass
from ...shots import Place
from ...window import Window
from ..cursor import ARROW_KEYS, CursorMode
from .editor import SHIFTED, Editor, shared_commands


class MazeEditor(Editor, CursorMode):
    def __init__(self, window: Window, work: Workspace) -> None:
        super().__init__(window, work)
        work.show_path = True
        self._carried = ""  # the endpoint that the mouse is dragging

    def toggle(self, way: int) -> None:
        self.commit(mazes.with_wall_toggled(self.maze, self.cell, way))

    def toggle_mud(self) -> None:
        self.commit(mazes.with_mud_toggled(self.maze, self.cell))

    def place(self, end: str) -> None:
        self.commit(mazes.with_endpoint(self.maze, end, self.cell))

    def click(self, mouse: Mouse) -> None:
        """Toggle a wall, drag an endpoint, or toggle mud with the right button."""
        view, grid = self.views()[0], self.maze.lattice
        assert isinstance(view, View)
        cell, way = view.hit(mouse.x, mouse.y) or (0, 0)
        ends = {"entry": grid.entry, "exit": grid.exit}
        if cell and mouse.action == "right":
            self.cell = cell
            self.toggle_mud()
        elif mouse.action == "press":
            on_cell = not way or (view.scale.rows == 1 and way == grid.stride)
            self._carried = next((end for end in ends if on_cell and ends[end] == cell), "")
        elif self._carried and cell not in (0, ends[self._carried]):
            self.cell = cell
            if mouse.action == "release":
                self.place(self._carried)
            return
        super().click(mouse)

    def clicked(self, place: Place) -> None:
        again, self.cell = place[0] == self.cell, place[0]
        if place[1:]:
            self.toggle(self.maze.lattice.directions.index(place[1] - place[0]))
        elif again:
            self.toggle_mud()

    def scene(self) -> Scene:
        report = self.work.document.report
        return super().scene()._replace(faults=report.marked if report else frozenset())

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        return {**super().meanings(drawn), Mark.CURRENT: "cursor"}

    def status(self) -> Status:
        status, report = super().status(), self.work.document.report
        if self.work.jobs:
            return status
        return status._replace(right=[
            *([f"?{counted(report.loops, 'loop')}"] if report else []),
            shortest_phrase(self.maze), *status.right])

    def remarks(self) -> list[str]:
        problems = self.work.document.report.problems if self.work.document.report else []
        more = f" (i lists all {len(problems)})" if problems[1:] else ""
        return [self.one_row(problem.message, more) for problem in problems[:1]]

    def copy_for_undo(self) -> Maze:
        return mazes.lean(self.maze)

    def refresh(self) -> Job[None]:
        document, maze = self.work.document, self.maze
        yield from maze.find_path()
        document.report = yield from examine(maze)


COMMANDS: list[Command[MazeEditor]] = [
    *ARROW_KEYS,
    *compass(SHIFTED, "open or close the {} wall", MazeEditor.toggle, "NESW wall"),
    Command("d Space", "put down or take up mud", MazeEditor.toggle_mud, "mud"),
    *shared_commands("entry", "exit"),
]
MazeEditor.commands = COMMANDS
