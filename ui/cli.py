"""The command line: pick a command, run it, and turn any failure into one plain message."""

import argparse
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import NoReturn

from mazegen import MazeError, __version__
from mazegen.engine.algorithm import with_remedy
from mazegen.errors import nearest, printable, quoted
from mazegen.formats.files import reason, shown
from mazegen.worlds.world import Trait

from . import signals
from .commands.table import COMMANDS, MAIN_JOB
from .console import print_in, program, tell

DONE, FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130

_FLAG_FOR = {Trait.GOAL: "give one with --to", Trait.ONE_WAY: "--directed reads edges as arcs",
             Trait.TWO_WAY: "--undirected reads arcs as edges",
             Trait.NON_NEGATIVE: "--weight-column names others, or none",
             Trait.CAPACITIES: "--weight-column says which to use"}


class Help(argparse.RawDescriptionHelpFormatter):
    """Formats help with a usage line that leaves the options to the list below it."""

    def __init__(self, prog: str) -> None:
        super().__init__(f"{prog} [options]", width=79)  # to ask the terminal is slow

    def add_usage(self, usage: str | None, actions: Iterable[argparse.Action], groups: object,
                  prefix: str | None = None) -> None:
        super().add_usage(usage, [act for act in actions if not act.option_strings], [], prefix)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if unknown := re.match(r"unrecognized arguments: (--[\w-]+)", message):
            guess = nearest(unknown[1], re.findall(r"--[\w-]+", self.format_help()))
            message += f" (did you mean {guess}?)" if guess else ""
        raise MazeError(f"{printable(message)}; see {self.prog} --help")

    def _get_values(self, action: argparse.Action, arg_strings: list[str]) -> object:
        """Parse an argument, keeping the value of `--flag=--`, which older Pythons drop."""
        if action.option_strings and arg_strings == ["--"]:
            value = self._get_value(action, "--")
            self._check_value(action, value)
            return value
        return super()._get_values(action, arg_strings)


def main(argv: list[str] | None = None) -> int:
    try:
        print_in()
        with signals.unwinding():
            status = _dispatch(sys.argv[1:] if argv is None else argv)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except MazeError as error:
        tell(with_remedy(error, _FLAG_FOR))
        return BAD_INPUT
    except ModuleNotFoundError as error:  # a checkout runs on a bare Python, until it needs more
        tell(f"this needs the module {error.name}; install the program with: pip install .")
        return FAILED
    except signals.Stopped as stop:
        return stop.status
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
    chosen = COMMANDS.get(name, MAIN_JOB)
    parser = Parser(prog=f"{program()} {name}".strip().replace("%", "%%"),
                    description=chosen.purpose, allow_abbrev=False, formatter_class=Help)
    if not name:
        parser.add_argument("--version", action="version", version=f"a-maze-ing {__version__}")
        parser.epilog = "commands (each has its own --help):\n" + "\n".join(
            f"  {other:11}{summary}" for other, (_, summary) in COMMANDS.items())
    command = chosen.load()
    command.arguments(parser)
    return command.run(parser.parse_intermixed_args(argv[1:] if name else argv))


def _drop_output() -> None:
    """Send stdout nowhere, so that Python's last flush cannot fail."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
