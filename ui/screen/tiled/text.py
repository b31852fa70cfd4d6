"""Paint a tiling in 7-bit ASCII. Its walls are too thin to part two fills, so a route is a line."""

from functools import cache, lru_cache

from mazegen.engine.marks import Mark
from mazegen.formats.grid.tiled_drawing import Character, TextGrid
from mazegen.render.scene import Scene
from mazegen.worlds.tilings import Tiling

from ..canvas import Line, Span
from ..grid.painting import merged
from ..look import SPOTS, Look
from .camera import TiledView
from .layers import Layers, Patchwork
from .scales import TiledScale

_SPACE = ord(" ")


class TextMosaic(Patchwork):
    """The characters of one view, numbered row after row: whose they are, and which draw walls."""

    def __init__(self, tiling: Tiling, scale: TiledScale, xs: range, ys: range) -> None:
        self._text, self._xs, self._ys = TextGrid(tiling, (scale.columns, scale.rows)), xs, ys
        self.owners = [self._text.cell_at(x, y) for y in ys for x in xs]
        inside = {cell for cell in self.owners if cell is not None}
        self.cells = sorted(inside.union(*map(tiling.neighbours, inside)))
        sides = [(cell, side) for cell in sorted(inside) for side in tiling.sides(cell)
                 if side.beyond is None or side.beyond > cell or side.beyond not in inside]
        self.parts = [(cell, side.beyond) for cell, side in sides]
        self.strokes = [[(place, char) for column, row, char in self._text.strokes(side)
                         for place in self._places([(column, row)])] for _, side in sides]
        self.trail = cache(lambda a, b: self._places(self._text.trail(a, b)))

    def _places(self, characters: list[Character]) -> list[int]:
        xs, ys = self._xs, self._ys
        return [(y - ys.start) * len(xs) + x - xs.start for x, y in characters
                if x in xs and y in ys]


_mosaic_of = lru_cache(maxsize=8)(TextMosaic)


def paint_text(look: Look, view: TiledView, scene: Scene) -> tuple[list[Line], Layers]:
    mosaic, width = _mosaic_of(view.tiling, view.scale, view.xs, view.ys), len(view.xs)
    layers = Layers(scene, mosaic.cells)
    ground = layers.ground
    tops = layers.tops if look.colours else ground  # with no colours, a spot is only its letter
    marks = bytearray(map(tops.__getitem__, mosaic.owners))
    chars = bytearray(b" ") * len(marks)
    for (cell, beyond), strokes, side in zip(mosaic.parts, mosaic.strokes,
                                             layers.marks_of(mosaic)):
        behind = Mark.HOLE if beyond is None else min(ground[cell], ground[beyond])
        is_closed = side == Mark.WALL or side in SPOTS
        for place, char in strokes:
            if side in SPOTS:
                marks[place] = side
            elif char != "_":  # which is all in one cell
                marks[place] = behind
            if is_closed and (char not in "_-" or chars[place] == _SPACE):  # a corner is a slash
                chars[place] = ord(char)
    for mark, a, b in layers.bands:
        for place in mosaic.trail(a, b):
            if chars[place] not in b"_-/\\|" and marks[place] not in SPOTS:
                marks[place], chars[place] = mark, ord(look.glyph(mark).strip() or "=")
    return [_row(look, chars[start:start + width].decode(), bytes(marks[start:start + width]))
            for start in range(0, len(marks), width)], layers


@lru_cache(maxsize=1_024)
def _row(look: Look, chars: str, marks: bytes) -> Line:
    return merged(_character(look, char, mark) for char, mark in zip(chars, marks))


@lru_cache(maxsize=1_024)
def _character(look: Look, char: str, mark: int) -> Span:
    if look.colours:
        return char, look.on(mark)
    if mark == Mark.PATH:  # among so many slashes, stars alone are hard to follow
        return char, look.solid(mark)
    return "#" if mark == Mark.PATTERN and char == " " else char, look.on(mark)
