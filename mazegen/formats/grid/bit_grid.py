"""A map as a grid of 0 and 1, from a spreadsheet or out of a program's source."""

import re
from collections.abc import Iterator, Sequence

from ...errors import MazeError, counted
from ...worlds.grid import check_size
from ..lines import Line, count_any, fault, stray
from ..trailer import Trailer
from .floor_plan import GOALS, MARKS, MARKS_ADVICE, FloorPlan, blocks, marked_start, places
from .tile_drawing import SEPARATORS, empty_line, few_lines, left_out

_BETWEEN = " \t\xa0,;[](){}\"'"
_BARE = str.maketrans("", "", _BETWEEN)
_WRONG = re.compile(f"[^01{MARKS}{re.escape(_BETWEEN)}]")
_NOT_TILES = re.compile(  # `maze = array(`, a comment, and the rest of 1.0
    r"^[\w \[\]:]{1,60}= *(?:[\w.]{1,30}\()?(?=[\[{])|(?:#|//).*"
    r"|(?<=[01])(?:\.0*(?!\d)(?:[eE]\+?00?)?|[eE]\+00?)")
_NEXT_ROW = re.compile(r"(?<=[\]})])[, ]{0,9}(?=[\[{(])")
_RUN = re.compile(r"[^%s]+" % re.escape(_BETWEEN))


def resembles(lines: Sequence[Line]) -> bool:
    """Tell whether lines are bits. `A B 1` has more letters, and a matrix has other numbers."""
    found = list(_candidates(lines))
    rows = [line for _, line in found if _is_row(line)]
    tiles = "".join(rows).translate(_BARE)
    if 2 * count_any(tiles, "01") <= len(tiles) or 3 * len(rows) < len(found):
        return False
    runs = _RUN.findall(rows[-1])
    width = len(runs) if runs[1:] else len(runs[0])
    return not any(re.search("[2-9]|-1", line) and len(_RUN.findall(line)) == width
                   for _, line in found if not re.search("[A-Za-z]{3}", line))


def parse(text: str) -> FloorPlan:
    lines = everything = list(_candidates(few_lines(text)))
    drawn = [index for index, (_, line) in enumerate(lines) if _is_row(line)]
    if not drawn:
        raise MazeError("there is no grid of 0 and 1")
    commas = count_any(lines[drawn[0]][1], SEPARATORS)
    drawn += [index for index, (_, line) in enumerate(lines)  # a spoilt row is not text
              if 1 < commas == count_any(line, SEPARATORS) <= count_any(line, "01")]
    lines = lines[min(drawn):max(drawn) + 1]
    rows = [(number, line.translate(_BARE)) for number, line in lines]
    check_size(width := len(rows[0][1]), len(rows))
    for line, (number, row) in zip(lines, rows):
        if found := _WRONG.search(line[1]):
            raise stray(line, found.start(), f"1 is solid, 0 is open, {MARKS_ADVICE}")
        if len(row) != width:
            raise fault(number, f"it has {counted(len(row), 'tile')}, but line {rows[0][0]} has "
                        f"{width:,}")
    notices = left_out(everything, rows)
    if gap := empty_line(rows):
        notices.append(f"the grid goes on after line {gap}, which is empty")
    return FloorPlan(blocks(rows, "1"), marked_start(rows), list(places(rows, GOALS)),
                     trailer=Trailer.read(text), notices=notices)


def _candidates(lines: Sequence[Line]) -> Iterator[Line]:
    """Yield each row or line of text, with spaces for what is not tiles, so that columns stay."""
    for number, line in lines:
        if _WRONG.search(line):
            line = _NOT_TILES.sub(lambda found: " " * len(found[0]), line)
        yield from ((number, row) for row in _NEXT_ROW.split(line) if row.strip(_BETWEEN))


def _is_row(line: str) -> bool:
    """Tell whether a line is mostly bits, all parted or not at all: `10 10` is a size."""
    tiles = line.translate(_BARE)
    if not count_any(tiles, "01") or 2 * count_any(tiles, "01" + MARKS) <= len(tiles):
        return False
    if re.search("[A-Za-z]{3}|=", line) and _WRONG.search(line):
        return False
    return tiles == line.strip(_BETWEEN) or len(_RUN.findall(line)) > max(2 * len(tiles) / 3, 1)
