"""`try`: check a user's own generator or solver, then animate it; or mark a whole class."""

import os
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from functools import partial

from mazegen import MazeError
from mazegen.formats.files import shown

from ..config import values, world_file
from ..config.reader import add_flags, load
from ..config.settings import Settings
from ..config.world_file import WorldFile
from ..console import complete, has_screen, tell, terminal_size
from ..screen_flags import add_screen_flags, parse_racers
from ..tutor.marking.evidence import evidence
from ..tutor.marking.report import refusal, summary
from ..tutor.marking.verdict import Verdict
from ..tutor.shared.source import Unopenable, Unrunnable
from ..tutor.student import Student
from ..tutor.tasks import TASKS, Requirements

_OTHER_NAMES = {"a*": "astar", "a-star": "astar", "prim-weighted": "prim"}
_FLAGS_OF_A_MAZE = "width", "height", "entry", "exit", "seed", "pattern", "pattern_file", "race"
SMALL = 5, 5  # numbers and links show in its cells, beside the panel at 80x24


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE.py",
                        help="defines generate(grid, rng) or solve(maze, start, goal); it runs "
                             "with your rights, not in a sandbox; several files, or a folder, "
                             "give a table of marks")
    parser.add_argument("--as", dest="task", choices=list(TASKS), metavar="ALGORITHM",
                        type=lambda name: _OTHER_NAMES.get(name.lower(), name.lower()),
                        help=f"the task that was set: {', '.join(TASKS)}")
    parser.add_argument("--shortest", action="store_true",
                        help="fail a solver whose path is neither the shortest nor the cheapest")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--csv", action="store_true", help="print the marks for a spreadsheet")
    output.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    parser.epilog = "exit status: 0 nothing failed; 1 a file failed; 2 bad usage"
    parser.add_argument("--maze", metavar="FILE", help="your own maze, map or graph to test on")
    world_file.add_flags(parser)
    add_screen_flags(parser)
    add_flags(parser, without=["OUTPUT_FILE", "GRID", "MASK"])


def run(args: Namespace) -> int:
    maze_file = _maze_file(args)
    paths, (settings, notices) = list(map(values.path, args.files)), load(None, args)
    requirements = _requirements(args, settings, maze_file)
    if paths[1:] or os.path.isdir(paths[0]) or args.csv or args.json:
        return _mark_class(paths, settings, requirements, args)
    try:
        student = Student(paths[0], requirements)
    except Unrunnable as error:
        print(refusal(shown(os.path.basename(paths[0])), error))
        return 0 if isinstance(error, Unopenable) else 1
    if args.race is not None:
        parse_racers(args.race, student)
    verdict = complete(student.examine(settings), f"trying {student.name}")
    words, failed = summary(verdict), verdict.failed
    if sys.stdout.isatty():
        words = [textwrap.fill(line, max(20, terminal_size()[0]),
                               break_on_hyphens=False) for line in words]
    print(*words, *(evidence(student.source, failed) if failed else ()), sep="\n", flush=True)
    if has_screen():
        _show(student, verdict, settings, args, notices)
    return 1 if failed else 0


def _maze_file(args: Namespace) -> WorldFile | None:
    if args.maze is None:
        world_file.without_file(args)
        return None
    return world_file.from_flags(args, args.maze)


def _requirements(args: Namespace, settings: Settings, maze_file: WorldFile | None) -> Requirements:
    pattern = None if args.pattern is None else settings.pattern
    return Requirements(args.task or "", args.shortest, maze_file, pattern,
                        needs_pattern=bool(pattern or settings.pattern_file))


def _mark_class(paths: list[str], settings: Settings, requirements: Requirements,
                args: Namespace) -> int:
    from ..tutor.marking.grades import Ruling, mark_all
    from ..tutor.marking.submissions import find_submissions
    from . import mark_sheet

    for path in paths:
        if not os.path.exists(path):
            raise MazeError(f"cannot read {shown(path)}: no such file or directory")
    submissions, extras = find_submissions(paths)
    if not submissions:
        raise MazeError(f"the folder {shown(paths[0])} holds no file")
    if extras:
        tell(f"not marked, as they go with another file: {', '.join(map(shown, extras))}")
    grades = complete(mark_all(submissions, settings, requirements), "marking")
    if args.json:
        mark_sheet.print_json(grades)
    elif args.csv:
        mark_sheet.print_csv(grades)
    else:
        mark_sheet.print_table(grades)
    return 1 if any(grade.ruling is Ruling.FAIL for grade in grades) else 0


def _show(student: Student, verdict: Verdict, own: Settings, args: Namespace,
          notices: list[str]) -> None:
    """Open the screen on the maze that the file failed on, or else on the user's own."""
    from ..app.launch import launch
    from ..app.retrying import begin_debugging, gist, setting_for

    has_numbers = student.solves or args.task  # a plain generator looks best on a large grid
    small = has_numbers and all(getattr(args, flag) is None for flag in _FLAGS_OF_A_MAZE)
    shown_on = own.resized(*SMALL)._replace(pattern=None) if small else own
    if where := setting_for(verdict, shown_on):
        settings, document = ((where, None) if isinstance(where, Settings)
                              else (where.settings, where))
        launch(settings, args, notices + gist(verdict), student, document,
               then=partial(begin_debugging, student, own))
