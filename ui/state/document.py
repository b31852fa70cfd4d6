"""The maze on show: where it came from, and any edits to it."""

from typing import TYPE_CHECKING

from mazegen import Maze
from mazegen.engine.jobs import finish
from mazegen.engine.run import Run, Script
from mazegen.engine.steps import Algorithm, Card
from mazegen.engine.watch import Watch
from mazegen.errors import counted, printable
from mazegen.formats.files import shown

from ..config.settings import Settings
from .playback import Playback

if TYPE_CHECKING:
    from mazegen.analysis.rules import Report


def stand_in(name: str) -> Algorithm:
    """An algorithm with no steps."""
    return Algorithm(name, lambda *_: iter(()), (), Card("", "", "", "", ""))


class Document:
    def __init__(self, settings: Settings, playback: Playback) -> None:
        self.settings = settings
        self.playback = playback  # its making or, for a file or an edit, just the maze
        self.file: str | None = None  # where it was read from or last saved
        self.has_seed = True
        self.saved: Maze | None = None  # as it is there, or as it was made
        self.report: Report | None = None
        self.undo: list[Maze] = []
        self.redo: list[Maze] = []

    @classmethod
    def of_file(cls, settings: Settings, path: str, maze: Maze, report: "Report") -> "Document":
        settings = settings._replace(width=maze.width, height=maze.height, entry=maze.entry,
                                     exit=maze.exit, perfect=not report.loops)
        document = cls(settings, still(shown(path), maze))
        document.file, document.saved, document.report = path, maze, report
        document.has_seed = False
        return document

    @property
    def maze(self) -> Maze:
        return self.playback.made

    @property
    def generated(self) -> bool:
        """Do its settings alone give this maze?"""
        return self.playback.carves

    @property
    def one_route(self) -> bool:
        """Is there a path from the entry to the exit, and no loop?"""
        tree = not self.report.loops if self.report else self.generated and self.settings.perfect
        return tree and bool(self.maze.shortest_path)

    @property
    def unsaved(self) -> bool:
        return self.saved is not None and self.playback.maze != self.saved

    def change(self, maze: Maze) -> None:
        self.saved = self.saved or self.maze
        self.playback, self.report = still(self.playback.name, maze), None

    def keepsake(self) -> "Settings | Document":
        """What the history keeps of it. Settings are enough for a maze that they give again."""
        return self.settings if self.generated else self

    def save(self, path: str) -> None:
        """With its mud, and marked as edited if no settings give it."""
        self.maze.save_hex(path, edited=not self.generated)
        self.file, self.saved = path, self.maze

    def title(self) -> list[str]:
        """Phrases for the status line."""
        settings = self.settings
        return [self.playback.name, f"?{settings.width}×{settings.height}",
                *([seed_phrase(settings)] if self.has_seed else []),
                *(["edited"] if self.unsaved else [])]


def seed_phrase(settings: Settings) -> str:
    return f"seed {printable(str(settings.seed))}"


def shortest_phrase(maze: Maze) -> str:
    path = maze.shortest_path
    return f"shortest path {counted(len(path) - 1, 'move')}" if path else "no path"


def still(name: str, maze: Maze) -> Playback:
    script = Script(stand_in(name), maze.grid, lambda: Run(maze.opened, Watch(maze.grid), iter(())))
    playback = Playback(script, maze)
    finish(playback.solving())
    return playback
