"""`worksheet`: a page of exercises for each student, and the answer key."""

import os
from argparse import ArgumentParser, Namespace

from mazegen import MazeError
from mazegen.engine.dice import Seed, new_seed
from mazegen.engine.jobs import Job
from mazegen.errors import counted, quoted
from mazegen.formats.files import replacing, shown, write_text

from ..config import reader, values
from ..config.keys import KEYS
from ..config.settings import Settings
from ..console import complete, tell
from ..worksheets import pages
from ..worksheets.class_list import read_names
from ..worksheets.exercises import EXERCISES, MAZE, Exercise
from ..worksheets.students import MOST_SHEETS, Pupil, enrol, tidy

MAZE_KEYS = ("WIDTH", "HEIGHT", "ENTRY", "EXIT", "ALGORITHM", "PATTERN", "PATTERN_FILE")
SHORTEST_SIDE, LONGEST_SIDE = 6, 50  # enough for forks, and still room for a pencil
MOST_EXERCISES = 4
LONGEST_TITLE = 100


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT.html", help="the sheets; the key goes in OUT-key.html")
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--count", metavar="N", help=f"numbered sheets, up to {MOST_SHEETS:,}")
    who.add_argument("--names", metavar="FILE", help="a name a line, or CSV with a header")
    parser.add_argument("--name-column", metavar="HEADING", action="append", default=[],
                        help="a column that holds names; repeat it for each part of a name")
    parser.add_argument("--encoding", metavar="NAME",
                        help="the class list's, if it is not UTF-8: often cp1252 from Excel")
    parser.add_argument("--exercises", metavar="A,B", default="bfs,kruskal,dijkstra,maze",
                        help=f"up to {MOST_EXERCISES} of {', '.join(EXERCISES)} "
                             "(default: %(default)s)")
    parser.add_argument("--title", default="Maze algorithms", help="the heading of each sheet")
    parser.add_argument("--force", action="store_true", help="replace existing files")
    reader.add_flags(parser, without=KEYS.keys() - {"SEED", *MAZE_KEYS})
    parser.epilog = ("--seed is for the whole class. The other settings shape the maze exercise,\n"
                     f"whose sides are {SHORTEST_SIDE} to {LONGEST_SIDE} cells.")


def run(args: Namespace) -> int:
    out, key = _paths(args.out, args.force)
    settings, _ = reader.load(None, args)
    exercises, title = _exercises(args, settings), tidy(args.title)
    if len(title) > LONGEST_TITLE:
        raise MazeError(f"--title: {quoted(title)} is over {LONGEST_TITLE} characters long")
    students = list(enrol(_names(args)))
    seed = new_seed() if settings.seed is None else settings.seed
    sheets, answers = complete(_compose(title, seed, students, exercises), "making sheets")
    with replacing(out) as sheets_file:  # neither takes its place until both are written
        sheets_file.write(sheets.encode())
        sheets_file.flush()
        write_text(key, answers)
    tell(f"wrote {counted(len(students), 'sheet')} to {shown(out)}, and the key to {shown(key)}")
    if settings.seed is None:
        tell(f"seed {seed}: to add a student and keep the others' sheets, use --seed {seed}")
    return 0


def _paths(text: str, force: bool) -> tuple[str, str]:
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


def _exercises(args: Namespace, settings: Settings) -> list[Exercise]:
    names = args.exercises.lower().replace(",", " ").split()
    if not 0 < len(names) == len(EXERCISES.keys() & names) <= MOST_EXERCISES:
        raise MazeError(f"--exercises: {quoted(args.exercises)} is not 1 to {MOST_EXERCISES} "
                        f"different names out of {', '.join(EXERCISES)}")
    for key in map(KEYS.__getitem__, MAZE_KEYS):
        if MAZE.name not in names and getattr(args, key.field) is not None:
            raise MazeError(f"{key.flag} shapes only the maze exercise; add maze to --exercises")
    values.flag_number("--width", str(settings.width), SHORTEST_SIDE, LONGEST_SIDE)
    values.flag_number("--height", str(settings.height), SHORTEST_SIDE, LONGEST_SIDE)
    for notice in settings.generator().notices:
        tell(notice)
    table = {**EXERCISES, MAZE.name: MAZE._replace(settings=settings)}
    return [table[name] for name in names]


def _names(args: Namespace) -> list[str]:
    if args.names is None:
        for flag, given in ("--name-column", args.name_column), ("--encoding", args.encoding):
            if given:
                raise MazeError(f"{flag} needs a class list; give one with --names")
        return [""] * values.flag_number("--count", args.count, 1, MOST_SHEETS)
    names, notices, summary = read_names(values.path(args.names), args.name_column,
                                         args.encoding or "utf-8")
    for notice in *notices, summary:
        tell(notice)
    return names


def _compose(title: str, seed: Seed, students: list[Pupil],
             exercises: list[Exercise]) -> Job[tuple[str, str]]:
    sheets, answers = [], []
    for student in students:
        problems = [exercise.deal(seed, student) for exercise in exercises]
        sheets.append(pages.sheet(title, student, problems))
        answers.append(pages.answers(student, problems))
        yield len(sheets) / len(students)
    return pages.worksheets(title, sheets), pages.key(title, seed, answers)
