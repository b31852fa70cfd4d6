"""A map drawn with a character for each tile, as courses have them. Our own map file is one."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise

from ...errors import MazeError, quoted
from ...worlds.grid import MAX_SIDE, Cells, Grid, Point, check_size, lanes
from ..lines import Line, count_any, fault, numbered, signature, stray
from ..trailer import Trailer
from .floor_plan import GOALS, MARKS, MARKS_ADVICE, FloorPlan, blocks, marked_start, places
from .hexfile import parse_point

SOLIDS = "#", "%", "@", "*", "Xx", "█"
OPEN, MUD = " .-", "~"
PAC_MAN_FLOOR = "GgOo1234"  # ghosts and capsules
SEPARATORS = ",;\t"  # which a spreadsheet puts between tiles
MOST_LINES = 3 * MAX_SIDE  # which leaves room for text around the largest drawing

_SYMBOLS = "".join(SOLIDS) + OPEN.strip() + MUD
_WORD = re.compile(r"([^\W\dx_])(?!\1)([^\W\dx_])(?!\1|\2)[^\W\dx_]", re.IGNORECASE)
_RULE = re.compile(r"\s*(?:# ?)?([-#*~])\1*(?: ?#)?\s*")  # as people set comments off with
_DASHES = re.compile(r"\s*-+(?: [^#%@*█]* -{3,})?\s*")  # perhaps round a title
_SETTING = re.compile(r"\n# ?(?:(diagonals)|(start|goal) ([0-9]+,[0-9]+))[ \t]*$", re.I | re.M)
_OWN_TILES = bytes.maketrans(b"\0\1\2", b"#.~")


def is_row(line: str) -> bool:
    """Tell whether a line is tiles, if with a slip or two, and not text."""
    if (symbols := count_any(line, _SYMBOLS)) == len(line) > 0:
        return True
    capsules = "o" if "%" in line else ""
    others = len(line) - symbols - count_any(line, MARKS + SEPARATORS + ' "' + capsules)
    if _WORD.search(line):
        letters = [char for char in line if char.isalnum()]
        return symbols > 3 * len(letters) and " " not in line and not others
    return symbols > others or (not others and bool(line.strip(SEPARATORS + ' "')))


def resembles(lines: Sequence[Line]) -> bool:
    drawn = [line for _, line in lines if is_row(line) and count_any(line, _SYMBOLS)]
    if len(drawn) == len(lines):
        return bool(lines)
    return len(drawn) > 1 and 3 * len(drawn) >= len(lines) and not all(map(_RULE.fullmatch, drawn))


def parse(text: str) -> FloorPlan:
    lines = _drawing(everything := few_lines(text))
    tiles = "".join(line for _, line in lines)
    solid = max(SOLIDS, key=lambda chars: (count_any(tiles, chars), -tiles.find(chars[0])))
    is_pac_man = solid == "%" and not count_any(tiles, "SAEBFTsaebft")
    wrong = re.compile("[^%s]" % re.escape(
        solid + OPEN + MUD + MARKS + (PAC_MAN_FLOOR if is_pac_man else "") + _separator(lines)))
    for line in lines:
        if found := wrong.search(line[1].rstrip()):
            raise stray(line, found.start(), f"here {solid[0]} is solid, a space, . or - is open, "
                        f"~ is mud, {MARKS_ADVICE}")
    rows, notices = _rectangle([(number, line.replace(solid[0], "#").replace(solid[-1], "#"))
                                for number, line in lines])
    start, goals = marked_start(rows), list(places(rows, "." if is_pac_man else GOALS))
    settings = {(flag or name).lower(): parse_point(place)
                for flag, name, place in _SETTING.findall("\n" + text)}
    if goal := settings.get("goal"):
        goals = goals or [goal]
    return FloorPlan(blocks(rows, "#"), start or settings.get("start"), goals,
                     list(places(rows, MUD)), "diagonals" in settings, Trailer.read(text),
                     notices + left_out(everything, rows))


def write(grid: Grid, mud: Cells, diagonals: bool, edited: bool) -> str:
    """Return a map's own file. What the marks hide goes in the last lines."""
    kinds = (lanes(grid.free) + lanes(mud)).to_bytes(grid.size, "little")
    tiles, hidden = bytearray(kinds.translate(_OWN_TILES)), bytearray(grid.size)
    for tile, mark in (grid.exit, "E"), (grid.entry, "S"):
        tiles[tile], hidden[tile] = ord(mark), kinds[tile] == 2
    goal: Point = grid.point(grid.exit)
    return "".join([signature("map"), b"\n".join(grid.rows(tiles)).decode(), "\n",
                    "# goal %d,%d\n" % goal if grid.entry == grid.exit else "",
                    "# diagonals\n" if diagonals else "", str(Trailer.of(grid, hidden, edited))])


def few_lines(text: str) -> list[Line]:
    lines = list(islice(numbered(text), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise MazeError(f"the grid has over {MAX_SIDE:,} rows, which is the limit")
    return lines


def empty_line(rows: Sequence[Line]) -> int | None:
    """Return the number of an empty line between the rows, unless one follows every row."""
    gaps = [(below - above, above + 1) for (above, _), (below, _) in pairwise(rows)
            if below > above]
    return max(gaps)[1] if len({gap for gap, _ in gaps}) > 1 else None


def left_out(lines: Sequence[Line], rows: Sequence[Line]) -> list[str]:
    """Return notices of the text that touches the grid, or else of the first other text."""
    first, last = rows[0][0], rows[-1][0]
    text = [(number, line) for number, line in lines if not first <= number <= last
            and line.strip(" \t,;") and not re.match(r"\s*# ?[A-Za-z][-a-z ]", line)]
    touching = [(number, line) for number, line in text if number in (first - 1, last + 1)]
    return [f"line {number}, {quoted(line.strip(), 30)}, is taken as text, not as tiles"
            for number, line in touching or text[:1]]


def _drawing(lines: Sequence[Line]) -> list[Line]:
    """Return the rows of tiles, without the text and the rules above and below them."""
    drawn = [index for index, (_, line) in enumerate(lines) if is_row(line)]
    undashed = [index for index in drawn if not _DASHES.fullmatch(lines[index][1])]
    if undashed and not _has_dashed_floor(lines, drawn, undashed):
        drawn = undashed
    if not drawn:
        raise MazeError("there is no drawing of tiles")
    rows = list(lines[drawn[0]:drawn[-1] + 1])
    if number := empty_line(rows):
        raise fault(number, "an empty line parts the drawing; remove it, or fill in that row")
    return rows


def _has_dashed_floor(lines: Sequence[Line], drawn: Sequence[int], undashed: Sequence[int]) -> bool:
    """Tell whether the lines of dashes are rows of open tiles, and not rules."""
    others = [lines[index][1].strip() for index in undashed]
    if any("-" in row for row in others):
        return True
    underlines_title = drawn[0] > 0 and list(drawn[1:]) == list(undashed)
    return (not underlines_title and not any(count_any(row, OPEN) for row in others)
            and len({len(lines[index][1].strip()) for index in drawn}) == 1)


def _separator(lines: Sequence[Line]) -> str:
    """Return what a spreadsheet put between the tiles and around them, if anything."""
    return next((char + '"' for char in SEPARATORS
                 if all(char in line.strip() for _, line in lines)), "")


def _rectangle(lines: Sequence[Line]) -> tuple[list[Line], list[str]]:
    """Return rows of one length, with a character for each tile, and notices of what that took."""
    texts, notices = [line.rstrip() for _, line in lines], []
    if separator := _separator(lines)[:1]:
        texts = [_joined(number, line.split(separator)) for number, line in lines]
    else:
        indent = min(len(text) - len(text.lstrip()) for text in texts if text)
        texts = [text[indent:] for text in texts]
        if max(map(len, texts)) > 1 and not any(text[1::2].strip() for text in texts):
            texts = [text[::2] for text in texts]
            notices.append("every second column is blank, so those spaces only part the tiles")
    width = max(map(len, texts))
    check_size(width, len(texts))
    # Editors strip the spaces that end a line, but nothing strips dots.
    filler = " " if any(" " in text for text in texts) or not any(
        count_any(text, OPEN) for text in texts) else "#"
    if short := [number for (number, _), text in zip(lines, texts) if len(text) < width]:
        notices.append(f"short rows, such as line {short[0]}, are filled with "
                       f"{'open' if filler == ' ' else 'solid'} tiles")
    return [(number, text.ljust(width, filler)) for (number, _), text in zip(lines, texts)], notices


def _joined(number: int, fields: Iterable[str]) -> str:
    tiles = [field.strip(' "\t') or " " for field in fields]
    if max(map(len, tiles)) > 1:
        raise fault(number, "a field holds more than one tile")
    return "".join(tiles).rstrip()
