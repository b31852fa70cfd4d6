"""`check`: judge maze files by the maze rules and, if one is given, by a config."""

import json
from argparse import ArgumentParser, Namespace

from mazegen import Maze, MazeError
from mazegen.analysis import faults, pattern_faults
from mazegen.analysis.faults import Fault, Faults
from mazegen.analysis.rules import Report, abridged, examine, viewable
from mazegen.errors import counted
from mazegen.formats.detection import Format, format_of
from mazegen.formats.files import shown
from mazegen.formats.grid import maze_file
from mazegen.formats.grid.hexfile import HexFile
from mazegen.formats.grid.tiled_file import TiledFile
from mazegen.worlds.grid import Grid

from ..config.reader import load
from ..config.settings import Settings, spell
from ..console import complete, tell

VALID, FAULTY, UNREADABLE = 0, 1, 2


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="MAZE_FILE",
                        help="anyone's hex files, or ours of other grids")
    parser.add_argument("--config", metavar="CONFIG",
                        help="also hold them to its size, shape, endpoints, PERFECT and BRAID")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    parser.epilog = "exit status: 0 all valid; 1 faults were found; 2 a file could not be read"


def run(args: Namespace) -> int:
    settings, notices = (None, []) if args.config is None else load(args.config)
    tell(*notices)
    statuses = [_check(path, settings, args.json) for path in args.files]
    if len(statuses) > 1 and not args.json:
        print(f"\n{counted(len(statuses), 'file')}: {statuses.count(VALID)} valid, "
              f"{statuses.count(FAULTY)} faulty, {statuses.count(UNREADABLE)} unreadable")
    return max(statuses)


def _check(path: str, settings: Settings | None, as_json: bool) -> int:
    try:
        file = _read(path)
    except MazeError as error:
        tell(str(error))
        if as_json:
            _print_json(path, [Fault("unreadable", None, str(error))], perfect=False,
                        pac_man=False, loops=None, dead_ends=None, closed=None, width=None,
                        height=None)
        return UNREADABLE
    maze = viewable(file)
    if settings and settings.mask:  # which no file tells, and which may well leave out a corner
        maze.lattice.is_masked = True
    report = complete(examine(maze, file), "checking")
    if settings:
        report = _held_to(settings, file, maze, report)
    if as_json:
        _print_json(path, report.problems, perfect=report.perfect, pac_man=report.pac_man,
                    loops=report.loops, dead_ends=report.dead_ends, closed=report.closed,
                    width=file.width, height=file.height)
    else:
        from .printing import show_report

        show_report(shown(path), maze, report)
    return VALID if report.valid else FAULTY


def _read(path: str) -> HexFile | TiledFile:
    """Read a maze's file. One of no known format may be a damaged one, so it is tried too."""
    if (found := format_of(path)) and found not in (Format.HEX, Format.TILED):
        raise MazeError(f"{shown(path)} is {found.title}, and `check` judges only hex files; "
                        "`view` opens it")
    return maze_file.read(path)


def _held_to(settings: Settings, file: HexFile | TiledFile, maze: Maze, report: Report) -> Report:
    """Return the report, with the faults added that only the config can show."""
    wanted = settings.generator().lattice
    problems = [*report.problems, *_differences(wanted, file, maze)]
    if (maze.grid, file.width, file.height) == (wanted.kind, wanted.width, wanted.height):
        problems = [problem for problem in problems if problem.code != pattern_faults.CODE]
        is_42 = (settings.pattern == "42" and settings.pattern_file is None
                 and not (wanted.tiling or wanted.is_masked))
        compare = pattern_faults.unlike_a_42 if is_42 else pattern_faults.unlike
        problems += abridged(compare(maze.lattice, wanted))
    if settings.perfect and report.loops:
        problems.append(Fault("config", None, f"the maze has {counted(report.loops, 'loop')}, "
                              "but PERFECT=True allows none; close a wall in each"))
    elif not settings.perfect:
        dead_ends = abridged(faults.avoidable_dead_ends(maze)) if settings.braid == 100 else []
        report = report._replace(not_pac_man=report.not_pac_man + dead_ends)
        problems += [problem._replace(message=f"PERFECT=False: {problem.message}")
                     for problem in report.not_pac_man]
    return report._replace(problems=problems)


def _differences(grid: Grid, file: HexFile | TiledFile, maze: Maze) -> Faults:
    """Yield each way in which a file's size and ends differ from those of the config's grid."""
    for field, found, wanted in (("grid", maze.grid, grid.kind), ("width", file.width, grid.width),
                                 ("height", file.height, grid.height),
                                 ("entry", file.entry, grid.point(grid.entry)),
                                 ("exit", file.exit, grid.point(grid.exit))):
        if found not in (wanted, None):
            yield Fault("config", found if isinstance(found, tuple) else None,
                        f"the {field} is {spell(found)}, but the config says "
                        f"{field.upper()}={spell(wanted)}")


def _print_json(path: str, problems: list[Fault], **facts: int | None) -> None:
    listed = [{"code": code, "where": where, "message": text} for code, where, text, _ in problems]
    print(json.dumps({"file": path, "valid": not listed, **facts, "problems": listed}), flush=True)
