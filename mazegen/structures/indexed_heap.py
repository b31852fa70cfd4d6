"""A binary min-heap with one entry for each vertex, whose key can be lowered in place."""

from typing import Any

from ..worlds.lookups import filled

_ABSENT = -1


class IndexedHeap:
    """A heap of `(key, vertex)`, in which the children of entry n are 2n + 1 and 2n + 2."""

    def __init__(self, size: int) -> None:
        self.entries: list[tuple[Any, int]] = []
        self._place = filled(size, _ABSENT)  # by vertex, which spares decrease-key a search

    def __contains__(self, vertex: int) -> bool:
        return self._place[vertex] != _ABSENT

    def __len__(self) -> int:
        return len(self.entries)

    def insert(self, vertex: int, key: Any) -> None:
        self.entries.append((key, vertex))
        self._sift_up(len(self.entries) - 1, (key, vertex))

    def decrease_key(self, vertex: int, key: Any) -> None:
        self._sift_up(self._place[vertex], (key, vertex))

    def pop(self) -> tuple[Any, int]:
        """Remove the entry with the lowest key, and return it. Ties go to the lowest vertex."""
        lowest, last = self.entries[0], self.entries.pop()
        if self.entries:
            self._sift_down(0, last)
        self._place[lowest[1]] = _ABSENT
        return lowest

    def _sift_up(self, place: int, entry: tuple[Any, int]) -> None:
        """Put an entry at a place, or above it, by moving down each parent that is higher."""
        while place and entry < self.entries[parent := (place - 1) // 2]:
            self._put(place, self.entries[parent])
            place = parent
        self._put(place, entry)

    def _sift_down(self, place: int, entry: tuple[Any, int]) -> None:
        """Put an entry at a place, or below it, by moving up each least child that is lower."""
        entries = self.entries
        while (child := 2 * place + 1) < len(entries):
            if child + 1 < len(entries) and entries[child + 1] < entries[child]:
                child += 1
            if entry < entries[child]:
                break
            self._put(place, entries[child])
            place = child
        self._put(place, entry)

    def _put(self, place: int, entry: tuple[Any, int]) -> None:
        self.entries[place], self._place[entry[1]] = entry, place
