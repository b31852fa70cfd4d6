"""Turn a scene on a tiling into shapes, in three layers: floors, walls, and what lies over them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, groupby
from operator import itemgetter

from ...engine.marks import HUES, Mark
from ...worlds.grid import Cells
from ..scene import Scene
from ..tiled_marks import Move, bands, cell_marks, stroked_cells, strokes
from .end_marks import LETTERS, pointer
from .grid_writing import SMALLEST_PITCH, label_lines, weight_size, weight_texts
from .inks import DARK, LIGHT, SHADES, Inks
from .shapes import Circle, Contour, Line, Shape, Paint, Text, xy
from .tiled_page import TiledPage


def ground(scene: Scene, page: TiledPage) -> bytearray:
    """Return the ink that fills each cell."""
    if turn := scene.turn:
        scene = scene._replace(
            colours=lambda cell: HUES.start + round(turn(cell) * len(SHADES)) % len(SHADES))
    inks = cell_marks(scene, range(scene.grid.size), under_bands=bool(page.band))
    for cell, mark in scene.all_spots().items():
        if mark not in LETTERS or not page.has_letters:  # a dark fill would hide the open sides
            inks[cell] = mark
    return inks


def walls(opened: Cells, cells: Iterable[int], with_posts: Iterable[int], page: TiledPage,
          inks: Inks) -> Iterator[Shape]:
    """Yield the walls of the `cells`, then any lone posts at the corners of those `with_posts`."""
    style = Paint(None, inks.colours[Mark.WALL], round(page.wall, 2))
    yield from (Contour(style, legs) for legs in page.walls(opened, cells))
    yield from (Line(style, xy(post), xy(post)) for post in page.posts(opened, with_posts))


def details(scene: Scene, page: TiledPage, inks: Inks, under: Cells) -> Iterator[Shape]:
    """Yield the paths, the strokes, the ends' letters and any numbers. `under` is the `ground`."""
    grid, banded = scene.grid, dict[int, int]()
    for mark, moves in _by_mark(bands(scene, grid.vertices() if page.band else ())):
        banded.update(dict.fromkeys(chain(*moves), mark))
        # No one colour shows against every hue of a flood, so there the path has an outline.
        pens = ([(DARK, page.band + page.wall), (LIGHT, page.band)]
                if scene.colours and mark == Mark.PATH else [(inks.fills[mark], page.band)])
        for pen, width in pens:
            yield from _lines(moves, Paint(None, pen.fill, round(width, 2)), page)
    for mark, moves in _by_mark(strokes(scene, stroked_cells(scene))):
        yield from _lines(moves, Paint(None, inks.of_stroke(mark), round(1.5 * page.wall, 2)), page)
    for wall, mark in scene.wall_spots.items():
        yield Contour(Paint(None, inks.colours[mark], page.wall), [page.door(*grid.ends(wall))])
    has_room = page.pitch >= SMALLEST_PITCH
    for cell, spot in scene.all_spots().items():
        if spot in LETTERS:
            is_labelled = has_room and _label_lines(scene, page, cell, spot)
            yield from _end(spot, cell, "" if is_labelled else LETTERS[spot], scene, page, inks)
    if has_room:
        yield from _weights(scene, page, inks, under)
        yield from _labels(scene, page, inks, under, banded)


def _by_mark(moves: Iterable[Move]) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    for mark, series in groupby(sorted(moves), itemgetter(0)):
        yield mark, [(a, b) for _, a, b in series]


def _lines(moves: Iterable[tuple[int, int]], style: Paint, page: TiledPage) -> Iterator[Shape]:
    return (Contour(style, legs) for legs in page.lines(moves))


def _end(mark: Mark, cell: int, letter: str, scene: Scene, page: TiledPage,
         inks: Inks) -> Iterator[Shape]:
    """Yield an end as a disc with its letter. Among many colours, the disc has a white rim."""
    centre, gate = page.centre(cell), page.gates.get(cell)
    if page.has_letters:
        radius = round(min(page.room(cell), page.pitch / 4 if scene.weights else page.pitch), 1)
        rim = LIGHT.fill if scene.colours else None
        yield Circle(Paint(inks.colours[mark], rim, round(page.wall / 2, 1)), xy(centre), radius)
        if letter:
            yield Text(inks.pens[mark]._replace(size=round(1.6 * radius)), xy(centre), letter)
    else:
        yield from pointer(mark, centre, gate and gate.at(0.5) - centre, inks)


def _weights(scene: Scene, page: TiledPage, inks: Inks, under: Cells) -> Iterator[Shape]:
    """Yield each weight on a plate, in the middle of its wall or of a hairline where that stood."""
    texts = weight_texts(scene)
    size = weight_size(texts.values(), 0.42 * page.pitch)
    for wall, text in texts.items() if size else ():
        a, b = scene.grid.ends(wall)
        door = page.door(a, b)
        ink = scene.wall_spots.get(wall, min(under[a], under[b]) if scene.opened[wall]
                                   else Mark.WALL)
        if scene.opened[wall]:
            yield Contour(Paint(None, inks.colours[Mark.WALL]), [door])
        middle, reach = door.at(0.5), 0.3 * size * (len(text) - 1)
        yield Line(Paint(None, inks.colours[ink], size + 3), xy(middle - reach), xy(middle + reach))
        yield Text(inks.pens[ink]._replace(size=size), xy(middle), text)


def _labels(scene: Scene, page: TiledPage, inks: Inks, under: Cells,
            banded: Mapping[int, int]) -> Iterator[Shape]:
    """Yield each cell's labels, on a disc of the band's colour if one runs through it."""
    spots = scene.all_spots()
    for cell in scene.grid.vertices() if scene.labels else ():
        ink, centre = spots.get(cell, under[cell]), page.centre(cell)
        lines = _label_lines(scene, page, cell, ink)
        if lines and cell in banded and ink not in LETTERS:
            ink = spots.get(cell, banded[cell])
            yield Circle(inks.fills[ink], xy(centre), min(page.room(cell), 0.36 * page.pitch))
        top = centre - 0.5j * sum(size for size, _ in lines)
        for size, text in lines:
            yield Text(inks.pens[ink]._replace(size=size), xy(top + 0.5j * size), text)
            top += 1j * size


def _label_lines(scene: Scene, page: TiledPage, cell: int, ink: int) -> list[tuple[int, str]]:
    return label_lines(scene, cell, ink, min(2.3 * page.room(cell), page.pitch))
