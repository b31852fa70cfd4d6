"""What is printed under a failure: the maze, the better path, their lines and their prints."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazegen import Maze
from mazegen.errors import counted
from mazegen.formats import drawing

from .layout import Layout, Place
from .source import Source
from .student import Failure
from .tape import Deed
from .tasks import Check
from .wording import figure

WIDEST_DRAWING, TALLEST_DRAWING = 26, 15  # in cells
COLUMNS, GUTTER = 80, 4
MOST_PLACES = 12  # in a path that is written out


def evidence(source: Source, failure: Failure) -> Iterator[str]:
    paper, tape, finding = failure
    layout = paper.case.layout
    by_cost = finding.check is Check.CHEAPEST  # otherwise costs are beside the point
    ends = {layout.start, layout.goal}
    alike = bool(finding.path) and {*finding.path, *ends} == {*finding.better}  # when drawn
    paths = {f"{title}{_figures(layout, path, by_cost)}": path
             for title, path in (("your path", finding.path), ("a better path", finding.better))
             if path}
    drawn = (paper.maze is None or isinstance(paper.maze, Maze)) and layout.size and (
        layout.size[0] <= WIDEST_DRAWING and layout.size[1] <= TALLEST_DRAWING)
    if drawn:
        yield from _side_by_side([[title, *_drawing(source, failure, path)]
                                  for title, path in paths.items() if not alike]
                                 or [_drawing(source, failure, ())])
    if not drawn or alike or by_cost and paper.case.own_weights:
        yield from (f"{title}: {_written_out(layout, path, by_cost)}"
                    for title, path in paths.items())
    if len(finding.chain) > 1:
        yield from finding.chain
    else:
        for text in source.lines[finding.line - 1:finding.line]:
            yield f"line {finding.line}: {text.strip()}"
    yield from (f"printed: {line}" for line in tape.outcome.printed)


def _drawing(source: Source, failure: Failure, path: Sequence[Place]) -> list[str]:
    """A solver's maze with a path, or a generator's as it stood."""
    paper, tape, finding = failure
    maze = paper.maze
    if isinstance(maze, Maze) and source.solves:
        cells = frozenset(map(maze.grid.vertex, path))
        mud = b"" if finding.check is Check.SHORTEST else maze.mud
        lines = drawing.draw(maze.grid, maze.opened, cells, mud).splitlines()
        for x, y in maze.grid.points(cell for cell in cells if mud and mud[cell]):
            row, column = lines[2 * y + 1], 3 * x + 2  # mud on a path must show: it is the point
            lines[2 * y + 1] = row[:column] + "~" + row[column + 1:]
        return lines
    grid = maze.grid if isinstance(maze, Maze) else paper.settings.generator().grid
    opened = grid.all_closed()
    for deed, a, b, _ in tape.acts[:finding.after]:
        opened[grid.edge(a, b)] = deed is Deed.OPEN
    return drawing.draw(grid, opened).splitlines()


def _side_by_side(blocks: list[list[str]]) -> Iterator[str]:
    """Or one below the other, if they are too wide."""
    width = max(map(len, blocks[0])) + GUTTER
    if width + max(map(len, blocks[-1])) > COLUMNS:
        return (line for block in blocks for line in block)
    return ("".join(line.ljust(width) for line in row).rstrip() for row in zip(*blocks))


def _is_walkable(layout: Layout, path: Sequence[Place]) -> bool:
    return all(b in layout.moves[a] for a, b in pairwise(path))


def _figures(layout: Layout, path: Sequence[Place], by_cost: bool) -> str:
    if by_cost:
        return f" ({counted(len(path) - 1, 'move')}, cost {figure(layout.cost(path))})"
    return f" ({counted(len(path) - 1, 'move')})" if _is_walkable(layout, path) else ""


def _written_out(layout: Layout, path: Sequence[Place], by_cost: bool) -> str:
    """As in 'A -> B', or with each move's weight, as in 'A -4- B'."""
    words = [layout.name(path[0])]
    for a, b in pairwise(path[:MOST_PLACES]):
        words += [f"-{figure(layout.moves[a][b])}-" if by_cost else "->", layout.name(b)]
    return " ".join(words) + " ..." * (len(path) > MOST_PLACES)
