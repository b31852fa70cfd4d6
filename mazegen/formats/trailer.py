"""The comment lines that end a saved text file: where its mud is, and that someone edited it."""

import re
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..worlds.grid import Cells, Grid

# Each begins with the newline before it, which is found far sooner than ^ is.
_EDITED = r"(?im)\n[ \t]*#[ \t]*edited[ \t\r]*$"
# It takes an x,y to make a mud line: `# mud 20%` is anyone's comment.
_MUD = r"(?im)\n[ \t]*#[ \t]*mud[ \t:]+([-(0-9]+ ?, ?-?[0-9][^#\r\n]*)"
_RUN_OR_FAULT = r"([0-9]{1,9})(?:-([0-9]{1,9}))? ?, ?([0-9]{1,9})(?!\S)|\S+"


class Trailer(NamedTuple):
    mud: str = ""  # `3,1 5-8,2`: cells, and runs of cells along a row
    edited: bool = False

    @classmethod
    def read(cls, text: str) -> "Trailer":
        text = "\n" + text
        return cls(" ".join(re.findall(_MUD, text)), bool(re.search(_EDITED, text)))

    @classmethod
    def of(cls, grid: Grid, mud: Cells, edited: bool = False) -> "Trailer":
        def run(first: int, end: int) -> str:
            x, y = grid.point(first)
            return f"{x},{y}" if end == first + 1 else f"{x}-{x + end - first - 1},{y}"

        return cls(" ".join(run(*found.span()) for found in re.finditer(b"\1+", mud)), edited)

    def muddy(self, grid: Grid) -> bytearray:
        """Return 1 for each muddy cell."""
        mud = bytearray(grid.size)
        for run in re.finditer(_RUN_OR_FAULT, self.mud):
            if not run[1] or int(run[1]) > int(run[2] or run[1]):
                raise MazeError(f"{quoted(run[0])} in the `# mud` line is neither a cell, as 3,1 "
                                "is, nor a run of cells, as 5-8,2 is; mend or remove it")
            first, last, y = int(run[1]), int(run[2] or run[1]), int(run[3])
            if not grid.holds(last, y):
                raise MazeError(f"the mud at {run[0]} is outside the {grid.width}x{grid.height} "
                                "grid; mend or remove the `# mud` line")
            mud[grid.cell(first, y):grid.cell(last + 1, y)] = b"\1" * (last + 1 - first)
        return mud

    def __str__(self) -> str:
        return (f"# mud {self.mud}\n" if self.mud else "") + ("# edited\n" if self.edited else "")
