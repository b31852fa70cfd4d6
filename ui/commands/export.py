"""`export`: save a maze as a picture, or a run as an animation or a web page."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Set
from functools import partial
from itertools import product

from mazegen import Graph, Maze, MazeError
from mazegen.algorithms import find_generator, find_solver
from mazegen.algorithms.searches.flood import FLOOD
from mazegen.engine.pace import Pace, rehearse
from mazegen.engine.run import Script
from mazegen.formats.files import shown
from mazegen.loading import Loaded
from mazegen.problems.path import PATH
from mazegen.render.moments import AnyScene, Showing
from mazegen.render.palettes import THEMES
from mazegen.render.pictures import picture_files

from ..config import values, world_file
from ..config.keys import KEYS
from ..config.reader import add_flags, load
from ..config.settings import Settings, spell
from ..console import complete, tell
from ..screen_flags import add_screen_flags

Rehearsed = tuple[Script, Pace]

_MOST_STEPS = 10 ** 12  # until the run's own length is known
_PAGE_FLAGS = "lesson", "race", "explain", "panel", "paused"
_PAGE_KEYS = {"SPEED", "STYLE"}
_UNUSED_KEYS = {"OUTPUT_FILE", "ANIMATION"}  # taken with a notice, as a config's other flags are
_PICTURE_ENDINGS = ".png", ".svg", ".gif", ".html", ".htm"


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
    add_flags(parser, without=_PAGE_KEYS, unlisted=_UNUSED_KEYS)
    page_settings = parser.add_argument_group("settings for a web page")
    for name, key in KEYS.items():
        if name in _PAGE_KEYS:
            page_settings.add_argument(key.flag, metavar=key.example, help=key.help)


def run(args: Namespace) -> int:
    out = values.path(args.out)
    if (args.output_file or "").lower().endswith(_PICTURE_ENDINGS):
        raise MazeError(f"export writes only OUT, which here is {shown(out)}; "
                        f"give {shown(args.output_file)} in its place, without --output-file")
    if _is_page(out):
        from . import export_page

        export_page.save(out, args, partial(_check_settings, out, args))
        return 0
    _check_request(out, args)
    subject, settings, making = _new_maze(out, args) if args.maze is None else _file(out, args)
    palette = THEMES[settings.theme].palette(flooded=args.flood)
    animated = picture_files.is_animated(out)
    if _asks_for_search(out, args):
        making = None
    if animated:
        script, pace = making or _search(subject, settings, args)
        saving = picture_files.save_run(out, Showing(script, subject.mud), pace, palette)
    else:
        scene: AnyScene = subject.scene()
        if args.flood or args.solve or args.step is not None or making and args.maze is not None:
            scene = _moment(subject, *making or _search(subject, settings, args), args.step)
        if args.solution:
            scene = _with_solution(scene, subject)
        saving = picture_files.save_still(out, scene, palette, subject)
    complete(saving, "drawing")
    tell(f"wrote {shown(out)}")
    return 0


def _is_page(out: str) -> bool:
    return out.lower().endswith((".html", ".htm"))


def _asks_for_search(out: str, args: Namespace) -> bool:
    """Tell whether the flags ask for a search or a flood, in place of a generator's run."""
    return bool(args.flood or args.solve or args.solution and picture_files.is_animated(out))


def _check_request(out: str, args: Namespace) -> None:
    """Refuse flags that do not suit this kind of picture."""
    for flag in _PAGE_FLAGS:
        if getattr(args, flag) not in (None, False):
            raise MazeError(f"--{flag} is for a web page; end the name in .html")
    if args.flood and picture_files.kind(out) == ".txt":
        raise MazeError("--flood needs colour; end the name in .png, .svg or .gif")
    if args.flood and args.solution and picture_files.is_animated(out):
        raise MazeError("an animation shows one run; give --flood or --solution, not both")
    if args.step is not None:
        if picture_files.is_animated(out):
            raise MazeError("--step draws one moment; end the name in .png, .svg or .txt")
        _step(args.step, _MOST_STEPS)


def _step(text: str, total: int) -> int:
    return total if text.lower() == "end" else values.flag_number("--step", text, 0, total)


def _check_replaceable(out: str, args: Namespace, settings: Settings) -> None:
    """Refuse to replace a file without --force, or an input at all, under any name or link."""
    sources = args.config, args.maze, args.lesson, settings.pattern_file, settings.mask
    inputs = [values.path(path) for path in sources if path]
    if _is_page(out):
        replaced = [out] if os.path.isfile(out) else []
    else:
        replaced = picture_files.replaced(out)
    for old, source in product(replaced, filter(os.path.exists, inputs)):
        if os.path.samefile(old, source):
            raise MazeError(f"{shown(old)} is what the picture is made from; give another name")
    if replaced and not args.force:
        raise MazeError(f"{shown(out)} already exists, and is left as it is; "
                        "give another name, or --force to replace it")


def _check_settings(out: str, args: Namespace, settings: Settings, used: Set[str]) -> None:
    """Check that OUT may be written, and name each flag that was given but is not `used`."""
    _check_replaceable(out, args, settings)
    used = used - _UNUSED_KEYS
    if args.flood:
        used -= {"SOLVER"}
    if settings.perfect:
        used -= {"BRAID"}
    if out.lower().endswith(".txt"):
        used -= {"THEME"}
    ignored = [key.flag for key in KEYS.values()
               if key.name not in used and getattr(args, key.field) is not None]
    if ignored:
        kind = "page" if _is_page(out) else "picture"
        tell(f"ignored, with no effect on this {kind}: {', '.join(ignored)}")
    if "--solver" in ignored and not (args.flood or args.race):
        tell("to show the solver's search, add --solve")


def _settings(out: str, args: Namespace, used: Set[str], defaults: Settings) -> Settings:
    """Read and check a picture's settings, of which only the `used` keys have an effect."""
    settings, notices = load(args.config, args, defaults)
    _check_settings(out, args, settings, used)
    tell(*notices)
    return settings


def _new_maze(out: str, args: Namespace) -> tuple[Loaded, Settings, Rehearsed | None]:
    """Generate the maze, and return it with its settings and the run that made it."""
    world_file.without_file(args)
    unused = _PAGE_KEYS if _asks_for_search(out, args) else {*_PAGE_KEYS, "SOLVER"}
    settings = _settings(out, args, KEYS.keys() - unused, Settings())
    picture_files.check(out, settings.width, settings.height, settings.grid)
    generator = settings.generator()
    if settings.seed is None:
        tell(f"seed {generator.seed}")
    tell(*generator.notices)
    maze, _, pace = complete(generator.make(), "making")
    return maze, settings, (generator.script(), pace)


def _file(out: str, args: Namespace) -> tuple[Loaded, Settings, Rehearsed | None]:
    """Open --maze, and return it with its settings and any run of a graph's spanning tree."""
    origin = world_file.from_flags(args, args.maze)
    opened = origin.open()
    subject = opened.world
    picture_files.check_world(out, subject.world)
    if not isinstance(subject, Maze):
        args.solve = args.solve or args.solver is not None and not (args.solution or args.flood)
    searches = _asks_for_search(out, args)
    spans = isinstance(subject, Graph) and args.algorithm is not None and not searches
    if picture_files.kind(out) == ".txt" and not isinstance(subject, Maze) and (
            args.solve or args.solution or spans or args.step is not None):
        raise MazeError("text holds a map or a graph, but no run and no path; "
                        "end the name in .png, .svg or .gif")
    used = {"THEME"}
    if spans:
        used |= {"ALGORITHM", "SEED"}
    elif searches or args.step is not None or picture_files.is_animated(out):
        used.add("SOLVER")
    settings = _settings(out, args, used, Settings(solver=subject.usual_solver))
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
    return subject, settings, _rehearsed(subject.script(generator, seed=settings.seed or 0))


def _search(subject: Loaded, settings: Settings, args: Namespace) -> Rehearsed:
    solver = FLOOD if args.flood else find_solver(settings.solver)
    subject.check_solver(solver, subject.world.exit)
    return _rehearsed(subject.script(solver))


def _rehearsed(script: Script) -> Rehearsed:
    finished, pace = complete(rehearse(script), "running")
    if finished.result.failure:
        lack = "path" if script.algorithm.problem is PATH else "answer"
        tell(f"{script.algorithm.name} found no {lack}. {finished.result.failure}")
    return script, pace


def _moment(subject: Loaded, script: Script, pace: Pace, step: str | None) -> AnyScene:
    """Return a run's scene at a step, with weights and labels; or, with no step, its result."""
    index = _step(step or "end", pace.total)
    return complete(Showing(script, subject.mud).at(index, index == pace.total, step is not None),
                    "running")


def _with_solution(scene: AnyScene, subject: Loaded) -> AnyScene:
    """Add the shortest path to a scene, or say why there is none."""
    world = subject.world
    if not subject.shortest_path:
        cause = world.say("the {exit} cannot be reached from the {entry}")
        if world.exit is None:
            cause = "the graph has no goal; give --to"
        elif world.has_negative:
            cause += ", or not by a cheapest path"
        tell(f"there is no solution to show: {cause}")
    return scene.with_path(subject.shortest_path)
