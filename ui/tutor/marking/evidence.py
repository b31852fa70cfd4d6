"""What is printed under a failure: the maze, the better path, their lines and their prints."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazegen import Maze
from mazegen.errors import counted
from mazegen.formats.grid import drawing

from ..shared.plain_world import Cell, PlainWorld
from ..shared.run_log import Check
from ..shared.source import SourceFile
from ..shared.wording import figure
from .verdict import CaseFault

WIDEST_DRAWING, TALLEST_DRAWING = 26, 15  # in cells
COLUMNS, GUTTER = 80, 4
MOST_WRITTEN = 12  # in a path that is written out


def evidence(source: SourceFile, fault: CaseFault) -> Iterator[str]:
    """Yield the lines to print under a failure."""
    case, log, finding = fault
    world = case.world
    by_cost = finding.check is Check.CHEAPEST  # otherwise costs are beside the point
    ends = {world.start, world.goal}
    alike = bool(finding.path) and {*finding.path, *ends} == {*finding.better}  # when drawn
    paths = {f"{title}{_figures(world, path, by_cost)}": path
             for title, path in (("your path", finding.path), ("a better path", finding.better))
             if path}
    drawn = (case.maze is None or isinstance(case.maze, Maze)) and world.size and (
        world.size[0] <= WIDEST_DRAWING and world.size[1] <= TALLEST_DRAWING)
    if drawn:
        yield from _side_by_side([[title, *_drawing(source, fault, path)]
                                  for title, path in paths.items() if not alike]
                                 or [_drawing(source, fault, ())])
    if not drawn or alike or by_cost and world.own_weights:
        yield from (f"{title}: {_written_out(world, path, by_cost)}"
                    for title, path in paths.items())
    if len(finding.chain) > 1:
        yield from finding.chain
    else:
        for text in source.lines[finding.line - 1:finding.line]:
            yield f"line {finding.line}: {text.strip()}"
    yield from (f"printed: {line}" for line in log.printed)


def _drawing(source: SourceFile, fault: CaseFault, path: Sequence[Cell]) -> list[str]:
    """Draw a solver's maze with a path, or a generator's as it stood."""
    case, log, finding = fault
    maze = case.maze
    if isinstance(maze, Maze) and source.solves:
        cells = frozenset(map(maze.lattice.vertex, path))
        mud = b"" if finding.check is Check.SHORTEST else maze.mud
        lines = drawing.draw(maze.lattice, maze.opened, cells, mud).splitlines()
        for x, y in maze.lattice.points(cell for cell in cells if mud and mud[cell]):
            row, column = lines[2 * y + 1], 3 * x + 2  # mud on a path must show: it is the point
            lines[2 * y + 1] = row[:column] + "~" + row[column + 1:]
        return lines
    grid = maze.lattice if isinstance(maze, Maze) else case.settings.generator().lattice
    opened = grid.all_closed()
    for wall in log.walls()[:finding.after]:
        opened[grid.edge(*map(grid.vertex, wall))] = True
    return drawing.draw(grid, opened).splitlines()


def _side_by_side(blocks: list[list[str]]) -> Iterator[str]:
    """Set drawings side by side, or one below the other if they are too wide."""
    width = max(map(len, blocks[0])) + GUTTER
    if width + max(map(len, blocks[-1])) > COLUMNS:
        return (line for block in blocks for line in block)
    return ("".join(line.ljust(width) for line in row).rstrip() for row in zip(*blocks))


def _figures(world: PlainWorld, path: Sequence[Cell], by_cost: bool) -> str:
    """Return a path's length in brackets, or nothing if it cannot be walked."""
    if any(b not in world.moves[a] for a, b in pairwise(path)):
        return ""
    cost = f", cost {figure(world.cost(path))}" if by_cost else ""
    return f" ({counted(len(path) - 1, 'move')}{cost})"


def _written_out(world: PlainWorld, path: Sequence[Cell], by_cost: bool) -> str:
    """Write a path as 'A -> B', or with each move's weight, as 'A -4- B'."""
    words = [world.name(path[0])]
    for a, b in pairwise(path[:MOST_WRITTEN]):
        words += [f"-{figure(world.moves[a][b])}-" if by_cost else "->", world.name(b)]
    return " ".join(words if len(path) <= MOST_WRITTEN else [*words, "..."])
