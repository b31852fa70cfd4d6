"""A list from which any item can be taken quickly, while the rest keep their order."""

from collections.abc import Iterator

_GAP = -1


class ActiveList:
    """A list in which a removed item leaves a gap for a while, as closing it at once is slow.

    The last of `items` is never a gap, so it is the newest.
    """

    def __init__(self) -> None:
        self.items: list[int] = []
        self._gaps = 0

    def random_place(self, numbers: Iterator[int]) -> int:
        """Return the index of a random item, never that of a gap."""
        items = self.items
        while items[place := next(numbers) % len(items)] == _GAP:
            pass
        return place

    def retire(self, place: int) -> None:
        """Remove an item, and close all the gaps once there are many."""
        items, gaps = self.items, self._gaps + 1
        items[place] = _GAP
        while items and items[-1] == _GAP:
            items.pop()
            gaps -= 1
        if 8 * gaps > len(items):
            items[:], gaps = [item for item in items if item != _GAP], 0
        self._gaps = gaps

    def size(self) -> int:
        return len(self.items) - self._gaps

    def newest_first(self) -> Iterator[int]:
        return (item for item in reversed(self.items) if item != _GAP)
