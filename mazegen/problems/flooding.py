"""How far is each cell? A flood colours every cell by its number of moves from the start."""

from ..engine.algorithm import Problem
from ..engine.result import Result


class Flood(Result):
    def __init__(self, farthest: int) -> None:
        self.farthest = farthest

    def figures(self) -> dict[str, float]:
        return {"farthest": self.farthest}


FLOODING = Problem("How far is each cell?", has_ends=True)
