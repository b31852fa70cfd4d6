"""`worksheet`: a page of exercises for each student, and the answer key."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from mazegen import MazeError
from mazegen.engine.dice import new_seed
from mazegen.errors import counted, quoted
from mazegen.formats.files import shown
from mazegen.loading import Loaded

from ..config import reader, values, world_file
from ..config.keys import KEYS
from ..config.settings import Settings
from ..config.world_file import WorldFile
from ..console import command_line, complete, has_screen, program, tell
from ..worksheets import pages
from ..worksheets.class_list import read_names
from ..worksheets.codes import read_code
from ..worksheets.dealing import Assignment
from ..worksheets.exercises import EXERCISES, USUAL_DEALT, is_shaped_by_flags
from ..worksheets.own_file import file_flags, file_notices, set_on_file, usual_exercises
from ..worksheets.pair import write_pair
from ..worksheets.puzzles import LONGEST_SIDE
from ..worksheets.sheets import all_alike, dealt
from ..worksheets.students import MOST_SHEETS, Pupil, enrol, tidy
from .replay import MISREAD, find_copy, play, print_answer

MAZE_KEYS = ("WIDTH", "HEIGHT", "ENTRY", "EXIT", "ALGORITHM", "GRID", "MASK", "PATTERN",
             "PATTERN_FILE")
SCREEN_KEYS = ("SPEED", "THEME", "STYLE")
SHORTEST_SIDE = 6  # enough for forks
MOST_EXERCISES = 4
LONGEST_TITLE = 100

_FOR_SHEETS = "exercises", "title", "force", "seed", "name_column", "encoding"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", nargs="?", metavar="OUT.html",
                        help="the sheets; the key goes in OUT-key.html")
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--replay", metavar="CODE", nargs="+",
                     help="make no sheets, but play the exercise whose code a key prints")
    who.add_argument("--count", metavar="N", help=f"numbered sheets, up to {MOST_SHEETS:,}")
    who.add_argument("--names", metavar="FILE", help="a name a line, or CSV with a header")
    parser.add_argument("--name-column", metavar="HEADING", action="append", default=[],
                        help="a column that holds names; repeat it for each part of a name")
    parser.add_argument("--encoding", metavar="NAME",
                        help="the class list's, if it is not UTF-8: often cp1252 from Excel")
    parser.add_argument("--exercises", metavar="A,B",
                        help=f"up to {MOST_EXERCISES} of {', '.join(EXERCISES)} "
                             f"(default: {','.join(USUAL_DEALT)})")
    parser.add_argument("--maze", metavar="FILE", help="your own maze, map or graph, for everyone")
    parser.add_argument("--title", help="the heading of each sheet")
    parser.add_argument("--force", action="store_true", help="replace files, keeping an old key")
    world_file.add_flags(parser)
    reader.add_flags(parser, without=KEYS.keys() - {"SEED", *MAZE_KEYS, *SCREEN_KEYS})
    parser.epilog = ("--seed is for the whole class, and --speed, --theme and --style for a replay."
                     "\nThe other settings shape the maze exercise, whose sides are "
                     f"{SHORTEST_SIDE} to {LONGEST_SIDE} cells.")


def run(args: Namespace) -> int:
    return _make_sheets(args) if args.replay is None else _replay(args)


def _make_sheets(args: Namespace) -> int:
    if args.out is None:
        raise MazeError("name the file for the sheets, as in: worksheet quiz.html --count 30")
    _refuse(args, map(str.lower, SCREEN_KEYS), "is for --replay")
    out, key = _paths(args.out, args.force)
    file, own = _own_file(args)
    settings, _ = reader.load(None, args)
    if args.exercises is None:
        usual, notices = usual_exercises(file, own) if file and own else (USUAL_DEALT, [])
        tell(*notices)
        args.exercises = ",".join(usual)
    exercises, shape = _exercises(args.exercises, args, settings)
    title = _title(args.title, exercises)
    shared = set_on_file(file, own, exercises) if file and own else []
    if file:
        tell(*file_notices(file, shared))
    students = _students(args)
    seed = new_seed() if settings.seed is None else settings.seed
    sheets, answers = (all_alike(title, students, shared) if shared
                       else complete(dealt(title, seed, students, exercises, shape),
                                     "making sheets"))
    again = _arguments_again(args, exercises, file_flags(file) if file
                             else settings._replace(seed=seed).flags())
    if old_key := write_pair(out, pages.document(title, sheets), key,
                             pages.key(title, program(), again, answers)):
        tell(f"the key has changed, so the old one is kept as {shown(old_key)}")
    tell(f"wrote {counted(len(students), 'sheet')} to {shown(out)}, and the key to {shown(key)}")
    if settings.seed is None and not shared:
        tell(f"seed {seed}: to make the same sheets again, even after adding a student, run",
             f"  {program()} worksheet {command_line(again)}")
    return 0


def _arguments_again(args: Namespace, exercises: list[str], flags: list[str]) -> list[str]:
    """Return all the arguments that make the same sheets. `flags` give the seed, or the file."""
    out = os.path.join(os.curdir, args.out) if args.out.startswith("-") else values.path(args.out)
    given = {"count": args.count, "names": args.names and values.path(args.names),
             "encoding": args.encoding, "exercises": ",".join(exercises), "title": args.title}
    columns = [word for heading in args.name_column
               for word in values.flag_words("--name-column", heading)]
    return [out, *values.flags_for(given), *columns, *flags]


def _replay(args: Namespace) -> int:
    if args.out is not None:
        raise MazeError(f"--replay writes no file; leave out {shown(args.out)}")
    _refuse(args, _FOR_SHEETS, "is for making sheets; a code already says which exercise it is")
    code = read_code(" ".join(args.replay))
    _, own = _own_file(args)
    settings, _ = reader.load(None, args)
    _, shape = _exercises(code.exercise, args, settings)
    copy = find_copy(code, Assignment(code.exercise, shape), own)
    if has_screen():
        return play(copy, settings)
    print_answer(copy)
    return 0


def _refuse(args: Namespace, fields: Iterable[str], why: str) -> None:
    """Raise MazeError if the flag for any of `fields` was given."""
    for field in fields:
        if getattr(args, field) not in (None, False, []):
            raise MazeError(f"--{field.replace('_', '-')} {why}")


def _own_file(args: Namespace) -> tuple[WorldFile, Loaded] | tuple[None, None]:
    if args.maze is None:
        world_file.without_file(args)
        return None, None
    file = world_file.from_flags(args, args.maze)
    _refuse(args, map(str.lower, MAZE_KEYS), "shapes a new maze, and --maze gives your own")
    try:
        own, notices, *_ = file.open()
    except MazeError as error:
        if args.replay and os.path.isfile(file.name):
            raise MazeError(f"{error}\nIf the file is as it was and no flag helps, "
                            + MISREAD) from None
        raise
    tell(*notices)
    return file, own


def _title(typed: str | None, exercises: list[str]) -> str:
    topic, *others = {Assignment(name).form.topic for name in exercises}
    title = tidy(f"{'Maze' if others else topic} algorithms" if typed is None else typed)
    if len(title) > LONGEST_TITLE:
        raise MazeError(f"--title: {quoted(title)} is over {LONGEST_TITLE} characters long")
    return title


def _paths(text: str, force: bool) -> tuple[str, str]:
    """Return the paths of the sheets and of the key, if both may be written."""
    stem, ending = os.path.splitext(values.path(text))
    if ending.lower() not in (".html", ".htm"):
        raise values.refusal(text, "a file name that ends in .html")
    paths = stem + ending, f"{stem}-key{ending}"
    for path in paths:
        if os.path.lexists(path) and not force:
            raise MazeError(f"{shown(path)} already exists; give another name, or add --force")
        if os.path.exists(path):
            open(path, "ab").close()  # a folder or a read-only file fails now, by its own name
    return paths


def _exercises(typed: str, args: Namespace, settings: Settings) -> tuple[list[str], Settings]:
    """Return the names of the chosen exercises, and the settings that shape the maze exercise."""
    names = typed.lower().replace(",", " ").split()
    if not 0 < len(names) == len(EXERCISES.keys() & names) <= MOST_EXERCISES:
        raise MazeError(f"--exercises: {quoted(typed)} is not 1 to {MOST_EXERCISES} "
                        f"different names out of {', '.join(EXERCISES)}")
    if not any(is_shaped_by_flags(EXERCISES[name][0]) for name in names):
        advice = "this code is for another" if args.replay else "add maze to --exercises"
        _refuse(args, map(str.lower, MAZE_KEYS), f"shapes only the maze exercise; {advice}")
    values.flag_number("--width", str(settings.width), SHORTEST_SIDE, LONGEST_SIDE)
    values.flag_number("--height", str(settings.height), SHORTEST_SIDE, LONGEST_SIDE)
    tell(*settings.generator().notices)
    return names, Settings()._replace(**{field: getattr(settings, field)
                                         for field in map(str.lower, MAZE_KEYS)})


def _students(args: Namespace) -> list[Pupil]:
    if args.names is None:
        for flag, given in ("--name-column", args.name_column), ("--encoding", args.encoding):
            if given:
                raise MazeError(f"{flag} needs a class list; give one with --names")
        count = values.flag_number("--count", args.count, 1, MOST_SHEETS)
        return [Pupil("", number) for number in range(1, count + 1)]
    names, notices, summary, ids = read_names(values.path(args.names), args.name_column,
                                              args.encoding or "utf-8")
    tell(*notices, summary)
    return list(enrol(names, ids))
