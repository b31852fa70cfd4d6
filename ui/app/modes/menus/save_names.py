"""Where the screen saves: under a name that comes from the source's, and never over lost work."""

import os
from collections.abc import Callable
from functools import partial

from mazegen import MazeError
from mazegen.formats.files import shown
from mazegen.formats.losses import OTHER_FORMATS, check_nothing_lost, loss
from mazegen.render.pictures.picture_files import is_taken

from ....output_file import fresh_name
from ....state.document import Document
from ...window import Window
from ..menu import Choice, Menu

Writer = Callable[[str, str], object]  # given a path, and why it is not the one asked for, if so


def proposed_name(document: Document, ending: str, stem: str = "") -> str:
    """Return a free name beside the source or, with no source, one made of `stem` or the kind."""
    if not document.source:
        return fresh_name(stem or document.kind, ending)
    stem = os.path.splitext(document.source)[0]
    if not os.access(os.path.dirname(stem) or ".", os.W_OK):
        stem = os.path.basename(stem)
    return fresh_name(stem, ending)


def place_text(window: Window, document: Document, path: str, write: Writer) -> None:
    """Call `write` for the document's text at `path`, or beside it if that would lose work."""
    if not _is_own_file(document, path):
        if (ending := os.path.splitext(path)[1].lower()) in OTHER_FORMATS:
            raise MazeError(f"this is text, which a name in {ending} would hide; end it in .txt")
        document.subject.check_replaceable(path)
        check_nothing_lost(path, document.kind)
    _place(window, document, path, ".txt", write, partial(_why_text_cannot_replace, document, path))


def place_picture(window: Window, document: Document, path: str, write: Writer) -> None:
    """Call `write` for a picture at `path`, or beside it if the document was read from there."""
    _place(window, document, path, os.path.splitext(path)[1], write,
           lambda: f"the {document.kind} is read from it")


def _place(window: Window, document: Document, path: str, ending: str, write: Writer,
           objection: Callable[[], str]) -> None:
    """Ask before replacing a file. `objection` says why the document's own must stay, if so."""
    def settle(confirmed: bool) -> None:
        if _is_own_file(document, path) and (why := objection()):
            write(proposed_name(document, ending), f"{shown(path)} stays as it is, because {why}.")
        elif confirmed or not is_taken(path):
            write(path, "")
        else:  # the file may change while the question is open, so it is looked at again
            window.open(Menu(window, f"{shown(path)} exists", [[
                Choice("n", "no, keep it", lambda: None),
                Choice("y", "yes, replace it", partial(settle, True))]]))

    settle(confirmed=False)


def _is_own_file(document: Document, path: str) -> bool:
    return document.file is not None and document.file.is_at(path)


def _why_text_cannot_replace(document: Document, path: str) -> str:
    assert document.file
    if document.file.has_changed():
        return "it has changed since it was opened"
    origin = document.origin
    if origin and (origin.first_line or origin.weight_column or origin.directed is not None
                   or origin.order == "name"):
        return "its other readings would be lost"
    try:
        document.subject.check_replaceable(path)
    except MazeError:
        return "it is in a format that this program does not write"
    return loss(path, document.kind)
