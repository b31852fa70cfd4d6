"""A student's values and exceptions, in few words."""

from collections.abc import Sized
from reprlib import Repr

from mazegen.errors import nearest, printable

MOST_CHARACTERS = 200

_EXPLAINED: dict[type[BaseException], str] = {
    SystemExit: "tried to end the whole program; use return to end your function",
    EOFError: "asked for input, but nobody can type here; use only your function's arguments",
    RecursionError: "went deeper than Python lets calls go; check that the recursion stops, "
                    "and for a large maze keep a stack of your own in a list",
    MemoryError: "ran out of memory; look for a loop that keeps adding to a list",
}


class _Brief(Repr):
    def repr_set(self, x: Sized, level: int) -> str:
        return f"<{type(x).__name__} of {len(x)}>"  # `Repr` would sort it, at every step

    repr_frozenset = repr_dict = repr_set


_BRIEF = _Brief()
_BRIEF.maxlevel, _BRIEF.maxlist, _BRIEF.maxtuple = 3, 3, 4


def clipped(text: str) -> str:
    return printable(text[:MOST_CHARACTERS]) + "..." * (len(text) > MOST_CHARACTERS)


def brief(value: object) -> str:
    try:
        return clipped(_BRIEF.repr(value))
    except ValueError:  # an integer of thousands of digits
        return "..."


def explain(error: BaseException) -> str:
    """What a line did, to follow 'line 12'."""
    if type(error) in _EXPLAINED:
        return _EXPLAINED[type(error)]
    words = f"raised {type(error).__name__}: {clipped(str(error))}".removesuffix(": ")
    if isinstance(error, AttributeError) and error.name:
        if guess := nearest(error.name, (name for name in dir(error.obj) if name[:1] != "_")):
            return f"{words}; did you mean {guess}?"
    return words
