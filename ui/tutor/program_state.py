"""A student's program as it stands after some line: all that a debugger's panel shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from mazegen.engine.watch import LEFT_OUT, Item, Program, Readout
from mazegen.worlds.world import World

from .tape import Call, LineRun
from .variables import Kind, Variable

T = TypeVar("T")

_BRACKETS = {Kind.LIST: "[]", Kind.SET: "{}", Kind.DICT: "{}"}


@dataclass
class ProgramState:
    """Cells are the engine's vertices. The drawn dicts go by their variables' names."""

    line: int = 0  # that has just run, from 1
    calls: list[Call] = field(default_factory=list)  # outermost first
    variables: dict[str, Variable] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)  # by that line
    numbers: dict[str, dict[int, float]] = field(default_factory=dict)  # from cells to numbers
    links: dict[str, dict[int, int]] = field(default_factory=dict)  # from cells to cells
    printed: list[str] = field(default_factory=list)  # the last few lines
    lines_printed: int = 0
    capped: bool = False  # the run was too long to follow further, so the rest stays as it was

    def advance(self, run: LineRun) -> None:
        self.changed = [change.name for change in run.changes if change.variable]
        if not run.number:
            self.capped = True
            return
        self.line = run.number
        self.calls[run.calls_kept:] = run.calls
        if run.printed:
            self.lines_printed, self.printed = run.printed
        for name, variable, numbers, links in run.changes:
            if variable:
                self.variables[name] = variable
            else:
                self.variables.pop(name, None)
            is_dict = bool(variable and variable.kind is Kind.DICT)
            _update(self.numbers, name, numbers, is_dict)
            _update(self.links, name, links, is_dict)

    def program(self, world: World) -> Program:
        return Program([readout(world, variable, name in self.changed)
                        for name, variable in self.variables.items()],
                       self.calls, self.printed, self.lines_printed, self.capped)


def readout(world: World, variable: Variable, changed: bool = False) -> Readout:
    def text(item: Item) -> str:
        cells = "-".join(names := list(map(world.name, item.cells)))
        if variable.kind is Kind.DICT:
            return ": ".join(filter(None, [cells, item.note]) if item.note else names)
        return " ".join(filter(None, [item.note, cells]))

    texts = list(map(text, variable.items))
    if variable.size > len(texts) and LEFT_OUT not in texts:
        texts.append(LEFT_OUT)
    return Readout(variable.name, texts, _BRACKETS.get(variable.kind, ""), variable.size, changed,
                   variable.fresh if changed else ())


def _update(drawn: dict[str, dict[int, T]], name: str, entries: Mapping[int, T | None],
            is_dict: bool) -> None:
    cells = drawn.setdefault(name, {})
    for cell, entry in entries.items():
        if entry is None:
            cells.pop(cell, None)
        else:
            cells[cell] = entry
    if not (cells and is_dict):
        del drawn[name]
