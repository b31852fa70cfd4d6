"""One place on the screen has a camera for each way of drawing a world there."""

from functools import cached_property
from typing import TYPE_CHECKING

from .grid.camera import Camera

if TYPE_CHECKING:  # the drawing of graphs and tilings loads on first use, for a quick start
    from .graph.graph_camera import GraphCamera
    from .tiled.camera import TiledCamera


class Cameras:
    def __init__(self) -> None:
        self.maze = Camera()

    @cached_property
    def graph(self) -> "GraphCamera":
        from .graph.graph_camera import GraphCamera

        return GraphCamera()

    @cached_property
    def tiled(self) -> "TiledCamera":
        from .tiled.camera import TiledCamera

        return TiledCamera()

    def resume_following(self) -> None:
        for camera in vars(self).values():  # those that have been used
            camera.following = True
