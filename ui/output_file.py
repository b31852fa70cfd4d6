"""Writing mazes where no one's work is lost."""

import os
from collections.abc import Callable
from itertools import count

from mazegen import Maze
from mazegen.formats.files import is_device, shown
from mazegen.formats.grid import maze_file
from mazegen.formats.losses import loss


def fresh_name(stem: str, ending: str) -> str:
    """Return the first of STEM-1, STEM-2 and so on that no file has."""
    names = (f"{stem}-{number}{ending}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write_output(maze: Maze, path: str, tell: Callable[[str], object]) -> None:
    """Write OUTPUT_FILE. A maze there that someone has edited or commented is moved aside first."""
    if os.path.isfile(path) and not is_device(path) and os.path.getsize(path):
        if maze_file.read(path).trailer.edited or loss(path, "maze"):
            stem, ending = os.path.splitext(path)
            os.rename(os.path.realpath(path), moved := fresh_name(f"{stem}-edited", ending))
            tell(f"{shown(path)} held an edited maze, which is now {shown(moved)}")
    if maze.lattice.tiling:
        maze.save_text(path)
    else:  # other programs read a hex file, and know nothing of mud
        maze.save_hex(path, with_mud=False)
