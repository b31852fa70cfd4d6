"""The shot of a maze whose cells are not squares."""

from mazegen.engine.marks import SETS
from mazegen.worlds.tilings import Tiling

from ..screen.canvas import Canvas
from ..screen.events import Mouse
from ..screen.look import Look
from ..screen.tiled.camera import TiledCamera, TiledView
from ..screen.tiled.tiled_view import draw_tiled, shows_labels
from .shots import Drawn, MazeShot, Place, Shot


class TiledShot(Shot):
    camera: TiledCamera

    def __init__(self, shot: MazeShot, tiling: Tiling, camera: TiledCamera) -> None:
        self.scene, self.area, self.focus = shot.scene, shot.area, shot.focus
        self.writing, self.axes, self.tiling, self.camera = shot.writing, shot.axes, tiling, camera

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

    def shows_labels(self, look: Look) -> bool:
        return shows_labels(self.view(look))

    def zoom(self, look: Look, steps: int, toward: int | None = None) -> None:
        if toward is not None:
            self.camera.centre, self.camera.following = self.tiling.centre(toward), False
        self.camera.zoom_by(steps, self.tiling, self.area, look)
