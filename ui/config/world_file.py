"""A maze, a map or a graph to open, as the flags or a lesson's scene ask for it."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from mazegen import Graph, Maze, MazeError, TileMap
from mazegen.algorithms import find_algorithm
from mazegen.engine.dice import Seed
from mazegen.formats.files import shown
from mazegen.formats.grid.hexfile import HexFile
from mazegen.formats.hints import FIRST_LINES, FORMATS
from mazegen.loading import Opened, open_world
from mazegen.worlds.network import ORDERS

from . import values


def _viewable(file: HexFile) -> Maze:
    from mazegen.analysis.rules import viewable  # late, to keep a graph's start quick

    return viewable(file)


class WorldFile(NamedTuple):
    name: str  # a path, or an example's name
    format: str | None = None
    directed: bool | None = None  # None leaves it to the file
    diagonals: bool | None = None
    start: str | None = None
    goal: str | None = None
    scatter: str | None = None  # the seed of new obstacles, or of a new lettered graph
    first_line: str | None = None
    weight_column: str | None = None
    suited_to: str | None = None  # the algorithm that the new lettered graph is an example for
    order: str | None = None

    def open(self, field_size: tuple[int, int] | None = None,
             from_hex: Callable[[HexFile], Maze] = _viewable) -> Opened:
        """Open it, even if it is a faulty hex file. Each notice begins with the file's name."""
        start, goal = (None, None) if self.suited_to else (self.start, self.goal)
        opened = open_world(self.name, self.format, self.directed, self.diagonals, start, goal,
                            first_line=self.first_line, weight_column=self.weight_column,
                            order=self.order, from_hex=from_hex, field_size=field_size)
        if self.scatter is not None:
            new = another(opened.world, self.scatter, self.suited_to)
            if isinstance(new, Graph) and self.suited_to:  # then the ends are the new graph's
                new = new.but(start=self.start or new.start, goal=self.goal or new.goal)
            opened = opened._replace(world=new, path=None)
            if isinstance(new, Graph):  # nothing is left of the file's
                return opened._replace(notices=[])
        name = shown(os.path.basename(self.name))
        return opened._replace(notices=[f"{name}: {text}" for text in opened.notices])

    def flags(self) -> list[str]:
        """Return the flags that open it the same way again."""
        diagonals = None if self.diagonals is None else "yes" if self.diagonals else "no"
        given = {"format": self.format, "diagonals": diagonals, "from": self.start, "to": self.goal,
                 "scatter": self.scatter, "suited-to": self.suited_to,
                 "first-line": self.first_line, "weight-column": self.weight_column,
                 "order": self.order}
        flags = values.flags_for(given)
        if self.directed is not None:
            flags.append("--directed" if self.directed else "--undirected")
        return flags

    def words(self) -> list[str]:
        """Return the arguments with which `view` opens it."""
        name = ["--", self.name] if self.name.startswith("-") else [self.name]
        return self.flags() + name


def another(subject: object, seed: Seed, suited_to: str | None = None) -> TileMap | Graph:
    """Return a map with new obstacles, or a new lettered graph in a graph's place."""
    from mazegen.scatter import lettered_graph, scattered

    problem = None if suited_to is None else find_algorithm(suited_to).problem
    if isinstance(subject, TileMap):
        if problem:
            raise MazeError("--suited-to is for a graph, and this is a map")
        return scattered(subject, seed)
    if not isinstance(subject, Graph):
        raise MazeError("--scatter is for a map or a graph")
    return lettered_graph(seed, problem=problem)


def add_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("for a maze, map or graph file")
    group.add_argument("--from", "--start", dest="start", metavar="A",
                       help="the start: a name, or x,y")
    group.add_argument("--to", "--goal", dest="goal", metavar="B", help="the goal")
    group.add_argument("--directed", action="store_const", const=True,
                       help="read a graph's edges as arcs")
    group.add_argument("--undirected", action="store_const", const=False, dest="directed",
                       help="read them as going both ways")
    group.add_argument("--diagonals", metavar="yes|no", help="allow diagonal moves on a map")
    group.add_argument("--scatter", metavar="SEED", help="new obstacles, or a new graph, as from r")
    group.add_argument("--suited-to", metavar="ALGORITHM",
                       help="make that new graph an example for this")
    group.add_argument("--format", choices=FORMATS, metavar="FORMAT",
                       help=f"if its content does not tell: {', '.join(FORMATS)}")
    group.add_argument("--first-line", choices=FIRST_LINES, metavar="|".join(FIRST_LINES),
                       help="what a graph's doubtful first line is")
    group.add_argument("--weight-column", metavar="COLUMN",
                       help="a heading, a number from 1, an attribute, or none")
    group.add_argument("--order", choices=ORDERS, metavar="|".join(ORDERS),
                       help="take neighbours and edges by name, or in the file's order")


def from_flags(args: Namespace, name: str) -> WorldFile:
    """Return the file that the flags ask for. It takes over --entry and --exit, as its ends."""
    start = args.entry if args.start is None else args.start
    goal = args.exit if args.goal is None else args.goal
    args.entry = args.exit = None
    if args.suited_to is not None and args.scatter is None:
        raise MazeError("--suited-to is for a new graph; give --scatter SEED too")
    try:
        diagonals = None if args.diagonals is None else values.boolean(args.diagonals)
    except MazeError as error:
        raise MazeError(f"--diagonals: {error}") from None
    return WorldFile(values.path(name), args.format, args.directed, diagonals, start, goal,
                     args.scatter, args.first_line, args.weight_column, args.suited_to, args.order)


def without_file(args: Namespace) -> None:
    """Take --from and --to as a new maze's entry and exit, and refuse a file's other flags."""
    args.entry, args.exit = args.start or args.entry, args.goal or args.exit
    given = WorldFile("", args.format, args.directed, scatter=args.scatter,
                      suited_to=args.suited_to, order=args.order,
                      diagonals=None if args.diagonals is None else True,
                      first_line=args.first_line, weight_column=args.weight_column).flags()
    if given:
        raise MazeError(f"{given[0].partition('=')[0]} is for a map or a graph, and none is given")
