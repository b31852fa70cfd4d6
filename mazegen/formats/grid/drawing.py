"""The plain ASCII drawing of a maze."""

from collections.abc import Callable, Iterator, Set

from ...worlds.grid import Cells, Grid, Point, flagged
from ..trailer import Trailer


def draw(grid: Grid, opened: Cells, path: Set[int] = frozenset(), mud: Cells = b"") -> str:
    """Return a drawing. That of a masked square maze ends in the lines that let it open again."""
    drawing = "\n".join(lines(grid, opened, path, mud))
    if grid.tiling or not (grid.is_masked and grid.holes):
        return drawing
    left, top = map(min, zip(*_within_mask(grid)))
    frame = f"# drawn from {left},{top} of {grid.width}x{grid.height}"
    return f"{drawing}\n{frame}\n{Trailer.of(grid, b'')}".removesuffix("\n")


def lines(grid: Grid, opened: Cells, path: Set[int], mud: Cells) -> Iterator[str]:
    """Yield the rows of a drawing, with S, E, ## for the pattern, ~~ for mud and ** for a path."""
    ends = {grid.entry: "S ", grid.exit: "E "}

    def contents(cell: int) -> str:
        if cell in ends:
            return ends[cell]
        if not grid.free[cell]:
            return "##"
        return "**" if cell in path else "~~" if mud and mud[cell] else "  "

    if grid.tiling:
        from . import tiled_drawing

        return tiled_drawing.lines(grid, opened, contents)
    return (_outlined if grid.is_masked else _squares)(grid, opened, contents)


def _squares(grid: Grid, opened: Cells, contents: Callable[[int], str]) -> Iterator[str]:
    stride, width = grid.stride, grid.width

    def floor(first: int) -> str:
        walls = opened[2 * first + stride:2 * (first + width) + stride:2]
        return "+" + "".join(["  +" if is_open else "--+" for is_open in walls])

    yield floor(0)
    for row in map(grid.row, range(grid.height)):
        cells = [contents(cell) + "| "[opened[2 * cell + 1]] for cell in row]
        yield "| "[opened[2 * row[0] - 1]] + "".join(cells)
        yield floor(row[0])


def _outlined(grid: Grid, opened: Cells, contents: Callable[[int], str]) -> Iterator[str]:
    """Yield the rows of `_squares`, with nothing drawn beyond the mask."""
    rows = [line.encode() for line in _squares(grid, opened, contents)]
    kept = [bytearray(b" ") * len(row) for row in rows]
    for x, y in _within_mask(grid):
        for row in range(2 * y, 2 * y + 3):
            kept[row][3 * x:3 * x + 4] = rows[row][3 * x:3 * x + 4]
    return (row.decode().rstrip() for row in kept)


def _within_mask(grid: Grid) -> list[Point]:
    return grid.points(set(flagged(grid.inside())).difference(grid.holes))
