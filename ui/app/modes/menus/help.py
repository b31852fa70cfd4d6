"""The menu of every key: first the few that most people need, and the rest under headings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...commands import Command
from ...window import Window
from ..menu import Choice, Menu, heading

FIRST = "r R p c a s Space + - O L"
TOPICS = {"Explain": "e T Tab V n i G f F v",
          "Step by step": "Right Left PgDn PgUp Home End B",
          "Change the maze, or its looks": "S o M x g w t y C z Z k l j h"}


def open_help(window: Window, own: Sequence[Command[Any]], shared: Sequence[Command[Any]],
              run: Callable[[Command[Any]], object]) -> None:
    """List the top mode's `own` commands first, and then the `shared` ones by topic."""
    def choices(commands: Sequence[Command[Any]]) -> list[Choice]:
        return [Choice(command.key, command.help, partial(run, command), keys=command.keys)
                for command in commands]

    taken = {command.key for command in own}
    by_key = {command.key: command for command in shared if command.key not in taken}
    groups = [choices(own)] if own else []
    for title, keys in {"Most used": FIRST, **TOPICS}.items():
        if items := choices([by_key[key] for key in keys.split() if key in by_key]):
            groups.append([heading(title), *items] if groups else items)
    window.open(Menu(window, "Keys", _in_two_columns(groups)))


def _in_two_columns(groups: list[list[Choice]]) -> list[list[Choice]]:
    """Split between two groups, where that makes the longer column shortest."""
    splits = ([sum(groups[:place], []), sum(groups[place:], [])]
              for place in range(1, len(groups) + 1))
    return min(splits, key=lambda columns: max(map(len, columns)))
