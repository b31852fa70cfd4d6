"""Modes that fill the screen with one or more shots of a world: drawing, zooming and panning."""

from collections.abc import Mapping

from mazegen.engine.dice import new_seed
from mazegen.engine.marks import HUES, SETS, Mark

from ...config.settings import Settings
from ...screen import chrome
from ...screen.cameras import Cameras
from ...screen.canvas import Canvas, Rect
from ...screen.events import Mouse
from ...screen.lens import Viewport
from ...screen.look import Look
from ...state.playback import Playback
from ...state.workspace import Action, Workspace
from ..shots import Extras, MazeShot, Place, Shot, grid_shot
from ..window import Mode, Window

MUD_ADDED = 25  # percent
_WAYS = (0, -1), (1, 0), (0, 1), (-1, 0)


class WorldMode(Mode):
    fills_window = True

    def __init__(self, window: Window, work: Workspace) -> None:
        super().__init__(window)
        self.work = work
        self._grabbed: Mouse | None = None
        self._dragged = False

    def shots(self, body: Rect) -> list[Shot]:
        raise NotImplementedError

    def shot(self, playback: Playback, cameras: Cameras, area: Rect, extras: Extras) -> Shot:
        if playback.on_graph or self.window.as_graph and self.work.document.kind == "maze":
            from ..graph_shot import graph_shot  # late, to keep the start quick

            return graph_shot(playback, cameras, area, extras)
        return for_its_grid(grid_shot(playback, cameras, area, extras), cameras)

    def status(self) -> chrome.Status:
        raise NotImplementedError

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        """Return the words that the legend gives to each mark."""
        return {mark: meaning for mark, meaning in chrome.MEANINGS.items() if mark in drawn}

    def progress(self) -> float | None:
        return None

    def tick(self, now: float, deadline: float) -> None:
        pass

    def wait(self) -> float | None:
        return None

    def finish_making(self) -> None:
        """Skip to the end of a maze's making, if that is what is on show."""

    def clicked(self, place: Place) -> None:
        """Act on a press and a release with no drag between them."""

    def origin(self) -> tuple[Settings, list[str]]:
        """Return the settings of what is on screen, and the names of any racers."""
        return self.work.settings, []

    def runners(self) -> list[str]:
        """Name what runs on the document: nothing, one algorithm, or a race of several."""
        return []

    def again(self) -> Action:
        """Return what would start the same run or race on the next document."""
        return lambda: None

    def remake(self, settings: Settings) -> None:
        """Show the maze of other settings, and start again whatever this mode runs on it."""
        self.work.show(settings)

    def renew(self) -> None:
        """Remake the maze with a new seed."""
        self.remake(self.work.settings._replace(seed=new_seed()))

    def add_loops_and_mud(self) -> None:
        """Remake the maze with several routes, of which the shortest may not be the cheapest."""
        was = self.work.settings
        self.remake(was._replace(perfect=False, mud=was.mud or MUD_ADDED))

    def spare_rows(self) -> int:
        """Count the empty rows under the maze."""
        return min(self.window.body.bottom - view.area.bottom - (0 if view.whole else 1)
                   for view in self.views())  # a scroll bar takes one

    def flood(self) -> None:
        self.work.run("flood")

    def views(self) -> list[Viewport]:
        return [shot.view(self.window.look) for shot in self._on_screen()]

    def is_ready(self) -> bool:
        return all(shot.is_ready(self.window.look) for shot in self._on_screen())

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        drawings = [shot.draw(canvas, look) for shot in self.shots(body)]
        status, progress, jobs = self.status(), self.progress(), self.work.jobs
        if jobs.queue:
            status = status._replace(right=[f"?{jobs.queue[0].label} {jobs.share:.0%}",
                                            *status.right])
            progress = jobs.share
        chrome.draw_status(canvas, look, status)
        marks, (_, items, swatches, arrows, own_look) = set[int](), drawings[-1]
        if marks := marks.union(*(drawn.marks for drawn in drawings)):
            hues = next((hues for hues in (HUES, SETS) if marks.intersection(hues)), range(0))
            say = self.work.playback.script.world.say
            meanings = {mark: say(meaning) for mark, meaning in self.meanings(marks).items()}
            items = chrome.legend(own_look or look, meanings, hues, swatches, arrows,
                                  self.work.playback.script.algorithm.sets)
        chrome.draw_legend(canvas, look, items, progress)

    def follow(self, now: float) -> None:
        for shot in self._on_screen():
            shot.follow(self.window.look, now, patience=0.0 if self.wait() is None else 0.7)

    def zoom(self, steps: int, toward: int | None = None) -> None:
        for shot in self._on_screen():
            shot.zoom(self.window.look, steps, toward)

    def pan(self, way: int) -> None:
        for shot in self._on_screen():
            shot.pan(self.window.look, *_WAYS[way])

    def hit(self, mouse: Mouse) -> Place | None:
        return next(filter(None, (shot.hit(self.window.look, mouse) for shot in self._on_screen())),
                    None)

    def click(self, mouse: Mouse) -> None:
        if mouse.action == "press":
            self._grabbed, self._dragged = mouse, False
        elif mouse.action == "drag" and self._grabbed:
            for shot in self._on_screen():
                self._dragged |= shot.drag(self.window.look, self._grabbed, mouse)
            self._grabbed = mouse
        elif mouse.action == "release" and self._grabbed:
            self._grabbed = None
            if not self._dragged and (place := self.hit(mouse)):
                self.clicked(place)
        elif mouse.action == "wheel-up":
            self.zoom(1, (self.hit(mouse) or [None])[0])
        elif mouse.action == "wheel-down":
            self.zoom(-1)

    def _on_screen(self) -> list[Shot]:
        return self.shots(self.window.body)


def for_its_grid(shot: MazeShot, cameras: Cameras) -> Shot:
    """Return a shot of squares as it is, and turn any other into the shot of its tiling."""
    if not (tiling := shot.scene.grid.tiling):
        return shot
    from ..tiled_shot import TiledShot  # late, to keep the start quick

    return TiledShot(shot, tiling, cameras.tiled)


def base_of(window: Window) -> WorldMode:
    """Return the mode that fills the window, under any menus."""
    return next(mode for mode in reversed(window.modes) if isinstance(mode, WorldMode))
