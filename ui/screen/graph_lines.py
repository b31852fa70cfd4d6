"""An edge as characters: braille dots, blocks, ASCII strokes or, in a maze, ruled lines."""

from functools import lru_cache
from itertools import pairwise
from math import floor

from mazegen.render.routes import Curve
from mazegen.worlds.grid import Point

BRAILLE = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, then by row
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # a bit for each, in reading order


@lru_cache(maxsize=4_096)
def braille(curve: Curve, thickness: int) -> dict[Point, str]:
    """A thickness of 0 is a dotted line."""
    cells: dict[Point, int] = {}
    steep, bent, half, dots = _is_steep(curve), bool(curve.bend), max(1, thickness) / 2, {}
    for point in curve.points(4 if bent else 2.01):
        x, y = 2 * point.real + 1, 4 * point.imag + 2  # in dots, from the corner of the sheet
        first = floor((x if steep else y) - half + 0.499)
        dots[floor(y if steep else x), bent and first] = first
    for count, ((along, _), first) in enumerate(dots.items()):
        for across in range(first, first + (thickness or count % 2)):
            x, y = (across, along) if steep else (along, across)
            cell = x // 2, y // 4
            cells[cell] = cells.get(cell, 0) | _DOTS[x % 2][y % 4]
    return {cell: chr(BRAILLE | bits) for cell, bits in cells.items()}


@lru_cache(maxsize=4_096)
def solid(curve: Curve) -> dict[Point, str]:
    """In quarters of a character, which leave no gaps and so carry to the back of a room."""
    cells: dict[Point, int] = {}
    for point in curve.points(4):
        for across in -0.2, 0.2:  # a quarter is half as wide as it is high
            x, y = floor(2 * point.real + 1 + across), floor(2 * point.imag + 0.99)
            cells[x // 2, y // 2] = cells.get((x // 2, y // 2), 0) | 1 << x % 2 + y % 2 * 2
    return {cell: QUARTERS[bits] for cell, bits in cells.items()}


def overlaid(under: str, char: str) -> str:
    """Where two lines of one style meet."""
    if min(ord(under), ord(char)) >= BRAILLE:
        return chr(ord(under) | ord(char))
    if under in QUARTERS and char in QUARTERS:
        return QUARTERS[QUARTERS.index(under) | QUARTERS.index(char)]
    return char


@lru_cache(maxsize=4_096)
def strokes(curve: Curve, glyph: str) -> dict[Point, str]:
    """One character to a row or to a column: `glyph`, or else one that slopes as the line does.

    An equals sign stands only for the level parts.
    """
    flat, glyph = ("=", "") if glyph == "=" else ("", glyph)
    points = curve.points(3)
    nearest: dict[object, tuple[float, Point, str]] = {}
    for before, point in pairwise(points):
        way = point - before if curve.bend else points[-1] - points[0]
        upright = abs(way.real) <= (1.3 if glyph else 2.2) * abs(way.imag)
        cell = round(point.real), round(point.imag)
        miss = abs(point.imag - cell[1]) if upright else abs(point.real - cell[0])
        if miss < nearest.get(key := (upright, cell[upright]), (1,))[0]:
            level = flat or ("_" if point.imag - cell[1] > 0.15 else "-")
            nearest[key] = miss, cell, glyph or (_slope(way) if upright else level)
    return {cell: char for _, cell, char in nearest.values()}


def ruled(curve: Curve, thickness: int) -> dict[Point, str]:
    """For a line that goes straight east or straight south."""
    (left, top), (right, bottom), _ = curve
    glyph = ("·─━" if top == bottom else "·│┃")[min(thickness, 2)]
    return {(x, y): glyph for x in range(left, right + 1) for y in range(top, bottom + 1)}


def arrowhead(curve: Curve, plain: bool) -> str:
    """One of four, since the slanting triangles are small and do not seem to point."""
    (x, y), (far_x, far_y), _ = curve
    way = 2 + (far_y > y) if _is_steep(curve) else far_x > x
    return ("<>^v" if plain else "◄►▲▼")[way]


def _is_steep(curve: Curve) -> bool:
    return abs(curve.end[0] - curve.start[0]) < 2 * abs(curve.end[1] - curve.start[1])


def _slope(way: complex) -> str:
    if abs(way.real) < 0.35 * abs(way.imag):
        return "|"
    return "\\" if way.real * way.imag > 0 else "/"
