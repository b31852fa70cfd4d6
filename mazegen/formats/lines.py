"""What the text formats share: numbered lines, faults that name them, and our own first line."""

import re
from collections.abc import Iterator

from ..errors import MazeError, quoted

Line = tuple[int, str]  # its number, from 1, and its text

VERSION = 1

_NOT_EMPTY = re.compile(r"[^\n]+")
_SIGNATURE = re.compile(r"\s*# a-maze-ing (map|graph) ([0-9]{1,9})\b")


def numbered(text: str) -> Iterator[Line]:
    """Each line that is not empty. The text's lines end in \\n alone."""
    number, position = 1, 0
    for match in _NOT_EMPTY.finditer(text):
        number += match.start() - position
        position = match.end()
        yield number, match[0]


def fault(number: int, cause: object) -> MazeError:
    """Line 0 stands for one that is not known."""
    return MazeError(f"line {number}: {cause}" if number else str(cause))


def stray(line: Line, column: int, advice: str) -> MazeError:
    """For a character that fits no reading."""
    number, text = line
    char = text[column:column + 1] or " "
    what = "a byte that is not UTF-8" if char == "\ufffd" else quoted(char)
    return MazeError(f"line {number}, column {column + 1}: {what} does not fit; {advice}")


def signature(kind: str) -> str:
    """The first line of a map or a graph that we write."""
    return f"# a-maze-ing {kind} {VERSION}\n"


def signed_as(text: str) -> str | None:
    """`map` or `graph`, if the text starts with our signature."""
    match = _SIGNATURE.match(text)
    if match and int(match[2]) > VERSION:
        raise MazeError(f"this is version {match[2]} of the {match[1]} format, and this program "
                        f"reads up to version {VERSION}; upgrade it")
    return match[1] if match else None
