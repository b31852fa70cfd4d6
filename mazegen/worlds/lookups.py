"""Tables that are quick to make and to read."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_TO_LIST = 500_000  # cells; to list more would hold up the screen


def picked(table: Mapping[Any, T] | Sequence[T], keys: Sequence[Any]) -> Sequence[T]:
    """`table[key]` for each key, in a loop that runs in C."""
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]


def shared(kinds: Sequence[int], make: Callable[[int], T]) -> Sequence[T]:
    """Something for each cell, made only once for each kind of cell."""
    if len(kinds) > _MOST_TO_LIST:
        return _OnDemand(kinds, cache(make))
    return picked({kind: make(kind) for kind in set(kinds)}, kinds)


class _OnDemand(Sequence[T]):
    def __init__(self, kinds: Sequence[int], make: Callable[[int], T]) -> None:
        self._kinds, self._make = kinds, make

    def __len__(self) -> int:
        return len(self._kinds)

    def __getitem__(self, cell: Any) -> Any:
        return self._make(self._kinds[cell])
