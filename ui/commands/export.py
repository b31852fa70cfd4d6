"""`export`: save a maze as a picture, or a run as an animation or a web page."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Set
from functools import partial
from itertools import product

from mazegen import Graph, Maze, MazeError
from mazegen.engine.pace import Pace, rehearse
from mazegen.engine.run import Script
from mazegen.formats.files import shown
from mazegen.generators import find_generator
from mazegen.loading import Loaded
from mazegen.render import pictures
from mazegen.render.moments import AnyScene, Showing
from mazegen.render.palettes import THEMES
from mazegen.solvers import find_solver
from mazegen.solvers.flood import FLOOD

from ..config import values, world_file
from ..config.keys import KEYS
from ..config.reader import add_flags, load
from ..config.settings import Settings, spell
from ..console import complete, tell
from ..screen_flags import add_screen_flags

Rehearsed = tuple[Script, Pace]

_MOST_STEPS = 10 ** 12  # until the run's own length is known


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", help="ends in .png, .svg, .gif, .txt or .html; "
                        "or in / for a folder of numbered PNG frames")
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="a config file")
    parser.add_argument("--maze", metavar="FILE | NAME",
                        help="draw this maze, map, graph or example, not a new maze")
    parser.add_argument("--solution", action="store_true",
                        help="show the path, as the p key does; in an animation, --solve")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--solve", action="store_true", help="show SOLVER's search and its path")
    either.add_argument("--flood", action="store_true", help="colour by distance from the entry")
    parser.add_argument("--step", metavar="N", help="draw the run at step N, or at its `end`, "
                        "with its weights and labels")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    parser.add_argument("--lesson", metavar="NAME | FILE", help="save a whole lesson, as .html")
    add_screen_flags(parser, title="for a web page")
    world_file.add_flags(parser)
    add_flags(parser)


def run(args: Namespace) -> int:
    out = values.path(args.out)
    if _is_page(out):
        from . import export_page

        export_page.save(out, args, partial(_check_replaceable, out, args))
        return 0
    _check_request(out, args)
    subject, settings, making = _new_maze(out, args) if args.maze is None else _file(out, args)
    palette = THEMES[settings.theme].palette(flooded=args.flood)
    animated = pictures.is_animated(out)
    if args.flood or args.solve or animated and args.solution:
        making = None
    if animated:
        script, pace = making or _search(subject, settings, args)
        saving = pictures.save_run(out, Showing(script, subject.mud), pace, palette)
    else:
        scene: AnyScene = subject.scene()
        if args.flood or args.solve or args.step is not None or making and args.maze is not None:
            scene = _moment(subject, *making or _search(subject, settings, args), args.step)
        saving = pictures.save_still(out, _solved(scene, subject) if args.solution else scene,
                                     palette, subject)
    complete(saving, "drawing")
    tell(f"wrote {shown(out)}")
    return 0


def _is_page(out: str) -> bool:
    return out.lower().endswith((".html", ".htm"))


def _check_request(out: str, args: Namespace) -> None:
    for flag in "lesson", "race", "explain", "paused":
        if getattr(args, flag) not in (None, False):
            raise MazeError(f"--{flag} is for a web page; end the name in .html")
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
    inputs = [values.path(path)
              for path in (args.config, args.maze, args.lesson, settings.pattern_file) if path]
    replaced = [out] * os.path.isfile(out) if _is_page(out) else pictures.replaced(out)
    for old, source in product(replaced, filter(os.path.exists, inputs)):
        if os.path.samefile(old, source):
            raise MazeError(f"{shown(old)} is what the picture is made from; give another name")
    if replaced and not args.force:
        raise MazeError(f"{shown(out)} already exists, and is left as it is; "
                        "give another name, or --force to replace it")


def _settings(out: str, args: Namespace, used: Set[str], defaults: Settings) -> Settings:
    """`used` are the keys that have an effect. Any other flag gets a notice."""
    settings, notices = load(args.config, args, defaults)
    _check_replaceable(out, args, settings)
    idle = [key.flag for key in KEYS.values()
            if key.name not in used and getattr(args, key.field) is not None]
    tell(*notices)
    if idle:
        tell(f"ignored, with no effect on this picture: {', '.join(idle)}")
    return settings


def _new_maze(out: str, args: Namespace) -> tuple[Loaded, Settings, Rehearsed | None]:
    world_file.without_file(args)
    settings = _settings(out, args, KEYS.keys() - {"OUTPUT_FILE", "ANIMATION", "SPEED", "STYLE"},
                         Settings())
    pictures.check(out, settings.width, settings.height)
    generator = settings.generator()
    if settings.seed is None:
        tell(f"seed {generator.seed}")
    tell(*generator.notices)
    maze, _, pace = complete(generator.make(), "making")
    return maze, settings, (generator.script(), pace)


def _file(out: str, args: Namespace) -> tuple[Loaded, Settings, Rehearsed | None]:
    """Only a graph has a generator's run to show: that of its tree."""
    origin = world_file.from_flags(args, args.maze)
    opened = origin.open()
    subject = opened.world
    pictures.check_world(out, subject.world)
    if not isinstance(subject, Maze):
        args.solve = args.solve or args.solver is not None and not (args.solution or args.flood)
    spans = isinstance(subject, Graph) and args.algorithm is not None and not (
        args.solve or args.flood)
    if pictures.kind(out) == ".txt" and not isinstance(subject, Maze) and (
            args.solve or args.solution or spans or args.step is not None):
        raise MazeError("text holds a map or a graph, but no run and no path; "
                        "end the name in .png, .svg or .gif")
    settings = _settings(out, args, {"SOLVER", "THEME", *["ALGORITHM", "SEED"] * spans},
                         Settings(solver=subject.usual_solver))
    tell(*opened.notices)
    if file := opened.hex_file:
        world = subject.world
        for name, asked, given, end in (("entry", origin.start, file.entry, world.entry),
                                        ("exit", origin.goal, file.exit, world.exit)):
            if asked is None and end is not None and given != (place := world.key(end)):
                tell(f"{shown(origin.name)} has no usable {name}; {spell(place)} stands in for it")
    if not (spans and isinstance(subject, Graph)):
        return subject, settings, None
    generator = find_generator(settings.algorithm, subject.world)
    return subject, settings, _rehearsed(subject.tree_script(generator, settings.seed or 0))


def _search(subject: Loaded, settings: Settings, args: Namespace) -> Rehearsed:
    solver = FLOOD if args.flood else find_solver(settings.solver)
    subject.check_solver(solver, subject.world.exit)
    return _rehearsed(subject.script(solver))


def _rehearsed(script: Script) -> Rehearsed:
    finished, pace = complete(rehearse(script), "running")
    if finished.failure:
        tell(f"{script.algorithm.name} found no path. {finished.failure}")
    return script, pace


def _moment(subject: Loaded, script: Script, pace: Pace, step: str | None) -> AnyScene:
    """A run at a step, with its weights and labels; or, with no step, just its result."""
    index = _step(step or "end", pace.total)
    return complete(Showing(script, subject.mud).at(index, index == pace.total, step is not None),
                    "running")


def _solved(scene: AnyScene, subject: Loaded) -> AnyScene:
    if not subject.shortest_path:
        tell("there is no solution to show: " + (
            "the graph has no goal; give --to" if subject.world.exit is None
            else subject.world.say("the exit cannot be reached from the entry")
            + ", or not by a cheapest path" * subject.world.has_negative))
    return scene.with_path(subject.shortest_path)
