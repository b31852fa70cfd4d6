"""The FILE of a lesson's scene: finding it, the keys that say how to read it, and opening it."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from mazegen import MazeError, examples
from mazegen.errors import Ambiguous, printable, quoted
from mazegen.formats.files import shown
from mazegen.formats.hints import FIRST_LINES, FORMATS
from mazegen.worlds.network import ORDERS

from ..config import values
from ..config.settings import Settings
from ..config.world_file import WorldFile
from ..state.opening import opened
from ..state.playback import Subject
from .sections import END_KEYS, Section

_SCREEN = 80, 24  # a field is checked at the size that it has there


def find_file(folder: str, text: str) -> WorldFile | None:
    """Return the file that FILE names, from the lesson's folder or the examples."""
    path = os.path.join(folder, name := values.path(text))
    if os.path.isfile(path):
        return WorldFile(path)
    if name in examples.TITLES:  # a namesake in the current folder is no part of the lesson
        return WorldFile(examples.path(name) if os.path.isfile(name) else name)
    if name.lower() == "none":
        return None
    raise MazeError(f"{quoted(name)} is neither a file in the lesson's folder, "
                    f"{shown(folder or os.curdir)}, nor an example; `view` lists those")


def with_file_keys(section: Section, file: WorldFile) -> WorldFile:
    """Return the file with the section's endpoints, and its way of reading it."""
    def end(key: str, before: str | None) -> str | None:
        return section.get(key, str, section.get(END_KEYS[key], str, before))

    return file._replace(
        start=end("FROM", file.start), goal=end("TO", file.goal),
        directed=_direction(section, file.directed),
        format=section.get("FORMAT", partial(_choice, FORMATS), file.format),
        first_line=section.get("FIRST_LINE", partial(_choice, FIRST_LINES), file.first_line),
        weight_column=section.get("WEIGHT_COLUMN", str, file.weight_column),
        order=section.get("ORDER", partial(_choice, ORDERS), file.order),
        diagonals=section.get("DIAGONALS", values.boolean, file.diagonals))


def open_checked(section: Section, file: WorldFile, settings: Settings) -> Subject | None:
    """Open a scene's file, or else report the first of FILE, FROM and TO with which it fails."""
    def attempt(file: WorldFile) -> Subject | MazeError:
        try:
            return opened(settings, file, _SCREEN)[0].subject
        except MazeError as error:
            return error

    if not isinstance(found := attempt(file), MazeError):
        return found
    if isinstance(attempt(file._replace(start=None, goal=None)), MazeError):
        key = "FILE"
    elif isinstance(attempt(file._replace(goal=None)), MazeError):
        key = "FROM"
    else:
        key = "TO"
    section.report(key, _message(found))
    return None


def _direction(section: Section, before: bool | None) -> bool | None:
    """Read DIRECTED and UNDIRECTED. Like a flag that is left out, `no` leaves it to the file."""
    directed = section.get("DIRECTED", values.boolean, None)
    undirected = section.get("UNDIRECTED", values.boolean, None)
    if directed and undirected:
        section.report("UNDIRECTED", "it contradicts DIRECTED")
    if directed or undirected:
        return bool(directed)
    key_in_force = directed if before else undirected
    return None if key_in_force is False else before


def _choice(names: Iterable[str], text: str) -> str | None:
    """Return one of `names`, or None for `auto`."""
    name = values.one_of(["auto", *names])(text)
    return None if name == "auto" else name


def _message(error: MazeError) -> str:
    """Return an error's message, with a lesson's keys in place of the flags that settle a doubt."""
    if not isinstance(error, Ambiguous):
        return str(error)
    return f"{error.doubt}; write {error.list_choices(_as_keys)}"


def _as_keys(options: Mapping[str, Any]) -> str:
    """Spell the options of a choice as a lesson's keys."""
    return " and ".join(("DIRECTED=yes" if value else "UNDIRECTED=yes") if name == "directed"
                        else f"{name.upper()}={printable(value)}"
                        for name, value in options.items())
