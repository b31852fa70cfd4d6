"""A student's program as it stands after some line: all that a debugger's panel shows."""

from dataclasses import dataclass, field
from itertools import islice

from mazegen.engine.tables import NOWHERE
from mazegen.engine.watch import LEFT_OUT, Program, Readout

from ..shared.line_log import Call, Entry, Key, LineRun, Variable
from ..shared.wording import figure

MOST_ENTRIES = 400  # that are shown of a dict


@dataclass
class ProgramState:
    """The variables, calls and prints so far. Cells are the engine's vertices."""

    line: int = 0  # that has just run, from 1
    calls: list[Call] = field(default_factory=list)  # outermost first
    variables: dict[str, Variable] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)  # by that line
    dicts: dict[str, dict[Key, Entry]] = field(default_factory=dict)  # newest entry last
    printed: list[str] = field(default_factory=list)  # the last few lines
    lines_printed: int = 0
    capped: bool = False  # the run was too long to follow further, so the rest stays as it was

    def advance(self, run: LineRun) -> None:
        """Take in one more line."""
        self.changed = [name for name, variable in run.changes.items() if variable]
        if not run.number:
            self.capped = True
            return
        self.line = run.number
        self.calls[run.calls_kept:] = run.calls
        if run.printed:
            self.lines_printed, self.printed = run.printed
        for name, variable in run.changes.items():
            if variable:
                self.variables[name] = variable
            else:
                self.variables.pop(name, None)
            if variable and variable.entries is not None:
                entries = self.dicts.setdefault(name, {})
                for key, entry in variable.entries.items():
                    entries.pop(key, None)
                    if entry:
                        entries[key] = entry
            else:
                self.dicts.pop(name, None)

    def labels(self, cell: int) -> list[str]:
        """Return the numbers that their dicts hold for a cell."""
        return [figure(round(entry.number, 1)) for entries in self.dicts.values()
                if (entry := entries.get(cell)) and entry.number is not None]

    def link(self, cell: int) -> int:
        """Return the cell that one of their dicts holds for a cell, such as its parent."""
        return next((entry.link for entries in self.dicts.values()
                     if (entry := entries.get(cell)) and entry.link is not None), NOWHERE)

    def program(self) -> Program:
        """Return the state as the panel wants it."""
        return Program([self._readout(name) for name in self.variables], self.calls, self.printed,
                       self.lines_printed, self.capped)

    def effect(self) -> str:
        """Say what the latest line changed, in words that follow 'Line 12'."""
        if not self.changed:
            return "changes no variable"
        *others, name = self.changed
        if others:
            return f"changes {', '.join(others)} and {name}"
        variable = self.variables[name]
        return f"changes {name}" if variable.brackets else f"sets {name} to {variable.texts[0]}"

    def _readout(self, name: str) -> Readout:
        """Return one variable as the panel wants it. Of a dict, the newest entries come first."""
        variable, changed = self.variables[name], name in self.changed
        entries = islice(reversed(self.dicts.get(name, {}).values()), MOST_ENTRIES)
        texts = [*variable.texts, *(entry.text for entry in entries)]
        if variable.size > len(texts) and LEFT_OUT not in texts:
            texts.append(LEFT_OUT)
        return Readout(name, texts, variable.brackets, variable.size, changed,
                       variable.fresh if changed else ())
