"""Open a file, or an example, as a Maze, a TileMap or a Graph. See docs/formats.md."""

import os
from collections.abc import Callable, Sequence
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple

from .errors import MazeError, quoted
from .formats.files import StrPath, shown
from .formats.hexfile import HexFile, parse_point
from .formats.trailer import Trailer
from .graph import Graph
from .maze import IS_FREE, Maze, check_endpoints
from .tile_map import TileMap
from .worlds.grid import Grid, Point, flagged
from .worlds.walls import CLOSED

if TYPE_CHECKING:  # the readers load on first use, so that `import mazegen` stays quick
    from .formats.detection import Format
    from .formats.graph_file import GraphFile
    from .formats.plan import Plan

Loaded = Maze | TileMap | Graph


class Opened(NamedTuple):
    world: Loaded
    notices: list[str]  # what was chosen, where the file left it open
    format: "Format"
    path: str | None  # None for an example, which is not to be watched or saved over
    hex_file: HexFile | None = None  # as it was written
    edited: bool = False


def load(path: StrPath, format: str | None = None, directed: bool = False,
         diagonals: bool | None = None, start: Any = None, goal: Any = None) -> Loaded:
    """A file in any format, told by its content; or else the example of that name.

    `format` is `hex`, `tiles`, `walls` or `graph`. `directed` reads a list of edges as arcs.
    """
    return open_world(path, format, directed, diagonals, start, goal).world


def open_world(path: StrPath, format: str | None = None, directed: bool = False,
               diagonals: bool | None = None, start: Any = None, goal: Any = None, *,
               from_hex: Callable[[HexFile], Maze] = Maze.from_file,
               field_size: tuple[int, int] | None = None) -> Opened:
    """`load`, for the commands. `from_hex` can let in a faulty file that `load` would refuse."""
    from . import examples, scatter
    from .formats import reading
    from .formats.graph_file import GraphFile

    is_example = shown(path) in examples.TITLES and not os.path.isfile(path)
    if not is_example:
        contents = reading.read(path, format, directed)
    elif os.fspath(path) == examples.FIELD:
        contents = reading.parse(scatter.open_field(*field_size or ()).to_text(), format)
    else:
        contents = reading.read(examples.path(os.fspath(path)), format, directed)
    data = contents.data
    world: Loaded
    with reading.naming(path):
        if isinstance(data, GraphFile):
            world, notices = _graph(data, start, goal), data.remarks()
        elif isinstance(data, HexFile):
            world, notices = _hex_maze(data, _point(start), _point(goal), from_hex), []
        else:
            world, notices = _drawn(data, contents.format.family == "walls", diagonals,
                                    _point(start), _point(goal))
    if directed and not isinstance(world, Graph):
        notices.append("only a graph can be directed")
    if diagonals and not isinstance(world, TileMap):
        notices.append("only a map has diagonal moves")
    return Opened(world, notices, contents.format, None if is_example else os.fspath(path),
                  data if isinstance(data, HexFile) else None, contents.edited)


def _graph(file: "GraphFile", start: Any, goal: Any) -> Graph:
    name: Callable[[str], Any] = int if file.numbered else str
    return Graph(((name(a), name(b), weight) for a, b, weight in file.edges()), file.directed,
                 vertices=map(name, file.vertices),
                 positions={name(vertex): place for vertex, place in file.positions.items()},
                 estimates={name(vertex): h for vertex, h in file.estimates.items()},
                 start=file.start if start is None else start,
                 goal=file.goal if goal is None else goal)


def _hex_maze(file: HexFile, start: Point | None, goal: Point | None,
              from_hex: Callable[[HexFile], Maze]) -> Maze:
    file = file._replace(entry=start or file.entry, exit=goal or file.exit)
    given = {name: end for name, end in (("entry", start), ("exit", goal)) if end}
    check_endpoints(file.width, file.height, **given)  # no stand-in replaces what was asked for
    return from_hex(file)


def _drawn(plan: "Plan", is_maze: bool, diagonals: bool | None, start: Point | None,
           goal: Point | None) -> tuple[Maze | TileMap, list[str]]:
    grid = Grid(len(plan.rows[0]), len(plan.rows))
    mud = plan.trailer.muddy(grid)
    for place in plan.mud:
        mud[grid.cell(*place)] = True

    def build(start: Point, goal: Point) -> Maze | TileMap:
        if not is_maze:
            return TileMap(plan.rows, start, goal, map(grid.point, flagged(mud)),
                           plan.diagonals if diagonals is None else diagonals)
        return Maze.from_file(HexFile(plan.rows, start, goal, None, None, Trailer.of(grid, mud)))

    free = (grid.pad(plan.rows, bytes([CLOSED])).translate(IS_FREE) if is_maze
            else grid.pad(plan.rows, b"\1").translate(b"\1".ljust(256, b"\0")))
    if 1 not in free:
        raise MazeError(f"it has no open {'cell' if is_maze else 'tile'}")
    first, last = grid.points([free.index(1), free.rindex(1)])
    names = ("entry", "exit") if is_maze else ("start", "goal")
    notices = [notice for notice in plan.notices for given in [dict(zip(names, (start, goal)))]
               if not given.get(notice.split()[1])]
    start, goals = start or plan.start, [goal] if goal else plan.goals
    if not start:
        start = last if first in goals else first
        notices.append("no %s is marked, so it is %d,%d" % (names[0], *start))
    if not goals:
        goals = [first if start == last else last]
        notices.append("no %s is marked, so it is %d,%d" % (names[1], *goals[0]))
    others = [place for place in goals if place != start] or goals
    world = build(start, others[0])
    if len(goals) > 1:
        nearest = _nearest(world.world, others)
        world = build(start, nearest)
        notices.append("of the %d goals, the nearest is taken: %d,%d" % (len(goals), *nearest))
    return world, notices


def _nearest(world: Grid, goals: Sequence[Point]) -> Point:
    """By moves, and then in reading order."""
    wanted, seen, ring = set(map(world.vertex, goals)), bytearray(world.size), {world.entry}
    while ring and not ring & wanted:
        for vertex in ring:
            seen[vertex] = True
        ring = {near for vertex in ring for near in world.neighbours(vertex) if not seen[near]}
    return world.point(min(ring & wanted or wanted))


def _point(place: Any) -> Point | None:
    """From `(x, y)`, or from text as it was typed."""
    if place is None:
        return None
    try:
        x, y = map(index, parse_point(place) or () if isinstance(place, str) else place)
    except (TypeError, ValueError):
        raise MazeError(f"{quoted(place)} is not a place here; write x,y, as in 3,4") from None
    return x, y
