"""The library's exceptions, and the wording that their messages share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

Choice = tuple[str, dict[str, Any]]  # words for a menu, and the options that read a file that way


class MazeError(ValueError):
    """Bad settings or input. The message is a sentence for the user."""


class Ambiguous(MazeError):
    """A file can be read in several ways. The message is `doubt`, and each choice with its flag."""

    def __init__(self, doubt: str, choices: Sequence[Choice]) -> None:
        super().__init__(doubt, choices)
        self.doubt, self.choices = doubt, list(choices)

    def __str__(self) -> str:
        return f"{self.doubt}; give {self.list_choices(_flags)}"

    def list_choices(self, spell: Callable[[Mapping[str, Any]], str]) -> str:
        """Join the choices into a phrase, given a way to spell each one's options."""
        return ", or ".join(f"{spell(options)} for {words}" for words, options in self.choices)


def _flags(options: Mapping[str, Any]) -> str:
    """Spell the options of a choice as they are typed in a command."""
    from shlex import quote

    return " ".join(("--directed" if value else "--undirected") if name == "directed"
                    else f"--{name.replace('_', '-')} {quote(printable(value))}"
                    for name, value in options.items())


def printable(text: str) -> str:
    """Spell out control characters, so that a terminal shows them and does not obey them."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object, limit: int = 60) -> str:
    """Return a user's value in quotes, cut short and made safe for a message."""
    if isinstance(value, int) and value.bit_length() > 4 * limit:
        return "a huge number"  # str() refuses integers of thousands of digits
    text = str(value)
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return a count with its noun, as in '1 cell' and '1,200 cells'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def size_and_direction(vertices: int, edges: int, directed: bool) -> str:
    """Describe a graph, as in '10 vertices, 16 edges, undirected'."""
    return (f"{counted(vertices, 'vertex', 'vertices')}, {counted(edges, 'edge')}, "
            f"{'directed' if directed else 'undirected'}")


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `word` seems to be a misspelling of, if any."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], list(choices), n=1, cutoff=0.75)), None)
