"""`try`: check a user's own generator or solver, then animate it."""

import os
import sys
from argparse import ArgumentParser, Namespace
from io import TextIOWrapper

from mazegen.formats.files import shown

from ..config import values
from ..config.reader import add_flags, load
from ..console import complete, has_screen
from ..screen_flags import add_screen_flags, parse_racers
from ..tutor import Student
from ..tutor.exam import examine
from ..tutor.replay import sentence
from ..tutor.report import evidence, summary
from ..tutor.source import Unfit


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.py",
                        help="defines generate(grid, rng) or solve(maze, start, goal); "
                             "it runs with your rights, not in a sandbox")
    parser.add_argument("--shortest", action="store_true",
                        help="fail a solver whose path is longer than the shortest")
    add_screen_flags(parser)
    add_flags(parser, without=["OUTPUT_FILE"])


def run(args: Namespace) -> int:
    path, (settings, notices) = values.path(args.file), load(None, args)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # the verdict quotes their text
    try:
        student = Student(path, args.shortest)
    except Unfit as unfit:
        print(f"{shown(os.path.basename(path))} fails: {sentence(str(unfit))}")
        return 1
    if args.race is not None:
        parse_racers(args.race, student)
    verdict = complete(examine(student, settings), f"trying {student.name}")
    words, failed = summary(student, verdict), verdict.failed
    print(*words, *(evidence(student, failed) if failed else ()), sep="\n", flush=True)
    if has_screen():
        from ..app.launch import launch

        launch(failed.settings if failed else settings, args, notices=notices + words,
               student=student)
    return 1 if failed else 0
