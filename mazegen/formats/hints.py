"""What the user says about a file, where its content cannot tell."""

from typing import NamedTuple

from ..errors import Choice, MazeError, quoted

FORMATS = "hex", "tiles", "walls", "graph", "edges", "adjacency", "matrix"
FIRST_LINE_WORDS = {"heading": "a heading", "counts": "counts of vertices and edges",
                    "edge": "an edge", "tree": "the size of a tree that queries follow"}
FIRST_LINES = tuple(FIRST_LINE_WORDS)


def first_line_as(name: str, words: str = "") -> Choice:
    """Return one choice of `--first-line`, in its usual words unless others are given."""
    return words or FIRST_LINE_WORDS[name], {"first_line": name}


class Hints(NamedTuple):
    """The flags, each None where the file is to decide; and the name that the file was given."""

    format: str | None = None
    directed: bool | None = None
    first_line: str | None = None
    weight_column: str | None = None  # a heading, a number from 1, an attribute or `none`
    ending: str = ""  # of the file's name, such as `.dot`

    def check(self) -> None:
        """Refuse a format or a first line that is none of the choices."""
        for what, given, choices in (("format", self.format, FORMATS),
                                     ("first line", self.first_line, FIRST_LINES)):
            if given is not None and given not in choices:
                raise MazeError(f"the {what} is {quoted(given)}; it must be one of "
                                + ", ".join(choices))

    @property
    def ignores_weights(self) -> bool:
        return (self.weight_column or "").lower() == "none"
