"""Tables that are quick to make and to read."""

from array import array
from collections.abc import Callable, Mapping, MutableSequence, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T")
Number = TypeVar("Number", int, float)

HUGE = 500_000  # cells; to list more than this would hold up the screen
_PIECE = 50_000


def picked(table: Mapping[Any, T] | Sequence[T], keys: Sequence[Any]) -> Sequence[T]:
    """`table[key]` for each key, in a loop that runs in C."""
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]


def filled(size: int, blank: Number) -> MutableSequence[Number]:
    """`[blank] * size`. A long one is packed, so that it is quick to set aside and to let go."""
    if size <= HUGE:
        return [blank] * size
    piece = array("i" if isinstance(blank, int) else "d", [blank]) * _PIECE
    packed = piece[:size % _PIECE]
    for _ in range(size // _PIECE):  # in pieces, so that another thread can have its turn
        packed += piece
    return packed


def shared(kinds: Sequence[int], make: Callable[[int], T]) -> Sequence[T]:
    """Something for each cell, made only once for each kind of cell."""
    if len(kinds) > HUGE:
        return OnDemand(kinds, cache(make))
    return picked({kind: make(kind) for kind in set(kinds)}, kinds)


class OnDemand(Sequence[T]):
    """`make(item)` for each item, made when it is read."""

    def __init__(self, items: Sequence[Any], make: Callable[[Any], T]) -> None:
        self._items, self._make = items, make

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, place: Any) -> Any:
        return self._make(self._items[place])
