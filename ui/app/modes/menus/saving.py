"""Save the maze, map or graph, or a picture of what is on screen."""

import os
import tempfile
from collections.abc import Iterator
from functools import partial

from mazegen.engine.jobs import Job
from mazegen.formats.files import reason, shown
from mazegen.render.graph_scene import resting_graph
from mazegen.render.moments import AnyScene, Showing
from mazegen.render.palettes import THEMES
from mazegen.render.pictures import picture_files
from mazegen.render.pictures.grid_writing import has_room

from ....config import values
from ....output_file import fresh_name
from ....state.document import Document
from ....state.workspace import Action, Workspace
from ...window import Window
from ..cursor import CursorMode
from ..menu import Choice, Menu
from ..prompt import Prompt
from .save_names import place_picture, place_text, proposed_name

_SAVED_AS = {"maze": "A text file, with any mud: in hex, if the cells are squares.",
             "map": "A drawing of its tiles, in text.",
             "graph": "A list of its edges in text, with any positions."}


class UnsavedEdits(Menu):
    """The question that stands between an edited maze and its loss."""

    def __init__(self, window: Window, work: Workspace, then: Action) -> None:
        super().__init__(window, f"The edited {work.document.kind} is not saved", [[
            Choice("s", "save it first", partial(save_document, window, work, then)),
            Choice("d", "drop the edits", then), Choice("k", "keep it on screen", lambda: None)]])

    def in_brief(self) -> str:
        return "Not saved: s saves, d drops, k keeps"


def choose_format(window: Window, work: Workspace) -> None:
    def picture(key: str, label: str, note: str, ending: str) -> Choice:
        return Choice(key, label, partial(_save_picture, window, work, ending), note)

    kind = work.document.kind
    choices = [Choice("1", f"{kind} file", partial(save_document, window, work),
                      "text that `view` opens"),
               picture("2", "PNG picture", "", ".png"),
               picture("3", "SVG picture", "for print", ".svg")]
    if kind == "maze":  # a map's or a graph's only text is its own file
        choices.append(picture("4", "text drawing", "in ASCII", ".txt"))
    if work.player.total:
        choices += [picture("5", "GIF animation", "of this run", ".gif"),
                    picture("6", "numbered frames", "of this run, in a folder", "/")]
    window.open(Menu(window, "Save", [choices]))


def save_document(window: Window, work: Workspace, then: Action = lambda: None) -> None:
    """Ask for a name, save the document as text, and then go on."""
    def write(path: str, why: str) -> None:
        document.save(path)
        _tell_saved(work, path, why)
        if document.report and document.report.problems:
            work.notices.warn("It breaks the maze rules: i tells how.")
        then()

    document = work.document
    window.open(Prompt(window, f"Save the {document.kind} as", _SAVED_AS[document.kind],
                       proposed_name(document, ".txt"),
                       lambda text: place_text(window, document, values.path(text), write)))


def rescue(document: Document) -> str:
    """Save it under a fresh name, in the first folder that takes it, and say what happened."""
    kind = document.kind
    for folder in _rescue_folders():
        try:
            document.save(path := fresh_name(os.path.join(folder, f"edited-{kind}"), ".txt"))
            return f"The edited {kind} is saved as {shown(path)}"
        except OSError as error:
            why = reason(error)
    return f"The edited {kind} could not be saved: {why}"


def _rescue_folders() -> Iterator[str]:
    yield from ("", os.path.expanduser("~"))
    yield tempfile.gettempdir()  # last, since it raises if it finds none


def _save_picture(window: Window, work: Workspace, ending: str) -> None:
    def job(path: str, why: str) -> Job[None]:
        if picture_files.is_animated(path) and playback.pace:
            yield from picture_files.save_run(path, showing, playback.pace, palette)
        else:
            replays = has_numbers and picture_files.kind(path) != ".txt"
            scene = (yield from replayed()) if replays else copy
            yield from picture_files.save_still(path, scene, palette, subject)
        _tell_saved(work, path, why)

    def replayed() -> Job[AnyScene]:
        """Replay the run to this step, since keys can change its live numbers while it saves."""
        if playback.timeline.total:
            scene = yield from showing.at(step, done and not at_mistake)
        else:
            scene = resting_graph(subject.world, subject.mud) if showing.is_graph else copy
        return scene.with_path(subject.shortest_path) if with_path else scene

    def start(path: str, why: str) -> None:
        work.jobs.start("saving", job(path, why), writes=True)

    def use(text: str) -> None:
        path = values.path(text)
        if not path.lower().endswith(tuple(picture_files.MOST_CELLS)):
            path += ending
        picture_files.check_world(path, subject.world, showing.as_graph)
        is_own_text = picture_files.kind(path) == ".txt" and kind != "maze"
        place = place_text if is_own_text else place_picture
        place(window, document, path, start)

    document = work.document
    subject, kind = document.subject, document.kind
    playback, looks = work.playback, window.appearance
    palette = THEMES[looks.theme].palette(looks.wall, looks.pattern, playback.floods)
    work.player.seek(playback.index)
    has_cursor = isinstance(window.top, CursorMode)
    showing = Showing(playback.script, subject.mud,
                      window.as_graph and kind == "maze" and not has_cursor)
    copy, step, done = _copy_of_screen(window, work), playback.index, playback.done
    with_path, at_mistake = work.show_path and playback.can_show_path, playback.at_mistake
    has_numbers = showing.is_graph or (
        window.explain and not has_cursor and has_room(playback.script.grid))
    window.open(Prompt(window, "Save as",
                       "In the theme on screen; mono is black on white, for print.",
                       proposed_name(document, ending, "drawing" if ending == ".txt" else ""), use))


def _copy_of_screen(window: Window, work: Workspace) -> AnyScene:
    """Copy the scene with no numbers. A maze that is being made is copied as it will be."""
    playback = work.playback
    if playback.on_graph:
        return playback.made.scene()
    if isinstance(window.top, CursorMode):
        scene = window.top.scene()._replace(spots={})
    else:
        scene = (playback.finished if playback.carves else playback.scene)(work.show_path)
    # The keys stay live while it saves, so it needs its own copy of what they can change.
    return scene._replace(opened=bytes(scene.opened), marks=bytes(scene.marks),
                          path=list(scene.path))


def _tell_saved(work: Workspace, path: str, why: str) -> None:
    """Say where it went. If that is not where it was sent, the reason is told again on leaving."""
    work.notices.warn(message := f"Saved {shown(path)}. {why}".strip())
    if why:
        work.notices.parting.append(message)
