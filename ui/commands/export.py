"""`export`: save a maze as a picture, or a run as an animation."""

import os
from argparse import ArgumentParser, Namespace

from mazegen import Maze, MazeError
from mazegen.analysis import rules
from mazegen.engine.board import Board
from mazegen.engine.jobs import Job
from mazegen.engine.pace import Pace, rehearse
from mazegen.engine.run import Script
from mazegen.formats import hexfile
from mazegen.formats.files import shown
from mazegen.render import pictures
from mazegen.render.palettes import THEMES
from mazegen.render.scene import Scene, board_scene
from mazegen.solvers import SOLVERS
from mazegen.solvers.flood import FLOOD

from ..config import values
from ..config.keys import KEYS
from ..config.reader import add_flags, load
from ..config.settings import Settings
from ..console import complete, tell

_SLICE = 2000  # steps


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", help="ends in .png, .svg, .gif or .txt; "
                        "or in / for a folder of numbered PNG frames")
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="a config file")
    parser.add_argument("--maze", metavar="FILE", help="draw this hex file, not a new maze")
    parser.add_argument("--solution", action="store_true",
                        help="show the shortest path; in an animation, the same as --solve")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--solve", action="store_true", help="show SOLVER's search and its path")
    either.add_argument("--flood", action="store_true", help="colour by distance from the entry")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_flags(parser)


def run(args: Namespace) -> int:
    out = values.path(args.out)
    _check_request(out, args)
    settings, notices = load(args.config, args)
    for notice in notices + _idle_flags(args):
        tell(notice)
    maze, making = (_make(out, settings) if args.maze is None
                    else (_read(out, values.path(args.maze)), None))
    search = maze.script(FLOOD if args.flood else SOLVERS[settings.solver])
    searching = args.flood or args.solve
    palette = THEMES[settings.theme].palette(flooded=args.flood)
    if not pictures.is_animated(out):
        scene = complete(_last_scene(search, maze), "searching") if searching else maze.scene()
        saving = pictures.save_still(out, _solved(scene, maze) if args.solution else scene, palette)
    elif making and not searching and not args.solution:
        saving = pictures.save_run(out, *making, maze.mud, palette)
    else:
        finished, pace = complete(rehearse(search), "searching")
        _tell_failure(search, finished.failure)
        saving = pictures.save_run(out, search, pace, maze.mud, palette)
    complete(saving, "drawing")
    tell(f"wrote {shown(out)}")
    return 0


def _check_request(out: str, args: Namespace) -> None:
    if args.flood and pictures.kind(out) == ".txt":
        raise MazeError("--flood needs colour; end the name in .png, .svg or .gif")
    if args.flood and args.solution and pictures.is_animated(out):
        raise MazeError("an animation shows one run; give --flood or --solution, not both")
    sources = [os.path.realpath(values.path(path)) for path in (args.config, args.maze) if path]
    if os.path.realpath(out) in sources:
        raise MazeError(f"{shown(out)} is what the picture is made from; give another name")
    if pictures.is_taken(out) and not args.force:
        raise MazeError(f"{shown(out)} already exists, and is left as it is; "
                        "give another name, or --force to replace it")


def _idle_flags(args: Namespace) -> list[str]:
    """A notice of any flags that were given and change nothing."""
    used = ({"SOLVER", "THEME"} if args.maze is not None
            else KEYS.keys() - {"OUTPUT_FILE", "ANIMATION", "SPEED", "STYLE"})
    idle = [key.flag for key in KEYS.values()
            if key.name not in used and getattr(args, key.field) is not None]
    return [f"ignored, with no effect on this picture: {', '.join(idle)}"] if idle else []


def _make(out: str, settings: Settings) -> tuple[Maze, tuple[Script, Pace]]:
    pictures.check(out, settings.width, settings.height)
    generator = settings.generator()
    if settings.seed is None:
        tell(f"seed {generator.seed}")
    for notice in generator.notices:
        tell(notice)
    maze, _, pace = complete(generator.make(), "making")
    return maze, (generator.script(), pace)


def _read(out: str, path: str) -> Maze:
    file = hexfile.read(path)
    pictures.check(out, file.width, file.height)
    maze = rules.viewable(file)
    for name, given, (x, y) in ("entry", file.entry, maze.entry), ("exit", file.exit, maze.exit):
        if given != (x, y):
            tell(f"{shown(path)} has no usable {name}; {x},{y} stands in for it")
    return maze


def _last_scene(script: Script, maze: Maze) -> Job[Scene]:
    board = Board(script)
    while board.forward(_SLICE):
        yield min(1, board.expanded / (maze.width * maze.height))
    if board.event and board.event[0].fails:
        _tell_failure(script, board.watch.tell(board.event[0].says, board.event))
    return board_scene(board, True, maze.mud)


def _tell_failure(script: Script, failure: str) -> None:
    if failure:
        tell(f"{script.algorithm.name} found no path. {failure}")


def _solved(scene: Scene, maze: Maze) -> Scene:
    if not maze.shortest_path:
        tell("there is no solution to show: the exit cannot be reached from the entry")
    return scene.with_path(maze.shortest_path)
