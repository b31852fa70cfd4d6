"""Read the marks, bands and strokes of some of a scene's cells, on a tiling of any shape."""

from collections.abc import Iterable, Iterator

from ..engine.marks import MARK_BITS, Mark
from .raster import BARE, IN_MUD, IS_BAND, under_band
from .scene import Scene

Move = tuple[int, int, int]  # a mark, and the two cells that it joins


def cell_marks(scene: Scene, cells: Iterable[int], under_bands: bool = True) -> bytearray:
    """Return the mark of each of the cells, with its colour and mud but not the scene's spots.

    With `under_bands`, a trail or a path is left out, since it will be drawn as a band.
    """
    marks, route, mud, colours = scene.marks, scene.route, scene.mud, scene.colours
    table, found = under_band(scene) if under_bands else BARE, bytearray()
    for cell in cells:
        mark = table[marks[cell]]
        if route and route[cell] and not under_bands:
            mark = Mark.PATH
        if colours and mark == scene.coloured:
            mark = colours(cell)
        if mud and mud[cell]:
            mark = IN_MUD.get(mark, mark)
        found.append(Mark.FAULT if cell in scene.faults else mark)
    return found


def bands(scene: Scene, cells: Iterable[int]) -> Iterator[Move]:
    """Yield each move by which a trail or a path enters one of the cells."""
    layers = [marks for marks in (scene.marks, scene.route) if marks]
    for cell in cells:
        for marks in layers:
            if (side := marks[cell] >> 4) and IS_BAND[marks[cell]]:
                yield marks[cell] & MARK_BITS, cell + scene.grid.around(cell)[side - 1], cell


def strokes(scene: Scene, cells: Iterable[int]) -> Iterator[Move]:
    """Yield each stroke that a step has left between one of the cells and a later neighbour."""
    for cell in cells if scene.strokes else ():
        for offset in scene.grid.around(cell):
            if offset > 0 and (mark := scene.passage_mark(cell, cell + offset)):
                yield mark, cell, cell + offset


def stroked_cells(scene: Scene) -> list[int]:
    """List the cells to ask `strokes` about, to get all that a scene has."""
    return sorted({min(pair) for pair in scene.strokes})
