"""Write a run's weights and labels on squares, wherever the cells are large enough to hold them."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from ...engine.marks import MARK_BITS, BANDS, Mark
from ...worlds.grid import Grid, Point, flagged
from ..scene import Scene
from .end_marks import LETTERS
from .grid_layers import ground, place
from .grid_page import GridPage
from .inks import DARK, LIGHT, Inks
from .shapes import Box, Shape, Paint, Text
from .tiled_page import TiledPage

SMALLEST_PITCH = 40

_SMALLEST_TEXT = 9
_WIDTH = 0.6  # of a digit, in text of size 1


def has_room(grid: Grid) -> bool:
    """Tell whether the cells of a still are large enough to write in."""
    return (TiledPage(grid) if grid.tiling else GridPage(grid)).pitch >= SMALLEST_PITCH


def weight_texts(scene: Scene) -> dict[int, str]:
    """Return the weight of each wall that has one."""
    weights = scene.weights
    return {wall: str(weights(wall)) for wall in flagged(scene.grid.inner)} if weights else {}


def weight_size(texts: Iterable[str], room: float) -> int:
    """Return the size of text at which all the weights fit `room`, or 0 if that is too small."""
    size = int(room / (_WIDTH * max([2, *map(len, texts)]) + 0.4))
    return size if size >= _SMALLEST_TEXT else 0


def label_lines(scene: Scene, cell: int, ink: int, room: float) -> list[tuple[int, str]]:
    """Return the size and the text of a cell's first two labels, as far as they fit `room`."""
    if not scene.labels or not (texts := list(scene.labels(cell))[:2]):
        return []
    if ink in LETTERS:
        texts[0] = f"{LETTERS[ink]} {texts[0]}"
    lines = [(int(room * min(most, 0.85 / (_WIDTH * len(text) + 0.4))), text)
             for text, most in zip(texts, (0.38, 0.26))]
    return list(takewhile(lambda line: line[0] >= _SMALLEST_TEXT, lines))


def writing(scene: Scene, page: GridPage, inks: Inks) -> Iterator[Shape]:
    if page.pitch >= SMALLEST_PITCH and (scene.weights or scene.labels):
        rows = ground(scene, range(scene.grid.height))
        yield from _weights(scene, rows, page, inks)
        yield from _labels(scene, rows, page, inks)


def _weights(scene: Scene, rows: list[bytearray], page: GridPage, inks: Inks) -> Iterator[Shape]:
    """Yield each weight on a plate, in the middle of its wall or of a hairline where that stood."""
    grid, texts = scene.grid, weight_texts(scene)
    size = weight_size(texts.values(), 0.46 * page.pitch)
    for wall, text in texts.items() if size else ():
        x, y = place(grid, *grid.ends(wall))
        if scene.opened[wall]:
            gap = page.box(inks.fills[Mark.WALL], (x, y), (x, y))
            yield (gap._replace(top=gap.top + gap.height // 2, height=1) if x % 2
                   else gap._replace(left=gap.left + gap.width // 2, width=1))
        plate = _plate(inks.fills[rows[y][x]], page, (x, y), size, len(text), size + 2)
        yield plate
        yield _on(plate, inks.pens[rows[y][x]], size, text)


def _labels(scene: Scene, rows: list[bytearray], page: GridPage, inks: Inks) -> Iterator[Shape]:
    """Yield each cell's first label, and its second below that, on a plate that hides any path."""
    for cell in scene.grid.vertices():
        x, y = place(scene.grid, cell)
        ink = rows[y][x]
        if not (lines := label_lines(scene, cell, ink, page.cell)):
            continue
        fill, pen = inks.fills[ink], inks.pens[ink]
        height = sum(size for size, _ in lines)
        if ink in LETTERS:
            yield page.box(fill, (x, y), (x, y))
        elif (scene.route and scene.route[cell] or scene.marks[cell]) & MARK_BITS in BANDS:
            size, text = max(lines, key=lambda line: line[0] * len(line[1]))
            _, left, top, across, down = plate = _plate(fill, page, (x, y), size, len(text),
                                                        height + 4)
            if scene.colours:  # the path over a flood is white, with an outline
                yield Box(DARK, left - 2, top - 2, across + 4, down + 4)
                plate, pen = plate._replace(style=LIGHT), DARK
            yield plate
        inside = page.box(fill, (x, y), (x, y))
        top = inside.top + (inside.height - height) // 2
        for size, text in lines:
            yield _on(inside._replace(top=top, height=size), pen, size, text)
            top += size


def _plate(style: Paint, page: GridPage, at: Point, size: int, length: int, height: int) -> Box:
    """Return the box that goes behind a text of `length` digits, at a place in the raster."""
    _, left, top, across, down = page.box(style, at, at)
    width = round(size * (_WIDTH * length + 0.4))
    return Box(style, left + (across - width) // 2, top + (down - height) // 2, width, height)


def _on(box: Box, pen: Paint, size: int, text: str) -> Text:
    """Return a text in the middle of a box."""
    return Text(pen._replace(size=size), (box.left + box.width / 2, box.top + box.height / 2), text)
