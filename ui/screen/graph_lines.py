"""An edge as characters: braille dots, ASCII strokes or, in a maze, ruled lines."""

from cmath import phase
from functools import lru_cache
from math import floor, tau

from mazegen.render.routes import Curve
from mazegen.worlds.grid import Point

BRAILLE = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, then by row
_HEADS = {False: "►◢▼◣◄◤▲◥", True: ">>vv<<^^"}  # clockwise from east


@lru_cache(maxsize=4_096)
def braille(curve: Curve, thickness: int) -> dict[Point, str]:
    """A thickness of 0 is a dotted line."""
    cells: dict[Point, int] = {}
    steep, dots = _is_steep(curve), {}
    for point in curve.points(4 if curve.bend else 2.01):
        x, y = 2 * point.real + 1, 4 * point.imag + 2  # in dots, from the corner of the sheet
        along, across = (y, x) if steep else (x, y)
        first = floor(across - max(1, thickness) / 2 + 0.499)
        dots[floor(along), first if curve.bend else 0] = first
    for count, ((along, _), first) in enumerate(dots.items()):
        for across in range(first, first + (thickness or count % 3 == 0)):
            x, y = (across, along) if steep else (along, across)
            cells[x // 2, y // 4] = cells.get((x // 2, y // 4), 0) | _DOTS[x % 2][y % 4]
    return {cell: chr(BRAILLE | bits) for cell, bits in cells.items()}


@lru_cache(maxsize=4_096)
def strokes(curve: Curve, glyph: str) -> dict[Point, str]:
    """One character to a row or to a column: `glyph`, or else one that slopes as the line does."""
    points, (x, y), (far_x, far_y) = curve.points(3), curve.start, curve.end
    by_row = abs(far_x - x) <= 1.5 * abs(far_y - y) and not curve.bend
    nearest: dict[object, tuple[float, complex, complex]] = {}
    for before, point in zip(points, points[1:]):
        way = point - before
        upright = by_row or bool(curve.bend) and abs(way.real) <= 1.5 * abs(way.imag)
        place = point.imag if upright else point.real
        key = upright, round(place), curve.bend and round(point.real if upright else 0) // 4
        if (miss := abs(place - round(place))) < nearest.get(key, (1,))[0]:
            nearest[key] = miss, point, way
    return {(round(point.real), round(point.imag)): glyph or _slope(point, way)
            for _, point, way in nearest.values()}


def ruled(curve: Curve, thickness: int) -> dict[Point, str]:
    """For a line that goes straight east or straight south."""
    (left, top), (right, bottom), _ = curve
    glyph = ("·─━━" if top == bottom else "·│┃┃")[thickness]
    return {(x, y): glyph for x in range(left, right + 1) for y in range(top, bottom + 1)}


def arrowhead(curve: Curve, plain: bool) -> str:
    way = curve.at(0.9) - curve.at(0.7)
    turn = phase(complex(way.real / 2, way.imag)) / tau
    if plain:
        return _HEADS[plain][round(4 * turn) * 2 % 8]
    return _HEADS[plain][round(8 * turn) % 8]


def _is_steep(curve: Curve) -> bool:
    return abs(curve.end[0] - curve.start[0]) < 2 * abs(curve.end[1] - curve.start[1])


def _slope(point: complex, way: complex) -> str:
    across, down = abs(way.real), abs(way.imag)
    if across <= 1.5 * down:
        return "|" if across < 0.35 * down else "\\" if way.real * way.imag > 0 else "/"
    below = point.imag - round(point.imag)
    return "." if below > 0.2 else "'" if below < -0.25 else "-"
