"""Many look-ups at once."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T")


def picked(table: Mapping[Any, T] | Sequence[T], keys: Sequence[Any]) -> Sequence[T]:
    """`table[key]` for each key, in a loop that runs in C."""
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]
