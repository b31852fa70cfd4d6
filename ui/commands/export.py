"""`export`: save a maze as a picture, or a run as an animation."""

import os
from argparse import ArgumentParser, Namespace
from itertools import product

from mazegen import Maze, MazeError
from mazegen.analysis import rules
from mazegen.engine.pace import Pace, rehearse
from mazegen.engine.run import Script
from mazegen.formats import hexfile
from mazegen.formats.files import shown
from mazegen.formats.trailer import Trailer
from mazegen.render import pictures
from mazegen.render.palettes import THEMES
from mazegen.render.scene import Scene, board_scene
from mazegen.render.seeker import Seeker
from mazegen.solvers import SOLVERS
from mazegen.solvers.flood import FLOOD

from ..config import values
from ..config.keys import KEYS
from ..config.reader import add_flags, load
from ..config.settings import Settings
from ..console import complete, tell

_MOST_STEPS = 10 ** 12  # until the run's own length is known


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
    parser.add_argument("--step", metavar="N", help="draw the run at step N, or at its `end`, "
                        "with its weights and labels")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_flags(parser)


def run(args: Namespace) -> int:
    out = values.path(args.out)
    _check_request(out, args)
    settings, notices = load(args.config, args)
    _check_replaceable(out, args, settings)
    for notice in notices + _idle_flags(args):
        tell(notice)
    maze, making = (_make(out, settings) if args.maze is None
                    else (_read(out, values.path(args.maze)), None))
    palette = THEMES[settings.theme].palette(flooded=args.flood)
    searching = args.flood or args.solve
    search = maze.script(FLOOD if args.flood else SOLVERS[settings.solver])
    if pictures.is_animated(out):
        shown_run = making if making and not searching and not args.solution else _rehearsed(search)
        saving = pictures.save_run(out, *shown_run, maze.mud, palette)
    else:
        scene = maze.scene()
        if searching or args.step is not None:
            shown_run = making if making and not searching else _rehearsed(search)
            scene = _moment(*shown_run, args.step, maze)
        source = (f"{maze.to_hex()}{Trailer.of(maze.grid, maze.mud)}"
                  if pictures.kind(out) == ".png" else "")
        saving = pictures.save_still(out, _solved(scene, maze) if args.solution else scene,
                                     palette, source)
    complete(saving, "drawing")
    tell(f"wrote {shown(out)}")
    return 0


def _check_request(out: str, args: Namespace) -> None:
    if args.flood and pictures.kind(out) == ".txt":
        raise MazeError("--flood needs colour; end the name in .png, .svg or .gif")
    if args.flood and args.solution and pictures.is_animated(out):
        raise MazeError("an animation shows one run; give --flood or --solution, not both")
    if args.step is not None:
        if pictures.is_animated(out):
            raise MazeError("--step draws one moment; end the name in .png, .svg or .txt")
        _step(args.step, _MOST_STEPS)


def _step(text: str, total: int) -> int:
    return total if text.lower() == "end" else values.flag_number("--step", text, 0, total)


def _check_replaceable(out: str, args: Namespace, settings: Settings) -> None:
    """Not even --force replaces an input, under whichever name or link."""
    inputs = [values.path(path) for path in (args.config, args.maze, settings.pattern_file) if path]
    for old, source in product(pictures.replaced(out), filter(os.path.exists, inputs)):
        if os.path.samefile(old, source):
            raise MazeError(f"{shown(old)} is what the picture is made from; give another name")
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


def _rehearsed(search: Script) -> tuple[Script, Pace]:
    finished, pace = complete(rehearse(search), "searching")
    if finished.failure:
        tell(f"{search.algorithm.name} found no path. {finished.failure}")
    return search, pace


def _moment(script: Script, pace: Pace, step: str | None, maze: Maze) -> Scene:
    """A run at a step, with its weights and labels; or, with no step, just its result."""
    seeker, index = Seeker(script), _step(step or "end", pace.total)
    complete(seeker.seek(index), "running")
    scene = board_scene(seeker.board, index == pace.total, maze.mud)
    return scene if step is None else scene.with_writing(seeker.board.watch)


def _solved(scene: Scene, maze: Maze) -> Scene:
    if not maze.shortest_path:
        tell("there is no solution to show: the exit cannot be reached from the entry")
    return scene.with_path(maze.shortest_path)
