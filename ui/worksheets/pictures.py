"""Puzzles as inline SVG, with the first few answers on a sheet, or all of them (None) in the key.

A cell is 10 units wide. The looks are in style.css.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, count, islice

from mazegen import Maze
from mazegen.worlds.grid import Grid

from .puzzles import Puzzle


def numbered_cells(puzzle: Puzzle, given: int | None) -> str:
    maze, grid = puzzle.maze, puzzle.maze.grid
    muddy = list(compress(count(), maze.mud))
    rules = [f"M{10 * x} 0v{10 * grid.height}" for x in range(1, grid.width)]
    rules += [f"M0 {10 * y}h{10 * grid.width}" for y in range(1, grid.height)]
    return _svg(grid, 5, [
        _squares("mud", grid, muddy),
        _path("ripples", ("M%d %dm-3 3.4q.75-1 1.5 0t1.5 0 1.5 0 1.5 0" % _centre(grid, cell)
                          for cell in muddy)),
        _path("rules", rules), _walls(maze), *_axes(grid, -2.6),
        *(_text("tag", x - 3.2, y - 2.9, name) for name, x, y in _ends(grid)),
        *(_text("answer", *_centre(grid, cell), number)
          for cell, number in islice(puzzle.answers.items(), given))])


def weighted_graph(puzzle: Puzzle, given: int | None) -> str:
    """The graph, above a box for each edge of the tree."""
    grid, taken = puzzle.maze.grid, dict(islice(puzzle.answers.items(), given))
    lines, labels = {}, []
    for wall, weight in puzzle.weights.items():
        (x, y), (x2, y2) = (_centre(grid, cell) for cell in grid.sides(wall))
        lines[wall] = f"M{x} {y}L{x2} {y2}"
        across, down = (5, -1.9) if y == y2 else (2.2, 4.4)  # beside the line, which gets marked
        labels.append(_text("weight", x + across, y + down, weight))
    start = _centre(grid, grid.entry)
    picture = _svg(grid, 1, [
        _path("edges", lines.values()), _path("taken", map(lines.__getitem__, taken)), *labels,
        *(_circle("node", *_centre(grid, cell), 1) for cell in compress(count(), grid.free)),
        _circle("node", *start, 1.8), _text("tag", *start, "S"), *_axes(grid, 0.4)])
    boxes = "".join(f"<li>{taken.get(wall, '')}</li>" for wall in puzzle.answers)
    return f'{picture}<ol class="boxes">{boxes}</ol>'


def traced_route(puzzle: Puzzle, given: int | None) -> str:
    maze, grid = puzzle.maze, puzzle.maze.grid
    cells = [grid.entry, *islice(puzzle.answers, given)]
    solid = (cell for y in range(grid.height) for cell in grid.row(y) if not grid.free[cell])
    return _svg(grid, 1, [
        _squares("solid", grid, solid), _walls(maze),
        _path("route", ["M", "L".join("%d %d" % _centre(grid, cell) for cell in cells)]),
        *(_circle("disc", x, y, 4.2) + _text("end", x, y, name) for name, x, y in _ends(grid))])


def _walls(maze: Maze) -> str:
    """Each straight stretch is one stroke, which keeps a thousand sheets small."""
    def stretches(lines: Iterable[Iterable[int]]) -> Iterator[tuple[int, int, int]]:
        for place, line in enumerate(islice(lines, 0, None, 2)):
            for closed in re.finditer(b"\1+", bytes(line)[1::2]):
                yield 10 * place, 10 * closed.start(), 10 * len(closed[0])

    blocks = maze.to_blocks()
    across = [f"M{x} {y}h{length}" for y, x, length in stretches(blocks)]
    down = [f"M{x} {y}v{length}" for x, y, length in stretches(zip(*blocks))]
    return _path("walls", across + down)


def _axes(grid: Grid, offset: float) -> list[str]:
    """Numbered as on the screen, whose sentences name each cell as (x,y)."""
    return [*(_text("axis", 10 * x + 5, offset, x) for x in range(grid.width)),
            *(_text("axis", offset, 10 * y + 5, y) for y in range(grid.height))]


def _ends(grid: Grid) -> list[tuple[str, int, int]]:
    return [("S", *_centre(grid, grid.entry)), ("E", *_centre(grid, grid.exit))]


def _centre(grid: Grid, cell: int) -> tuple[int, int]:
    x, y = grid.point(cell)
    return 10 * x + 5, 10 * y + 5


def _svg(grid: Grid, margin: int, parts: Iterable[str]) -> str:
    width, height = (10 * side + margin + 1 for side in (grid.width, grid.height))
    return f'<svg viewBox="{-margin} {-margin} {width} {height}">{"".join(parts)}</svg>'


def _squares(style: str, grid: Grid, cells: Iterable[int]) -> str:
    return _path(style, ("M%d %dm-5-5h10v10h-10z" % _centre(grid, cell) for cell in cells))


def _path(style: str, strokes: Iterable[str]) -> str:
    return f'<path class="{style}" d="{"".join(strokes)}"/>'


def _circle(style: str, x: int, y: int, radius: float) -> str:
    return f'<circle class="{style}" cx="{x}" cy="{y}" r="{radius}"/>'


def _text(style: str, x: float, y: float, text: object) -> str:
    return f'<text class="{style}" x="{x:g}" y="{y:g}">{text}</text>'
