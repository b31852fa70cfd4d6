"""From a file to plain data. See docs/formats.md.

The readers are imported late, so that a signed file of ours loads only its own.
"""

import os
from typing import TYPE_CHECKING
from unicodedata import normalize

from ..errors import Ambiguous, MazeError, quoted
from ..worlds.grid import check_size
from .files import (MOST_BYTES, StrPath, decode, ending, is_device, is_png, naming, read_bytes,
                    read_text, shown, unix_lines)
from .graph.graph_file import GraphFile
from .grid import maze_file
from .grid.hexfile import HexFile
from .hints import Hints
from .lines import signed_as

if TYPE_CHECKING:
    from .grid.floor_plan import FloorPlan
    from .grid.tiled_file import TiledFile

    Contents = GraphFile | HexFile | TiledFile | FloorPlan

MAX_PIXELS = 64_000_000


def read(path: StrPath, hints: Hints = Hints()) -> "Contents":
    """Read a text file or a PNG."""
    hints.check()
    data = read_bytes(path, MOST_BYTES)
    if is_png(data):
        return _read_picture(data, path, hints)
    text = decode(data, shown(path))
    with naming(path):
        return parse(text, hints._replace(ending=ending(path)))


def _read_picture(png: bytes, path: StrPath, hints: Hints) -> "Contents":
    """Read the text that a picture of ours carries, or else its pixels as a map."""
    from . import png_note
    from .grid import margin, pixels

    with naming(path):
        if note := png_note.read(png, MOST_BYTES):
            return parse(note, hints)
        if hints.format not in (None, "tiles"):
            raise MazeError(f"a PNG is read as tiles, not as {hints.format}")
    tiles = pixels.read(png, shown(path), MAX_PIXELS).tiles()
    with naming(path):
        check_size(len(tiles[0]), len(tiles))
    return margin.plan_of(tiles)


def parse(text: str, hints: Hints = Hints()) -> "Contents":
    """Read a file's text. If it is in doubt, offer only the choices that open it."""
    try:
        data = _by_its_reader(unix_lines(text), hints)
    except Ambiguous as doubt:
        raise _with_working_choices(doubt, text, hints) from None
    if isinstance(data, GraphFile) and hints.weight_column and not (
            hints.ignores_weights or data.weights_from):
        raise MazeError(f"it has no weight column or attribute {quoted(hints.weight_column)}")
    return data


def _by_its_reader(text: str, hints: Hints) -> "Contents":
    """Read a signed file with its own reader, and put any other text to them all."""
    if not text.strip():
        raise MazeError("it is empty")
    match signed_as(text):
        case "graph", version:
            from .graph import sections
            return sections.parse_signed(normalize("NFC", text), hints, version)
        case "map", _:
            from .grid import tile_drawing
            return tile_drawing.parse(text)
        case "maze", _:
            from .grid import tiled_file
            return tiled_file.parse(text)
        case _:
            from . import readers
            return readers.parse(text, hints)


def _with_working_choices(doubt: Ambiguous, text: str, hints: Hints) -> MazeError:
    """Try each choice, and return the doubt with those that open the file; or else a refusal."""
    working, faults = [], []
    for words, options in doubt.choices:
        if any(getattr(hints, name) not in (None, "graph") for name in options):
            continue  # the user has chosen otherwise
        try:
            parse(text, hints._replace(**options))
        except Ambiguous:
            pass  # the choice leads to a further question
        except MazeError as error:
            faults.append(f"as {words}, {error}")
            continue
        working.append((words, options))
    cause = doubt.doubt
    if faults and len(working) < 2 <= len(doubt.choices):
        cause += f", but {faults[0]}"
    return Ambiguous(cause, working) if working else MazeError(cause)


def check_replaceable(path: StrPath, family: str) -> None:
    """Refuse to write over anything but an empty file, or a whole one in our own format."""
    from .detection import FAMILIES, format_of

    format = FAMILIES[family]
    if not os.path.isfile(path) or is_device(path) or not os.path.getsize(path):
        return maze_file.check_replaceable(path)  # which refuses a folder, or what is no name
    try:
        if format_of(path) is format:
            text = unix_lines(read_text(path, MOST_BYTES))
            data = parse(text)
            # Any two words a line make a graph: a class list would.
            if signed_as(text) or not isinstance(data, GraphFile) or data.weighted or data.directed:
                return
    except MazeError:
        pass
    raise MazeError(f"{shown(path)} exists and is not {format.title}, so it is not replaced; "
                    "choose another name, or move it away")
