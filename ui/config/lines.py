"""Read KEY=VALUE lines, as people really write them. Configs and lessons both use this.

configparser cannot serve: it folds an indented key into the value above, and keeps no line numbers.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mazegen import MazeError
from mazegen.errors import counted, quoted

MAX_FILE_BYTES = 1_000_000
MOST_PROBLEMS = 30

_QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019"}


class KeyValue(NamedTuple):
    number: int
    key: str  # in upper case; "[" for a section's header, whose name is the value
    value: str
    fault: str = ""  # what is wrong with the value's spelling, which matters if the key is ours


class Complaints:
    """Gathers what is wrong with a file, to report it all at once."""

    def __init__(self, file_name: str) -> None:
        self.file_name = file_name
        self._found: list[tuple[float, str]] = []

    def add(self, line: int | None, message: str) -> None:
        """Record a complaint. Line 0 is the file as a whole, and None the command line."""
        place = "" if line is None else f"{self.file_name}{f', line {line}' if line else ''}: "
        self._found.append((line or float("inf"), place + message))

    def check(self) -> None:
        """Raise MazeError with all the complaints, in line order, if there are any."""
        messages = [message for _, message in sorted(self._found, key=lambda found: found[0])]
        if extra := messages[MOST_PROBLEMS:]:
            messages[MOST_PROBLEMS:] = [f"and {counted(len(extra), 'more problem')}"]
        if messages:
            raise MazeError("\n".join(messages))


def read_lines(text: str, problems: Complaints) -> Iterator[KeyValue]:
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = raw.strip().strip("\ufeff\u200b\x1a").strip()
        if not line or line.startswith(("#", ";")):
            continue
        bare = _without_comment(line)
        if bare.startswith("[") and bare.endswith("]") and "=" not in bare:
            yield KeyValue(number, "[", bare[1:-1].strip())
        elif "=" in bare[1:]:
            key, _, value = line.partition("=")
            name = "_".join(key.upper().replace("-", " ").split())
            yield KeyValue(number, name, *_unquote(value))
        else:
            problems.add(number, f"{quoted(bare)} is not KEY=VALUE; a comment starts with #")


def _without_comment(text: str) -> str:
    return re.split(r"\s#", text, maxsplit=1)[0].strip()


def _unquote(raw: str) -> tuple[str, str]:
    """Return a value without its quotes or its comment, and any fault in its spelling."""
    text = raw.strip()
    if closing := _QUOTES.get(text[:1]):
        value, closed, rest = text[1:].partition(closing)
        if not closed:
            return text, "its quote is never closed"
        if rest.strip() and not rest.strip().startswith("#"):
            return text, "text follows its closing quote"
    else:
        value = _without_comment(raw)
    return value, "it is not UTF-8; save the file as UTF-8" if "\ufffd" in value else ""
