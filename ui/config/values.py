"""From text to values. Each parser raises MazeError, saying what is allowed."""

import os
import re
from collections.abc import Callable, Iterable, Mapping

from mazegen import MazeError
from mazegen.decorate import patterns
from mazegen.engine.dice import Seed, clean_seed
from mazegen.errors import quoted
from mazegen.formats.grid.hexfile import parse_point
from mazegen.worlds.grid import Point

MAX_SPEED = 10_000_000

_TRUE, _FALSE = ("true", "yes", "y", "on", "1"), ("false", "no", "n", "off", "0")


def refusal(text: str, allowed: str) -> MazeError:
    return MazeError(f"{quoted(text)} is not {allowed}")


def whole(low: int, high: int, unit: str = "") -> Callable[[str], int]:
    """Return a parser of whole numbers from `low` to `high`, which may end in `unit`."""
    def parse(text: str) -> int:
        digits = text.strip().removesuffix(unit).strip()
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", digits) or not low <= int(digits) <= high:
            raise refusal(text, f"a whole number from {low:,} to {high:,}")
        return int(digits)

    return parse


def flag_number(flag: str, text: str, low: int, high: int) -> int:
    """Parse a flag's whole number. A refusal names the flag."""
    try:
        return whole(low, high)(text)
    except MazeError as error:
        raise MazeError(f"{flag}: {error}") from None


def flag_words(flag: str, text: str) -> list[str]:
    """Return a flag and its value as words, joined by = if the value starts with a dash."""
    return [f"{flag}={text}"] if text.startswith("-") else [flag, text]


def one_of(names: Iterable[str]) -> Callable[[str], str]:
    """Return a parser of some names. `auto` and `default` give the first."""
    choices = list(names)

    def parse(text: str) -> str:
        name = text.strip().lower()
        if name not in (*choices, "auto", "default"):
            raise refusal(text, f"one of {', '.join(choices)}")
        return name if name in choices else choices[0]

    return parse


def boolean(text: str) -> bool:
    word = text.strip().lower()
    if word not in _TRUE + _FALSE:
        raise refusal(text, "true or false (or yes/no, on/off, 1/0)")
    return word in _TRUE


def point(text: str) -> Point:
    if found := parse_point(text):
        return found
    raise refusal(text, "a cell; write x,y, from 0,0 at the top left")


def seed(text: str) -> Seed | None:
    return None if text.strip().lower() in ("", "none", "random", "false") else clean_seed(text)


def speed(text: str) -> float | None:
    if text.strip().lower() in ("auto", "default"):
        return None
    if not re.fullmatch(r"\s*[0-9]*\.?[0-9]+\s*", text) or not 0.01 <= float(text) <= MAX_SPEED:
        raise refusal(text, f"a number of steps a second, from 0.01 to {MAX_SPEED:,}")
    return float(text)


def path(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise refusal(text, "a file name")
    return os.path.expanduser(text)


def pattern(text: str) -> str | None:
    """Parse the text to draw. A word for "no" gives None, and one for "yes" the usual 42."""
    word = text.strip().lower()
    if word in (*_FALSE, "none"):
        return None
    return patterns.USUAL if word in _TRUE else patterns.from_text(text).name.strip().upper()


def pattern_file(text: str) -> str | None:
    if text.strip().lower() in ("none", "false"):
        return None
    return patterns.from_file(path(text)).name


def mask(text: str) -> str | None:
    from mazegen.decorate import outlines  # late, to keep the start quick

    if text.strip().lower() in ("none", "false"):
        return None
    outlines.read(path(text))  # so that a fault is reported with the others
    return path(text)


def flags_for(given: Mapping[str, str | None]) -> list[str]:
    """Return the words for each flag that has a value."""
    return [word for name, value in given.items() if value is not None
            for word in flag_words(f"--{name}", value)]
