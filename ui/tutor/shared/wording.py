"""A student's values and exceptions, in few words."""

import linecache
import os
from collections.abc import Iterable, Sized
from itertools import groupby
from numbers import Number
from reprlib import Repr
from types import FrameType
from typing import Any

from mazegen.errors import nearest, printable

MOST_CHARACTERS = 200
MOST_CALLS = 8

_EXPLAINED: dict[type[BaseException], str] = {
    SystemExit: "tried to end the whole program; use return to end your function",
    EOFError: "asked for input, but nobody can type here; take that call out",
    RecursionError: "went deeper than Python lets calls go; check that the recursion stops, "
                    "and for a large maze keep a stack of your own in a list",
    MemoryError: "ran out of memory; look for a loop that keeps adding to a list",
}


class _Brief(Repr):
    """A short `repr` that is the same in every run."""

    def repr_set(self, x: Sized, level: int) -> str:
        return f"<{type(x).__name__} of {len(x)}>"  # `Repr` would sort it, at every step

    repr_frozenset = repr_set

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        return super().repr_dict(x, level) if len(x) <= self.maxdict else self.repr_set(x, level)

    def repr_float(self, x: float, level: int) -> str:
        return repr(round(x, 3))

    def repr_instance(self, x: Any, level: int) -> str:
        """Show an object by its first fields, with no address and no call of its `__repr__`."""
        if x is None or isinstance(x, (Number, range)):
            return super().repr_instance(x, level)
        if isinstance(x, tuple):
            return self.repr_tuple(x, level)
        fields = list(getattr(x, "__dict__", {}).items())[:3] if level > 1 else []
        inside = ", ".join(f"{name}={self.repr1(value, 1)}" for name, value in fields
                           if name[:1] != "_")
        return f"{type(x).__name__}({inside})" if inside else f"<{type(x).__name__}>"


_BRIEF = _Brief()
_BRIEF.maxlevel, _BRIEF.maxlist, _BRIEF.maxtuple = 3, 4, 4


def clipped(text: str) -> str:
    """Return a student's text made printable, and cut short if it is long."""
    return printable(text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}...")


def brief(value: object) -> str:
    """Return a short text for any value of a student's."""
    try:
        return clipped(_BRIEF.repr(value))
    except ValueError:  # an integer of thousands of digits
        return "..."


def figure(number: float) -> str:
    """Write a number without the noise of floating point."""
    return f"{number:.10g}"


def who(line: int) -> str:
    """Return the subject of a message: 'line 12', or 'it' if no line of their file is to blame."""
    return f"line {line}" if line else "it"


def sentence(words: str) -> str:
    """End some words with a full stop, unless they have an ending."""
    return words if not words or words.endswith((".", "?", "!")) else f"{words}."


def explain(error: BaseException) -> str:
    """Say what went wrong, in words that follow 'line 12'."""
    if isinstance(error, ModuleNotFoundError):
        return (f"imports {clipped(error.name or 'a module')}, which is not installed here, nor "
                "beside the file; install it or, if the course site renamed it, restore its name")
    if type(error) in _EXPLAINED:
        return _EXPLAINED[type(error)]
    words = f"raised {type(error).__name__}: {clipped(str(error))}".removesuffix(": ")
    if isinstance(error, AttributeError) and error.name:
        if guess := nearest(error.name, (name for name in dir(error.obj) if name[:1] != "_")):
            return f"{words}; did you mean {guess}?"
    return words


def chain_of_calls(stack: Iterable[tuple[FrameType, int]], path: str) -> tuple[str, ...]:
    """Return the lines of a traceback that are in their file, or in one beside it."""
    calls = []
    for frame, line in stack:
        file, function = frame.f_code.co_filename, frame.f_code.co_name
        if os.path.dirname(file) == os.path.dirname(path):
            where = "" if file == path else f" of {os.path.basename(file)}"
            calls.append(clipped(f"line {line}{where}, in {function}: "
                                 f"{linecache.getline(file, line).strip()}"))
    runs = [(call, len(list(same))) for call, same in groupby(calls)]
    chain = [f"{call}  ({times:,} times)" if times > 1 else call for call, times in runs]
    if len(chain) > MOST_CALLS:
        chain[2:3 - MOST_CALLS] = ["..."]
    return tuple(chain)
