"""From a file or an example to a document."""

import os
from collections.abc import Callable
from typing import Any

from mazegen import Graph, Maze, MazeError, examples
from mazegen.engine.jobs import finish
from mazegen.errors import Ambiguous, counted
from mazegen.formats.files import shown
from mazegen.render.layout.plan import MOST_VERTICES

from ..config.settings import Settings
from ..config.world_file import WorldFile
from ..console import terminal_size
from .document import Document
from .saved_file import SavedFile

Asker = Callable[[Settings, Ambiguous], dict[str, Any]]

_FAULTS_TOLD = 1


def opened(settings: Settings, origin: WorldFile, screen: tuple[int, int] | None = None,
           briefly: bool = True, ask: Asker | None = None) -> tuple[Document, list[str]]:
    """Return the document, and any notices. A field fills the `screen`, or else the terminal.

    If the file has several readings, `ask` picks one.
    """
    file, field_size = SavedFile(origin.name), None  # before it is read, so that no save is missed
    if origin.name == examples.FIELD:
        columns, rows = screen or terminal_size()
        field_size = max(2, columns // 2 - 1), max(1, rows - 4)
    try:
        found = origin.open(field_size)
    except Ambiguous as error:
        if not ask:
            raise
        return opened(settings, origin._replace(**ask(settings, error)), screen, briefly, ask)
    subject, name = found.world, shown(os.path.basename(origin.name))
    if isinstance(subject, Graph) and subject.world.size > MOST_VERTICES:
        raise MazeError(f"{name} has {subject.world.size:,} vertices, and the screen takes up to "
                        f"{MOST_VERTICES}; `trace` has no such limit")
    if isinstance(subject, Graph) and origin.scatter is not None:
        name = "lettered graph"
    document, faults = Document.of_world(settings, name, subject), []
    document.origin, document.file = origin, file if found.path else None
    document.source = found.path or ""
    if isinstance(subject, Maze):
        from mazegen.analysis.rules import examine  # late, to keep a graph's start quick

        document.report = report = finish(examine(subject, found.hex_file))
        document.settings = document.settings._replace(perfect=not report.loops)
        faults = [f"{name}: {problem.message}" for problem in report.problems]
    if briefly and (more := faults[_FAULTS_TOLD:]):
        faults[_FAULTS_TOLD:] = [f"and {counted(len(more), 'more fault')}: i or `check` lists all"]
    return document, found.notices + faults
