"""The maze on show: where it came from, and any edits to it."""

from typing import TYPE_CHECKING

from mazegen import Maze
from mazegen.errors import printable
from mazegen.files import shown
from mazegen.jobs import finish
from mazegen.run import Run, Script
from mazegen.steps import Algorithm, Card
from mazegen.watch import Watch

from ..config.settings import Settings
from .pane import Pane

if TYPE_CHECKING:
    from mazegen.rules import Report


def stand_in(name: str) -> Algorithm:
    """An algorithm with no steps."""
    return Algorithm(name, lambda *_: iter(()), (), Card("", "", "", "", ""))


class Exhibit:
    def __init__(self, settings: Settings, pane: Pane) -> None:
        self.settings = settings
        self.pane = pane  # its making or, for a file or an edit, just the maze
        self.file: str | None = None  # where it was read from or last saved
        self.has_seed = True
        self.saved: Maze | None = None  # as it is there, or as it was made
        self.report: Report | None = None
        self.undo: list[Maze] = []
        self.redo: list[Maze] = []

    @classmethod
    def of_file(cls, settings: Settings, path: str, maze: Maze, report: "Report") -> "Exhibit":
        settings = settings._replace(width=maze.width, height=maze.height, entry=maze.entry,
                                     exit=maze.exit, perfect=not report.loops)
        exhibit = cls(settings, still(shown(path), maze))
        exhibit.file, exhibit.saved, exhibit.report, exhibit.has_seed = path, maze, report, False
        return exhibit

    @property
    def maze(self) -> Maze:
        return self.pane.made

    @property
    def generated(self) -> bool:
        """Do its settings alone give this maze?"""
        return self.pane.carves

    @property
    def unsaved(self) -> bool:
        return self.saved is not None and self.pane.maze != self.saved

    def change(self, maze: Maze) -> None:
        self.saved = self.saved or self.maze
        self.pane, self.report = still(self.pane.name, maze), None

    def title(self) -> list[str]:
        """Phrases for the status line."""
        settings = self.settings
        return [self.pane.name, f"?{settings.width}×{settings.height}",
                *([seed_phrase(settings)] if self.has_seed else []),
                *(["edited"] if self.unsaved else [])]


def seed_phrase(settings: Settings) -> str:
    return f"seed {printable(str(settings.seed))}"


def still(name: str, maze: Maze) -> Pane:
    pane = Pane(Script(stand_in(name), maze.grid,
                       lambda: Run(maze.opened, Watch(maze.grid), iter(()))), maze)
    finish(pane.solving())
    return pane
