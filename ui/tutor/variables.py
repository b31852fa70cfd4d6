"""A student's variables as the debugger shows them, and how each line changes them."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from itertools import islice
from math import isfinite
from operator import length_hint
from queue import Queue
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from mazegen.engine.watch import LEFT_OUT, Item

from .layout import Layout
from .wording import brief

MOST_VARIABLES = 40
HEAD, TAIL = 4, 6  # a queue's work is at one end and a stack's at the other, so both are kept
GAP = Item((), LEFT_OUT)

_COLLECTIONS = (list, deque, set, frozenset, dict)


class Kind(Enum):
    CELL = "cell"
    VALUE = "value"  # a number, or anything else that is shown as text
    LIST = "list"  # or a deque
    SET = "set"
    DICT = "dict"


class Variable(NamedTuple):
    """A cell or a value has one item. A dict's entry is its key's cells, then its value."""

    name: str  # as in 'dist' or 'self.queue'
    kind: Kind
    size: int
    items: tuple[Item, ...]  # of a long one, a few from each end with `GAP` between
    fresh: tuple[int, ...] = ()  # which of the items its latest change brought


class Change(NamedTuple):
    """For a dict whose keys are cells, it holds the entries to draw. None takes one away."""

    name: str
    variable: Variable | None  # None once it is out of reach
    numbers: Mapping[int, float | None] = {}
    links: Mapping[int, int | None] = {}


class Variables:
    """It keeps a copy of each, to see what differs. `work` counts the items compared."""

    def __init__(self, layout: Layout) -> None:
        self._vertices = {place: layout.vertices[place] for place in layout.moves}
        self._copies: dict[str, Any] = {}
        self.work = 0

    def changes(self, frames: Iterable[FrameType]) -> list[Change]:
        """Since the last time. The frames come outermost first, and an inner name wins."""
        now = dict(islice(_in_reach(frames), MOST_VARIABLES))
        changes = [Change(name, None) for name in self._copies if name not in now]
        for change in changes:
            del self._copies[change.name]
        for name, value in now.items():
            with suppress(Exception):  # their own classes may refuse to be compared or hashed
                self.work += (weight := _weight(value)) + 30
                if name not in self._copies or _differs(value, self._copies[name]):
                    old, self._copies[name] = self._copies.get(name), _copy(value)
                    self.work += 4 * weight
                    changes.append(self._change(name, value, old))
        return changes

    def _change(self, name: str, value: Any, old: Any) -> Change:
        if isinstance(value, dict):
            return self._dict_change(name, value, old if isinstance(old, dict) else {})
        if not isinstance(value, _COLLECTIONS):
            kind = Kind.VALUE if self._vertex(value) is None else Kind.CELL
            return Change(name, Variable(name, kind, 1, (self._item(value),), (0,)))
        old = old if type(old) is type(value) else type(value)()
        if isinstance(value, (set, frozenset)):
            kind, shown = Kind.SET, [*islice(value - old, HEAD), *islice(value & old, HEAD + TAIL)]
            shown = shown[:HEAD + TAIL]
        else:
            kind, shown = Kind.LIST, _ends(value)
        return Change(name, Variable(
            name, kind, len(value), tuple(map(self._item, shown)),
            tuple(at for at, item in enumerate(shown) if item is not GAP and item not in old)))

    def _dict_change(self, name: str, value: dict[Any, Any], old: dict[Any, Any]) -> Change:
        fresh = [key for key, item in value.items() if key not in old or old[key] != item]
        self.work += 10 * len(value)
        keys = list(dict.fromkeys([*fresh[:HEAD], *islice(reversed(value), HEAD + TAIL)]))
        items = tuple(self._entry(key, value[key]) for key in keys[:HEAD + TAIL])
        numbers: dict[int, float | None] = {}
        links: dict[int, int | None] = {}
        for key in *fresh, *(old.keys() - value.keys()):
            if (vertex := self._vertex(key)) is not None:
                for drawn, read in (numbers, _number), (links, self._vertex):
                    if (entry := read(value.get(key))) != read(old.get(key)):
                        drawn[vertex] = entry  # type: ignore[assignment]
        return Change(name, Variable(name, Kind.DICT, len(value), items,
                                     tuple(range(min(len(fresh), HEAD)))), numbers, links)

    def _vertex(self, value: Any) -> int | None:
        with suppress(TypeError):
            return self._vertices.get(value)
        return None

    def _item(self, value: Any) -> Item:
        """A cell, a wall, or an entry such as `(7, cell)` with its cells picked out."""
        if isinstance(value, Item):  # the gap
            return value
        if (vertex := self._vertex(value)) is not None:
            return Item((vertex,))
        if isinstance(value, tuple) and len(value) <= 4:
            cells = [vertex for vertex in map(self._vertex, value) if vertex is not None]
            if 1 <= len(cells) <= 2:
                rest = (brief(part) for part in value if self._vertex(part) is None)
                return Item(tuple(cells), " ".join(rest))
        return Item((), brief(value))

    def _entry(self, key: Any, value: Any) -> Item:
        cells, note, *_ = self._item(key)
        if len(cells) == 1 and not note and (linked := self._vertex(value)) is not None:
            return Item((*cells, linked))
        return Item(cells, f"{note}: {brief(value)}" if note else brief(value))


def is_data(value: object) -> bool:
    """Not a function, a module, or one of the things that we hand to their function."""
    package = type(value).__module__.rpartition(".")[0]
    return not (callable(value) or isinstance(value, (ModuleType, Iterator))
                or package == __package__ or type(value).__module__ in ("random", "__future__"))


def _in_reach(frames: Iterable[FrameType]) -> Iterator[tuple[str, Any]]:
    """The local variables, the global ones, and the attributes of their own objects."""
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


def _nests(value: Any) -> bool:
    """Is it a table of rows, such as `seen[y][x]`, whose changes lie one level down?"""
    return isinstance(next(iter(_parts(value)), None), (list, set, dict))


def _weight(value: Any) -> int:
    if not isinstance(value, _COLLECTIONS):
        return 0
    return sum(map(length_hint, _parts(value))) + 4 * len(value) if _nests(value) else len(value)


def _copy(value: Any, deeper: bool = True) -> Any:
    if not isinstance(value, _COLLECTIONS):
        return value
    if not (deeper and _nests(value)):
        return value.copy()
    if isinstance(value, dict):
        return {key: _copy(row, deeper=False) for key, row in value.items()}
    return type(value)(_copy(row, deeper=False) for row in value)


def _differs(value: Any, copy: Any) -> bool:
    if value is copy:
        return False
    return not isinstance(value, (*_COLLECTIONS, tuple, str, int, float)) or value != copy


def _ends(values: Any) -> list[Any]:
    if len(values) <= HEAD + TAIL + 1:
        return list(values)
    return [*islice(values, HEAD), GAP, *list(islice(reversed(values), TAIL))[::-1]]


def _number(value: Any) -> float | None:
    return value if type(value) is int or (type(value) is float and isfinite(value)) else None
