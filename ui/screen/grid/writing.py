"""The text that goes on a maze or a map."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

MOST_LABELLED = 2_500  # cells


class Writing(NamedTuple):
    """What to write in a maze, where there is room."""

    labels: Callable[[int], Sequence[str]] | None = None  # by cell
    weights: Callable[[int], int] | None = None  # by wall
    tags: Mapping[tuple[int, ...], str] = {}  # by a cell, or by the two cells of a wall
    links: Callable[[int], int] | None = None  # by cell: its parent
