"""The plain ASCII drawing of a maze."""

from collections.abc import Iterator, Set

from ..worlds.grid import Cells, Grid


def draw(grid: Grid, opened: Cells, path: Set[int] = frozenset(), mud: Cells = b"") -> str:
    return "\n".join(lines(grid, opened, path, mud))


def lines(grid: Grid, opened: Cells, path: Set[int], mud: Cells) -> Iterator[str]:
    """`+--+` walls, with S, E, ## for the pattern, ~~ for mud and ** for a path."""
    stride, width = grid.stride, grid.width
    ends = {grid.entry: "S ", grid.exit: "E "}

    def floor(first: int) -> str:
        walls = opened[2 * first + stride:2 * (first + width) + stride:2]
        return "+" + "".join(["  +" if is_open else "--+" for is_open in walls])

    def inside(cell: int) -> str:
        if not grid.free[cell]:
            return "##"
        return "**" if cell in path else "~~" if mud and mud[cell] else "  "

    yield floor(0)
    for row in map(grid.row, range(grid.height)):
        cells = [(ends.get(cell) or inside(cell)) + "| "[opened[2 * cell + 1]] for cell in row]
        yield "| "[opened[2 * row[0] - 1]] + "".join(cells)
        yield floor(row[0])
