"""The comment lines that end a saved text file: its mud, its mask, and that someone edited it."""

import re
from typing import NamedTuple

from ..errors import MazeError, quoted
from ..worlds.grid import Cells, Grid, flagged

# Each begins with the newline before it, which is found far sooner than ^ is.
_EDITED = r"(?im)\n[ \t]*#[ \t]*edited[ \t\r]*$"
# It takes an x,y to make a mud line: `# mud 20%` is anyone's comment.
_MUD = r"(?im)\n[ \t]*#[ \t]*mud[ \t:]+([-(0-9]+ ?, ?-?[0-9][^#\r\n]*)"
_MASKED = r"\n# masked ([-0-9, ]+)\r?(?=\n|$)"
_RUN_OR_FAULT = r"([0-9]{1,9})(?:-([0-9]{1,9}))? ?, ?([0-9]{1,9})(?!\S)|\S+"


class Trailer(NamedTuple):
    mud: str = ""  # `3,1 5-8,2`: cells, and runs of cells along a row
    edited: bool = False
    masked: str = ""  # the cells beyond a mask, in the same form

    @classmethod
    def read(cls, text: str) -> "Trailer":
        """Find the trailer's lines in a file's text."""
        if "#" not in text:
            return cls()
        text = "\n" + text
        return cls(" ".join(re.findall(_MUD, text)), bool(re.search(_EDITED, text)),
                   " ".join(re.findall(_MASKED, text)))

    @classmethod
    def of(cls, grid: Grid, mud: Cells, edited: bool = False) -> "Trailer":
        beyond = bytearray(grid.size)
        for cell in grid.holes if grid.is_masked else ():
            beyond[cell] = True
        return cls(_runs(grid, mud), edited, _runs(grid, beyond))

    def muddy(self, grid: Grid) -> bytearray:
        """Return 1 for each muddy cell."""
        return _cells(grid, self.mud, "mud", "mud")

    def holes(self, grid: Grid) -> list[int]:
        """List the cells that are beyond the mask."""
        return list(flagged(_cells(grid, self.masked, "masked", "mask")))

    def __str__(self) -> str:
        lines = [self.masked and f"# masked {self.masked}", self.mud and f"# mud {self.mud}",
                 "# edited" if self.edited else ""]
        return "".join(f"{line}\n" for line in lines if line)


def _runs(grid: Grid, cells: Cells) -> str:
    def run(first: int, end: int) -> str:
        x, y = grid.point(first)
        return f"{x},{y}" if end == first + 1 else f"{x}-{x + end - first - 1},{y}"

    return " ".join(run(*found.span()) for found in re.finditer(b"\1+", cells))


def _cells(grid: Grid, runs: str, line: str, what: str) -> bytearray:
    """Return 1 for each cell in some runs. Messages name their `line`, and `what` they are."""
    cells = bytearray(grid.size)
    for run in re.finditer(_RUN_OR_FAULT, runs):
        if not run[1] or int(run[1]) > int(run[2] or run[1]):
            raise MazeError(f"{quoted(run[0])} in the `# {line}` line is neither a cell, as 3,1 "
                            "is, nor a run of cells, as 5-8,2 is; mend or remove it")
        first, last, y = int(run[1]), int(run[2] or run[1]), int(run[3])
        if not grid.holds(last, y):
            raise MazeError(f"the {what} at {run[0]} is outside the {grid.width}x{grid.height} "
                            f"grid; mend or remove the `# {line}` line")
        cells[grid.cell(first, y):grid.cell(last + 1, y)] = b"\1" * (last + 1 - first)
    return cells
