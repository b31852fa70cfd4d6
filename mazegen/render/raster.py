"""Turn part of a scene into rows of marks, one byte a pixel. It costs only what it shows."""

from itertools import compress

from ..engine.marks import MARK_BITS, BANDS, Mark
from ..worlds.grid import Cells, lanes
from .scene import Scene

# What the pixel of a closed wall can be.
CLOSED_MARKS = frozenset({Mark.WALL, Mark.GLOW, Mark.CROSSED, Mark.PATTERN, Mark.NEXT,
                          Mark.REJECTED})

_WALL, _PATTERN, _FLOOR = map(int, (Mark.WALL, Mark.PATTERN, Mark.FLOOR))
BARE = bytes(mark & MARK_BITS for mark in range(256))
IS_BAND = bytes(mark in BANDS for mark in BARE)
_UNDER_TRAIL = BARE.replace(bytes([Mark.TRAIL]), bytes([Mark.FLOOR]))
_IS_PATTERN = bytes(mark == _PATTERN for mark in range(256))
_IS_HOLE = bytes(255 if mark == Mark.HOLE else 0 for mark in range(256))
IN_MUD: dict[int, int] = {Mark.FLOOR: Mark.MUD, Mark.VISITED: Mark.VISITED_MUD,
                          Mark.OTHER_SIDE: Mark.VISITED_MUD, Mark.PATH: Mark.PATH_MUD}
_LINKED_FROM = {16: (0, -1), 32: (1, 0), 64: (0, 1), 128: (-1, 0)}


def under_band(scene: Scene) -> bytes:
    """Return the table that turns a scene's marks into what lies under its trails and paths."""
    return _UNDER_TRAIL.replace(bytes([Mark.PATH]), bytes([scene.under_path]))


def raster(scene: Scene, xs: range, ys: range) -> list[bytearray]:
    """Return 2h+1 rows of 2w+1 pixels: cells at odd places, and walls and posts between them."""
    grid, opened, stride = scene.grid, scene.opened, scene.grid.stride
    blank, edge = bytearray([_WALL]) * (2 * len(xs) + 1), bytearray([_FLOOR])
    table = under_band(scene)
    ground = [_ground(scene, xs, y, table) for y in ys]
    outside = edge * len(xs)
    pixels = []
    for y, above, cells in zip(range(ys.start, ys.stop + 1), [outside, *ground],
                               [*ground, outside]):
        first, end = 2 * grid.cell(xs.start, y), 2 * grid.cell(xs.stop, y)
        pixels.append(row := blank[:])
        row[1::2] = _passages(above, cells, opened[first - stride:end - stride:2])
        if y < ys.stop:
            pixels.append(row := blank[:])
            row[0::2] = _passages(edge + cells, cells + edge, opened[first - 1:end:2])
            row[1::2] = cells
    _fill_pattern(pixels)
    if grid.is_masked:
        _clear_holes(pixels)
    for marks in filter(None, (scene.marks, scene.route)):
        _lay_bands(pixels, scene, marks, xs, ys)
    spots = [(cell, cell, mark) for cell, mark in scene.all_spots().items()]
    spots += [(*grid.ends(wall), mark) for wall, mark in scene.wall_spots.items()]
    if scene.strokes:
        cells_in_view = (grid.cell(x, y) for y in ys for x in xs)
        spots[:0] = [(a, b, stroked) for a in cells_in_view for b in (a + 1, a + stride)
                     if (stroked := scene.passage_mark(a, b))]
    for a, b, mark in spots:
        (ax, ay), (bx, by) = grid.point(a), grid.point(b)
        x, y = ax + bx + 1 - 2 * xs.start, ay + by + 1 - 2 * ys.start
        if 0 <= y < len(pixels) and 0 <= x < len(blank):
            pixels[y][x] = mark
    return pixels


def light_up(pixels: list[bytearray]) -> None:
    """Make the walls around the current cell glow, like those around a lamp."""
    for y in range(1, len(pixels), 2):
        x = -1
        while (x := pixels[y].find(Mark.CURRENT, x + 1)) >= 0:
            for row in pixels[y - 1:y + 2]:
                row[x - 1:x + 2] = row[x - 1:x + 2].replace(bytes([_WALL]), bytes([Mark.GLOW]))


def overview(scene: Scene, xs: range, ys: range) -> list[bytearray]:
    """Return a pixel for each cell in two ranges, which may skip. Paths and spots always show."""
    pixels = [_ground(scene, xs, y, BARE) for y in ys]
    path = scene.path[::max(1, xs.step // 2)]
    for cell, mark in *dict.fromkeys(path, Mark.PATH).items(), *scene.all_spots().items():
        x, y = scene.grid.point(cell)
        if xs.start <= x < xs.stop and ys.start <= y < ys.stop:
            pixels[(y - ys.start) // ys.step][(x - xs.start) // xs.step] = mark
    return pixels


def _ground(scene: Scene, xs: range, y: int, table: bytes) -> bytearray:
    """Return one row's marks, through a `table`, with the scene's colours, mud and faults."""
    grid = scene.grid
    span = slice(grid.cell(xs.start, y), grid.cell(xs.stop, y), xs.step)
    row = bytearray(scene.marks[span].translate(table))
    if scene.colours:
        colour, coloured = scene.colours, scene.coloured
        row[:] = [colour(cell) if mark == coloured else mark
                  for cell, mark in zip(range(grid.size)[span], row)]
    for place in compress(range(len(row)), scene.mud[span]):
        row[place] = IN_MUD.get(row[place], row[place])
    if scene.faults:
        row[:] = [Mark.FAULT if cell in scene.faults else mark
                  for cell, mark in zip(range(grid.size)[span], row)]
    if scene.lit:
        (left, top), (right, bottom) = map(grid.point, scene.lit)
        if top <= y <= bottom:
            row[:] = [Mark.LIT if mark <= _FLOOR and left <= x <= right else mark
                      for x, mark in zip(xs, row)]
    return row


def _passages(these: Cells, those: Cells, opened: Cells) -> bytes:
    """Return the pixels between two rows of cells.

    Where a wall is open or within the pattern, its pixel is the lower of the marks beside it.
    """
    ones, this, that = lanes(b"\1" * len(these)), lanes(these), lanes(those)
    # Marks are below 128, so each subtraction borrows only from its own top bit.
    that_is_lower = (((this | ones << 7) - that) >> 7 & ones) * 255
    lower = that & that_is_lower | this & ~that_is_lower
    seam = lanes(these.translate(_IS_PATTERN)) & lanes(those.translate(_IS_PATTERN))
    shown = (lanes(opened) | seam) * 255
    return (lower & shown | ones * _WALL & ~shown).to_bytes(len(these), "little")


def _fill_pattern(pixels: list[bytearray]) -> None:
    """Make each post that the pattern surrounds a part of the pattern."""
    for row in pixels[2:-1:2]:
        if _PATTERN in row:
            for x in range(2, len(row) - 1, 2):
                if row[x - 1] == row[x + 1] == _PATTERN:
                    row[x] = _PATTERN


def _clear_holes(pixels: list[bytearray]) -> None:
    """Take away each wall and post that has only holes round it, which is beyond the mask."""
    width = len(pixels[0])
    outside = lanes(b"\xff" * width)
    holes = [outside]
    for cells in pixels[1::2]:
        spread = bytearray(b"\xff") * (width + 2)  # each cell, with no mark between two
        spread[2:-1:2] = cells[1::2].translate(_IS_HOLE)
        flags = lanes(spread)
        holes.append(flags & flags >> 8 & flags >> 16)
    holes.append(outside)
    blank = lanes(bytes([Mark.HOLE]) * width)
    for y, row in enumerate(pixels):
        cleared = holes[(y + 1) // 2] & holes[y // 2 + 1]
        row[:] = (lanes(row) & ~cleared | blank & cleared).to_bytes(width, "little")


def _lay_bands(pixels: list[bytearray], scene: Scene, marks: Cells, xs: range, ys: range) -> None:
    """Draw trails and paths as bands, through just the passages that they use."""
    grid, opened, mud = scene.grid, scene.opened, scene.mud
    for row, y in zip(range(1, len(pixels), 2), ys):
        first = grid.cell(xs.start, y)
        bands = marks[first:first + len(xs)].translate(IS_BAND)
        for place in compress(range(len(xs)), bands):
            cell, column = first + place, 2 * place + 1
            mark, link = marks[cell] & MARK_BITS, marks[cell] & ~MARK_BITS
            if mark != Mark.PATH or scene.under_path == _FLOOR or marks is scene.route:
                pixels[row][column] = IN_MUD.get(mark, mark) if mud and mud[cell] else mark
            if link:
                dx, dy = _LINKED_FROM[link]
                is_open = opened[2 * cell + dx + dy * grid.stride]
                pixels[row + dy][column + dx] = mark if is_open else Mark.CROSSED
