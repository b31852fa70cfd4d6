"""A maze drawn with posts and walls: `+--+` at any width, or a micromouse's `o---o`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd

from ...errors import MazeError
from ...worlds.grid import Grid, Point, check_size, lanes
from ...worlds.walls import CLOSED, Wall
from ..lines import Line, fault, stray
from ..trailer import Trailer
from .floor_plan import GOALS, MARKS, MARKS_ADVICE, FloorPlan, marked_start, places
from .tile_drawing import few_lines

WIDEST = 9  # of a cell, in characters

# How a line of posts starts. The top of an outline may be far from the margin.
_FLOOR = re.compile(r"[^\w+]{0,40}[+o][^+o]{1,9}[+o]| {0,40}[+o]-{9}| *\+--\+")
_FRAME = re.compile(r"\n# drawn from ([0-9]{1,9}),([0-9]{1,9}) of ([0-9]{1,9})x([0-9]{1,9})")
_POSTS = re.compile(r"[+o|]")
_IS_WALL = bytes(chr(code) in "-|" for code in range(256))
_ADVICE = f"a wall is - or |, a post is + or o, {MARKS_ADVICE}"


def resembles(lines: Sequence[Line]) -> bool:
    floors = [line for _, line in lines if _FLOOR.match(line) and not re.search(r"\w{3}", line)]
    return len(floors) > 1 and any("-" in line for line in floors)


def parse(text: str) -> FloorPlan:
    """Read the walls, the marks and the mud, and close the gaps that are ways in or out."""
    lines, pitch = _drawing(text)
    if frame := _FRAME.search(text):
        lines = _framed(lines, pitch, *map(int, frame.groups()))
    width, height = len(lines[0][1]) // pitch, len(lines) // 2

    def cell(place: Point) -> Point:
        """Return the cell that a character is in, or on the border of."""
        return min(place[0] // pitch, width - 1), min(place[1] // 2, height - 1)

    rows = [bytearray(_bits(*(line for _, line in lines[y:y + 3]), pitch=pitch))
            for y in range(0, 2 * height, 2)]
    grid, trailer = Grid(width, height), Trailer.read(text)
    for x, y in grid.points(trailer.holes(grid)) if frame else ():
        rows[y][x] = CLOSED
    marks = [*filter(None, [marked_start(lines)])], list(places(lines, GOALS))
    starts, goals = (list(dict.fromkeys(map(cell, found))) for found in marks)
    gaps = [(place, side) for place, side in _border(width, height, pitch)
            if not rows[cell(place)[1]][cell(place)[0]] & side]
    doors = {cell((x, y)) for found in marks for x, y in found
             if x in (0, width * pitch) or y in (0, 2 * height)}
    spare = sorted({cell(place) for place, _ in gaps} - {*starts, *goals}, key=lambda at: at[::-1])
    if len(spare) != [starts, goals].count([]):  # one for each end that has no mark
        spare = []
    doors.update(spare)
    for place, side in gaps:  # a way in or out is no fault in the border
        if (at := cell(place)) in doors:
            rows[at[1]][at[0]] |= side
    return FloorPlan(list(map(bytes, rows)), starts[0] if starts else None, goals,
                     list(map(cell, places(lines, "~"))), trailer=trailer, gaps=spare, is_maze=True)


def _drawing(text: str) -> tuple[list[Line], int]:
    """Return the drawing's lines, cut and filled to a rectangle, and the distance between posts."""
    given = {number: line.rstrip() for number, line in few_lines(text)}
    floors = [number for number, line in given.items() if _FLOOR.match(line)]
    if len(floors) < 2:
        raise MazeError("there is no drawing of walls, such as +--+")
    step = 2 if all(b - a == 2 for a, b in pairwise(given)) and floors[1] - floors[0] == 4 else 1
    numbers = range(floors[0], floors[-1] + 1, step)
    for number in numbers[::2]:
        if number not in given or given[number].lstrip().startswith("|") and not (
                _POSTS.search(given[number].replace("|", ""))):
            raise fault(number, "a line of posts belongs here, after each row of cells")
    if len(numbers) % 2 == 0 or given.get(numbers[-1] + step, "").lstrip().startswith("|"):
        raise fault(numbers[-1] + step, "the drawing must end with a line of posts; it is cut "
                    "short, or a line is missing")
    left = min(given[number].replace("o", "+").find("+") for number in floors)
    span = max(given[number].replace("o", "+").rfind("+") for number in floors) - left
    pitch = _pitch([given[number] for number in floors], left, span)
    if pitch > WIDEST + 1:
        raise fault(floors[0], f"its posts must be evenly spaced, up to {WIDEST} characters apart")
    check_size(span // pitch, len(numbers) // 2)
    lines = [(number, given.get(number, "").ljust(left + span + 1)) for number in numbers]
    for index, line in enumerate(lines):
        _check(line, left, span, pitch, is_floor=index % 2 == 0,
               is_border=index in (0, len(lines) - 1))
    return [(number, line[left:]) for number, line in lines], pitch


def _framed(lines: Sequence[Line], pitch: int, left: int, top: int, width: int,
            height: int) -> list[Line]:
    """Return a masked maze's lines with the blank cells round them, so that places stay."""
    check_size(width, height)
    columns, below = width * pitch + 1, 2 * (height - top) + 1 - len(lines)
    if below < 0 or left * pitch + len(lines[0][1]) > columns:
        raise MazeError("the drawing is larger than its `# drawn from` line allows; mend that line")
    lines = [(0, "")] * 2 * top + list(lines) + [(0, "")] * below
    return [(number, (" " * left * pitch + line).ljust(columns)) for number, line in lines]


def _pitch(floors: Sequence[str], left: int, span: int) -> int:
    """Return the distance between posts, as the line with the most of them has it."""
    line = max(floors, key=lambda line: line.count("+") + line.count("o"))
    posts = [found.start() - left for found in _POSTS.finditer(line)]
    pitch = gcd(*posts)
    return pitch if pitch > 1 else max(min([b - a for a, b in pairwise(posts)] or [span]), 2)


def _check(line: Line, left: int, span: int, pitch: int, is_floor: bool, is_border: bool) -> None:
    """Refuse a character that does not fit its place: on a post, on a wall or in a cell."""
    if is_floor:
        marks = MARKS if is_border else ""
        post = end = r"[-+o| ]"
        inside = f"(?:-{{{pitch - 1}}}|[ *{marks}]{{{pitch - 1}}})"
    else:
        post, end, inside = "[| *]", f"[| {MARKS}]", f"[ *~#.{MARKS}]{{{pitch - 1}}}"
    text = line[1]
    pattern = f" {{{left}}}{end}(?:{inside}{post}){{0,{span // pitch - 1}}}(?:{inside}{end})?"
    found = re.match(pattern, text)
    column = found.end() if found else len(text) - len(text.lstrip(" "))
    if column == len(text) and not span % pitch:
        return
    odd = re.compile(r"[^- ]" if is_floor else f"[^ *~#.{MARKS}]").search(
        text, column, column + pitch - 1)
    if not odd and not is_floor and found:
        column += pitch - 1
    raise stray(line, odd.start() if odd else column, _ADVICE)


def _bits(above: str, row: str, below: str, *, pitch: int) -> bytes:
    sides = above[1::pitch], row[pitch::pitch], below[1::pitch], row[:-1:pitch]
    return sum(lanes(side.encode().translate(_IS_WALL)) << bit
               for bit, side in enumerate(sides)).to_bytes(len(row) // pitch, "little")


def _border(width: int, height: int, pitch: int) -> Iterator[tuple[Point, Wall]]:
    """Yield a character of each outer wall, and which side of its cell that is."""
    for x in range(1, width * pitch, pitch):
        yield from (((x, 0), Wall.NORTH), ((x, 2 * height), Wall.SOUTH))
    for y in range(1, 2 * height, 2):
        yield from (((0, y), Wall.WEST), ((width * pitch, y), Wall.EAST))
