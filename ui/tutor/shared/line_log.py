"""What a traced run records of each line, for the debugger. Cells are the engine's vertices."""

from collections.abc import Mapping
from typing import NamedTuple

Key = int | str  # of a dict's entry: a cell, or else the hash of the student's key, written out


class Entry(NamedTuple):
    """One entry of a student's dict. If its key is a cell, its value may be drawn in the maze."""

    text: str
    number: float | None = None  # to write in the cell
    link: int | None = None  # to draw an arrow to


class Variable(NamedTuple):
    """One of a student's variables, just after it has changed."""

    texts: tuple[str, ...]  # of its value, or of a list's or a set's items
    fresh: tuple[int, ...] = ()  # which of the items the change brought
    brackets: str = ""  # if it is a collection
    size: int = 1
    cell: int | None = None  # if it is one
    entries: Mapping[Key, Entry | None] | None = None  # a dict's that changed, or are gone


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

    def entries(self) -> list[tuple[Key, Entry]]:
        """List the entries that it added to any dict, or changed."""
        return [(key, entry) for variable in self.changes.values() if variable and variable.entries
                for key, entry in variable.entries.items() if entry]
