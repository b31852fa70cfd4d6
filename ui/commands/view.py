"""`view`: open anyone's maze, map or graph, faults and all."""

from argparse import ArgumentParser, Namespace

from mazegen import MazeError, examples

from ..config import reader, world_file
from ..config.keys import KEYS
from ..config.settings import Settings
from ..console import has_screen, print_in, program, tell
from ..screen_flags import add_screen_flags
from ..state.document import Document
from ..state.opening import Asker, opened

_KEYS = {"SOLVER", "ALGORITHM", "ENTRY", "EXIT", "SEED", "SPEED", "THEME", "STYLE"}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE | NAME",
                        help="a file in any format, or an example; without one, it lists them")
    world_file.add_flags(parser)
    add_screen_flags(parser, "--solve")
    reader.add_flags(parser, without=KEYS.keys() - _KEYS)


def run(args: Namespace) -> int:
    if args.file is None:
        for name, title in examples.TITLES.items():
            print(f"{name:16}{'map' if name in examples.MAPS else 'graph':7}{title}")
        tell(f"Open one with: {program()} view NAME")
        return 0
    if not has_screen():
        _, document, notices = document_for(args, args.file, briefly=False)
        print_in("utf-8")  # as in a file of ours, which this may become
        print(document.subject, flush=True)
        tell(*notices)
        return 0

    from ..app.asking import ask_for_reading
    from ..app.launch import launch

    settings, document, notices = document_for(args, args.file, ask=ask_for_reading)
    return launch(settings, args, notices, document=document)


def document_for(args: Namespace, name: str, briefly: bool = True,
                 ask: Asker | None = None) -> tuple[Settings, Document, list[str]]:
    """Return what the flags ask to have on screen. Naming a solver asks for its run."""
    origin = world_file.from_flags(args, name)
    settings, _ = reader.load(None, args)
    document, notices = opened(settings, origin, briefly=briefly, ask=ask)
    if args.algorithm is not None and document.kind != "graph":
        raise MazeError(f"--algorithm is for a graph, and this is a {document.kind}")
    args.solve = args.solve or args.solver is not None
    solver = document.subject.usual_solver if args.solver is None else settings.solver
    return document.settings._replace(solver=solver), document, notices
