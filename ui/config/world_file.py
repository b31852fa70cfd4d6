"""A maze, a map or a graph to open, as the flags or a lesson's scene ask for it."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from mazegen import Graph, Maze, MazeError, TileMap
from mazegen.engine.dice import Seed
from mazegen.formats.files import shown
from mazegen.formats.hexfile import HexFile
from mazegen.loading import Opened, open_world

from . import values

FORMATS = "hex", "tiles", "walls", "graph"


def _viewable(file: HexFile) -> Maze:
    from mazegen.analysis.rules import viewable  # late, to keep a graph's start quick

    return viewable(file)


class WorldFile(NamedTuple):
    name: str  # a path, or an example's name
    format: str | None = None
    directed: bool = False
    diagonals: bool | None = None
    start: str | None = None
    goal: str | None = None
    scatter: str | None = None  # the seed of new obstacles, or of a new lettered graph

    def open(self, field_size: tuple[int, int] | None = None,
             from_hex: Callable[[HexFile], Maze] = _viewable) -> Opened:
        """By default a faulty hex file opens too. Each notice begins with the file's name."""
        opened = open_world(self.name, self.format, self.directed, self.diagonals, self.start,
                            self.goal, from_hex=from_hex, field_size=field_size)
        if self.scatter is not None:
            opened = opened._replace(world=another(opened.world, self.scatter), path=None)
        name = shown(os.path.basename(self.name))
        return opened._replace(notices=[f"{name}: {text}" for text in opened.notices])

    def flags(self) -> list[str]:
        """Those that open it the same way again."""
        diagonals = None if self.diagonals is None else "yes" if self.diagonals else "no"
        given = {"format": self.format, "diagonals": diagonals, "from": self.start, "to": self.goal,
                 "scatter": self.scatter}
        return values.flags_for(given) + ["--directed"] * self.directed

    def words(self) -> list[str]:
        """For `view`."""
        return [*self.flags(), *["--"] * self.name.startswith("-"), self.name]


def another(subject: object, seed: Seed) -> TileMap | Graph:
    """New obstacles for a map, or a new lettered graph in a graph's place."""
    from mazegen.scatter import lettered_graph, scattered

    if isinstance(subject, TileMap):
        return scattered(subject, seed)
    if not isinstance(subject, Graph):
        raise MazeError("--scatter is for a map or a graph")
    return lettered_graph(seed)


def add_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("for a maze, map or graph file")
    group.add_argument("--from", "--start", dest="start", metavar="A",
                       help="the start: a name, or x,y")
    group.add_argument("--to", "--goal", dest="goal", metavar="B", help="the goal")
    group.add_argument("--directed", action="store_true", help="read a list of edges as arcs")
    group.add_argument("--diagonals", metavar="yes|no", help="allow diagonal moves on a map")
    group.add_argument("--scatter", metavar="SEED", help="new obstacles, or a new graph, as from r")
    group.add_argument("--format", choices=FORMATS, help="if its content does not tell")


def from_flags(args: Namespace, name: str) -> WorldFile:
    """It takes --entry and --exit out of `args`, since here they may be names."""
    start = args.entry if args.start is None else args.start
    goal = args.exit if args.goal is None else args.goal
    args.entry = args.exit = None
    try:
        diagonals = None if args.diagonals is None else values.boolean(args.diagonals)
    except MazeError as error:
        raise MazeError(f"--diagonals: {error}") from None
    return WorldFile(values.path(name), args.format, args.directed, diagonals, start, goal,
                     args.scatter)


def without_file(args: Namespace) -> None:
    """For a new maze, --from and --to are its entry and exit, and the other flags mean nothing."""
    args.entry, args.exit = args.start or args.entry, args.goal or args.exit
    if args.directed or args.diagonals or args.format or args.scatter:
        raise MazeError("--directed, --diagonals, --scatter and --format are for a map or a graph, "
                        "and none is given")
