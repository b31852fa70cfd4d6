"""Draw a maze's or a map's scene as SVG, with its floors and walls merged into long boxes."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from operator import attrgetter

from ...engine.jobs import Job
from ...engine.marks import Mark
from ...worlds.grid import Point
from ..scene import Scene
from . import svg, tiled_vector
from .grid_layers import bare, details, ground, strips
from .grid_page import STILL, GridPage, Size
from .grid_writing import writing
from .inks import Inks
from .shapes import Box
from .tiled_page import TiledPage

_SAME = re.compile(rb"(.)\1*", re.DOTALL)
_STRIP_CELLS = 2000


def draw(scene: Scene, palette: Sequence[int], write: Callable[[str], object],
         size: Size = STILL) -> Job[None]:
    """Write the SVG piece by piece."""
    grid, inks, walls = scene.grid, Inks(palette, bool(scene.turn)), []
    if grid.tiling:
        yield from tiled_vector.draw(scene, inks, TiledPage(grid, *size), write)
        return
    page = GridPage(grid, *size)
    write(svg.start(page.width, page.height, inks.colours[Mark.FLOOR],
                    grid.say(f"A {{maze}} of {grid.width} by {grid.height} {{cells}}"))
          + '<g id="floors">\n')
    under = bare(scene, page)
    for ys in strips(grid, _STRIP_CELLS):
        top, rows = 2 * ys.start, ground(under, ys)
        write(svg.elements(sorted(_floors(top, rows, page, inks), key=attrgetter("style"))))
        if page.wall:
            walls.append(svg.elements(
                page.box(inks.fills[Mark.WALL], (x, top + y), (last_x, top + last_y))
                for (x, y), (last_x, last_y) in wall_runs(rows, Mark.WALL)))
        yield ys.start / grid.height
    for text in '</g>\n<g id="walls">\n', *walls, '</g>\n<g id="marks">\n':
        write(text)
        yield 1
    shapes = chain(details(scene, page, inks), writing(scene, page, inks))
    yield from svg.write_elements(shapes, write)
    write("</g>\n" + svg.END)


def _floors(top: int, rows: list[bytearray], page: GridPage, inks: Inks) -> Iterator[Box]:
    """Yield a box for each run of one colour. It reaches under the walls, so no seam shows."""
    for y in range(1, len(rows), 2):
        for run in _SAME.finditer(rows[y][1::2]):
            ink = run[1][0]
            if inks.fills[ink] != inks.fills[Mark.FLOOR] and ink not in (Mark.ENTRY, Mark.EXIT):
                yield page.box(inks.fills[ink], (2 * run.start(), top + y - 1),
                               (2 * run.end(), top + y + 1))


def wall_runs(rows: Sequence[bytes | bytearray], wall: int) -> Iterator[tuple[Point, Point]]:
    """Yield the first and last block of each straight run of `wall`, in rows of 2w+1 blocks."""
    runs = re.compile(re.escape(bytes([wall])) + b"+").finditer
    columns = [bytes(column) for column in zip(*(row[::2] for row in rows))]
    for y in range(0, len(rows), 2):
        for run in runs(rows[y]):
            first, last = run.start(), run.end() - 1
            # A post is a run of its own only where no wall meets it.
            if first < last or columns[first // 2][max(0, y - 1):y + 2].count(wall) == 1:
                yield (first, y), (last, y)
    for x, column in enumerate(columns):
        for run in runs(column):
            if len(run[0]) > 1:
                yield (2 * x, run.start()), (2 * x, run.end() - 1)
