"""One place on the screen has a camera for each way of drawing a world there."""

from functools import cached_property
from typing import TYPE_CHECKING

from .grid.camera import Camera

if TYPE_CHECKING:  # the drawing of graphs loads on first use, to keep the start quick
    from .graph.graph_camera import GraphCamera


class Cameras:
    def __init__(self) -> None:
        self.maze = Camera()

    @cached_property
    def graph(self) -> "GraphCamera":
        from .graph.graph_camera import GraphCamera

        return GraphCamera()

    def resume_following(self) -> None:
        self.maze.following = True
        if "graph" in vars(self):
            self.graph.following = True
