"""What the text formats share: numbered lines, faults that name them, and our own first line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..errors import Ambiguous, Choice, MazeError, quoted

Line = tuple[int, str]  # its number, from 1, and its text

VERSIONS = {"maze": 1, "map": 1, "graph": 2}  # the latest of each
SPREADSHEET_ERROR = re.compile(
    r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)(?=[,;\t\n]|$)")

_NOT_EMPTY = re.compile(r"[^\n]+")
_SIGNATURE = re.compile(r"\s*# a-maze-ing (maze|map|graph) ([0-9]{1,9})\b")


def numbered(text: str, wanted: re.Pattern[str] = _NOT_EMPTY) -> Iterator[Line]:
    """Yield each line that is not empty, or just its `wanted` part. Lines end in \\n alone."""
    number, position = 1, 0
    for match in wanted.finditer(text):
        number += text.count("\n", position, match.start())
        position = match.end()
        yield number, match[0]


def uncommented(lines: Iterable[Line]) -> list[Line]:
    """Return the lines that hold more than a comment, without it or any `,` or `;` round them."""
    stripped = ((number, line.partition(" #")[0].strip(" \t,;")) for number, line in lines)
    return [(number, line) for number, line in stripped
            if line and not line.startswith(("#", "//", "```"))]


def is_mostly(answers: Sequence[object]) -> bool:
    """Tell whether more than half of the answers are true."""
    return 2 * len(list(filter(None, answers))) > len(answers)


def count_any(text: str, chars: str) -> int:
    """Count the characters of a text that are any of `chars`."""
    return sum(map(text.count, chars))


def fault(number: int, cause: object) -> MazeError:
    """Return an error that names its line. Line 0 stands for one that is not known."""
    return MazeError(f"line {number}: {cause}" if number else str(cause))


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Put a line's number before any fault."""
    try:
        yield
    except MazeError as error:
        raise fault(number, error) from None


def two_readings(number: int, text: str, *choices: Choice) -> Ambiguous:
    """Return the error for a line that can be read in either of two ways."""
    return Ambiguous(f"line {number}, {quoted(text, 30)}, can be read in two ways", choices)


def stray(line: Line, column: int, advice: str) -> MazeError:
    """Return the error for a character that fits no reading."""
    number, text = line
    char = text[column:column + 1] or " "
    what = "a byte that is not UTF-8" if char == "\ufffd" else quoted(char)
    return MazeError(f"line {number}, column {column + 1}: {what} does not fit; {advice}")


def signature(kind: str, version: int = 1) -> str:
    """Return the first line of a file in one of our own formats."""
    return f"# a-maze-ing {kind} {version}\n"


def signed_as(text: str) -> tuple[str, int] | None:
    """Return `maze`, `map` or `graph`, and the version, if the text starts with our signature."""
    if not (match := _SIGNATURE.match(text)):
        return None
    kind, version = match[1], int(match[2])
    if version > VERSIONS[kind]:
        raise MazeError(f"this is version {version} of the {kind} format, and this program "
                        f"reads up to version {VERSIONS[kind]}; upgrade it")
    return kind, version


def is_tiled_maze(text: str) -> bool:
    """Tell whether the text is signed as a maze whose cells are not squares."""
    signed = signed_as(text)
    return signed is not None and signed[0] == "maze"
