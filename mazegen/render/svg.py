"""Draw a scene as SVG. It has only filled paths and plain attributes, which any program reads."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter

from ..engine.jobs import Job
from ..engine.marks import Mark
from .layers import details, ground
from .layout import Box, Layout
from .palettes import rgb
from .scene import Scene

_SAME = re.compile(rb"(.)\1*", re.DOTALL)
_WALL = re.compile(bytes([Mark.WALL]) + b"+")
_SLICE = 1000  # boxes


def draw(scene: Scene, palette: Sequence[int], layout: Layout | None = None) -> Job[str]:
    layout = layout or Layout(scene.grid)
    floors, walls, rest = list[str](), list[str](), list[str]()
    for top, rows in ground(scene, layout):
        floors += _paths(sorted(_floors(top, rows, layout, palette), key=attrgetter("colour")))
        walls += _paths(_walls(top, rows, layout, palette[Mark.WALL]))
        yield top / (2 * scene.grid.height)
    boxes = details(scene, layout, palette)
    while batch := list(islice(boxes, _SLICE)):
        rest += _paths(batch)
        yield 1
    size = f'width="{layout.width}" height="{layout.height}"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {layout.width} {layout.height}">',
        f"<title>A maze of {scene.grid.width} by {scene.grid.height} cells</title>",
        f'<rect {size} fill="{_hex(palette[Mark.FLOOR])}"/>',
        '<g id="floors">', *floors, '</g>\n<g id="walls">', *walls,
        '</g>\n<g id="marks">', *rest, "</g>\n</svg>\n"])


def _floors(top: int, rows: list[bytearray], layout: Layout,
            palette: Sequence[int]) -> Iterator[Box]:
    """Runs of cells of one colour. Each reaches under the walls around it, so no seam shows."""
    for y in range(1, len(rows), 2):
        for run in _SAME.finditer(rows[y][1::2]):
            mark = run[1][0]
            if palette[mark] != palette[Mark.FLOOR] and mark not in (Mark.ENTRY, Mark.EXIT):
                yield layout.box(palette[mark], (2 * run.start(), top + y - 1),
                                 (2 * run.end(), top + y + 1))


def _walls(top: int, rows: list[bytearray], layout: Layout, colour: int) -> Iterator[Box]:
    columns = [bytes(column) for column in zip(*(row[::2] for row in rows))]
    for y in range(0, len(rows), 2):
        for run in _WALL.finditer(rows[y]):
            first, last = run.start(), run.end() - 1
            # A post needs a box of its own only where no wall meets it.
            if first < last or columns[first // 2][max(0, y - 1):y + 2].count(Mark.WALL) == 1:
                yield layout.box(colour, (first, top + y), (last, top + y))
    for x, column in enumerate(columns):
        for run in _WALL.finditer(column):
            if len(run[0]) > 1:
                yield layout.box(colour, (2 * x, top + run.start()), (2 * x, top + run.end() - 1))


def _paths(boxes: Iterable[Box]) -> Iterator[str]:
    """One path for each series of boxes of one colour. Relative moves keep it short."""
    for colour, series in groupby(boxes, attrgetter("colour")):
        x, y, moves = 0, 0, []
        for _, left, top, width, height in series:
            moves.append(f"m{left - x} {top - y}h{width}v{height}h-{width}z")
            x, y = left, top
        yield f'<path fill="{_hex(colour)}" d="{"".join(moves)}"/>'


def _hex(colour: int) -> str:
    return "#" + bytes(rgb(colour)).hex()
