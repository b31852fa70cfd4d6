"""A student's file, read but not run."""

import os
import re
import warnings
from symtable import symtable
from typing import NamedTuple

from mazegen.errors import nearest, printable
from mazegen.formats.files import read_text

MOST_SOURCE_BYTES = 1_000_000
SIGNATURES = {"generate": "generate(grid, rng)", "solve": "solve(maze, start, goal)"}


class Unfit(Exception):
    """The file holds nothing that can be run. The message is the verdict."""


class Source(NamedTuple):
    path: str
    text: str
    function: str  # a key of `SIGNATURES`

    @property
    def lines(self) -> tuple[str, ...]:
        return _lines(self.text)


def read_source(path: str) -> Source:
    text = read_text(path, MOST_SOURCE_BYTES)
    names = _top_level_names(text)
    found = [function for function in SIGNATURES if function in names]
    if len(found) > 1:
        raise Unfit("it defines both generate and solve; give each a file of its own")
    if not found:
        typos = [f"; did you mean {function} by {name}?" for name in names
                 if (function := nearest(name.lower(), SIGNATURES))]
        raise Unfit(f"it defines neither {' nor '.join(SIGNATURES.values())} at its top level"
                    + "".join(typos[:1]))
    return Source(os.path.abspath(path), text, found[0])


def _top_level_names(text: str) -> list[str]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, "", "exec")  # it finds more errors than `symtable` does
            symbols = symtable(text, "", "exec").get_symbols()
    except SyntaxError as error:
        raise Unfit(f"line {error.lineno} is not valid Python: {printable(error.msg)}") from None
    except (RecursionError, MemoryError):
        raise Unfit("it is nested too deeply for Python to read") from None
    return [symbol.get_name() for symbol in symbols if symbol.is_local()]


def _lines(text: str) -> tuple[str, ...]:
    """Numbered as Python numbers them: `splitlines` would also break at a form feed."""
    return tuple(printable(line.expandtabs(4)) for line in re.split(r"\r\n?|\n", text.rstrip()))
