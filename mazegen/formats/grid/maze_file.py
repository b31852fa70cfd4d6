"""A maze's file, in either format: hex for squares, and our own for the other grids."""

import os
from typing import TYPE_CHECKING

from ...errors import MazeError, quoted
from ...worlds.grid import Grid
from ..files import StrPath, is_device, naming, read_text, shown
from ..lines import is_tiled_maze
from . import hexfile
from .hexfile import LETTERS, HexFile

if TYPE_CHECKING:
    from .tiled_file import TiledFile

MAX_FILE_BYTES = 32_000_000


def read(path: StrPath) -> "HexFile | TiledFile":
    text = read_text(path, MAX_FILE_BYTES)
    with naming(path):
        file = _parse(text)
        if isinstance(file, HexFile):  # so that a fault in its trailer comes with its name
            grid = Grid(file.width, file.height)
            file.trailer.muddy(grid)
            file.trailer.holes(grid)
    return file


def check_replaceable(path: StrPath) -> None:
    """Refuse to write over anything but an empty file or a whole maze file."""
    name = shown(path)
    if not name or "\0" in os.fspath(path):
        raise MazeError(f"{quoted(path)} is not a file name")
    if os.path.isdir(path) or os.fspath(path).endswith(("/", os.sep)):
        raise MazeError(f"{name} is a folder; give the name of a file")
    if is_device(path) or not os.path.exists(path) or not os.path.getsize(path):
        return
    try:
        old = _parse(read_text(path, MAX_FILE_BYTES))
        if not isinstance(old, HexFile) or (old.entry and old.exit and not old.stray_line
                                            and not (old.path or "").strip(LETTERS)):
            return
    except MazeError:
        pass
    raise MazeError(f"{name} exists and is not a maze file, so it is not replaced; "
                    "choose another name, or move it away")


def _parse(text: str) -> "HexFile | TiledFile":
    if not is_tiled_maze(text):
        return hexfile.parse(text)
    from . import tiled_file  # late, since a square maze has no need of the tilings

    return tiled_file.parse(text)
