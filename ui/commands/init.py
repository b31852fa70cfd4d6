"""`init`: write a commented config."""

import os
from argparse import ArgumentParser, Namespace
from textwrap import wrap

from mazegen import MazeError
from mazegen.formats.files import is_device, shown, write_text

from ..config import values
from ..config.keys import KEYS
from ..console import command_line, program, tell


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="config.txt", metavar="FILE",
                        help="where to write it (default: config.txt)")


def run(args: Namespace) -> int:
    path = values.path(args.file)
    if os.path.lexists(path) and not is_device(path):
        raise MazeError(f"{shown(path)} already exists, and is left as it is; give another name")
    write_text(path, template())
    tell(f"wrote {shown(path)}; start it with: {program()} {command_line([path])}")
    return 0


def template() -> str:
    lines = ["# A-Maze-ing. One KEY=VALUE a line; # starts a comment.",
             "# The first six keys are required. Remove the # before any other to set it."]
    for key in KEYS.values():
        comment = wrap(key.help, 76, break_on_hyphens=False)
        lines += ["", *(f"# {line}" for line in comment),
                  f"{'' if key.required or key.name == 'SEED' else '#'}{key.name}={key.example}"]
    return "\n".join(lines) + "\n"
