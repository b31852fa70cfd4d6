"""From a file to plain data, by whichever reader fits. See docs/formats.md."""

import os
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from ..errors import MazeError, quoted
from ..worlds.grid import check_size
from ..worlds.network import MAX_EDGES, MAX_VERTICES, check_limits
from . import (bit_grid, dot, edge_list, fields, hexfile, matrix, moving_ai, pixels, png_note,
               tile_drawing, wall_drawing)
from .detection import FAMILIES, Format, detect, format_of
from .files import StrPath, decode, is_device, naming, read_bytes, read_text, shown, unix_lines
from .graph_file import GraphFile
from .lines import numbered, signed_as
from .plan import Plan
from .trailer import Trailer

MAX_FILE_BYTES = 64_000_000
MAX_PIXELS = 64_000_000

_MOST_LINES = MAX_EDGES + 2 * MAX_VERTICES
_GRID_READERS: dict[Format, Callable[[str], hexfile.HexFile | Plan]] = {
    Format.HEX: hexfile.parse, Format.WALLS: wall_drawing.parse, Format.TILES: tile_drawing.parse,
    Format.BITS: bit_grid.parse, Format.MOVING_AI: moving_ai.parse}


class Contents(NamedTuple):
    format: Format  # of the text that a picture carries, if it carries any
    data: hexfile.HexFile | Plan | GraphFile
    edited: bool = False


def read(path: StrPath, family: str | None = None, directed: bool = False) -> Contents:
    if family is not None and family not in list(FAMILIES):
        raise MazeError(f"the format is {quoted(family)}; it must be one of {', '.join(FAMILIES)}")
    data, name = read_bytes(path, MAX_FILE_BYTES), shown(path)
    if not pixels.is_png(data):
        text = decode(data, name)
        with naming(path):
            return parse(text, family, directed)
    with naming(path):
        if note := png_note.read(data, MAX_FILE_BYTES):
            return parse(note, family, directed)
        if family not in (None, "tiles"):
            raise MazeError(f"a PNG is read as tiles, not as {family}")
    tiles = pixels.read(data, name, MAX_PIXELS).tiles()
    with naming(path):
        check_size(len(tiles[0]), len(tiles))
    return Contents(Format.PNG, Plan(tiles))


def parse(text: str, family: str | None = None, directed: bool = False) -> Contents:
    text = unix_lines(text)
    if not text.strip():
        raise MazeError("it is empty")
    format = detect(text, family)
    if format is None:
        raise MazeError("it fits no format that can be opened: "
                        f"{', '.join(format.title for format in Format)}. To hear why it is not "
                        f"the one you meant, give --format {'|'.join(FAMILIES)}")
    if format in _GRID_READERS:
        drawn = _GRID_READERS[format](text)
        return Contents(format, drawn, drawn.trailer.edited)
    edited = Trailer.read(text).edited
    text = normalize("NFC", text)
    if format is Format.DOT:
        return Contents(format, dot.parse(text, directed))
    lines = list(islice(numbered(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        check_limits(0, len(lines))
    is_signed = bool(signed_as(text))
    between = "" if is_signed else fields.separator(lines)
    rows = list(fields.rows(lines, between))
    if not is_signed and (between == ";" or "," in text):
        fields.check_points(rows, between)
    return Contents(format, matrix.parse(fields.content(rows), directed) if format is Format.MATRIX
                    else edge_list.parse(rows, directed, is_signed), edited)


def check_replaceable(path: StrPath, family: str) -> None:
    """Refuse to write over anything but an empty file, or a whole one in our own format."""
    format = FAMILIES[family]
    if not os.path.isfile(path) or is_device(path) or not os.path.getsize(path):
        return hexfile.check_replaceable(path)  # which refuses a folder, or what is no name
    try:
        if format_of(path) is format:
            text = unix_lines(read_text(path, MAX_FILE_BYTES))
            data = parse(text).data
            # Any two words a line make a graph: a class list would.
            if signed_as(text) or not isinstance(data, GraphFile) or data.weighted or data.directed:
                return
    except MazeError:
        pass
    raise MazeError(f"{shown(path)} exists and is not {format.title}, so it is not replaced; "
                    "choose another name, or move it away")
