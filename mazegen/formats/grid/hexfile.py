"""The hex file: a digit for each cell, then the entry, the exit and a shortest path."""

import re
from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from ...errors import MazeError, counted, quoted
from ...worlds.grid import MAX_SIDE, Cells, Grid, Point, check_size
from ..files import unix_lines
from ..lines import numbered
from ..trailer import Trailer

LETTERS = "NESW"

_DIGITS = b"0123456789ABCDEF"
_TO_DIGIT = bytes.maketrans(bytes(range(16)), _DIGITS)
_FROM_DIGIT = bytes.maketrans(_DIGITS + b"abcdef", bytes([*range(16), *range(10, 16)]))
_NOT_A_DIGIT = re.compile(r"[^0-9A-Fa-f]")
_CONTENT = re.compile(r"^[^\S\n]*[^\s#][^\n#]*", re.MULTILINE)  # a line, up to any comment
_POINT = re.compile(r"[(\[]?\s*([+-]?[0-9]{1,9})\s*,\s*([+-]?[0-9]{1,9})\s*[)\]]?")


class HexFile(NamedTuple):
    """What a file says, right or wrong. A part that is missing or unreadable is None."""

    rows: list[bytes]  # each cell's four bits
    entry: Point | None
    exit: Point | None
    path: str | None
    stray_line: int | None  # the first line after the path, where nothing should be
    trailer: Trailer = Trailer()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


def parse_point(text: str) -> Point | None:
    match = _POINT.fullmatch(text.strip())
    return (int(match[1]), int(match[2])) if match else None


def parse(text: str) -> HexFile:
    """Read a file's text. Raises MazeError only where there is no rectangular grid."""
    text = unix_lines(text.removeprefix("\ufeff"))
    lines = numbered(text, _CONTENT)
    rows: list[bytes] = []
    previous = 0
    for number, line in lines:
        digits = "".join(line.split())
        if wrong := _NOT_A_DIGIT.search(digits):
            if not rows or (number == previous + 1 and "," not in line):
                raise MazeError(f"line {number}: {quoted(wrong[0])} is not a hex digit; "
                                "a maze's rows hold only 0 to 9 and A to F")
            lines = chain([(number, line)], lines)
            break
        if rows and len(digits) != len(rows[0]):
            raise MazeError(f"line {number} has {counted(len(digits), 'digit')}, but the first row "
                            f"has {len(rows[0]):,}; the file is cut short or its rows are uneven")
        if len(rows) == MAX_SIDE:
            raise MazeError(f"the grid has over {MAX_SIDE:,} rows, which is the limit")
        rows.append(digits.encode().translate(_FROM_DIGIT))
        previous = number
    if not rows:
        raise MazeError("there is no grid of hex digits")
    check_size(len(rows[0]), len(rows))
    entry, exit, path, stray = islice(chain(lines, [(0, "")] * 4), 4)
    return HexFile(rows, parse_point(entry[1]), parse_point(exit[1]),
                   "".join(path[1].split()).upper() or None, stray[0] or None, Trailer.read(text))


def write(grid: Grid, bits: Cells, path: Sequence[int]) -> str:
    letter = dict(zip(grid.directions, LETTERS))
    lines = [row.decode() for row in grid.rows(bits.translate(_TO_DIGIT))]
    lines += ["", "%d,%d" % grid.point(grid.entry), "%d,%d" % grid.point(grid.exit),
              "".join([letter[b - a] for a, b in zip(path, path[1:])]), ""]
    return "\n".join(lines)
