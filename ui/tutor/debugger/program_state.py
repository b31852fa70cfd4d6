"""A student's program as it stands after some line: all that a debugger's panel shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from mazegen.engine.watch import LEFT_OUT, Item, Program, Readout
from mazegen.worlds.world import World

from ..shared.run_log import Call, LineRun, ValueKind, Variable

T = TypeVar("T")

MOST_ENTRIES = 400  # that are shown of a dict
_BRACKETS = {ValueKind.LIST: "[]", ValueKind.SET: "{}", ValueKind.DICT: "{}"}


@dataclass
class ProgramState:
    """The variables, calls and prints so far. Cells are the engine's vertices."""

    line: int = 0  # that has just run, from 1
    calls: list[Call] = field(default_factory=list)  # outermost first
    variables: dict[str, Variable] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)  # by that line
    entries: dict[str, dict[int, Item]] = field(default_factory=dict)  # each dict's, newest last
    numbers: dict[str, dict[int, float]] = field(default_factory=dict)  # from cells to numbers
    links: dict[str, dict[int, int]] = field(default_factory=dict)  # from cells to cells
    printed: list[str] = field(default_factory=list)  # the last few lines
    lines_printed: int = 0
    capped: bool = False  # the run was too long to follow further, so the rest stays as it was

    def advance(self, run: LineRun) -> None:
        """Take in one more line."""
        self.changed = [change.name for change in run.changes if change.variable]
        if not run.number:
            self.capped = True
            return
        self.line = run.number
        self.calls[run.calls_kept:] = run.calls
        if run.printed:
            self.lines_printed, self.printed = run.printed
        for name, variable, entries, numbers, links in run.changes:
            if variable:
                self.variables[name] = variable
            else:
                self.variables.pop(name, None)
            is_dict = bool(variable and variable.kind is ValueKind.DICT)
            _update(self.entries, name, entries, is_dict)
            _update(self.numbers, name, numbers, is_dict)
            _update(self.links, name, links, is_dict)

    def program(self, world: World) -> Program:
        """Return the state as the panel wants it."""
        return Program([self.readout(world, name) for name in self.variables],
                       self.calls, self.printed, self.lines_printed, self.capped)

    def readout(self, world: World, name: str) -> Readout:
        """Return one variable as the panel wants it. Of a dict, the newest entries come first."""
        kind, size, items, fresh = self.variables[name]
        if entries := self.entries.get(name):
            items = tuple(islice(reversed(entries.values()), MOST_ENTRIES))
        texts = [_text(world, kind, item) for item in items]
        if size > len(texts) and LEFT_OUT not in texts:
            texts.append(LEFT_OUT)
        changed = name in self.changed
        return Readout(name, texts, _BRACKETS.get(kind, ""), size, changed,
                       fresh if changed else ())


def _text(world: World, kind: ValueKind, item: Item) -> str:
    """Write one item of a variable, with its cells by name."""
    cells = "-".join(names := list(map(world.name, item.cells)))
    if kind is ValueKind.DICT:
        return ": ".join(filter(None, [cells, item.note]) if item.note else names)
    return " ".join(filter(None, [item.note, cells]))


def _update(dicts: dict[str, dict[int, T]], name: str, entries: Mapping[int, T | None],
            is_dict: bool) -> None:
    """Apply changed entries to the dict called `name`, and drop it if it is empty or gone."""
    known = dicts.setdefault(name, {})
    for key, entry in entries.items():
        known.pop(key, None)
        if entry is not None:
            known[key] = entry
    if not (known and is_dict):
        del dicts[name]
