"""Modes that fill the screen with one or more mazes: drawing them, zooming and panning."""

from collections.abc import Mapping
from typing import NamedTuple

from mazegen.engine.dice import new_seed
from mazegen.engine.marks import HUES, SETS, Mark
from mazegen.render.scene import Scene

from ...config.settings import Settings
from ...screen import chrome
from ...screen.camera import Camera, View
from ...screen.canvas import Canvas, Rect
from ...screen.events import Mouse
from ...screen.look import Look
from ...screen.maze_view import Writing, draw_maze
from ...state.workspace import Workspace
from ..window import Mode, Window

MUD_ADDED = 25  # percent
_WAYS = (0, -1), (1, 0), (0, 1), (-1, 0)


class Shot(NamedTuple):
    """One maze on screen."""

    scene: Scene
    camera: Camera
    area: Rect
    focus: int = 0  # the cell to keep in sight
    writing: Writing = Writing()
    axes: bool = False

    def view(self, look: Look) -> View:
        return self.camera.view(self.scene.grid, self.area, look, self.axes)


class MazeMode(Mode):
    fills_window = True

    def __init__(self, window: Window, work: Workspace) -> None:
        super().__init__(window)
        self.work = work
        self._grabbed: Mouse | None = None
        self._dragged = False

    def shots(self, body: Rect) -> list[Shot]:
        raise NotImplementedError

    def status(self) -> chrome.Status:
        raise NotImplementedError

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        """What the legend explains."""
        return {mark: meaning for mark, meaning in chrome.MEANINGS.items() if mark in drawn}

    def progress(self) -> float | None:
        return None

    def tick(self, now: float, deadline: float) -> None:
        pass

    def wait(self) -> float | None:
        return None

    def finish_making(self) -> None:
        pass

    def clicked(self, view: View, mouse: Mouse) -> None:
        """A press and a release, with no drag between them."""

    def origin(self) -> tuple[Settings, list[str]]:
        """The settings of what is on screen, and the names of any racers."""
        return self.work.settings, []

    def remake(self, settings: Settings) -> None:
        self.work.show(settings)

    def renew(self) -> None:
        self.remake(self.work.settings._replace(seed=new_seed()))

    def add_loops_and_mud(self) -> None:
        """So that there are several routes, and the shortest may not be the cheapest."""
        was = self.work.settings
        self.remake(was._replace(perfect=False, mud=was.mud or MUD_ADDED))

    def spare_rows(self) -> int:
        """Those under the maze."""
        return min(self.window.body.bottom - view.area.bottom - (not view.whole)
                   for view in self.views())

    def flood(self) -> None:
        self.work.solve("flood")

    def views(self) -> list[View]:
        return [shot.view(self.window.look) for shot in self.shots(self.window.body)]

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        drawn: set[int] = set()
        for shot in self.shots(body):
            view = shot.view(look)
            marks = draw_maze(canvas, look, view, shot.scene, shot.writing)
            drawn |= marks if shot.scene.colours else marks.difference(SETS)
        status, progress, jobs = self.status(), self.progress(), self.work.jobs
        if jobs.queue:
            status = status._replace(right=[f"?{jobs.queue[0].label} {jobs.share:.0%}",
                                            *status.right])
            progress = jobs.share
        chrome.draw_status(canvas, look, status)
        halves = (look.style == "blocks" and view.scale.rows == 1) or view.scale.overview
        hues = next((hues for hues in (HUES, SETS) if drawn.intersection(hues)), range(0))
        chrome.draw_legend(canvas, look, self.meanings(drawn), hues, halves, progress)

    def follow(self, now: float) -> None:
        patience = 0.0 if self.wait() is None else 0.7
        for shot in self.shots(self.window.body):
            if shot.focus:
                shot.camera.follow(shot.view(self.window.look), shot.focus, now, patience)

    def zoom(self, steps: int) -> None:
        for shot in self.shots(self.window.body):
            shot.camera.zoom_by(steps, shot.scene.grid, shot.area, self.window.look)

    def pan(self, way: int) -> None:
        for shot, view in zip(self.shots(self.window.body), self.views()):
            dx, dy = _WAYS[way]
            shot.camera.pan(view, dx * (len(view.xs) // 4 + 1), dy * (len(view.ys) // 4 + 1))

    def click(self, mouse: Mouse) -> None:
        under = next((view for view in self.views() if view.area.holds(mouse.x, mouse.y)), None)
        if mouse.action == "press":
            self._grabbed, self._dragged = mouse, False
        elif mouse.action == "drag" and self._grabbed:
            self._drag(self._grabbed, mouse)
        elif mouse.action == "release" and self._grabbed:
            self._grabbed = None
            if under and not self._dragged:
                self.clicked(under, mouse)
        elif mouse.action.startswith("wheel"):
            if mouse.action == "wheel-up" and under and (hit := under.hit(mouse.x, mouse.y)):
                for shot in self.shots(self.window.body):
                    shot.camera.centre, shot.camera.following = under.grid.point(hit[0]), False
            self.zoom(1 if mouse.action == "wheel-up" else -1)

    def _drag(self, start: Mouse, mouse: Mouse) -> None:
        for shot, view in zip(self.shots(self.window.body), self.views()):
            columns, rows = view.scale.columns, view.scale.rows
            if view.scale.overview:
                dx, dy = (start.x - mouse.x) * columns, (start.y - mouse.y) * rows
            else:
                dx, dy = start.x // columns - mouse.x // columns, start.y // rows - mouse.y // rows
            if dx or dy:
                shot.camera.pan(view, dx, dy)
                self._dragged = True
        self._grabbed = mouse


def base_of(window: Window) -> MazeMode:
    """The mode that fills the window, under any menus."""
    return next(mode for mode in reversed(window.modes) if isinstance(mode, MazeMode))
