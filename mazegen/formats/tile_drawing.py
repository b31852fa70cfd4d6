"""A map drawn with a character for each tile, as courses have them. Our own map file is one."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise

from ..errors import MazeError
from ..worlds.grid import MAX_SIDE, Cells, Grid, Point, check_size, lanes
from .hexfile import parse_point
from .lines import Line, fault, numbered, signature, stray
from .plan import GOALS, MARKS, MARKS_ADVICE, Plan, blocks, marked_start, places
from .trailer import Trailer

SOLIDS = "#", "%", "@", "*", "Xx", "█"
OPEN, MUD = " .-", "~"
PAC_MAN_FLOOR = "GgOo1234"  # ghosts and capsules
MOST_LINES = 3 * MAX_SIDE  # which leaves room for text around the largest drawing

_SEPARATORS = ",;\t"
_SYMBOLS = "".join(SOLIDS) + OPEN.strip() + MUD
_WORD = re.compile(r"([^\W\dx_])(?!\1)([^\W\dx_])(?!\1|\2)[^\W\dx_]", re.IGNORECASE)
_RULE = re.compile(r"\s*(?:# ?)?([-#*~])\1*(?: ?#)?\s*")  # as people set comments off with
_SETTING = re.compile(r"\n# ?(?:(diagonals)|(start|goal) ([0-9]+,[0-9]+))[ \t]*$", re.I | re.M)
_OWN_TILES = bytes.maketrans(b"\0\1\2", b"#.~")


def is_row(line: str) -> bool:
    """Is it tiles, if with a slip or two, and not a line of text?"""
    if (symbols := _count(line, _SYMBOLS)) == len(line) > 0:
        return True
    others = len(line) - symbols - _count(line, MARKS + _SEPARATORS + ' "' + "o" * ("%" in line))
    if _WORD.search(line):
        return symbols > 3 * sum(map(str.isalnum, line)) and " " not in line and not others
    return symbols > others or (not others and bool(line.strip(_SEPARATORS + ' "')))


def recognises(lines: Sequence[Line]) -> bool:
    drawn = [line for _, line in lines if is_row(line) and _count(line, _SYMBOLS)]
    if len(drawn) == len(lines):
        return bool(lines)
    return len(drawn) > 1 and 3 * len(drawn) >= len(lines) and not all(map(_RULE.fullmatch, drawn))


def parse(text: str) -> Plan:
    lines = _drawing(everything := few_lines(text))
    tiles = "".join(line for _, line in lines)
    solid = max(SOLIDS, key=lambda chars: (_count(tiles, chars), -tiles.find(chars[0])))
    is_pac_man = solid == "%" and not _count(tiles, "SAEBFTsaebft")
    wrong = re.compile("[^%s]" % re.escape(
        solid + OPEN + MUD + MARKS + PAC_MAN_FLOOR * is_pac_man + _separator(lines)))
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
    return Plan(blocks(rows, "#"), start or settings.get("start"), goals, list(places(rows, MUD)),
                "diagonals" in settings, Trailer.read(text), notices + left_out(everything, rows))


def write(grid: Grid, mud: Cells, diagonals: bool, edited: bool) -> str:
    """Version 1. What the marks hide goes in the last lines."""
    kinds = (lanes(grid.free) + lanes(mud)).to_bytes(grid.size, "little")
    tiles, hidden = bytearray(kinds.translate(_OWN_TILES)), bytearray(grid.size)
    for tile, mark in (grid.exit, "E"), (grid.entry, "S"):
        tiles[tile], hidden[tile] = ord(mark), kinds[tile] == 2
    goal: Point = grid.point(grid.exit)
    return "".join([signature("map"), b"\n".join(grid.rows(tiles)).decode(), "\n",
                    "# goal %d,%d\n" % goal * (grid.entry == grid.exit),
                    "# diagonals\n" * diagonals, str(Trailer.of(grid, hidden, edited))])


def few_lines(text: str) -> list[Line]:
    lines = list(islice(numbered(text), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise MazeError(f"the grid has over {MAX_SIDE:,} rows, which is the limit")
    return lines


def empty_line(rows: Sequence[Line]) -> int | None:
    """One between the rows, unless there is one after every row."""
    gaps = [(below - above, above + 1) for (above, _), (below, _) in pairwise(rows)
            if below > above]
    return max(gaps)[1] if len({gap for gap, _ in gaps}) > 1 else None


def left_out(lines: Sequence[Line], rows: Sequence[Line]) -> list[str]:
    """A notice of any text that touches the grid, since it could be a spoilt row."""
    return [f"line {number} is taken as text, not as tiles" for number, line in lines
            if number in (rows[0][0] - 1, rows[-1][0] + 1) and line.strip(" \t,;")
            and not re.match(r"\s*# ?[A-Za-z][-a-z ]", line)]


def _drawing(lines: Sequence[Line]) -> list[Line]:
    """Without the text above and below it."""
    drawn = [index for index, (_, line) in enumerate(lines) if is_row(line)]
    dashed = [index for index in drawn if "-" in lines[index][1]]
    if dashed == drawn[:1] != drawn and dashed[0] and not lines[dashed[0]][1].strip("- "):
        del drawn[0]  # it underlines a title
    if not drawn:
        raise MazeError("there is no drawing of tiles")
    rows = list(lines[drawn[0]:drawn[-1] + 1])
    if number := empty_line(rows):
        raise fault(number, "an empty line parts the drawing; remove it, or fill in that row")
    return rows


def _separator(lines: Sequence[Line]) -> str:
    """What a spreadsheet put between the tiles and around them, if anything."""
    return next((char + '"' for char in _SEPARATORS
                 if all(char in line.strip() for _, line in lines)), "")


def _rectangle(lines: Sequence[Line]) -> tuple[list[Line], list[str]]:
    """One character for each tile, in rows of one length; and what that took."""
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
        _count(text, OPEN) for text in texts) else "#"
    if short := [number for (number, _), text in zip(lines, texts) if len(text) < width]:
        notices.append(f"short rows, such as line {short[0]}, are filled with "
                       f"{'open' if filler == ' ' else 'solid'} tiles")
    return [(number, text.ljust(width, filler)) for (number, _), text in zip(lines, texts)], notices


def _joined(number: int, fields: Iterable[str]) -> str:
    tiles = [field.strip(' "\t') or " " for field in fields]
    if max(map(len, tiles)) > 1:
        raise fault(number, "a field holds more than one tile")
    return "".join(tiles).rstrip()


def _count(text: str, chars: str) -> int:
    return sum(map(text.count, chars))
