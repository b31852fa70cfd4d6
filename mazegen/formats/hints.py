"""What the user says about a file, where its content cannot tell."""

from typing import NamedTuple

from ..errors import MazeError, quoted

FORMATS = "hex", "tiles", "walls", "graph", "edges", "adjacency", "matrix"
FIRST_LINES = "heading", "counts", "edge", "tree"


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
