"""The maze, map or graph on show: where it came from, and any edits to it."""

from typing import TYPE_CHECKING

from mazegen import Maze
from mazegen.engine.algorithm import Algorithm, Card, Problem
from mazegen.engine.pace import Pace
from mazegen.engine.result import Result
from mazegen.engine.steps import StepsTo
from mazegen.errors import counted, printable
from mazegen.worlds.grid import Grid

from ..config.settings import Settings
from .playback import Playback, Subject
from .saved_file import SavedFile

if TYPE_CHECKING:  # neither is needed for the first frame of a new maze
    from mazegen.analysis.rules import Report

    from ..config.world_file import WorldFile


def stand_in(name: str, problem: Problem = Problem("", has_ends=True)) -> Algorithm:
    """Make an algorithm with no steps."""
    def no_steps(*_: object) -> StepsTo[Result]:
        yield from ()
        return Result()

    return Algorithm(name, problem, no_steps, (), Card("", "", "", "", ""))


class Document:
    """The subject on show. For a map or a graph, `settings` are those of the next maze."""

    def __init__(self, settings: Settings, playback: Playback) -> None:
        self.settings = settings
        self.playback = playback  # a maze's making; or else just the subject, with no steps
        self.origin: WorldFile | None = None  # what opens it again
        self.file: SavedFile | None = None  # which someone else may save anew
        self.source = ""  # the file that it was first read from, which saved ones are named after
        self.has_seed = True
        self.saved: Subject | None = None  # as it was opened or last saved, or as it was made
        self.report: Report | None = None
        self.undo: list[Subject] = []
        self.redo: list[Subject] = []

    @classmethod
    def of_world(cls, settings: Settings, name: str, subject: Subject) -> "Document":
        """Make the document of a subject that no seed gives, such as a file's."""
        if isinstance(subject, Maze):
            settings = _settings_like(subject, settings)
        document = cls(settings.seeded(), without_steps(name, subject))
        document.saved, document.has_seed = subject, False
        return document

    @property
    def subject(self) -> Subject:
        return self.playback.made

    @property
    def maze(self) -> Maze:
        return self.playback.maze

    @property
    def kind(self) -> str:
        subject = self.playback.subject
        return subject.kind if subject else "maze"

    @property
    def generated(self) -> bool:
        """Tell whether its settings alone give it."""
        return self.playback.carves

    @property
    def one_route(self) -> bool:
        """Tell whether it is a maze with a path from the entry to the exit, and no loop."""
        tree = not self.report.loops if self.report else self.generated and self.settings.perfect
        return tree and bool(self.subject.shortest_path)

    @property
    def unsaved(self) -> bool:
        subject = self.playback.subject
        return self.saved is not None and subject is not self.saved and subject != self.saved

    @property
    def size(self) -> str:
        world = self.playback.script.world
        if not isinstance(world, Grid):
            return f"{world.size} {'vertex' if world.size == 1 else 'vertices'}"
        return f"{world.width}×{world.height}" if self.kind == "map" else size_phrase(self.settings)

    @property
    def fits_beside_panel(self) -> bool:
        """Tell whether it is a graph so small that the panel might as well be open."""
        return self.kind == "graph" and self.subject.world.size <= 12

    def change(self, subject: Subject) -> None:
        """Put an edited subject in the place of this one."""
        self.saved = self.saved or self.subject
        self.playback, self.report = without_steps(self.playback.name, subject), None

    def history_entry(self) -> "Settings | Document":
        """Return what the history keeps of it: only its settings, if they give it again."""
        return self.settings if self.generated else self

    def save(self, path: str) -> None:
        """Write it as text, marked as edited if no settings give it."""
        from ..config.world_file import WorldFile

        self.subject.save_text(path, edited=not self.generated)
        self.origin, self.saved = WorldFile(path), self.subject
        self.file = SavedFile(path)

    def title(self) -> list[str]:
        """Return its phrases for the status line."""
        return [self.playback.name, f"?{self.size}",
                *([seed_phrase(self.settings)] if self.has_seed else []),
                *(["edited"] if self.unsaved else [])]


def _settings_like(maze: Maze, settings: Settings) -> Settings:
    """Return settings for new mazes with the grid, the size and the endpoints of this one."""
    settings = settings._replace(width=maze.width, height=maze.height, mask=None).on_grid(maze.grid)
    places = maze.lattice.tiling or maze.lattice
    if places.endpoints(settings.entry, settings.exit) == (maze.entry, maze.exit):
        return settings  # the usual ones, which then follow a change of size
    return settings._replace(entry=maze.entry, exit=maze.exit)


def size_phrase(settings: Settings) -> str:
    """Describe a maze's size, and its cells unless they are squares."""
    if settings.grid == "circle":
        return counted((settings.height + 1) // 2, "ring")
    size = f"{settings.width}×{settings.height}"
    return size if settings.grid == "square" else f"{size} {settings.grid}s"


def seed_phrase(settings: Settings) -> str:
    return f"seed {printable(str(settings.seed))}"


def shortest_phrase(subject: Subject) -> str:
    """Describe the path that `p` shows."""
    if not (path := subject.shortest_path):
        return "no goal" if subject.world.exit is None else "no path"
    if isinstance(subject, Maze):
        return f"shortest path {counted(len(path) - 1, 'move')}"
    return f"cheapest path {subject.world.spell(subject.least_cost)}"


def without_steps(name: str, subject: Subject) -> Playback:
    """Return a playback that shows the subject, and has no steps."""
    playback = Playback(subject.script(stand_in(name)), subject)
    playback.set_pace(Pace([0], [0]))
    return playback
