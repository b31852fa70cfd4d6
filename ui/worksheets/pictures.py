"""Draw puzzles on a grid as inline SVG, with the first `given` answers, or with None all of them.

A cell is 10 units wide. The looks are in style.css.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count, groupby, islice, pairwise, starmap
from math import ceil
from typing import Any, cast

from mazegen import Maze, TileMap
from mazegen.engine.marks import Mark
from mazegen.render.pictures import svg
from mazegen.render.pictures.grid_vector import wall_runs
from mazegen.render.pictures.shapes import (Circle, Contour, Line, Polygon, Polyline, Shape, Paint,
                                            Text, xy)
from mazegen.render.pictures.tiled_page import TiledPage
from mazegen.render.raster import raster
from mazegen.worlds.grid import Grid, flagged

from .puzzles import Puzzle

# A line of four small waves, from the centre of a muddy cell.
_RIPPLE = [(3 * n / 8 - 3, 3.4 - (0, 0.375, 0.5, 0.375)[n % 4] * (-1) ** (n // 4))
           for n in range(17)]
# The columns and rows of cells that a pencil can number, by how many exercises share the sheet.
_MOST_CELLS = {1: (22, 22), 2: (14, 13), 3: (12, 8), 4: (10, 8)}


def too_many_cells(puzzle: Puzzle, exercises: int) -> str:
    """Return why a grid is too large for a sheet of so many exercises, or "" if it is not."""
    grid, (columns, rows) = puzzle.grid, _MOST_CELLS[exercises]
    if grid.width > columns or grid.height > rows:
        return f"it is {grid.width}x{grid.height}, and there is room to write in {columns}x{rows}"
    return ""


def numbered_cells(puzzle: Puzzle, given: int | None, _exercises: int) -> str:
    """Draw a maze or a map with the answers written in its cells."""
    maze, grid = puzzle.maze, puzzle.grid
    muddy = [_centre(grid, cell) for cell in compress(count(), maze.mud)]
    notes = [(*_centre(grid, cell), note) for cell, note in puzzle.notes.items()][:given or 0]
    return _svg(grid, 5, [
        *(_square("mud", *centre) for centre in muddy),
        *starmap(_ripple, muddy), _rules(10 * grid.width, 10 * grid.height), _walls(maze),
        _axes(grid.width, grid.height, -2.6),
        *(_text("tag", x - 3.2, y - 2.9, name) for name, x, y in _ends(grid)),
        *(_text("note", x + 1.6, y - 3.1, note) for x, y, note in notes),
        *(_text("answer", *_centre(grid, cell), number)
          for cell, number in islice(puzzle.answers.items(), given))])


def weighted_graph(puzzle: Puzzle, given: int | None, _exercises: int) -> str:
    """Draw the grid as a graph, above a box for each edge of the tree."""
    grid, taken = puzzle.grid, dict(islice(puzzle.answers.items(), given))
    start, labels = _centre(grid, grid.entry), []
    for wall, weight in puzzle.weights.items():
        (x, y), (_, y2) = (_centre(grid, cell) for cell in grid.ends(wall))
        across, down = (5, -1.9) if y == y2 else (2.2, 4.4)  # beside the line, which gets marked
        labels.append(_text("weight", x + across, y + down, weight))
    picture = _svg(grid, 1, [
        *(_through("edges", grid, grid.ends(wall)) for wall in puzzle.weights),
        *(_through("taken", grid, grid.ends(wall)) for wall in taken), *labels,
        *(_dot(*_centre(grid, cell), 1) for cell in grid.vertices()), _dot(*start, 1.8),
        _text("tag", *start, "S"), _axes(grid.width, grid.height, 0.4)])
    boxes = "".join(f"<li>{taken.get(wall, '')}</li>" for wall in puzzle.answers)
    return f'{picture}<ol class="boxes">{boxes}</ol>'


def traced_route(puzzle: Puzzle, given: int | None, _exercises: int) -> str:
    """Draw the maze with its two ends marked, and as much of its route as is given."""
    maze, grid = puzzle.maze, puzzle.grid
    route = [grid.entry, *islice(puzzle.answers, given)]
    if grid.tiling:
        return _tiled_route(maze, grid, route)
    return _svg(grid, 1, [
        _walls(maze), _through("route", grid, route),
        *(Circle(Paint(name="disc"), (x, y), 4.2) for _, x, y in _ends(grid)),
        *(_text("end", x, y, name) for name, x, y in _ends(grid))], "traced")


def _tiled_route(maze: Maze | TileMap, grid: Grid, route: Sequence[int]) -> str:
    page = TiledPage(grid, largest_pitch=10, margin=0)
    if len(page.gates) == 2:  # or going round the outside would be a second route
        page.gates.clear()
    ends = {"S": xy(page.centre(grid.entry)), "E": xy(page.centre(grid.exit))}
    walls = page.walls(maze.world.passages(), range(grid.size))
    return _svg(grid, 1, [
        *(Contour(Paint(name="solid"), page.outline(cell)) for cell in _pattern(grid)),
        *(Contour(Paint(name="walls"), legs) for legs in walls),
        *(Contour(Paint(name="route"), legs) for legs in page.lines(pairwise(route))),
        *(Circle(Paint(name="disc"), centre, 3.6) for centre in ends.values()),
        *(_text("end", *centre, name) for name, centre in ends.items())], "traced tiled")


def _pattern(grid: Grid) -> list[int]:
    """List the solid cells that are drawn black, which leaves out those beyond a mask."""
    blank = set(grid.holes if grid.is_masked else ())
    return [cell for cell in flagged(grid.solid()) if cell not in blank]


@lru_cache(maxsize=4)  # a sheet's mazes are drawn again for the key
def _walls(maze: Maze | TileMap) -> str:
    """Draw the solid cells and the walls."""
    grid = maze.lattice if isinstance(maze, Maze) else maze.grid
    solids = (_square("solid", *_centre(grid, cell)) for cell in _pattern(grid))
    return svg.elements([*solids, *_wall_strokes(maze)])


def _wall_strokes(maze: Maze | TileMap) -> Sequence[Shape]:
    """Return a stroke for each straight run of wall, or a map's frame."""
    style, right, bottom = Paint(name="walls"), 10 * maze.width, 10 * maze.height
    if isinstance(maze, TileMap):
        return [Polygon(style, [(0, 0), (right, 0), (right, bottom), (0, bottom)])]
    runs = (wall_runs(raster(maze.scene(), range(maze.width), range(maze.height)), Mark.WALL)
            if maze.lattice.is_masked else wall_runs(list(map(bytes, maze.to_blocks())), wall=1))
    return [Line(style, (5 * x, 5 * y), (5 * last_x, 5 * last_y))
            for (x, y), (last_x, last_y) in runs if (x, y) != (last_x, last_y)]


def _axes(width: int, height: int, offset: float) -> str:
    """Number the columns and rows as the screen does, whose sentences name a cell as (x,y)."""
    return "".join([*(_text("axis", 10 * x + 5, offset, x) for x in range(width)),
                    *(_text("axis", offset, 10 * y + 5, y) for y in range(height))])


@lru_cache
def _rules(right: int, bottom: int) -> str:
    """Draw the dotted lines between cells."""
    style = Paint(name="rules")
    return svg.elements([*(Line(style, (x, 0), (x, bottom)) for x in range(10, right, 10)),
                         *(Line(style, (0, y), (right, y)) for y in range(10, bottom, 10))])


@lru_cache
def _ripple(x: int, y: int) -> str:
    return svg.elements([Polyline(Paint(name="ripples"), [(x + dx, y + dy) for dx, dy in _RIPPLE])])


@lru_cache
def _dot(x: int, y: int, radius: float) -> str:
    return svg.elements([Circle(Paint(name="node"), (x, y), radius)])


def _ends(grid: Grid) -> list[tuple[str, int, int]]:
    return [("S", *_centre(grid, grid.entry)), ("E", *_centre(grid, grid.exit))]


def _centre(grid: Grid, cell: int) -> tuple[int, int]:
    x, y = grid.point(cell)
    return 10 * x + 5, 10 * y + 5


def _svg(grid: Grid, margin: int, parts: Iterable[Shape | str], kind: str = "") -> str:
    """Return a picture of some shapes, and of parts that are already drawn."""
    drawn = ("".join(series) if sort is str else svg.elements(series)
             for sort, series in groupby(cast(Iterable[Any], parts), type))
    width, height = (ceil(10 * side) + margin + 1 for side in grid.extent)
    return (f'<svg class="{kind}" viewBox="{-margin} {-margin} {width} {height}">'
            f"{''.join(drawn)}</svg>")


def _square(name: str, x: int, y: int) -> Polygon:
    corners = (-5, -5), (5, -5), (5, 5), (-5, 5)
    return Polygon(Paint(name=name), [(x + dx, y + dy) for dx, dy in corners])


def _through(name: str, grid: Grid, cells: Iterable[int]) -> Polyline:
    return Polyline(Paint(name=name), [_centre(grid, cell) for cell in cells])


@lru_cache(maxsize=4_096)  # all sheets write the same few numbers in the same few places
def _text(name: str, x: float, y: float, text: object) -> str:
    return svg.elements([Text(Paint(name=name), (x, y), str(text))])
