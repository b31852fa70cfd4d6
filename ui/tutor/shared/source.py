"""A student's file, read but not run."""

import ast
import os
import warnings
from importlib.util import decode_source
from pathlib import Path
from symtable import Symbol, symtable
from typing import NamedTuple

from mazegen.errors import nearest, printable
from mazegen.formats.files import read_bytes, shown

MOST_SOURCE_BYTES = 1_000_000
SIGNATURES = {"generate": "generate(grid, rng)", "solve": "solve(maze, start, goal)"}
_HOW_TO_OPEN = {".zip": "it is a zip; unpack it, and mark its folder",
                ".ipynb": "it is a notebook; export it as a Python script, and mark that",
                ".pdf": "it is a PDF; ask for the .py file, or read it yourself"}


class Unrunnable(Exception):
    """The file holds nothing that can be run. The message is the verdict."""


class Unopenable(Unrunnable):
    """The file may be right for all that we can tell, so a person must look at it."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"it could not be opened: {cause}")


class SourceFile(NamedTuple):
    """A student's file, and which of the two functions it offers."""

    path: str
    text: str
    function: str  # a key of `SIGNATURES`
    warning: str = ""  # why Python itself might refuse it

    @property
    def name(self) -> str:
        return shown(os.path.basename(self.path))

    @property
    def solves(self) -> bool:
        return self.function == "solve"

    @property
    def lines(self) -> tuple[str, ...]:
        """Return the lines as Python numbers them: `splitlines` would break at a form feed too."""
        return tuple(printable(line.expandtabs(4)) for line in self.text.rstrip().split("\n"))


def read_source(path: str, wanted: str = "") -> SourceFile:
    """Read a file that must define the function `wanted`, or else either one."""
    if os.path.isdir(path):
        raise Unopenable("there is no file in it; ask for the work again")
    ending = Path(path).suffix.lower()
    if ending in _HOW_TO_OPEN:
        raise Unopenable(_HOW_TO_OPEN[ending])
    try:
        text, warning = read_python(path)
        return SourceFile(os.path.abspath(path), text, _function_in(text, wanted), warning)
    except Unrunnable:
        if ending == ".py":
            raise
        raise Unopenable("it is not a Python file; save its code as a .py file, or read it "
                         "yourself") from None


def is_clutter(path: Path) -> bool:
    """Tell whether a file or a folder is a tool's, such as .git, __MACOSX or a virtualenv."""
    return (path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX")
            or os.path.exists(path / "pyvenv.cfg"))


def _function_in(text: str, wanted: str) -> str:
    """Return which of generate and solve some code defines, or raise Unrunnable."""
    names = [symbol.get_name() for symbol in top_level_symbols(text)]
    allowed = [wanted] if wanted else list(SIGNATURES)
    found = [function for function in allowed if function in names]
    if len(found) > 1:
        raise Unrunnable("it defines both generate and solve; give each a file of its own")
    if not found:
        typos = [f"; did you mean {function} by {name}?" for name in names
                 if (function := nearest(name.lower(), allowed))]
        lacks = f"no {SIGNATURES[wanted]}" if wanted else "neither " + " nor ".join(
            SIGNATURES.values())
        raise Unrunnable(f"it defines {lacks} at its top level" + "".join(typos[:1]))
    return found[0]


def read_python(path: str) -> tuple[str, str]:
    """Return a file's text as Python would decode it, and a warning if Python could not."""
    data = read_bytes(path, MOST_SOURCE_BYTES)
    if b"\0" in data:
        raise Unopenable("it is not plain text; save it as UTF-8")
    try:
        return decode_source(data), ""
    except (SyntaxError, UnicodeError, LookupError):
        return (data.decode(errors="replace").replace("\r\n", "\n"),
                "some of its bytes are not UTF-8, so Python may refuse it; save it as UTF-8")


def parse(text: str) -> ast.Module:
    """Return the syntax tree of some code, or raise Unrunnable."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, "", "exec")  # it finds more errors than parsing does
            return ast.parse(text)
    except SyntaxError as error:
        if "\ufffd" in (error.text or error.msg):
            raise Unopenable("some of its bytes are not UTF-8; save it as UTF-8") from None
        where = f"line {error.lineno}" if error.lineno else "it"
        raise Unrunnable(f"{where} is not valid Python: {printable(error.msg)}") from None
    except (RecursionError, MemoryError):
        raise Unrunnable("it is nested too deeply for Python to read") from None


def top_level_symbols(text: str) -> list[Symbol]:
    """List what a file defines or imports at its top level, or raise Unrunnable."""
    parse(text)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        symbols = symtable(text, "", "exec").get_symbols()
    return [symbol for symbol in symbols if symbol.is_local()]
