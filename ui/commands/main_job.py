"""The main job: write the maze to its file, then animate that same maze."""

from argparse import ArgumentParser, Namespace

from mazegen.errors import MazeError, printable
from mazegen.formats.files import is_device, shown
from mazegen.formats.grid.maze_file import check_replaceable
from mazegen.formats.losses import PICTURES

from ..config import reader
from ..config.settings import Settings
from ..console import complete, has_screen, tell
from ..output_file import write_output
from ..screen_flags import add_screen_flags, parse_racers

# With any of these, the maze must be the same on every terminal.
_FIXING_THE_SIZE = "config", "width", "height", "entry", "exit", "seed"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("config", nargs="?", metavar="CONFIG",
                        help="a config file; without one, it shows a maze and writes nothing")
    parser.add_argument("--quiet", action="store_true", help="write the file, and draw nothing")
    add_screen_flags(parser, "--solve", "--demo")
    reader.add_flags(parser)


def run(args: Namespace) -> int:
    settings, notices = reader.load(args.config, args)
    if settings.output_file:
        check_replaceable(settings.output_file)
    if settings.output_file and settings.output_file.lower().endswith(PICTURES):
        text = "hex text" if settings.grid == "square" else "text"
        advice = f"{shown(settings.output_file)} would hold {text}; `export` makes pictures"
        if args.output_file:
            raise MazeError(f"--output-file: {advice}")
        notices.append(advice.replace("would hold", "holds"))  # a config that worked still does
    if args.quiet or not has_screen():
        if args.race is not None:
            parse_racers(args.race)
        _without_screen(settings, notices, draw=not args.quiet)
        return 0

    from ..app.launch import filling_the_terminal, launch

    if all(getattr(args, name) is None for name in _FIXING_THE_SIZE):
        settings = filling_the_terminal(settings, beside_panel=bool(args.explain or args.panel))
    if settings.output_file and is_device(settings.output_file):  # it may be this very terminal
        settings = settings.seeded()
        _without_screen(settings, [], draw=False)
        settings = settings._replace(output_file=None)
    return launch(settings, args, notices)


def _without_screen(settings: Settings, notices: list[str], draw: bool) -> None:
    generator = settings.generator()
    tell(*notices, *generator.notices)
    maze, _, _ = complete(generator.make(), "making the maze")
    if settings.output_file:
        write_output(maze, settings.output_file, tell)
    elif not draw:
        tell("nothing is written, as there is no config and no --output-file")
    if draw:
        print(maze, flush=True)
    if settings.seed is None:
        tell(f"seed {printable(str(generator.seed))}")
    if draw and maze.total_weight is not None:
        tell(f"total weight {maze.total_weight}")
