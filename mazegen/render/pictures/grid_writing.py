"""Write a run's weights and labels on squares, wherever the cells are large enough to hold them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count

from ...engine.marks import MARK_BITS, THREADS, Mark
from ...worlds.grid import Grid, Point
from ..scene import Scene
from .grid_layers import ground, place
from .grid_page import Layout
from .inks import DARK, LIGHT, Inks
from .shapes import Box, Shape, Style, Text

SMALLEST_PITCH = 40

_SMALLEST_TEXT = 9
_WIDTH = 0.6  # of a digit, in text of size 1
_ENDS: dict[int, str] = {Mark.ENTRY: "S ", Mark.EXIT: "E "}


def has_room(grid: Grid) -> bool:
    """Tell whether the cells of a still are large enough to write in."""
    return Layout(grid).pitch >= SMALLEST_PITCH


def writing(scene: Scene, layout: Layout, inks: Inks) -> Iterator[Shape]:
    if layout.pitch >= SMALLEST_PITCH and (scene.weights or scene.labels):
        rows = ground(scene, range(scene.grid.height))
        if scene.weights:
            yield from _weights(scene, scene.weights, rows, layout, inks)
        if scene.labels:
            yield from _labels(scene, scene.labels, rows, layout, inks)


def _weights(scene: Scene, weights: Callable[[int], object], rows: list[bytearray],
             layout: Layout, inks: Inks) -> Iterator[Shape]:
    """Yield each weight on a plate, in the middle of its wall or of a hairline where that stood."""
    grid = scene.grid
    texts = {wall: str(weights(wall)) for wall in compress(count(), grid.inner)}
    longest = max([2, *map(len, texts.values())])
    size = int(0.46 * layout.pitch / (_WIDTH * longest + 0.4))
    for wall, text in texts.items() if size >= _SMALLEST_TEXT else ():
        x, y = place(grid, *grid.ends(wall))
        if scene.opened[wall]:
            gap = layout.box(inks.fills[Mark.WALL], (x, y), (x, y))
            yield (gap._replace(top=gap.top + gap.height // 2, height=1) if x % 2
                   else gap._replace(left=gap.left + gap.width // 2, width=1))
        plate = _plate(inks.fills[rows[y][x]], layout, (x, y), size, len(text), size + 2)
        yield plate
        yield _on(plate, inks.pens[rows[y][x]], size, text)


def _labels(scene: Scene, labels: Callable[[int], Sequence[str]], rows: list[bytearray],
            layout: Layout, inks: Inks) -> Iterator[Shape]:
    """Yield each cell's first label, and its second below that, on a plate that hides any path."""
    for cell in scene.grid.vertices():
        if not (texts := list(labels(cell))[:2]):
            continue
        x, y = place(scene.grid, cell)
        ink = rows[y][x]
        texts[0] = _ENDS.get(ink, "") + texts[0]
        sizes = [int(layout.cell * min(most, 0.85 / (_WIDTH * len(text) + 0.4)))
                 for text, most in zip(texts, (0.38, 0.26))]
        lines = [(size, text) for size, text in zip(sizes, texts) if size >= _SMALLEST_TEXT]
        if sizes[0] < _SMALLEST_TEXT:
            continue
        fill, pen = inks.fills[ink], inks.pens[ink]
        height = sum(size for size, _ in lines)
        if ink in _ENDS:
            yield layout.box(fill, (x, y), (x, y))
        elif (scene.route and scene.route[cell] or scene.marks[cell]) & MARK_BITS in THREADS:
            size, text = max(lines, key=lambda line: line[0] * len(line[1]))
            _, left, top, across, down = plate = _plate(fill, layout, (x, y), size, len(text),
                                                        height + 4)
            if scene.colours:  # the path over a flood is white, with an outline
                yield Box(DARK, left - 2, top - 2, across + 4, down + 4)
                plate, pen = plate._replace(style=LIGHT), DARK
            yield plate
        inside = layout.box(fill, (x, y), (x, y))
        top = inside.top + (inside.height - height) // 2
        for size, text in lines:
            yield _on(inside._replace(top=top, height=size), pen, size, text)
            top += size


def _plate(style: Style, layout: Layout, at: Point, size: int, length: int, height: int) -> Box:
    _, left, top, across, down = layout.box(style, at, at)
    width = round(size * (_WIDTH * length + 0.4))
    return Box(style, left + (across - width) // 2, top + (down - height) // 2, width, height)


def _on(box: Box, pen: Style, size: int, text: str) -> Text:
    return Text(pen._replace(size=size), (box.left + box.width / 2, box.top + box.height / 2), text)
