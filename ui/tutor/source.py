"""A student's file, read but not run."""

import ast
import os
import warnings
from importlib.util import decode_source
from symtable import symtable
from typing import NamedTuple

from mazegen.errors import nearest, printable
from mazegen.formats.files import read_bytes

MOST_SOURCE_BYTES = 1_000_000
SIGNATURES = {"generate": "generate(grid, rng)", "solve": "solve(maze, start, goal)"}


class Unfit(Exception):
    """The file holds nothing that can be run. The message is the verdict."""


class Source(NamedTuple):
    path: str
    text: str
    function: str  # a key of `SIGNATURES`

    @property
    def solves(self) -> bool:
        return self.function == "solve"

    @property
    def lines(self) -> tuple[str, ...]:
        """Numbered as Python numbers them: `splitlines` would also break at a form feed."""
        return tuple(printable(line.expandtabs(4)) for line in self.text.rstrip().split("\n"))


def read_source(path: str, wanted: str = "") -> Source:
    """`wanted` is the function that the task calls for, if it matters."""
    text = read_python(path)
    names = _top_level_names(text)
    allowed = [wanted] if wanted else list(SIGNATURES)
    found = [function for function in allowed if function in names]
    if len(found) > 1:
        raise Unfit("it defines both generate and solve; give each a file of its own")
    if not found:
        typos = [f"; did you mean {function} by {name}?" for name in names
                 if (function := nearest(name.lower(), allowed))]
        lacks = f"no {SIGNATURES[wanted]}" if wanted else "neither " + " nor ".join(
            SIGNATURES.values())
        raise Unfit(f"it defines {lacks} at its top level" + "".join(typos[:1]))
    return Source(os.path.abspath(path), text, found[0])


def read_python(path: str) -> str:
    """Decoded as Python itself would."""
    data = read_bytes(path, MOST_SOURCE_BYTES)
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise Unfit("Python cannot read it as text; save it as UTF-8") from None


def parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, "", "exec")  # it finds more errors than parsing does
            return ast.parse(text)
    except SyntaxError as error:
        where = f"line {error.lineno}" if error.lineno else "it"
        raise Unfit(f"{where} is not valid Python: {printable(error.msg)}") from None
    except ValueError:  # as Python 3.10 tells of a null byte
        raise Unfit("it is not plain text; save it as UTF-8") from None
    except (RecursionError, MemoryError):
        raise Unfit("it is nested too deeply for Python to read") from None


def _top_level_names(text: str) -> list[str]:
    parse(text)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        symbols = symtable(text, "", "exec").get_symbols()
    return [symbol.get_name() for symbol in symbols if symbol.is_local()]
