"""What a traced run records of each line, for the debugger. Cells are the engine's vertices."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from mazegen.engine.watch import Item

Key = int | str  # of a dict's entry: a cell, or else the hash of the student's key, written out


class ValueKind(Enum):
    CELL = auto()
    VALUE = auto()  # a number, or anything else that is shown as text
    LIST = auto()  # or a deque
    SET = auto()
    DICT = auto()


class Entry(NamedTuple):
    """One entry of a student's dict. If its key is a cell, its value may be drawn in the maze."""

    item: Item
    number: float | None = None  # to write in the cell
    link: int | None = None  # to draw an arrow to


class Variable(NamedTuple):
    """One of a student's variables, just after it has changed."""

    kind: ValueKind
    size: int
    items: tuple[Item, ...]  # one, for a cell or a value; none, for a dict
    fresh: tuple[int, ...]  # which of the items the change brought
    entries: Mapping[Key, Entry | None] = {}  # those of a dict that changed; None if it is gone


class Call(NamedTuple):
    """A call that has not yet returned."""

    text: str  # as in 'dfs((1, 0))'
    line: int  # where it was made, or 0 if we made it


class LineRun(NamedTuple):
    """One of a student's lines that has run, and what it changed."""

    number: int  # from 1; 0 says that no more lines were recorded
    acts_before: int
    calls_kept: int  # how much of the line before's stack is still there
    calls: tuple[Call, ...]  # and what lies on top of that
    changes: dict[str, Variable | None]  # by name, as in 'self.queue'; None once out of reach
    printed: tuple[int, list[str]] | None  # if it printed: how many lines so far, and the last few
