"""One moment of a run in any world, as the scene that a picture shows."""

from typing import NamedTuple

from ..engine.board import Board
from ..engine.jobs import Job
from ..engine.run import Script
from ..worlds.grid import Cells, Grid
from .graph_scene import GraphScene, board_graph
from .scene import Scene, board_scene

AnyScene = Scene | GraphScene


class Showing(NamedTuple):
    """A run, and how it is to be drawn."""

    script: Script
    mud: Cells = b""
    as_graph: bool = False  # a maze is drawn as its vertices and edges

    @property
    def is_graph(self) -> bool:
        return self.as_graph or not isinstance(self.script.world, Grid)

    def scene(self, board: Board, done: bool, writing: bool) -> AnyScene:
        """Return a board's scene. `writing` adds weights and labels, which a graph always has."""
        if self.is_graph:
            return board_graph(board, done, self.mud)
        scene, watch = board_scene(board, done, self.mud), board.watch
        return scene._replace(labels=watch.labels, weights=watch.weights) if writing else scene

    def at(self, step: int, done: bool, writing: bool = True) -> Job[AnyScene]:
        """Return the scene at a step, from a new run that nothing else can move on."""
        board = Board(self.script)
        yield from board.skip_to(step)
        return self.scene(board, done, writing)
