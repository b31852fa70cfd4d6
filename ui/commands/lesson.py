"""`lesson`: open a prepared demonstration."""

import sys
from argparse import ArgumentParser, Namespace

from mazegen.formats.files import read_text

from .. import lessons
from ..app.launch import launch
from ..app.modes.lessons.lesson import begin, choose_lesson
from ..config import reader
from ..config.keys import KEYS
from ..config.lines import MAX_FILE_BYTES
from ..config.settings import Settings
from ..console import has_screen
from ..lessons.reader import Lesson, read_lesson


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", metavar="NAME | FILE",
                        help=f"{', '.join(lessons.built_in())}, or a file; without one, a list. "
                             "Off a terminal it prints the lesson's file, to copy and change")
    reader.add_flags(parser, without=KEYS.keys() - {"THEME", "STYLE"})
    parser.set_defaults(paused=True, explain=False, race=None, solve=False, demo=False)


def run(args: Namespace) -> int:
    settings, _ = reader.load(None, args)
    if args.lesson is None:
        if has_screen():
            return launch(settings, args, then=lambda app: choose_lesson(app, app.work, stays=True))
        for name, lesson in lessons.catalogue().items():
            print(f"{name:16}{lesson.title}")
        return 0
    lesson = read_lesson(path := lessons.locate(args.lesson))
    if not has_screen():
        sys.stdout.buffer.write(read_text(path, MAX_FILE_BYTES).encode())
        return 0
    first = first_settings(lesson, settings, args)._replace(speed=None)
    return launch(first, args, then=lambda app: begin(app, app.work, lesson))


def first_settings(lesson: Lesson, looks: Settings, args: Namespace) -> Settings:
    """Return the first scene's settings, with any theme or style that the flags gave."""
    first = lesson.stops[0].scene.settings
    return first._replace(theme=looks.theme if args.theme else first.theme,
                          style=looks.style if args.style else first.style)
