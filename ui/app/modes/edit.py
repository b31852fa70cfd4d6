"""Edit: walls, mud and endpoints, with the shortest path and the rules following each change."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mazegen import Maze, editing
from mazegen.analysis.rules import examine
from mazegen.engine.jobs import Job
from mazegen.engine.marks import Mark
from mazegen.errors import counted
from mazegen.render.scene import Scene

from ...screen.camera import View
from ...screen.chrome import Status
from ...screen.events import Mouse
from .cursor import CursorMode

if TYPE_CHECKING:
    from ..app import App

_UNDO_BYTES = 50_000_000


def start(app: "App") -> None:
    app.show_path = True
    app.open(Edit(app))


class Edit(CursorMode):
    name = "edit"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._carried = ""  # the endpoint that the mouse is dragging

    def toggle(self, way: int) -> None:
        self._commit(editing.with_wall_toggled(self.maze, self.cell, way))

    def toggle_mud(self) -> None:
        self._commit(editing.with_mud_toggled(self.maze, self.cell))

    def place(self, end: str) -> None:
        self._commit(editing.with_endpoint(self.maze, end, self.cell))

    def undo(self) -> None:
        self._travel(self.app.document.undo, self.app.document.redo)

    def redo(self) -> None:
        self._travel(self.app.document.redo, self.app.document.undo)

    def click(self, mouse: Mouse) -> None:
        """The right button is for mud, and an endpoint can be dragged."""
        view, grid = self.views()[0], self.maze.grid
        cell, way = view.hit(mouse.x, mouse.y) or (0, 0)
        if cell and mouse.action == "right":
            self.cell = cell
            self.toggle_mud()
        elif mouse.action == "press":
            on_cell = not way or (view.scale.rows == 1 and way == grid.stride)
            self._carried = {grid.entry: "entry", grid.exit: "exit"}.get(cell, "") * on_cell
        elif cell and self._carried and cell != getattr(grid, self._carried):
            self.cell = cell
            if mouse.action == "release":
                self.place(self._carried)
            return
        super().click(mouse)

    def clicked(self, view: View, mouse: Mouse) -> None:
        if hit := view.hit(mouse.x, mouse.y):
            (cell, way), again = hit, hit[0] == self.cell
            self.cell = cell
            if way:
                self.toggle(view.grid.directions.index(way))
            elif again:
                self.toggle_mud()

    def scene(self) -> Scene:
        report = self.app.document.report
        return super().scene()._replace(faults=report.marked if report else frozenset())

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        return {**super().meanings(drawn), Mark.CURRENT: "cursor"}

    def status(self) -> Status:
        status, report = super().status(), self.app.document.report
        if self.app.jobs:
            return status
        path = self.maze.shortest_path
        return status._replace(right=[
            *([f"?{counted(report.loops, 'loop')}"] if report else []),
            f"shortest path {len(path) - 1}" if path else "no path", *status.right])

    def remarks(self) -> list[str]:
        problems = self.app.document.report.problems if self.app.document.report else []
        more = f" (i lists all {len(problems)})" if problems[1:] else ""
        return [problem.message + more for problem in problems[:1]]

    def _commit(self, maze: Maze) -> None:
        document = self.app.document
        if maze != self.maze:
            document.undo.append(editing.lean(self.maze))
            del document.undo[:-max(10, _UNDO_BYTES // (3 * maze.grid.size))]
            document.redo.clear()
            self._become(maze)

    def _travel(self, source: list[Maze], other: list[Maze]) -> None:
        if source:
            other.append(editing.lean(self.maze))
            self._become(source.pop())

    def _become(self, maze: Maze) -> None:
        def job() -> Job[None]:
            yield from maze.find_path()
            document.report = yield from examine(maze)

        document = self.app.document
        document.change(maze)
        self.app.watch.show_maze()
        self.app.jobs.start("checking", job())
