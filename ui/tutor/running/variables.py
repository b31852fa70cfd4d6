"""A student's variables as the debugger shows them, and how each line changes them."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from math import isfinite
from operator import length_hint
from queue import Queue
from types import FrameType, ModuleType
from typing import Any

from mazegen.engine.watch import LEFT_OUT

from ..referees.arguments import StudentGrid, StudentMaze
from ..shared.line_log import Entry, Key, Variable
from ..shared.plain_world import PlainWorld
from ..shared.wording import brief

MOST_VARIABLES = 40
MOST_WHOLE = 100  # items of a list or a set; of a longer one, only a few are kept
HEAD, TAIL = 4, 6  # a queue's work is at one end and a stack's at the other, so both are kept

_COLLECTIONS = (list, deque, set, frozenset, dict)


class Variables:
    """Keeps a copy of each variable, to see what differs. `work` counts the items compared."""

    def __init__(self, world: PlainWorld) -> None:
        self._vertices = {cell: world.vertices[cell] for cell in world.moves}
        self._name = world.name
        self._copies: dict[str, Any] = {}
        self.work = 0

    def changes(self, frames: Iterable[FrameType]) -> dict[str, Variable | None]:
        """Return what has changed since last time. Later frames' names hide earlier ones'."""
        now = dict(islice(_in_reach(frames), MOST_VARIABLES))
        changes: dict[str, Variable | None] = {}
        for name in self._copies.keys() - now.keys():
            del self._copies[name]
            changes[name] = None
        for name, value in now.items():
            with suppress(Exception):  # their own classes may refuse to be compared or hashed
                self.work += (size := _size(value)) + 30
                if name not in self._copies or _differs(value, self._copies[name]):
                    old, self._copies[name] = self._copies.get(name), _copy(value)
                    self.work += 4 * size
                    changes[name] = self._variable(value, old)
        return changes

    def _variable(self, value: Any, old: Any) -> Variable:
        """Describe a variable's new value, marking the items that `old` lacked."""
        if isinstance(value, dict):
            return self._dict(value, old if isinstance(old, dict) else {})
        if not isinstance(value, _COLLECTIONS):
            return Variable((self._text(value),), (0,), cell=self._vertex(value))
        old = old if type(old) is type(value) else type(value)()
        if isinstance(value, (set, frozenset)):
            most = MOST_WHOLE if len(value) <= MOST_WHOLE else HEAD + TAIL
            brackets, shown = "{}", list(islice(chain(value - old, value & old), most))
        else:
            brackets, shown = "[]", _whole_or_ends(value)
        self.work += 20 * len(shown)
        fresh = (at for at, item in enumerate(shown) if item is not LEFT_OUT and item not in old)
        texts = (LEFT_OUT if item is LEFT_OUT else self._text(item) for item in shown)
        return Variable(tuple(texts), tuple(fresh), brackets, len(value))

    def _dict(self, value: dict[Any, Any], old: dict[Any, Any]) -> Variable:
        """Describe the entries of a dict that are new, changed or gone."""
        fresh = [key for key, item in value.items() if key not in old or old[key] != item]
        self.work += 10 * len(value) + 50 * len(fresh)
        entries: dict[Key, Entry | None] = dict.fromkeys(map(self._key, old.keys() - value.keys()))
        entries.update((self._key(key), self._entry(key, value[key])) for key in fresh)
        return Variable((), tuple(range(len(fresh))), "{}", len(value), entries=entries)

    def _key(self, key: Any) -> Key:
        return self._vertices.get(key, str(hash(key)))

    def _vertex(self, value: Any) -> int | None:
        with suppress(TypeError):
            return self._vertices.get(value)
        return None

    def _text(self, value: Any) -> str:
        """Write a value, with the cells named in a wall or in an entry such as `(7, cell)`."""
        if self._vertex(value) is not None:
            return self._name(value)
        if isinstance(value, tuple) and len(value) <= 4:
            cells = [self._name(part) for part in value if self._vertex(part) is not None]
            if 1 <= len(cells) <= 2:
                rest = (brief(part) for part in value if self._vertex(part) is None)
                return " ".join([*rest, "-".join(cells)])
        return brief(value)

    def _entry(self, key: Any, value: Any) -> Entry:
        """Describe a dict's entry, with what to draw for it if its key is a cell."""
        link = self._vertex(value)
        text = f"{self._text(key)}: {brief(value) if link is None else self._name(value)}"
        return Entry(text, _number(value), link) if key in self._vertices else Entry(text)


def is_data(value: object) -> bool:
    """Tell whether a value is worth showing: no function, module or argument of ours."""
    return not (callable(value) or type(value).__module__ in ("random", "__future__")
                or isinstance(value, (ModuleType, Iterator, StudentGrid, StudentMaze)))


def _in_reach(frames: Iterable[FrameType]) -> Iterator[tuple[str, Any]]:
    """Yield the local variables, the global ones, and the attributes of their own objects."""
    named: dict[str, Any] = {}
    for frame in frames:
        named.update(frame.f_locals)
    named.update({name: value for name, value in frame.f_globals.items()
                  if name not in named and not name.isupper() and name[:2] != "__"})
    for name, value in named.items():
        if not is_data(value):
            continue
        theirs = type(value).__module__.partition(".")[0] not in sys.stdlib_module_names
        if theirs and hasattr(value, "__dict__") and not isinstance(value, _COLLECTIONS):
            yield from ((f"{name}.{field}", _unwrapped(part))
                        for field, part in vars(value).items() if is_data(part))
        else:
            yield name, _unwrapped(value)


def _unwrapped(value: Any) -> Any:
    return value.queue if isinstance(value, Queue) else value


def _parts(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value


def _is_nested(value: Any) -> bool:
    """Tell whether it is a table of rows, such as `seen[y][x]`, that changes one level down."""
    return isinstance(next(iter(_parts(value)), None), (list, set, dict))


def _size(value: Any) -> int:
    """Count the items that comparing a value has to look at."""
    if not isinstance(value, _COLLECTIONS):
        return 0
    if _is_nested(value):
        return sum(map(length_hint, _parts(value))) + 4 * len(value)
    return len(value)


def _copy(value: Any, deeper: bool = True) -> Any:
    """Copy a collection, and its rows too if it is nested and `deeper` is set."""
    if not isinstance(value, _COLLECTIONS):
        return value
    if not (deeper and _is_nested(value)):
        return value.copy()
    if isinstance(value, dict):
        return {key: _copy(row, deeper=False) for key, row in value.items()}
    return type(value)(_copy(row, deeper=False) for row in value)


def _differs(value: Any, copy: Any) -> bool:
    """Tell whether a value has changed. One that cannot be compared is taken to have."""
    if value is copy:
        return False
    return not isinstance(value, (*_COLLECTIONS, tuple, str, int, float)) or value != copy


def _whole_or_ends(values: Any) -> list[Any]:
    """List a short collection whole, and of a long one its two ends with a gap between."""
    if len(values) <= MOST_WHOLE:
        return list(values)
    return [*islice(values, HEAD), LEFT_OUT, *list(islice(reversed(values), TAIL))[::-1]]


def _number(value: Any) -> float | None:
    return value if type(value) is int or (type(value) is float and isfinite(value)) else None
