"""The library's one exception, and the wording that its messages share."""

from collections.abc import Iterable


class MazeError(ValueError):
    """Bad settings or input. The message is a sentence for the user."""


def printable(text: str) -> str:
    """Spell out control characters, so that a terminal shows them and does not obey them."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, fit to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * limit:
        return "a huge number"  # str() refuses integers of thousands of digits
    text = str(value)
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    """'1 cell', '1,200 cells'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` seems to be a misspelling of."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], list(choices), n=1, cutoff=0.75)), None)
