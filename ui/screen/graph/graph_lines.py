"""Turn an edge into characters: ruled lines, blocks, braille dots or ASCII strokes."""

from collections import defaultdict
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise
from math import floor

from mazegen.render.layout.curves import Curve, cells_of
from mazegen.worlds.grid import Point

from ..canvas import QUARTERS

BRAILLE = 0x2800

_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, then by row
_ARMS = {(0, -1): 1, (1, 0): 2, (0, 1): 4, (-1, 0): 8}  # which index the ruled characters
_LIGHT, _HEAVY, _ASCII = " │─└││┌├─┘─┴┐┤┬┼", " ┃━┗┃┃┏┣━┛━┻┓┫┳╋", " |-+||++-+-+++++"


class Thickness(IntEnum):
    DOTTED = 0  # an edge that is out of the running
    THIN = 1
    HEAVY = 2  # one that the run is using
    SOLID = 3  # the edge under test, or a result: a path, a cycle or a finished tree


class Medium(IntEnum):
    """What a sheet's lines are made of."""

    ASCII = auto()
    DOTS = auto()  # for a sheet so small that its vertices are dots too
    MAZE = auto()  # ruled, between cells
    ANY = auto()


@lru_cache(maxsize=4_096)
def drawn_in(xs: range, ys: range, curve: Curve, medium: Medium, thickness: Thickness,
             glyph: str) -> dict[Point, str]:
    """Return the part of a line that is within some columns and rows."""
    return {(x, y): char for (x, y), char in _line(curve, medium, thickness, glyph).items()
            if y in ys and x in xs}


@lru_cache(maxsize=4_096)
def _line(curve: Curve, medium: Medium, thickness: Thickness, glyph: str) -> dict[Point, str]:
    """Draw a line, ruled if it can be. At a slant only blocks are solid, and only dots thin."""
    if medium is Medium.ASCII:
        return _strokes(curve, glyph)
    if medium is Medium.MAZE and curve.is_ruled:
        return _ruled(curve, thickness)
    if medium is not Medium.ANY:
        return _braille(curve, 2 if thickness >= Thickness.HEAVY else 1)
    if curve.corners:  # a loop is too small to show in dots or in blocks
        return _ruled(curve, max(thickness, Thickness.THIN))
    if thickness is Thickness.SOLID:  # to carry to the back of a room
        return _blocks(curve, is_thick=True)
    if curve.is_ruled and thickness:
        return _ruled(curve, thickness)
    if thickness is Thickness.HEAVY:
        return _blocks(curve, is_thick=False)
    return _braille(curve, thickness + 1)


def _ruled(curve: Curve, thickness: Thickness, glyphs: str = "") -> dict[Point, str]:
    """Draw a curve that runs only along rows and columns, by default in box-drawing characters."""
    glyphs = glyphs or (_HEAVY if thickness >= Thickness.HEAVY else _LIGHT)
    arms = defaultdict[Point, int](int)
    for pair in pairwise(cells_of(curve)):
        for (x, y), (far_x, far_y) in pair, pair[::-1]:
            arms[x, y] |= _ARMS[far_x - x, far_y - y]
    return {cell: glyphs[bits] if thickness else "·" for cell, bits in arms.items()}


def _braille(curve: Curve, dots_across: int) -> dict[Point, str]:
    """Draw a line in braille dots."""
    cells = defaultdict[Point, int](int)
    steep, bent, dots = _is_steep(curve), bool(curve.bend), {}
    for point in curve.points(4 if bent else 2.01):
        x, y = 2 * point.real + 1, 4 * point.imag + 2  # in dots, from the corner of the sheet
        first = floor((x if steep else y) - dots_across / 2 + 0.499)
        dots[floor(y if steep else x), first if bent else 0] = first
    for (along, _), first in dots.items():
        for across in range(first, first + dots_across):
            x, y = (across, along) if steep else (along, across)
            cells[x // 2, y // 4] |= _DOTS[x % 2][y % 4]
    return {cell: chr(BRAILLE | bits) for cell, bits in cells.items()}


def _strokes(curve: Curve, glyph: str) -> dict[Point, str]:
    """Draw a line in ASCII, one character to a row or a column: `glyph`, or one of its slope.

    An equals sign stands only for the level parts.
    """
    flat, glyph = ("=", "") if glyph == "=" else ("", glyph)
    if curve.corners:
        glyphs = glyph * len(_ASCII) or _ASCII.replace("-", flat or "-")
        return _ruled(curve, Thickness.THIN, glyphs)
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


@lru_cache(maxsize=16_384)
def overlaid(under: str, char: str) -> str:
    """Return the character in which two lines of one style meet."""
    if min(ord(under), ord(char)) >= BRAILLE:
        return chr(ord(under) | ord(char))
    if under in QUARTERS and char in QUARTERS:
        return QUARTERS[QUARTERS.index(under) | QUARTERS.index(char)]
    return char


def arrowhead(curve: Curve, cell: Point, columns: range, row: int, plain: bool) -> str:
    """Return the head that points from a cell at the vertex that covers `columns` of `row`.

    It is one of four, since the slanting triangles are small and do not seem to point.
    """
    x, y = cell
    left, right, up, down = "<>^v" if plain else "◀▶▲▼"
    if y != row and (x in columns or _is_steep(curve)):
        return down if y < row else up
    return right if x < columns.start else left


def _blocks(curve: Curve, is_thick: bool) -> dict[Point, str]:
    """Draw a line in quarters of a character: two across, or else as few as leave no gap."""
    cells = defaultdict[Point, int](int)
    for point in curve.points(4 if is_thick else 2.01):
        for across in (-0.2, 0.2) if is_thick else (0,):
            x, y = floor(2 * point.real + 1 + across), floor(2 * point.imag + 0.99)
            cells[x // 2, y // 2] |= 1 << x % 2 + y % 2 * 2
    return {cell: QUARTERS[bits] for cell, bits in cells.items()}


def _is_steep(curve: Curve) -> bool:
    return abs(curve.end[0] - curve.start[0]) < 2 * abs(curve.end[1] - curve.start[1])


def _slope(way: complex) -> str:
    if abs(way.real) < 0.35 * abs(way.imag):
        return "|"
    return "\\" if way.real * way.imag > 0 else "/"
