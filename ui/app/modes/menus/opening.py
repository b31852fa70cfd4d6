"""Going from one document to another: the `O` menu, a new map or graph, and a file saved anew."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from mazegen import Graph, TileMap, examples
from mazegen.algorithms import ALGORITHMS
from mazegen.engine.in_thread import in_thread
from mazegen.engine.dice import new_seed
from mazegen.engine.jobs import Job
from mazegen.errors import Ambiguous
from mazegen.formats.detection import format_of
from mazegen.formats.files import shown

from ....config import values
from ....config.settings import Settings
from ....config.world_file import WorldFile, another
from ....state.document import Document
from ....state.opening import opened
from ....state.workspace import Action, Workspace
from ...window import Window
from ..menu import ITEM_KEYS, Choice, Menu, numbered
from ..prompt import Prompt
from ..world_mode import WorldMode
from .readings import readings_menu

MOST_FILES_READ = 300


def choose(window: Window, work: Workspace) -> None:
    def new_maze() -> None:
        work.show(work.settings._replace(seed=new_seed()))

    def example(name: str) -> None:
        open_file(window, work, WorldFile(name), partial(work.notices.warn, (
            f"{examples.TITLES[name]}. s runs a solver, and x edits it.")))

    window.open(Menu(window, "Open", [[
        *numbered([("a new maze", "", new_maze),
                   *((name, ("map: " if name in examples.MAPS else "graph: ") + title,
                      partial(example, name)) for name, title in examples.TITLES.items())]),
        Choice("O", "a file...", partial(_choose_file, window, work), "from this folder")]]))


def _choose_file(window: Window, work: Workspace) -> None:
    def job() -> Job[None]:
        for name, title in _files_here():
            if title and len(found) < len(ITEM_KEYS):
                found.append((shown(name), title,
                              partial(open_file, window, work, WorldFile(name))))
            yield 0
        window.open(Menu(window, "Open a file", [[
            *numbered(found), Choice("O", "another...", partial(window.open, prompt), "by name")]]))

    found: list[tuple[str, str, Action]] = []
    prompt = Prompt(window, "Open", "A maze, a map or a graph.", "",
                    lambda text: open_file(window, work, WorldFile(values.path(text))))
    work.jobs.then(lambda: work.jobs.start("looking", job()))


def _files_here() -> Iterator[tuple[str, str]]:
    """Yield this folder's files, newest first, each with its format's title if it has one."""
    try:
        with os.scandir() as entries:
            files = [(-entry.stat().st_mtime, entry.name)
                     for entry in islice(entries, 10 * MOST_FILES_READ)
                     if entry.is_file() and not entry.name.startswith(".")
                     and not entry.name.endswith(".py")]  # code can look like a list of edges
    except OSError:
        return
    for _, name in sorted(files)[:MOST_FILES_READ]:
        kind = format_of(name)
        yield name, kind.title if kind else ""


def open_file(window: Window, work: Workspace, origin: WorldFile, then: Action = lambda: None,
              settings: Settings | None = None, remember: bool = True) -> None:
    """Read a file between frames, show it, and go on. If it has several readings, ask which."""
    def job() -> Job[None]:
        try:
            document, notices = yield from in_thread(
                partial(opened, settings or work.settings, origin, window.size))
        except Ambiguous as error:
            window.open(readings_menu(window, error, read_as))
        else:
            work.jobs.waiting.appendleft(partial(work.leaving, partial(show, document, notices)))

    def read_as(fields: dict[str, Any]) -> None:
        open_file(window, work, origin._replace(**fields), then, settings, remember)

    def show(document: Document, notices: list[str]) -> None:
        if remember and document.kind != "maze":
            document.settings = document.settings._replace(solver=document.subject.usual_solver)
            window.explain = document.fits_beside_panel
        work.visit(document, then, remember)
        work.notices.warn(*notices)

    work.jobs.then(lambda: work.jobs.start("opening", job()))


def reopen(mode: WorldMode) -> None:
    """Read the document's file again after someone has saved it, unless there are edits."""
    work, origin = mode.work, mode.work.document.origin
    if work.document.unsaved:
        work.notices.warn("The file has changed, but your edits stay on screen.")
    elif origin:
        open_file(mode.window, work, origin, mode.again(), remember=False)


def scatter(mode: WorldMode) -> None:
    """Show new obstacles, or a new lettered graph that suits the run, under the same run."""
    work, seed = mode.work, str(new_seed())
    old, again = work.document, mode.again()
    name = "lettered graph" if old.kind == "graph" else old.playback.name
    suited_to = next((runner for runner in mode.runners() if old.kind == "graph"
                      and runner in ALGORITHMS and ALGORITHMS[runner].problem.example), None)
    new = Document.of_world(work.settings, name, another(old.subject, seed, suited_to))
    if old.origin and not old.unsaved:
        new.origin = old.origin._replace(scatter=seed, suited_to=suited_to)
        if old.kind == "graph":  # whose ends have gone with it
            new.origin = new.origin._replace(start=None, goal=None)
    work.leaving(partial(work.visit, new, again))


def adjust(mode: WorldMode, subject: TileMap | Graph, origin: WorldFile | None) -> None:
    """Give the document other endpoints or moves. Flags could give them, so they are no edit."""
    document, again = mode.work.document, mode.again()
    edited = document.unsaved
    document.change(subject)
    if origin and origin.scatter is not None and isinstance(subject, Graph):
        # Without --suited-to, --from and --to would name vertices of the file, not of this graph.
        origin = origin._replace(suited_to=origin.suited_to or subject.usual_solver)
    document.origin = origin
    if not edited:
        document.saved = subject
    mode.window.close_all()
    mode.work.rest()
    again()
