"""Tables that are quick to make and to read."""

from array import array
from collections.abc import Callable, Mapping, MutableSequence, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T")
Number = TypeVar("Number", int, float)

MOST_CELLS_AT_ONCE = 500_000  # to list more in one call would hold up the screen
_PIECE = 50_000


def is_huge(size: int) -> bool:
    """Tell whether a list of this size takes so long to make that a key would have to wait."""
    return size > MOST_CELLS_AT_ONCE


def picked(table: Mapping[Any, T] | Sequence[T], keys: Sequence[Any]) -> Sequence[T]:
    """Return `table[key]` for each key, by a loop that runs in C."""
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]


def filled(size: int, blank: Number) -> MutableSequence[Number]:
    """Return `[blank] * size`. A huge one is an array, which is quicker to make and to free."""
    if not is_huge(size):
        return [blank] * size
    piece = array("i" if isinstance(blank, int) else "d", [blank]) * _PIECE
    packed = piece[:size % _PIECE]
    for _ in range(size // _PIECE):  # in pieces, so that another thread can have its turn
        packed += piece
    return packed


def shared(kinds: Sequence[int], make: Callable[[int], T]) -> Sequence[T]:
    """Return `make(kind)` for each cell, calling it only once for each kind."""
    if is_huge(len(kinds)):
        return OnDemand(kinds, cache(make))
    return picked({kind: make(kind) for kind in set(kinds)}, kinds)


class OnDemand(Sequence[T]):
    """A sequence of `make(item)` for each item, made when it is read."""

    def __init__(self, items: Sequence[Any], make: Callable[[Any], T]) -> None:
        self._items, self._make = items, make

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, place: Any) -> Any:
        return self._make(self._items[place])
