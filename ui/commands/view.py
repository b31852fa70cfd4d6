"""`view`: open anyone's hex file, faults and all."""

from argparse import ArgumentParser, Namespace

from mazegen.analysis import rules
from mazegen.errors import counted
from mazegen.formats import hexfile
from mazegen.formats.files import shown

from ..config import reader
from ..config.keys import KEYS
from ..console import has_screen, tell
from ..screen_flags import add_screen_flags

_FAULTS_TOLD = 1


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="MAZE_FILE", help="a hex file; only its grid is needed")
    add_screen_flags(parser, "--solve")
    reader.add_flags(parser, without=KEYS.keys() - {"SOLVER", "SPEED", "THEME", "STYLE"})


def run(args: Namespace) -> int:
    settings, _ = reader.load(None, args)
    file = hexfile.read(args.file)
    maze, report = rules.viewable(file), rules.judge_file(file)
    notices = [f"{shown(args.file)}: {problem.message}" for problem in report.problems]
    if not has_screen():
        print(maze, flush=True)
        for notice in notices:
            tell(notice)
        return 0
    if more := notices[_FAULTS_TOLD:]:
        notices[_FAULTS_TOLD:] = [f"and {counted(len(more), 'more fault')}: i or `check` lists all"]

    from ..app.launch import launch
    from ..state.document import Document

    document = Document.of_file(settings.seeded(), args.file, maze, report)
    return launch(document.settings, args, notices, document=document)
