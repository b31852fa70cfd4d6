"""The command line: pick a command, run it, and turn any failure into one plain message."""

import argparse
import os
import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from mazegen import MazeError, __version__
from mazegen.errors import nearest, printable, quoted
from mazegen.formats.files import reason, shown

from .console import program, tell

COMMANDS = {
    "init": ("init", "write a commented config file"),
    "view": ("view", "open a maze file to solve, flood, play or edit"),
    "check": ("check", "judge maze files by the maze rules"),
    "export": ("export", "save a maze as PNG, SVG, GIF, text or numbered frames"),
    "stats": ("stats", "compare the generators and the solvers over many seeds"),
    "lesson": ("lesson", "open a prepared demonstration"),
    "worksheet": ("worksheet", "make printable exercises and their answer key"),
    "try": ("try_out", "check your own generator or solver, then animate it"),
}
MAIN_JOB = ("main_job", "Make a maze, write it to a hex file, and animate it step by step.")

DONE, FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if unknown := re.match(r"unrecognized arguments: (--[\w-]+)", message):
            guess = nearest(unknown[1], re.findall(r"--[\w-]+", self.format_usage()))
            message += f" (did you mean {guess}?)" if guess else ""
        raise MazeError(f"{printable(message)}; see {self.prog} --help")


def main(argv: list[str] | None = None) -> int:
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except MazeError as error:
        tell(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        _drop_output()
        return DONE
    except OSError as error:
        tell(f"cannot write {shown(error.filename or 'the output')}: {reason(error)}")
        _drop_output()
        return FAILED


def _dispatch(argv: list[str]) -> int:
    name = argv[0] if argv and argv[0] in COMMANDS else ""
    if argv and not name and not os.path.exists(argv[0]) and argv[0].isalpha() and (
            guess := nearest(argv[0], COMMANDS)):
        raise MazeError(f"{quoted(argv[0])} is neither a file nor a command; did you mean {guess}?")
    module, purpose = COMMANDS.get(name, MAIN_JOB)
    command = import_module(f".commands.{module}", __package__)
    parser = Parser(prog=f"{program()} {name}".strip().replace("%", "%%"), description=purpose,
                    allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter)
    if not name:
        parser.add_argument("--version", action="version", version=f"a-maze-ing {__version__}")
        parser.epilog = "commands (each has its own --help):\n" + "\n".join(
            f"  {other:11}{summary}" for other, (_, summary) in COMMANDS.items())
    command.arguments(parser)
    status: int = command.run(parser.parse_intermixed_args(argv[bool(name):]))
    return status


def _drop_output() -> None:
    """Or Python would try to flush it once more on leaving, and complain."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
