"""The shot of a maze whose cells are not squares."""

from typing import NamedTuple

from mazegen.engine.marks import SETS
from mazegen.render.scene import Scene
from mazegen.worlds.tilings import Tiling

from ..screen.canvas import Canvas, Rect
from ..screen.events import Mouse
from ..screen.grid.writing import Writing
from ..screen.lens import quarter
from ..screen.look import Look
from ..screen.tiled.camera import TiledCamera, TiledView
from ..screen.tiled.tiled_view import draw_tiled, shows_labels
from .shots import Drawn, Place


class TiledShot(NamedTuple):
    scene: Scene
    tiling: Tiling
    camera: TiledCamera
    area: Rect
    focus: int | None  # the cell to keep in sight
    writing: Writing
    axes: bool

    def view(self, look: Look) -> TiledView:
        return self.camera.view(self.tiling, self.area, look, self.axes)

    def draw(self, canvas: Canvas, look: Look) -> Drawn:
        view = self.view(look)
        look = view.look_in(look)
        marks = draw_tiled(canvas, look, view, self.scene, self.writing)
        return Drawn(marks if self.scene.colours else marks.difference(SETS),
                     swatches=view.scale.kind != "text", look=look)

    def hit(self, look: Look, mouse: Mouse) -> Place | None:
        cell = self.view(look).hit(mouse.x, mouse.y)
        return None if cell is None else (cell,)

    def follow(self, look: Look, now: float, patience: float) -> None:
        if self.focus is not None:
            self.camera.follow(self.view(look), self.focus, now, patience)

    def shows_labels(self, look: Look) -> bool:
        return shows_labels(self.view(look))

    def is_ready(self, look: Look) -> bool:
        return True

    def zoom(self, look: Look, steps: int, toward: int | None = None) -> None:
        if toward is not None:
            self.camera.centre, self.camera.following = self.tiling.centre(toward), False
        self.camera.zoom_by(steps, self.tiling, self.area, look)

    def pan(self, look: Look, across: int, down: int) -> None:
        view = self.view(look)
        self.camera.pan(view, *quarter(view, across, down))

    def drag(self, look: Look, start: Mouse, mouse: Mouse) -> bool:
        self.camera.pan(self.view(look), start.x - mouse.x, start.y - mouse.y)
        return (start.x, start.y) != (mouse.x, mouse.y)
