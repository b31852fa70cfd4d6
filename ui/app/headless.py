"""Drive the app with no terminal and no clock: press keys, and let time pass."""

from math import inf
from typing import TypeVar

from ..screen.events import Input
from .app import App

Self = TypeVar("Self", bound="Headless")


class Headless:
    def __init__(self, app: App, size: tuple[int, int] = (80, 24)) -> None:
        self.app, self.now, app.size = app, 0.0, size
        self.settle()

    def settle(self: Self, seconds: float = 0.0) -> Self:
        """Let some time pass, and finish all the work that is due."""
        self.now += seconds
        for _ in range(3):  # a guide acts on what the jobs did, and may start more
            self.app.tick(self.now, inf)
        return self

    def press(self: Self, *events: Input) -> Self:
        for event in events:
            self.app.press(event)
            self.settle()
        return self
