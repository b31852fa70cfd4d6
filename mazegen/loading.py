"""Open a file, or an example, as a Maze, a TileMap or a Graph. See docs/formats.md."""

import os
from collections.abc import Callable, Sequence
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple

from .errors import MazeError, quoted
from .formats.files import StrPath, naming, shown
from .formats.grid.hexfile import HexFile, parse_point
from .formats.hints import Hints
from .formats.trailer import Trailer
from .graph import Graph
from .maze import Maze
from .tile_map import TileMap
from .worlds.grid import Grid, Point, Rectangle, flagged
from .worlds.walls import CLOSED
from .worlds.world import Trait

if TYPE_CHECKING:  # the readers load on first use, so that `import mazegen` stays quick
    from .formats.graph.graph_file import GraphFile
    from .formats.grid.floor_plan import FloorPlan

Loaded = Maze | TileMap | Graph


class Opened(NamedTuple):
    """What a file held, and what the commands need to know of that file."""
    world: Loaded
    notices: list[str]  # what a graph's file held; and what was chosen, where it left that open
    path: str | None  # None for an example, which is not to be watched or saved over
    hex_file: HexFile | None = None  # as it was written


def load(path: StrPath, format: str | None = None, directed: bool = False,
         diagonals: bool | None = None, start: Any = None, goal: Any = None, *,
         undirected: bool = False, first_line: str | None = None,
         weight_column: str | int | None = None, order: str | None = None) -> Loaded:
    """Open a file in any format, told by its content; or else the example of that name.

    The other arguments are the commands' flags. What was read, and what was chosen, is in the
    result's `notices`. A file that can be read in two ways raises Ambiguous.
    """
    if directed and undirected:
        raise MazeError("give directed or undirected, and not both")
    return open_world(path, format, bool(directed) if directed or undirected else None, diagonals,
                      start, goal, first_line=first_line, order=order,
                      weight_column=None if weight_column is None else str(weight_column)).world


def open_world(path: StrPath, format: str | None = None, directed: bool | None = None,
               diagonals: bool | None = None, start: Any = None, goal: Any = None, *,
               first_line: str | None = None, weight_column: str | None = None,
               order: str | None = None, from_hex: Callable[[HexFile], Maze] = Maze.from_file,
               field_size: tuple[int, int] | None = None) -> Opened:
    """Do what `load` does, for the commands. `from_hex` can let in a faulty hex file."""
    from . import examples
    from .formats import reading
    from .formats.graph.graph_file import GraphFile
    from .formats.grid.floor_plan import FloorPlan

    hints = Hints(format, directed, first_line, weight_column)
    is_example = shown(path) in examples.TITLES and not os.path.isfile(path)
    if not is_example:
        data = reading.read(path, hints)
    elif os.fspath(path) == examples.FIELD:
        from .scatter import open_field

        data = reading.parse(open_field(*field_size or ()).to_text(), hints)
    else:
        data = reading.read(examples.path(os.fspath(path)), hints)
    world: Loaded
    with naming(path):
        if isinstance(data, GraphFile):
            world = _graph(data, start, goal, order or data.order)
            if data.has_unused_capacities:
                world.world.traits &= ~Trait.CAPACITIES
            notices = data.remarks(world.world.edge_count)
        elif isinstance(data, HexFile):
            world, notices = _hex_maze(data, _point(start), _point(goal), from_hex), []
        elif isinstance(data, FloorPlan):
            world, notices = _drawn(data, diagonals, _point(start), _point(goal))
        else:  # a maze whose cells are not squares
            data = data._replace(entry=_point(start) or data.entry, exit=_point(goal) or data.exit)
            world, notices = Maze.from_file(data), []
    if not isinstance(world, Graph):
        if directed:
            notices.append("only a graph can be directed")
        if first_line or weight_column:
            notices.append("--first-line and --weight-column are only for a graph")
        if order:
            notices.append("--order is only for a graph")
    if diagonals and not isinstance(world, TileMap):
        notices.append("only a map has diagonal moves")
    world.notices = list(notices)
    return Opened(world, notices, None if is_example else os.fspath(path),
                  data if isinstance(data, HexFile) else None)


def _graph(file: "GraphFile", start: Any, goal: Any, order: str) -> Graph:
    if order == "file":
        file.note_doubtful_order()
    name: Callable[[str], Any] = int if file.numbered else str
    return Graph(((name(a), name(b), weight) for a, b, weight in file.edges()), file.directed,
                 vertices=map(name, file.vertices),
                 positions={name(vertex): place for vertex, place in file.positions.items()},
                 estimates={name(vertex): h for vertex, h in file.estimates.items()},
                 start=file.start if start is None else start,
                 goal=file.goal if goal is None else goal, keep_repeats=True, order=order)


def _hex_maze(file: HexFile, start: Point | None, goal: Point | None,
              from_hex: Callable[[HexFile], Maze]) -> Maze:
    file = file._replace(entry=start or file.entry, exit=goal or file.exit)
    given = {name: end for name, end in (("entry", start), ("exit", goal)) if end}
    Rectangle(file.width, file.height).check_endpoints(**given)  # these get no stand-in
    return from_hex(file)


def _drawn(plan: "FloorPlan", diagonals: bool | None, start: Point | None,
           goal: Point | None) -> tuple[Maze | TileMap, list[str]]:
    """Build the maze or map of a drawing, and list the endpoints that had to be chosen for it."""
    grid, is_maze = Grid(len(plan.rows[0]), len(plan.rows)), plan.is_maze
    mud = plan.trailer.muddy(grid)
    for place in plan.mud:
        mud[grid.cell(*place)] = True

    def build(start: Point, goal: Point) -> Maze | TileMap:
        if not is_maze:
            return TileMap(plan.rows, start, goal, map(grid.point, flagged(mud)),
                           plan.diagonals if diagonals is None else diagonals)
        trailer = Trailer.of(grid, mud)._replace(masked=plan.trailer.masked)
        return Maze.from_file(HexFile(plan.rows, start, goal, None, None, trailer))

    names = ("entry", "exit") if is_maze else ("start", "goal")
    notices = list(plan.notices)

    def chosen(name: str, choices: Sequence[Point], taken: Sequence[Point]) -> Point:
        """Return the first choice that is not taken, and add a notice of it."""
        place = min(choices, key=taken.__contains__)
        gap = "the gap in the border at " if place in plan.gaps else ""
        notices.append("no %s is marked, so it is %s%d,%d" % (name, gap, *place))
        return place

    corners = _first_and_last(grid, plan.rows, is_maze)
    goals = [goal] if goal else plan.goals
    start = start or plan.start or chosen(names[0], [*plan.gaps, *corners], goals)
    goals = goals or [chosen(names[1], [*corners, *plan.gaps][::-1], [start])]
    others = [place for place in goals if place != start] or goals
    world = build(start, others[0])
    if len(goals) > 1:
        nearest = _nearest(world.world, others)
        world = build(start, nearest)
        notices.append("of the %d goals, the nearest is taken: %d,%d" % (len(goals), *nearest))
    return world, notices


def _first_and_last(grid: Grid, rows: Sequence[bytes], is_maze: bool) -> list[Point]:
    """Return the first and the last open place, in reading order."""
    solid = bytes([CLOSED if is_maze else True])
    cells = grid.pad(rows, margin=solid)
    if not cells.strip(solid):
        raise MazeError(f"it has no open {'cell' if is_maze else 'tile'}")
    return grid.points([len(cells) - len(cells.lstrip(solid)), len(cells.rstrip(solid)) - 1])


def _nearest(world: Grid, goals: Sequence[Point]) -> Point:
    """Return the goal that takes the fewest moves, or the first such in reading order."""
    wanted, seen, ring = set(map(world.vertex, goals)), bytearray(world.size), {world.entry}
    while ring and not ring & wanted:
        for vertex in ring:
            seen[vertex] = True
        ring = {near for vertex in ring for near in world.neighbours(vertex) if not seen[near]}
    return world.point(min(ring & wanted or wanted))


def _point(place: Any) -> Point | None:
    """Return a place from `(x, y)`, or from text as it was typed."""
    if place is None:
        return None
    try:
        x, y = map(index, parse_point(place) or () if isinstance(place, str) else place)
    except (TypeError, ValueError):
        raise MazeError(f"{quoted(place)} is not a place here; write x,y, as in 3,4") from None
    return x, y
